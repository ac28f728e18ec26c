//! Java's types.

use crate::language::types::Types;
use crate::value::Type;

pub static TYPES: Types = Types {
    names: &[
        (Type::Int, &["int", "Integer", "short", "Short", "byte", "Byte"]),
        (Type::Long, &["long", "Long", "BigInteger"]),
        (Type::Float, &["double", "Double", "float", "Float"]),
        (Type::Bool, &["boolean", "Boolean"]),
        (Type::Char, &["char", "Character"]),
        (Type::String, &["String", "StringBuilder", "StringBuffer"]),
        (Type::Nested, &["NestedInteger"]),
        (Type::Void, &["void"]),
        (Type::Any, &["Object"]),
    ],
    arrays: &[
        "{}[]",
        "List<{}>",
        "ArrayList<{}>",
        "LinkedList<{}>",
        "Stack<{}>",
        "Vector<{}>",
        "Queue<{}>",
        "Deque<{}>",
        "ArrayDeque<{}>",
        "Set<{}>",
        "HashSet<{}>",
        "TreeSet<{}>",
        "Collection<{}>",
    ],
    node: "{}",
    wrappers: &["java.util.{}", "java.lang.{}", "java.math.{}"],
};
