//! The functions of a C++ file, with their types as a signature would write them.

use crate::language::native::{Aliases, Source, Unit, scalar_kind};
use crate::language::{Declared, Outline, scan};
use crate::value::Type;

const DEEPEST_TYPE: usize = 16;

pub fn read(code: &str) -> Outline {
    let source = Source::read(code);
    let (unit, aliases) = (Unit::read(&source), Aliases::of(&source));
    let declare = |name: &str, written: &str| Declared {
        name: name.to_owned(),
        written: written.to_owned(),
        kind: kind_of(&aliases.expand(written).replace("std::", ""), 0),
    };
    let functions = unit.definitions.iter().map(|definition| {
        let parameters = definition.parameters.iter().map(|own| declare(&own.name, &own.written));
        definition.function(parameters.collect(), declare("", &definition.returns))
    });
    unit.outline(functions.collect())
}

fn kind_of(written: &str, depth: usize) -> Option<Type> {
    let written = written.trim().trim_end_matches(['&', ' ']).trim_end_matches(" const");
    let written = written.trim_start_matches("const ").trim_start_matches("struct ");
    if let Some((template, arguments)) =
        written.strip_suffix('>').and_then(|own| own.split_once('<'))
    {
        let arguments = scan::split_list(arguments);
        let item = kind_of(arguments.first().filter(|_| depth < DEEPEST_TYPE)?, depth + 1)?;
        return match template.trim() {
            "vector" | "deque" | "list" | "array" | "set" | "multiset" | "unordered_set" => {
                Some(item.array())
            }
            "pair" | "tuple" if arguments.iter().all(|own| *own == arguments[0]) => {
                Some(item.array())
            }
            _ => None,
        };
    }
    match written.strip_suffix('*').map(str::trim_end) {
        Some("char") => Some(Type::String),
        Some("ListNode") => Some(Type::LIST),
        Some("TreeNode") => Some(Type::TREE),
        Some(_) => None,
        None if matches!(written, "string" | "string_view") => Some(Type::String),
        None => scalar_kind(written),
    }
}
