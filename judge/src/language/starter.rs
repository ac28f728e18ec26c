//! What every language's starter shares.

use super::interface::Language;
use super::scan::snake_case;
use crate::problem::{Form, Parameter, Signature};

/// The code that a solution starts from. A parameter that is named as a keyword gets a `_`.
pub fn starter(language: &dyn Language, signature: Option<&Signature>) -> String {
    let Some(mut signature) = signature.cloned() else {
        return language.profile().program.to_owned();
    };
    let rename = |parameters: &mut Vec<Parameter>| {
        for Parameter { name, .. } in parameters {
            let mut keywords = language.profile().keywords.split_whitespace();
            if keywords.any(|keyword| keyword == name || keyword == snake_case(name)) {
                name.push('_');
            }
        }
    };
    rename(&mut signature.parameters);
    if let Form::Design { methods } = &mut signature.form {
        methods.iter_mut().for_each(|method| rename(&mut method.parameters));
    }
    language.starter(&signature)
}

/// A definition that the judge supplies, as a comment above the code that uses it.
pub fn supplied(definition: &str, comment: &str) -> String {
    let lines = ["This is already defined:"].into_iter().chain(definition.lines());
    let lines = lines.map(|line| format!("{comment} {line}").trim_end().to_owned() + "\n");
    lines.collect::<String>() + "\n"
}
