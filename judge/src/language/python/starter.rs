//! The code that a Python solution starts from.

use super::types::TYPES;
use crate::language::starter::supplied;
use crate::linked::{Class, Holds, class_of};
use crate::problem::{Parameter, Signature};
use crate::value::Type;

pub const PROGRAM: &str = "import sys\n\ntokens = sys.stdin.read().split()\n";

pub fn write(signature: &Signature) -> String {
    let classes = signature.shapes().into_iter().map(|shape| definition(class_of(shape)));
    let mut code: String = classes.map(|class| supplied(&class, "#")).collect();
    let name = &signature.name;
    if signature.is_design() {
        let methods = signature.methods().iter().map(|own| {
            let name = if own.name == *name { "__init__" } else { &own.name };
            method(name, &own.parameters, &own.returns)
        });
        let body = Some(methods.collect::<Vec<_>>().join("\n")).filter(|body| !body.is_empty());
        let body = body.unwrap_or_else(|| method("__init__", &[], &Type::Void));
        code += &format!("class {name}:\n{body}");
    } else if name == "solution" {
        let (parameters, returns) =
            (listed(&signature.parameters), TYPES.spell(&signature.returns));
        code += &format!("def solution({}) -> {returns}:\n    pass\n", parameters.join(", "));
    } else {
        code += &format!(
            "class Solution:\n{}",
            method(name, &signature.parameters, &signature.returns)
        );
    }
    code
}

fn listed(parameters: &[Parameter]) -> Vec<String> {
    parameters.iter().map(|given| format!("{}: {}", given.name, TYPES.spell(&given.kind))).collect()
}

fn method(name: &str, parameters: &[Parameter], returns: &Type) -> String {
    let parameters = [vec!["self".to_owned()], listed(parameters)].concat().join(", ");
    format!("    def {name}({parameters}) -> {}:\n        pass\n", TYPES.spell(returns))
}

fn definition(class: &Class) -> String {
    let (mut parameters, mut body) = (String::new(), String::new());
    for field in class.fields {
        let (default, fallback) = match field.holds {
            Holds::Int => ("0", ""),
            Holds::Bool => ("False", ""),
            Holds::Link => ("None", ""),
            Holds::Links => ("None", " or []"),
        };
        parameters += &format!(", {}={default}", field.name);
        body += &format!("        self.{0} = {0}{fallback}\n", field.name);
    }
    format!("class {}:\n    def __init__(self{parameters}):\n{body}", class.name)
}
