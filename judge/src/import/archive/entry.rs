//! Finds the function that the site calls, with no signature to name it.

use super::{Code, Unsound};
use crate::import::statement::types::Calls;
use crate::language::{Function, has_word, prefer};
use crate::text::fold_name;
use crate::text::plural;

/// `None` where the code defines nothing at all, so that its compiler gets to speak.
pub fn choose<'a, 'b>(
    code: &'a Code,
    calls: &Calls,
    siblings: &dyn Fn() -> &'b [Code],
) -> Result<Option<&'a Function>, Unsound> {
    let outline = &code.outline;
    let mut candidates = callable(code);
    if candidates.len() > 1 {
        // The other solutions of the problem have the entry's name in common, and few others.
        let elsewhere: Vec<&Function> =
            siblings().iter().filter_map(|other| only(other, calls)).collect();
        prefer(&mut candidates, |function| {
            elsewhere.iter().any(|other| function.answers_to(&other.name))
        });
        narrow(&mut candidates, code, calls);
    }
    match (&candidates[..], outline.classes.last()) {
        ([], _) if outline.is_program => {
            Err("it is a whole program, and the examples are a function's arguments".into())
        }
        ([], Some(class)) => Err(format!("the examples do not say how to use the class `{class}`")),
        ([], None) if code.is_dynamic && code.text.contains(".prototype.") => {
            Err("it extends a built-in class, and the examples do not say how to call it".into())
        }
        ([], None) => Ok(None),
        ([entry], _) if is_half_of_a_codec(entry, code) => {
            Err("the site passes an encoder's result to a decoder, and no example shows it".into())
        }
        ([entry], _) if entry.takes(calls.arity()) => Ok(Some(entry)),
        ([entry], _) => Err(format!(
            "`{}` takes {} and the examples give {}, so the site builds its input or answers its calls",
            entry.name,
            plural(entry.parameters.len(), "argument"),
            calls.arity()
        )),
        _ => {
            let names: Vec<&str> =
                candidates.iter().map(|function| function.name.as_str()).collect();
            Err(format!("any of `{}` could be the function to call", names.join("`, `")))
        }
    }
}

fn callable(code: &Code) -> Vec<&Function> {
    let is_callable = |function: &&Function| {
        !function.is_constructor && matches!(function.owner.as_deref(), None | Some("Solution"))
    };
    let mut candidates: Vec<&Function> =
        code.outline.functions.iter().filter(is_callable).collect();
    prefer(&mut candidates, |function| function.name == "solution");
    prefer(&mut candidates, |function| function.owner.is_some());
    candidates
}

/// `encode` beside a `decode`, where neither is the other's helper.
fn is_half_of_a_codec(entry: &Function, code: &Code) -> bool {
    let halves = |names: [&str; 2]| {
        names.map(|name| code.outline.functions.iter().find(|own| own.answers_to(name)))
    };
    let calls = |caller: &Function, callee: &Function| {
        has_word(code.text.get(caller.span.clone()).unwrap_or(""), &callee.name)
    };
    [["serialize", "deserialize"], ["encode", "decode"]].into_iter().any(|names| {
        let [Some(first), Some(second)] = halves(names) else { return false };
        names.iter().any(|name| entry.answers_to(name))
            && !calls(first, second)
            && !calls(second, first)
    })
}

/// The entry of a file that leaves no choice.
fn only<'a>(code: &'a Code, calls: &Calls) -> Option<&'a Function> {
    let mut candidates = callable(code);
    prefer(&mut candidates, |function| function.is_public);
    Some(*candidates.first()?).filter(|entry| candidates.len() == 1 && entry.takes(calls.arity()))
}

fn narrow(candidates: &mut Vec<&Function>, code: &Code, calls: &Calls) {
    let is_called = |function: &Function| {
        let mut others = code.outline.functions.iter().filter(|other| other.name != function.name);
        others
            .any(|other| has_word(code.text.get(other.span.clone()).unwrap_or(""), &function.name))
    };
    let has_names = |function: &Function| {
        let mut declared = function.parameters.iter().take(calls.arity()).enumerate();
        function.takes(calls.arity())
            && declared.all(|(index, own)| fold_name(&own.name) == fold_name(calls.name(index)))
    };
    let has_types = |function: &Function| {
        let mut declared = function.parameters.iter().take(calls.arity()).enumerate();
        declared.all(|(index, own)| {
            own.kind.as_ref().is_none_or(|kind| {
                crate::import::statement::types::fits(&calls.column(index), kind)
            })
        })
    };
    prefer(candidates, |function| function.is_public);
    prefer(candidates, |function| !is_called(function));
    prefer(candidates, |function| function.takes(calls.arity()));
    prefer(candidates, has_names);
    prefer(candidates, has_types);
}
