//! Go's types, and LeetCode's structs for nodes.

use crate::language::types::Types;
use crate::linked::Class;
use crate::value::Type;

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
        format!("\t{} {}\n", exported(field.name), TYPES.spell(&class.type_of(field)))
    });
    format!("type {} struct {{\n{}}}\n", class.name, fields.collect::<String>())
}

/// `isLeaf` as `IsLeaf`.
pub fn exported(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
