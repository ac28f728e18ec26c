//! The keys of `problem.toml` that say how a solution is called. `docs/kinds.md` describes them.

use super::api_keys::{ApiKeys, read_api};
use super::feed::{Fed, Supply};
use super::parameter::{Method, Parameter};
use super::placed::{Placed, inside, refuse};
use super::signature::{AnswerFrom, Form, Identity, Signature};
use super::signature_text::parse_inputs;
use crate::error::suggest;
use crate::value::Type;
use std::collections::BTreeMap;
use toml::Spanned;

type Text = Spanned<String>;

pub struct CallKeys<'a> {
    /// The whole manifest.
    pub text: &'a str,
    pub signature: Option<&'a Text>,
    pub methods: &'a [Text],
    pub input: Option<&'a Text>,
    pub build: &'a BTreeMap<String, Text>,
    pub api: &'a [ApiKeys],
    pub api_state: &'a [Text],
    pub answer_in: Option<&'a Text>,
    pub returns: Option<&'a Spanned<Identity>>,
    pub keeps_input: Option<&'a Spanned<bool>>,
    pub undone_by: Option<&'a Text>,
    pub same_object: Option<&'a Spanned<bool>>,
    pub iterator: Option<&'a Spanned<bool>>,
}

impl CallKeys<'_> {
    pub fn signature(&self) -> Result<Option<Signature>, Placed> {
        let class = self.api.first().map(|first| first.head(self.text)).transpose()?;
        let class = class.and_then(|(class, _)| class);
        let parse = |written: &Text| {
            Signature::parse_with(written.get_ref(), class.as_deref())
                .map_err(|error| inside(self.text, written, error))
        };
        let mut signature = self.signature.map(parse).transpose()?;
        for written in self.methods {
            let Some(Signature { form: Form::Design { methods }, .. }) = &mut signature else {
                return refuse(
                    written,
                    "`methods` need a signature such as `class Name`",
                    "add one",
                );
            };
            let method = Method::parse(written.get_ref());
            methods.push(method.map_err(|error| inside(self.text, written, error))?);
        }
        self.set_feed(&mut signature)?;
        if let Some(first) = self.api.first() {
            let signature = function(&mut signature, &first.signature, "api")?;
            let values = &signature.parameters;
            signature.api = Some(read_api(self.text, self.api, self.api_state, class, values)?);
        } else if let Some(name) = self.api_state.first() {
            return refuse(name, "`api-state` needs an `[[api]]`", "add one, or remove the key");
        }
        if let Some(name) = self.answer_in {
            set_answer_in(function(&mut signature, name, "answer-in")?, name)?;
        }
        if let Some(identity) = self.returns {
            let signature = function(&mut signature, identity, "returns")?;
            if !signature.parameters.iter().any(|own| own.kind == signature.returns)
                || !matches!(signature.returns, Type::Node(_))
            {
                let message = "`returns` is for a function that is given nodes and returns one";
                return refuse(identity, message, "change the signature, or remove the key");
            }
            signature.identity = *identity.get_ref();
        }
        if let Some(keeps) = self.keeps_input {
            let signature = function(&mut signature, keeps, "keeps-input")?;
            if signature.parameters.iter().all(|own| own.kind.shape().is_none()) {
                return refuse(keeps, "`keeps-input` is for a function of nodes", "remove it");
            }
            signature.keeps_input = *keeps.get_ref();
        }
        self.set_form(&mut signature)?;
        Ok(signature)
    }

    fn set_feed(&self, signature: &mut Option<Signature>) -> Result<(), Placed> {
        let Some(key) = self.input else {
            let is_object = |own: &Parameter| matches!(own.kind, Type::Api(_));
            let has_object = signature.iter().flat_map(|own| &own.parameters).any(is_object);
            return match self.build.values().next().or(self.signature.filter(|_| has_object)) {
                Some(needing) => refuse(needing, "this needs `input`", INPUT_REMEDY),
                None => Ok(()),
            };
        };
        let signature = function(signature, key, "input")?;
        let inputs = parse_inputs(key.get_ref()).map_err(|error| inside(self.text, key, error))?;
        if let Some((name, built)) =
            self.build.iter().find(|it| !signature.names().contains(&&**it.0))
        {
            let message = format!("`{name}` is not a parameter");
            return refuse(built, &message, &suggest(name, signature.names()));
        }
        let feed = signature.parameters.iter().map(|parameter| self.fed(parameter, &inputs, key));
        *signature = signature.fed(feed.collect::<Result<_, _>>()?, inputs);
        if signature.returns == Type::Void && self.answer_in.is_none() {
            return refuse(
                key,
                "the answer of a `void` function could be any value",
                "add `answer-in`",
            );
        }
        Ok(())
    }

    fn fed(&self, parameter: &Parameter, inputs: &[Parameter], key: &Text) -> Result<Fed, Placed> {
        let Parameter { name, kind } = parameter;
        let built = self.build.get(name);
        let supply = match built {
            None if matches!(kind, Type::Api(_)) => Ok(Supply::Api),
            _ => Supply::parse(built.map_or(name, |text| text.get_ref()), inputs),
        };
        match supply {
            Ok(supply) if supply.gives(kind, inputs) => {
                Ok(Fed { parameter: parameter.clone(), supply })
            }
            Ok(_) => {
                let message = format!("this gives no `{kind}` for the parameter `{name}`");
                refuse(built.unwrap_or(key), &message, "make the types agree")
            }
            Err((message, remedy)) => refuse(built.unwrap_or(key), &message, &remedy),
        }
    }

    fn set_form(&self, signature: &mut Option<Signature>) -> Result<(), Placed> {
        if let Some(decoder) = self.undone_by {
            let signature = function(signature, decoder, "undone-by")?;
            if signature.parameters.len() != 1 || !is_plain(signature) {
                let message = "`undone-by` is for a function that returns the code of one argument";
                return refuse(decoder, message, "write it as `encode(value: int[]) -> string`");
            }
            let same_object = self.same_object.is_some_and(|same| *same.get_ref());
            signature.form = Form::RoundTrip { decoder: decoder.get_ref().clone(), same_object };
        } else if let Some(same) = self.same_object {
            return refuse(same, "`same-object` needs `undone-by`", "add it, or remove the key");
        }
        if let Some(key) = self.iterator.filter(|key| *key.get_ref()) {
            let signature = function(signature, key, "iterator")?;
            if signature.returns.item().is_none() || !is_plain(signature) {
                let message = "an iterator's signature is its constructor and all that it yields";
                return refuse(key, message, "write it as `Name(values: int[][]) -> int[]`");
            }
            signature.form = Form::Iterator;
        }
        Ok(())
    }
}

