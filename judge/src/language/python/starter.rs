//! The code that a Python solution starts from.

use crate::problem::Signature;
use crate::value::{Shape, Type};

pub fn write(signature: Option<&Signature>) -> String {
    let Some(signature) = signature else {
        return "import sys\n\ntokens = sys.stdin.read().split()\n".to_owned();
    };
    let name = &signature.name;
    if signature.is_design() {
        return format!("class {name}:\n    def __init__(self):\n        pass\n");
    }
    let parameters = signature.parameters.iter();
    let parameters = parameters.map(|given| format!("{}: {}", given.name, spell(&given.kind)));
    let (parameters, returns) = (parameters.collect::<Vec<_>>(), spell(&signature.returns));
    if name == "solution" {
        return format!("def solution({}) -> {returns}:\n    pass\n", parameters.join(", "));
    }
    let parameters = [vec!["self".to_owned()], parameters].concat().join(", ");
    format!("class Solution:\n    def {name}({parameters}) -> {returns}:\n        pass\n")
}

fn spell(kind: &Type) -> String {
    match kind {
        Type::Int | Type::Long => "int",
        Type::Float => "float",
        Type::Bool => "bool",
        Type::Char | Type::String => "str",
        Type::Node(Shape::List) => "Optional[ListNode]",
        Type::Node(Shape::Tree) => "Optional[TreeNode]",
        Type::Void => "None",
        Type::Any => "Any",
        Type::Array(item) => return format!("List[{}]", spell(item)),
    }
    .to_owned()
}
