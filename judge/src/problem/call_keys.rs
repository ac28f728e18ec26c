//! The keys of `problem.toml` that say how a solution is called.

use super::placed::{Placed, inside, refuse};
use super::signature::{AnswerFrom, Form, Identity, Method, Signature};
use crate::error::suggest;
use crate::value::Type;
use toml::Spanned;

pub struct CallKeys<'a> {
    pub signature: Option<&'a Spanned<String>>,
    pub answer_in: Option<&'a Spanned<String>>,
    pub methods: &'a [Spanned<String>],
    pub returns: Option<&'a Spanned<Identity>>,
}

impl CallKeys<'_> {
    pub fn signature(&self, text: &str) -> Result<Option<Signature>, Placed> {
        let parse = |written: &Spanned<String>| {
            Signature::parse(written.get_ref()).map_err(|error| inside(text, written, error))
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
            methods.push(method.map_err(|error| inside(text, written, error))?);
        }
        if let Some(name) = self.answer_in {
            set_answer_in(function(&mut signature, name, "answer-in")?, name)?;
        }
        if let Some(identity) = self.returns {
            let signature = function(&mut signature, identity, "returns")?;
            if !matches!(signature.returns, Type::Node(_)) {
                return refuse(
                    identity,
                    "`returns` is for a function that returns a node",
                    "remove it",
                );
            }
            signature.identity = *identity.get_ref();
        }
        Ok(signature)
    }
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

fn set_answer_in(signature: &mut Signature, key: &Spanned<String>) -> Result<(), Placed> {
    let name = key.get_ref();
    let Some(index) = signature.names().iter().position(|known| known == name) else {
        return refuse(
            key,
            &format!("`{name}` is not a parameter"),
            &suggest(name, signature.names()),
        );
    };
    signature.answer_from = match (&signature.returns, &signature.parameters[index].kind) {
        (Type::Void, _) => AnswerFrom::Argument(index),
        (Type::Int | Type::Long, Type::Array(_)) => AnswerFrom::Prefix(index),
        _ => {
            let message =
                "`answer-in` needs a function that returns `void`, or the new length of an array";
            return refuse(key, message, "change the return type, or remove the key");
        }
    };
    Ok(())
}
