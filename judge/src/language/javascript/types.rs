//! JSDoc's types.

use crate::language::types::Types;
use crate::value::Type;

pub static TYPES: Types = Types {
    names: &[
        (Type::Int, &["number", "Number", "integer", "Integer", "int"]),
        (Type::Long, &["number", "bigint", "BigInt"]),
        (Type::Float, &["number"]),
        (Type::Bool, &["boolean", "Boolean", "bool"]),
        (Type::Char, &["character", "Character", "char"]),
        (Type::String, &["string", "String"]),
        (Type::Nested, &["NestedInteger"]),
        (Type::Void, &["void"]),
        (Type::Any, &["any"]),
    ],
    arrays: &["{}[]", "Array<{}>", "Array.<{}>", "List<{}>"],
    node: "{}",
    wrappers: &["{}|null", "null|{}", "?{}", "{}?", "!{}", "({})"],
};
