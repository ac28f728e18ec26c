//! The code that a C++ solution starts from.

use crate::problem::{AnswerFrom, Signature};
use crate::value::{Shape, Type};

pub const PROGRAM: &str = "\
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
}
";

pub fn write(signature: &Signature) -> String {
    let name = &signature.name;
    if signature.is_design() {
        return format!("class {name} {{\npublic:\n    {name}() {{\n    }}\n}};\n");
    }
    let is_programmers = name == "solution" && signature.answer_from == AnswerFrom::Return;
    let parameters = signature.parameters.iter().map(|parameter| {
        let is_shared = match parameter.kind {
            Type::Array(_) => !is_programmers,
            Type::String => signature.answer_from != AnswerFrom::Return,
            _ => false,
        };
        format!(
            "{}{} {}",
            spell(&parameter.kind, ""),
            if is_shared { "&" } else { "" },
            parameter.name
        )
    });
    let parameters = parameters.collect::<Vec<_>>().join(", ");
    let head = format!("{} {name}({parameters})", spell(&signature.returns, ""));
    let body = if signature.returns == Type::Void { "return;" } else { "return {};" };
    if is_programmers {
        format!(
            "#include <string>\n#include <vector>\n\nusing namespace std;\n\n{head} {{\n    {body}\n}}\n"
        )
    } else {
        format!("class Solution {{\npublic:\n    {head} {{\n        {body}\n    }}\n}};\n")
    }
}

/// `namespace` goes before each of the library's names.
pub fn spell(kind: &Type, namespace: &str) -> String {
    match kind {
        Type::Int | Type::Any => "int",
        Type::Long => "long long",
        Type::Float => "double",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::Node(Shape::List) => "ListNode*",
        Type::Node(Shape::Tree) => "TreeNode*",
        Type::Void => "void",
        Type::String => return format!("{namespace}string"),
        Type::Node(_) | Type::Nested | Type::Api(_) => "Node",
        Type::Array(item) => return format!("{namespace}vector<{}>", spell(item, namespace)),
    }
    .to_owned()
}
