//! The code that a C solution starts from. It takes lengths as LeetCode passes them, which also
//! gives a returned array its own.

use crate::problem::Signature;
use crate::value::{Shape, Type};

pub const PROGRAM: &str = "#include <stdio.h>\n\nint main(void) {\n    return 0;\n}\n";

pub fn write(signature: &Signature) -> String {
    let name = &signature.name;
    if signature.is_design() {
        let first = name.chars().next().map_or(0, char::len_utf8);
        let prefix = name[..first].to_lowercase() + &name[first..];
        return format!(
            "typedef struct {{\n}} {name};\n\n{name}* {prefix}Create() {{\n    return calloc(1, sizeof({name}));\n}}\n"
        );
    }
    let mut parameters = Vec::new();
    for parameter in &signature.parameters {
        let name = &parameter.name;
        parameters.push(format!("{} {name}", spell(&parameter.kind)));
        let lengths = [format!("int {name}Size"), format!("int* {name}ColSize")];
        parameters.extend(lengths.into_iter().take(depth(&parameter.kind)));
    }
    let lengths = ["int* returnSize", "int** returnColumnSizes"].map(str::to_owned);
    parameters.extend(lengths.into_iter().take(depth(&signature.returns)));
    let body = match signature.returns {
        Type::Void => "return;",
        Type::Array(_) => "*returnSize = 0;\n    return NULL;",
        Type::String => "return \"\";",
        _ => "return 0;",
    };
    format!("{} {name}({}) {{\n    {body}\n}}\n", spell(&signature.returns), parameters.join(", "))
}

fn depth(kind: &Type) -> usize {
    kind.item().map_or(0, |item| 1 + depth(item))
}

fn spell(kind: &Type) -> String {
    match kind {
        Type::Int | Type::Any => "int",
        Type::Long => "long long",
        Type::Float => "double",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::String => "char*",
        Type::Node(Shape::List) => "struct ListNode*",
        Type::Node(Shape::Tree) => "struct TreeNode*",
        Type::Void => "void",
        Type::Node(_) | Type::Nested | Type::Api(_) => "Node",
        Type::Array(item) => return spell(item) + "*",
    }
    .to_owned()
}
