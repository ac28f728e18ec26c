//! A checker that is a function: what it is given, and what its returned value means.

use super::case_result::Attempt;
use super::ruling::Ruling;
use crate::notation::parse_value;
use crate::problem::Signature;
use crate::text::Content;
use crate::value::Value;
use crate::verdict::Verdict;

/// The checker's own input, from the case's arguments, the output and the answer.
pub fn input(check: &Signature, mut arguments: Vec<Value>, answers: [Value; 2]) -> Content {
    if check.parameters.len() != arguments.len() + answers.len() {
        arguments = vec![Value::List(arguments)];
    }
    arguments.extend(answers);
    Content::Text(check.format_input(&arguments))
}

pub fn decision(Attempt { result, produced }: Attempt) -> Ruling {
    let log = result.details.map(|details| details.log).filter(|log| !log.trim().is_empty());
    let returned = produced.and_then(|text| parse_value(&text).ok());
    // Returning nothing must not accept: it is how a forgotten branch looks.
    let (is_right, said) = match &returned {
        Some(Value::Bool(is_right)) => (*is_right, ""),
        Some(Value::Str(reason)) => (reason.is_empty(), reason.as_str()),
        Some(Value::List(pair)) if let [Value::Bool(is_right), Value::Str(said)] = &pair[..] => {
            (*is_right, said.as_str())
        }
        _ if result.verdict == Verdict::SKIP => {
            return Ruling::failed(Verdict::SKIP, result.message.unwrap_or_default());
        }
        _ => {
            let why =
                result.message.as_deref().unwrap_or("it must return true, false or a message");
            let failed = Ruling::failed(Verdict::JE, format!("the checker failed: {why}"));
            return Ruling { checker_message: log, ..failed };
        }
    };
    let checker_message = if said.is_empty() { log } else { Some(said.to_owned()) };
    match is_right {
        true => Ruling { checker_message, ..Ruling::default() },
        false => Ruling {
            checker_message,
            ..Ruling::failed(Verdict::WA, "the checker rejected the answer")
        },
    }
}
