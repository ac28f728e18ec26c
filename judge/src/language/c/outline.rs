//! The functions of a C file. LeetCode writes a design class as a struct and functions that start
//! with its name: `lRUCacheCreate`, and `lRUCacheGet` with the object first.

use super::convention::Convention;
use crate::language::native::definitions::{Definition, Unit};
use crate::language::native::source::Source;
use crate::language::native::types::Aliases;
use crate::language::outline::{Function, Outline};
use crate::language::scan;
use crate::text::fold_name;

/// C's own limit on a function's parameters.
const MOST_PARAMETERS: usize = 127;

pub fn read(code: &str) -> Outline {
    let source = Source::read(code);
    let (unit, aliases) = (Unit::read(&source), Aliases::of(&source));
    let free = unit
        .definitions
        .iter()
        .filter(|own| own.owner.is_none() && own.parameters.len() <= MOST_PARAMETERS);
    let functions = free.map(|definition| {
        let method = unit.classes.iter().find_map(|class| as_method(definition, class));
        let function =
            method.unwrap_or_else(|| definition.function(Vec::new(), Default::default()));
        let convention = convention_of(definition, &function, &aliases);
        let arguments = convention.arguments.iter();
        Function {
            parameters: arguments
                .map(|(own, shape)| shape.declare(&own.name, &own.written))
                .collect(),
            returns: convention.returns.declare("", &definition.returns),
            optional: 0,
            // Helpers are often `static`, and the site's own function never is.
            is_public: !scan::has_word(
                &source.masked[definition.start..definition.span.start],
                "static",
            ),
            ..function
        }
    });
    let mut functions: Vec<Function> = functions.collect();
    if !functions.iter().any(|function| function.is_public) {
        functions.iter_mut().for_each(|function| function.is_public = true);
    }
    unit.outline(functions, &source)
}

pub fn convention_of<'a>(
    definition: &'a Definition,
    function: &Function,
    aliases: &Aliases,
) -> Convention<'a> {
    let parameters = &definition.parameters[usize::from(function.has_receiver)..];
    let returns = if function.is_constructor { "void" } else { &definition.returns };
    Convention::of(parameters, returns, aliases)
}

/// The functions of `NestedIterator` start with `nestedIter`.
pub fn shortened(class: &str) -> &str {
    class.strip_suffix("ator").filter(|rest| rest.ends_with("Iter")).unwrap_or(class)
}

fn as_method(definition: &Definition, class: &str) -> Option<Function> {
    let after = |prefix: &str| {
        let (start, rest) = definition.name.split_at_checked(prefix.len())?;
        (start.eq_ignore_ascii_case(prefix) && !rest.is_empty()).then_some(rest)
    };
    let rest = after(class).or_else(|| after(shortened(class)))?;
    let is_constructor = fold_name(rest) == "create" && scan::has_word(&definition.returns, class);
    let has_receiver = !is_constructor
        && definition.parameters.first().is_some_and(|first| scan::has_word(&first.written, class));
    (is_constructor || has_receiver).then(|| Function {
        name: if is_constructor { class } else { rest }.to_owned(),
        owner: Some(class.to_owned()),
        is_constructor,
        has_receiver,
        span: definition.span.clone(),
        ..Function::default()
    })
}
