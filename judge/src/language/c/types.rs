//! C's types. An array's lengths are parameters of their own.

use crate::language::native::types::{FLOATS, INTS, LONGS};
use crate::language::types::Types;
use crate::value::Type;

pub static TYPES: Types = Types {
    names: &[
        (Type::Int, INTS),
        (Type::Long, LONGS),
        (Type::Float, FLOATS),
        (Type::Bool, &["bool", "_Bool"]),
        (Type::Char, &["char"]),
        (Type::String, &["char*"]),
        (Type::Nested, &["struct NestedInteger*", "NestedInteger*"]),
        (Type::Void, &["void"]),
        (Type::Any, &["int"]),
        (Type::LIST, &["struct ListNode*", "ListNode*"]),
        (Type::TREE, &["struct TreeNode*", "TreeNode*"]),
    ],
    arrays: &["{}*"],
    node: "struct {}*",
    wrappers: &["signed {}", "unsigned {}", "{} int", "{} unsigned"],
};
