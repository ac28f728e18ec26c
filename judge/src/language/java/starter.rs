//! The code that a Java solution starts from.

use crate::problem::Signature;
use crate::value::{Shape, Type};

pub const PROGRAM: &str = "\
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    }
}
";

pub fn write(signature: &Signature) -> String {
    let name = &signature.name;
    if signature.is_design() {
        return format!("class {name} {{\n    public {name}() {{\n    }}\n}}\n");
    }
    let parameters = signature.parameters.iter();
    let parameters: Vec<String> = parameters
        .map(|parameter| format!("{} {}", spell(&parameter.kind), parameter.name))
        .collect();
    let body = match signature.returns {
        Type::Void => "",
        Type::Int | Type::Long | Type::Float => "        return 0;\n",
        Type::Bool => "        return false;\n",
        Type::Char => "        return ' ';\n",
        Type::String => "        return \"\";\n",
        _ => "        return null;\n",
    };
    let (returns, parameters) = (spell(&signature.returns), parameters.join(", "));
    format!("class Solution {{\n    public {returns} {name}({parameters}) {{\n{body}    }}\n}}\n")
}

fn spell(kind: &Type) -> String {
    match kind {
        Type::Int => "int",
        Type::Long => "long",
        Type::Float => "double",
        Type::Bool => "boolean",
        Type::Char => "char",
        Type::String => "String",
        Type::Node(Shape::List) => "ListNode",
        Type::Node(Shape::Tree) => "TreeNode",
        Type::Void => "void",
        Type::Any => "Object",
        Type::Node(_) | Type::Nested | Type::Api(_) => "Node",
        Type::Array(item) => return spell(item) + "[]",
    }
    .to_owned()
}
