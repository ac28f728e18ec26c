//! Rust's types.

use crate::language::types::Types;
use crate::value::Type;

pub static TYPES: Types = Types {
    names: &[
        (Type::Int, &["i32", "i8", "i16", "u8", "u16"]),
        (Type::Long, &["i64", "i128", "isize", "u32", "u64", "u128", "usize"]),
        (Type::Float, &["f64", "f32"]),
        (Type::Bool, &["bool"]),
        (Type::Char, &["char"]),
        (Type::String, &["String", "str"]),
        (Type::Nested, &["NestedInteger"]),
        (Type::Void, &["()"]),
        (Type::Any, &["i32"]),
        (Type::LIST, &["Option<Box<ListNode>>"]),
        (Type::TREE, &["Option<Rc<RefCell<TreeNode>>>"]),
    ],
    arrays: &["Vec<{}>", "[{}]"],
    node: "Option<Rc<RefCell<{}>>>",
    wrappers: &["&mut{}", "&'static{}", "&{}"],
};