const INPUT_REMEDY: &str = "list a case's values, as in `input = \"head: ListNode, pos: int\"`";

/// No other key has changed how it is called.
fn is_plain(signature: &Signature) -> bool {
    let Signature { name, parameters, returns, .. } = signature.clone();
    returns != Type::Void && *signature == Signature::function(&name, parameters, returns)
}

fn function<'a, T>(
    signature: &'a mut Option<Signature>,
    value: &Spanned<T>,
    key: &str,
) -> Result<&'a mut Signature, Placed> {
    match signature {
        Some(signature) if !signature.is_design() => Ok(signature),
        _ => {
            let message = format!("`{key}` needs a function's signature");
            refuse(value, &message, "add one, or remove the key")
        }
    }
}

fn set_answer_in(signature: &mut Signature, key: &Text) -> Result<(), Placed> {
    let name = key.get_ref();
    let Some(index) = signature.names().iter().position(|known| known == name) else {
        return refuse(
            key,
            &format!("`{name}` is not a parameter"),
            &suggest(name, signature.names()),
        );
    };
    let is_passed = signature.position_of(index).is_some();
    signature.answer_from = match (&signature.returns, &signature.parameters[index].kind) {
        (Type::Void, Type::Node(_)) => AnswerFrom::Argument(index),
        (Type::Void, _) if is_passed => AnswerFrom::Argument(index),
        (Type::Int | Type::Long, Type::Array(_)) if is_passed => AnswerFrom::Prefix(index),
        _ => {
            let message =
                "`answer-in` needs a function that returns `void`, or the new length of an array";
            return refuse(key, message, "change the return type, or remove the key");
        }
    };
    Ok(())
}
