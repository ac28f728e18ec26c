//! The types in a JSDoc comment, which is how LeetCode declares them.

use super::types::TYPES;
use crate::language::outline::{Declared, Function};
use crate::language::scan;

/// Gives a function the types in the last `/** … */` of `gap`, the comments before it.
pub fn apply(gap: &str, function: &mut Function) {
    let is_live =
        |start: &usize| !gap[..*start].rsplit('\n').next().is_some_and(|line| line.contains("//"));
    let start = gap.rfind("/**").filter(is_live);
    let Some(comment) = start.and_then(|start| gap[start..].split("*/").next()) else {
        return;
    };
    let mut documented = Vec::new();
    for (tag, declared) in comment.split('@').filter_map(read_tag) {
        match tag {
            "param" => documented.push(declared),
            "return" | "returns" => function.returns = Declared { name: String::new(), ..declared },
            _ => {}
        }
    }
    // People rename and drop parameters, and leave the site's comment as it was.
    let is_named = |name: &String| documented.iter().any(|other| other.name == *name);
    let own = function.parameters.iter().enumerate();
    let is_in_order = own.clone().all(|(index, own)| {
        !is_named(&own.name) || documented.get(index).is_some_and(|other| other.name == own.name)
    });
    for (index, own) in function.parameters.iter_mut().enumerate() {
        let by_name = || documented.iter().find(|other| other.name == own.name);
        if let Some(other) = if is_in_order { documented.get(index) } else { by_name() } {
            *own = Declared { name: own.name.clone(), ..other.clone() };
        }
    }
    let dropped = documented.get(function.parameters.len()..).filter(|_| is_in_order);
    function.optional += dropped.map_or(0, <[_]>::len);
    function.parameters.extend_from_slice(dropped.unwrap_or_default());
}

/// `param {number[]} nums`
fn read_tag(text: &str) -> Option<(&str, Declared)> {
    let tag = scan::first_identifier(text);
    let rest = text.strip_prefix(tag)?.trim_start();
    let close = Some(rest).filter(|rest| rest.starts_with('{')).map(|_| scan::closing(rest, 0))?;
    let name = rest.get(close + 1..)?.trim_start_matches([' ', '[']);
    let written = rest[1..close].trim();
    let name = scan::first_identifier(name).to_owned();
    Some((tag, Declared { name, written: written.to_owned(), kind: TYPES.read(written) }))
}
