//! C++'s types.

use crate::language::native::types::{FLOATS, INTS, LONGS};
use crate::language::scan::split_list;
use crate::language::types::Types;
use crate::value::Type;
use regex_lite::Captures;

pub static TYPES: Types = Types {
    names: &[
        (Type::Int, INTS),
        (Type::Long, LONGS),
        (Type::Float, FLOATS),
        (Type::Bool, &["bool"]),
        (Type::Char, &["char"]),
        (Type::String, &["string", "string_view", "char*"]),
        (Type::Nested, &["NestedInteger"]),
        (Type::Void, &["void"]),
        (Type::Any, &["int"]),
    ],
    arrays: &[
        "vector<{}>",
        "deque<{}>",
        "list<{}>",
        "set<{}>",
        "multiset<{}>",
        "unordered_set<{}>",
    ],
    node: "{}*",
    wrappers: &["{}&", "const {}", "{}const", "struct {}", "signed {}", "unsigned {}", "{} int"],
};

/// A `std::array`, and a pair or tuple of one type, read as vectors.
pub fn read(written: &str) -> Option<Type> {
    let written = written.replace("std::", "");
    TYPES.read(&written).or_else(|| {
        let fixed = pattern!(r"\b(array|pair|tuple) ?<([^<>]*)>");
        TYPES.read(&fixed.replace(&written, |found: &Captures| {
            let mut items = split_list(&found[2]);
            items.dedup();
            items.truncate(if &found[1] == "array" { 1 } else { 2 });
            format!("vector<{}>", items.join(","))
        }))
    })
}

/// The judge's own spelling, for a file that has no `using namespace std`.
pub fn qualified(code: &str) -> String {
    code.replace("vector<", "std::vector<").replace("string", "std::string")
}
