//! The code that a Go solution starts from.

use crate::problem::Signature;
use crate::value::{Shape, Type};

pub const PROGRAM: &str = "\
package main

import (
\t\"bufio\"
\t\"fmt\"
\t\"os\"
)

func main() {
\tinput, output := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
\tdefer output.Flush()

\tvar n int
\tfmt.Fscan(input, &n)
}
";

pub fn write(signature: &Signature) -> String {
    let name = &signature.name;
    if signature.is_design() {
        return format!(
            "type {name} struct {{\n}}\n\nfunc Constructor() {name} {{\n\treturn {name}{{}}\n}}\n"
        );
    }
    let parameters = signature.parameters.iter();
    let parameters: Vec<String> = parameters
        .map(|parameter| format!("{} {}", parameter.name, spell(&parameter.kind)))
        .collect();
    let head = format!("func {name}({})", parameters.join(", "));
    let zero = match signature.returns {
        Type::Void => return format!("{head} {{\n}}\n"),
        Type::Int | Type::Long | Type::Float | Type::Char => "0",
        Type::Bool => "false",
        Type::String => "\"\"",
        _ => "nil",
    };
    format!("{head} {} {{\n\treturn {zero}\n}}\n", spell(&signature.returns))
}

fn spell(kind: &Type) -> String {
    match kind {
        Type::Int => "int",
        Type::Long => "int64",
        Type::Float => "float64",
        Type::Bool => "bool",
        Type::Char => "byte",
        Type::String => "string",
        Type::Node(Shape::List) => "*ListNode",
        Type::Node(Shape::Tree) => "*TreeNode",
        Type::Void | Type::Any => "any",
        Type::Node(_) | Type::Nested | Type::Api(_) => "Node",
        Type::Array(item) => return format!("[]{}", spell(item)),
    }
    .to_owned()
}
