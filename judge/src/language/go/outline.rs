//! Finds the functions and methods of a Go file.

use super::source::Source;
use super::types::TYPES;
use crate::error::Error;
use crate::language::outline::{Declared, Function, Outline};
use crate::language::scan;
use crate::value::Type;
use std::ops::Range;

pub fn read(code: &str) -> Outline {
    let source = Source::read(code);
    let types = source.parts("type").map(|part| scan::first_identifier(&source.masked[part]));
    let mut outline = Outline { classes: types.map(str::to_owned).collect(), ..Outline::default() };
    for mut function in source.parts("func").filter_map(|part| read_function(&source.masked, part))
    {
        match (function.name.as_str(), &function.owner) {
            ("main", None) => outline.is_program = true,
            ("init", None) | ("_", _) => {}
            _ => {
                let made = function.returns.written.trim_start_matches('*');
                let is_maker = function.name.starts_with("New")
                    || function.name.to_lowercase().contains("constructor");
                if is_maker
                    && !function.has_receiver
                    && outline.classes.iter().any(|own| own == made)
                {
                    (function.owner, function.is_constructor) = (Some(made.to_owned()), true);
                }
                outline.functions.push(function);
            }
        }
    }
    outline
}

/// Why the code cannot be called, if it would be passed a `NestedInteger` of its own making.
pub fn own_nested_integer(code: &str) -> Option<Error> {
    let outline = code.contains("NestedInteger").then(|| read(code))?;
    let free = outline.functions.iter().filter(|function| !function.has_receiver);
    let mut kinds = free.flat_map(|own| own.parameters.iter().chain([&own.returns]));
    let is_passed = kinds.any(|own| own.kind.as_ref().map(Type::leaf) == Some(&Type::Nested));
    (is_passed && outline.classes.iter().any(|class| class == "NestedInteger")).then(|| {
        Error::input(
            "it defines `NestedInteger`, which LeetCode and the judge supply",
            "remove that type",
        )
    })
}

/// From what follows `func`.
fn read_function(masked: &str, part: Range<usize>) -> Option<Function> {
    let text = &masked[part.clone()];
    let (receiver, text) =
        bracketed(text, '(').map_or((None, text), |(own, rest)| (Some(own), rest));
    let name = Some(scan::first_identifier(text)).filter(|name| !name.is_empty())?;
    let after_name = text[name.len()..].trim_start();
    let after_name = bracketed(after_name, '[').map_or(after_name, |(_, rest)| rest);
    let (parameters, rest) = bracketed(after_name, '(')?;
    let results = rest[..body_start(rest)?].trim_end();
    let results = bracketed(results, '(').map_or(results, |(inside, _)| inside);
    let owner = receiver.and_then(|receiver| receiver.split('[').next()).map(scan::last_identifier);
    Some(Function {
        name: name.to_owned(),
        owner: owner.map(str::to_owned),
        parameters: read_list(parameters),
        optional: 0,
        returns: read_list(results).into_iter().next().map_or_else(
            || Declared { kind: Some(Type::Void), ..Declared::default() },
            |first| Declared { name: String::new(), ..first },
        ),
        has_receiver: receiver.is_some(),
        // The sites' functions start in lower case too, so the case says nothing.
        is_public: owner.is_none_or(|owner| matches!(owner, "Solution" | "Codec")),
        is_constructor: false,
        span: part.end - text.len()..part.end,
    })
}

/// The inside of the brackets that a text starts with, and what follows them.
fn bracketed(text: &str, opening: char) -> Option<(&str, &str)> {
    let close = text.starts_with(opening).then(|| scan::closing(text, 0))?;
    Some((&text[1..close], text.get(close + 1..)?.trim_start()))
}

/// The first brace that is not a `struct`'s or an `interface`'s.
fn body_start(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let open = from + text.get(from..)?.find('{')?;
        if !matches!(scan::last_identifier(&text[..open]), "struct" | "interface") {
            return Some(open);
        }
        from = scan::closing(text, open);
    }
}

/// Types alone, or names that each have the next type that is written: `a, b int, c string`.
fn read_list(list: &str) -> Vec<Declared> {
    let parts = scan::split_list(list).into_iter().map(|part| {
        let name = scan::first_identifier(part);
        let rest = part[name.len()..].trim_start();
        let is_type = matches!(name, "" | "map" | "chan" | "func" | "struct" | "interface")
            || rest.starts_with('.') && !rest.starts_with("...");
        if is_type || rest.is_empty() { ("", part) } else { (name, rest) }
    });
    let parts: Vec<(&str, &str)> = parts.collect();
    let mut shared = None;
    let declared = parts.into_iter().rev().map(|(name, written)| {
        let (name, written) = match shared {
            Some(kind) if name.is_empty() => (written, kind),
            _ => (name, written),
        };
        shared = Some(written).filter(|_| !name.is_empty());
        // An array of a fixed length is read as a slice.
        let kind = TYPES.read(&pattern!(r"\[\w+\]").replace_all(written, "[]"));
        Declared { name: name.to_owned(), written: written.to_owned(), kind }
    });
    let mut declared: Vec<Declared> = declared.collect();
    declared.reverse();
    declared
}
