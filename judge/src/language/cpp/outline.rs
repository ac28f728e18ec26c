//! The functions of a C++ file, with their types as a signature would write them.

use super::types;
use crate::language::native::definitions::Unit;
use crate::language::native::source::Source;
use crate::language::native::types::Aliases;
use crate::language::outline::{Declared, Outline};

pub fn read(code: &str) -> Outline {
    let source = Source::read(code);
    let (unit, aliases) = (Unit::read(&source), Aliases::of(&source));
    let declare = |name: &str, written: &str| Declared {
        name: name.to_owned(),
        written: written.to_owned(),
        kind: types::read(&aliases.expand(written)),
    };
    let functions = unit.definitions.iter().map(|definition| {
        let parameters = definition.parameters.iter().map(|own| declare(&own.name, &own.written));
        definition.function(parameters.collect(), declare("", &definition.returns))
    });
    unit.outline(functions.collect(), &source)
}
