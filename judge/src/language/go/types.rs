//! Go's names and types, and LeetCode's structs for nodes.

use crate::language::scan::capitalised;
use crate::language::types::Types;
use crate::linked::Class;
use crate::value::Type;

/// With the names that a starter's body uses.
pub const KEYWORDS: &str = "break case chan const continue default defer else fallthrough false \
    for func go goto if import interface map nil package range return select struct switch this \
    type var";

pub static TYPES: Types = Types {
    names: &[
        (Type::Int, &["int", "int8", "int16", "int32", "uint16"]),
        (Type::Long, &["int64", "uint", "uint32", "uint64", "*big.Int"]),
        (Type::Float, &["float64", "float32"]),
        (Type::Bool, &["bool"]),
        (Type::Char, &["byte", "uint8", "rune"]),
        (Type::String, &["string"]),
        (Type::Nested, &["*NestedInteger", "NestedInteger"]),
        (Type::Any, &["any"]),
    ],
    arrays: &["[]{}", "...{}"],
    node: "*{}",
    wrappers: &["*{}"],
};

pub fn definition(class: &Class) -> String {
    let fields = class.fields.iter().map(|field| {
        format!("\t{} {}\n", capitalised(field.name), TYPES.spell(&class.type_of(field)))
    });
    format!("type {} struct {{\n{}}}\n", class.name, fields.collect::<String>())
}

/// Whether no function can have this name.
pub fn is_keyword(name: &str) -> bool {
    let mut taken = KEYWORDS.split(' ').chain(["init", "main"]);
    taken.any(|word| word == name) || TYPES.read(name).is_some()
}

/// The entry is found in any case of its letters, so a capital frees a name that Go has taken.
pub fn free_name(name: &str) -> String {
    if is_keyword(name) { capitalised(name) } else { name.to_owned() }
}
