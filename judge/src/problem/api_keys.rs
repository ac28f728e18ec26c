//! The `[[api]]` tables of `problem.toml`.

use super::api::{Api, ApiFunction};
use super::formula::Formula;
use super::parameter::{Method, Parameter};
use super::placed::{Placed, inside, refuse};
use crate::value::Type;
use serde::Deserialize;
use toml::Spanned;

type Text = Spanned<String>;

const MOST_CHANGES: usize = 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct ApiKeys {
    pub signature: Text,
    #[serde(default)]
    does: Vec<Text>,
    gives: Option<Text>,
    most_calls: Option<u32>,
    #[serde(default)]
    aliases: Vec<Text>,
}

/// `text` is the whole manifest, and `values` are those of a case.
pub fn read_api(
    text: &str,
    tables: &[ApiKeys],
    state: &[Text],
    class: Option<String>,
    values: &[Parameter],
) -> Result<Api, Placed> {
    let mut known = values.to_vec();
    for name in state {
        if known.iter().any(|own| own.name == *name.get_ref()) {
            return refuse(name, "this name is taken", "choose another");
        }
        known.push(Parameter { name: name.get_ref().clone(), kind: Type::Long });
    }
    let functions = tables.iter().map(|keys| keys.function(text, &class, &known));
    Ok(Api { functions: functions.collect::<Result<_, _>>()?, class, state: texts(state) })
}

impl ApiKeys {
    /// The class, if the signature starts with one, and the function.
    pub fn head(&self, text: &str) -> Result<(Option<String>, Method), Placed> {
        Method::parse_owned(self.signature.get_ref())
            .map_err(|it| inside(text, &self.signature, it))
    }

    fn function(
        &self,
        text: &str,
        class: &Option<String>,
        known: &[Parameter],
    ) -> Result<ApiFunction, Placed> {
        let (own_class, method) = self.head(text)?;
        if own_class != *class {
            return refuse(&self.signature, "an API has one class", "start each function alike");
        }
        self.check(&method)?;
        let mut formula = match &self.gives {
            Some(gives) => Formula::parse(gives.get_ref(), &method.parameters, known)
                .map_err(|error| inside(text, gives, error))?,
            None => Formula::Number(0),
        };
        for change in self.does.iter().rev() {
            let parsed = Formula::parse_change(change.get_ref(), &method.parameters, known);
            formula = formula.after(parsed.map_err(|error| inside(text, change, error))?);
        }
        Ok(ApiFunction {
            method,
            aliases: texts(&self.aliases),
            formula,
            does: texts(&self.does),
            gives: self.gives.as_ref().map(|gives| gives.get_ref().clone()),
            most_calls: self.most_calls,
        })
    }

    fn check(&self, Method { parameters, returns, .. }: &Method) -> Result<(), Placed> {
        let is_odd = |alias: &&Text| !pattern!(r"^[A-Za-z_]\w*$").is_match(alias.get_ref());
        if !parameters.iter().all(|own| matches!(own.kind, Type::Int | Type::Long | Type::Char))
            || !matches!(returns, Type::Int | Type::Long | Type::Bool | Type::Void)
        {
            let message = "an API's function takes integers or characters, and returns an \
                integer, a boolean or nothing";
            refuse(&self.signature, message, "change its types, or write an interactor")
        } else if self.gives.is_none() != (*returns == Type::Void) {
            let message = "a function has `gives` exactly if it returns something";
            refuse(&self.signature, message, "make the two agree")
        } else if let Some(extra) = self.does.get(MOST_CHANGES) {
            refuse(extra, &format!("`does` has more than {MOST_CHANGES} changes"), "join some")
        } else if let Some(odd) = self.aliases.iter().find(is_odd) {
            refuse(odd, "this is no function's name", "use letters, digits and `_`")
        } else {
            Ok(())
        }
    }
}

fn texts(all: &[Text]) -> Vec<String> {
    all.iter().map(|text| text.get_ref().clone()).collect()
}
