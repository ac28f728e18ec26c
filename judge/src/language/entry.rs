//! Decides whether a file is a program or holds a function to call, and which one.

use super::outline::{Function, Outline};
use crate::problem::{Calling, Signature, Style};
use crate::text::fold_name;
use crate::text::plural;
use crate::value::Type;

#[derive(Clone, Copy)]
pub enum Target<'a> {
    /// It reads its input and prints its answer.
    Program,
    /// In a request, the signature is the contract's.
    Function { signature: &'a Signature, entry: &'a Function },
    /// A design problem's class, which the outline holds under this name.
    Design { class: &'a str },
}

pub fn choose_target<'a>(
    code: &str,
    outline: &'a Outline,
    signature: Option<&'a Signature>,
    calling: &Calling,
) -> Result<Target<'a>, String> {
    let must_call = calling.style == Some(Style::Function) || calling.entry.is_some();
    let signature = match signature {
        Some(signature) if calling.style != Some(Style::Program) => signature,
        None if must_call => {
            return Err("the problem has no signature, so there is no function to call".into());
        }
        _ => return Ok(Target::Program),
    };
    // A file that defines nothing is a script, or so broken that its compiler should speak.
    let defines_nothing = outline.functions.is_empty() && outline.classes.is_empty();
    if !must_call && (outline.is_always_program || defines_nothing) {
        return Ok(Target::Program);
    }
    let may_run = outline.is_program && !must_call;
    let wanted = calling.entry.as_deref().unwrap_or(&signature.name);
    if signature.is_design() {
        return match outline.classes.iter().find(|class| fold_name(class) == fold_name(wanted)) {
            Some(class) => Ok(Target::Design { class }),
            None if may_run => Ok(Target::Program),
            None => Err(format!(
                "the file has no class `{wanted}`; define it, or name another with --entry"
            )),
        };
    }

    let arity = signature.parameters.len();
    let callable = || outline.functions.iter().filter(|function| !function.is_constructor);
    let named: Vec<_> = callable().filter(|function| is_named(function, wanted, code)).collect();
    let mut candidates: Vec<_> =
        named.iter().copied().filter(|function| function.takes(arity)).collect();
    if !candidates.is_empty() {
        narrow_overloads(&mut candidates, signature);
    } else if may_run {
        return Ok(Target::Program);
    } else if named.is_empty() && calling.entry.is_none() {
        candidates =
            callable().filter(|function| function.is_public && function.takes(arity)).collect();
        prefer(&mut candidates, |function| function.owner.as_deref() == Some("Solution"));
        prefer(&mut candidates, |function| {
            matches!(function.owner.as_deref(), None | Some("Solution"))
        });
    }
    match candidates[..] {
        [entry] => Ok(Target::Function { signature, entry }),
        [] => Err(format!(
            "the file has no function `{wanted}` that takes {}; the signature is `{signature}`{}",
            plural(arity, "argument"),
            listing("It defines:", callable(), code),
        )),
        _ => Err(format!(
            "several functions could be `{wanted}`; choose one with --entry NAME or --entry NAME:LINE{}",
            listing("The candidates:", candidates.into_iter(), code),
        )),
    }
}

/// `wanted` is `name`, `Owner.name` or `Owner::name`, with `:LINE` after it or not.
fn is_named(function: &Function, wanted: &str, code: &str) -> bool {
    let line =
        wanted.rsplit_once(':').and_then(|(name, line)| Some((name, line.parse::<usize>().ok()?)));
    let path = line.map_or(wanted, |(name, _)| name);
    let owned = path.rsplit_once("::").or(path.rsplit_once('.'));
    function.answers_to(owned.map_or(path, |(_, name)| name))
        && owned.is_none_or(|(owner, _)| function.owner.as_deref() == Some(owner))
        && line.is_none_or(|(_, line)| function.line(code) == line)
}

fn narrow_overloads(candidates: &mut Vec<&Function>, signature: &Signature) {
    let declares = |function: &Function, same: &dyn Fn(&Type, &Type) -> bool| {
        let mut pairs = function.parameters.iter().zip(&signature.parameters);
        pairs.all(|(declared, wanted)| {
            declared.kind.as_ref().is_some_and(|kind| same(kind, &wanted.kind))
        })
    };
    prefer(candidates, |function| function.is_public);
    prefer(candidates, |function| function.owner.as_deref() == Some("Solution"));
    prefer(candidates, |function| matches!(function.owner.as_deref(), None | Some("Solution")));
    prefer(candidates, |function| function.name == signature.name);
    prefer(candidates, |function| declares(function, &|a, b| shape(a) == shape(b)));
    prefer(candidates, |function| declares(function, &|a, b| a == b));
    prefer(candidates, |function| function.parameters.len() == signature.parameters.len());
}

/// A type without the distinctions that runtimes convert across.
fn shape(kind: &Type) -> Type {
    match kind {
        Type::Long => Type::Int,
        Type::Array(item) if **item == Type::Char => Type::String,
        Type::Array(item) => shape(item).array(),
        other => other.clone(),
    }
}

/// Keeps the candidates that are better, if any is.
pub fn prefer(candidates: &mut Vec<&Function>, is_better: impl Fn(&Function) -> bool) {
    if candidates.iter().any(|function| is_better(function)) {
        candidates.retain(|function| is_better(function));
    }
}

fn listing<'a>(heading: &str, functions: impl Iterator<Item = &'a Function>, code: &str) -> String {
    const MOST_LISTED: usize = 30;
    let lines = functions.take(MOST_LISTED).map(|function| {
        let owner = function.owner.as_ref().map_or(String::new(), |owner| format!("{owner}."));
        let parameters: Vec<&str> =
            function.parameters.iter().map(|declared| declared.name.as_str()).collect();
        format!(
            "\n  {owner}{}({}) on line {}",
            function.name,
            parameters.join(", "),
            function.line(code)
        )
    });
    let lines: String = lines.collect();
    if lines.is_empty() { lines } else { format!("\n{heading}{lines}") }
}
