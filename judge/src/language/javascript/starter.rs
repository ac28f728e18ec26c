//! The code that a JavaScript solution starts from.

use crate::problem::Signature;
use crate::value::{Shape, Type};

pub const PROGRAM: &str =
    "const tokens = require(\"fs\").readFileSync(0, \"utf8\").trim().split(/\\s+/);\n";

pub fn write(signature: &Signature) -> String {
    let name = &signature.name;
    if signature.is_design() {
        return format!("class {name} {{\n    constructor() {{\n    }}\n}}\n");
    }
    let tags = signature.parameters.iter();
    let tags = tags.map(|given| format!(" * @param {{{}}} {}\n", spell(&given.kind), given.name));
    let (tags, returns) = (tags.collect::<String>(), spell(&signature.returns));
    let comment = format!("/**\n{tags} * @return {{{returns}}}\n */\n");
    let parameters = signature.names().join(", ");
    if name == "solution" {
        return format!("{comment}function solution({parameters}) {{\n}}\n");
    }
    format!("{comment}var {name} = function({parameters}) {{\n}};\n")
}

fn spell(kind: &Type) -> String {
    match kind {
        Type::Int | Type::Long | Type::Float => "number",
        Type::Bool => "boolean",
        Type::Char => "character",
        Type::String => "string",
        Type::Node(Shape::List) => "ListNode",
        Type::Node(Shape::Tree) => "TreeNode",
        Type::Void => "void",
        Type::Any => "any",
        Type::Node(_) | Type::Nested | Type::Api(_) => "Node",
        Type::Array(item) => return format!("{}[]", spell(item)),
    }
    .to_owned()
}
