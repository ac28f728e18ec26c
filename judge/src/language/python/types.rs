//! Python's annotations.

use crate::language::types::Types;
use crate::value::Type;

pub static TYPES: Types = Types {
    names: &[
        (Type::Int, &["int"]),
        (Type::Long, &["int"]),
        (Type::Float, &["float"]),
        (Type::Bool, &["bool"]),
        (Type::String, &["str"]),
        (Type::Char, &["str"]),
        (Type::Nested, &["NestedInteger"]),
        (Type::Void, &["None"]),
        (Type::Any, &["Any"]),
        (Type::LIST, &["Optional[ListNode]", "ListNode"]),
        (Type::TREE, &["Optional[TreeNode]", "TreeNode"]),
    ],
    arrays: &[
        "List[{}]",
        "list[{}]",
        "Sequence[{}]",
        "MutableSequence[{}]",
        "Iterable[{}]",
        "[{}]",
    ],
    node: "Optional[{}]",
    wrappers: &["Optional[{}]", "{}|None", "None|{}", "'{}'", "\"{}\"", "typing.{}"],
};
