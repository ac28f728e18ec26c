//! The code that a JavaScript solution starts from.

use super::classes;
use super::types::TYPES;
use crate::language::starter::supplied;
use crate::linked::class_of;
use crate::problem::{Parameter, Signature};
use crate::value::Type;

pub const PROGRAM: &str =
    "const tokens = require(\"fs\").readFileSync(0, \"utf8\").trim().split(/\\s+/);\n";

pub fn write(signature: &Signature) -> String {
    let Signature { name, parameters, returns, .. } = signature;
    let classes = signature.shapes().into_iter().map(|shape| classes::definition(class_of(shape)));
    let comments: String = classes.map(|class| supplied(&class, "//")).collect();
    let code = if signature.is_design() {
        design(signature)
    } else if name == "solution" {
        let comment = jsdoc(parameters, Some(returns));
        format!("{comment}function solution({}) {{\n}}\n", listed(parameters))
    } else {
        assigned(&format!("var {name}"), parameters, Some(returns))
    };
    comments + &code
}

fn design(signature: &Signature) -> String {
    let class = &signature.name;
    let (constructors, methods): (Vec<_>, Vec<_>) =
        signature.methods().iter().partition(|method| method.name == *class);
    let settings = constructors.first().map_or(&[][..], |own| &own.parameters);
    // Only its methods would show that an empty function is a class.
    if methods.is_empty() {
        return format!("class {class} {{\n    constructor({}) {{\n    }}\n}}\n", listed(settings));
    }
    let mut parts = vec![assigned(&format!("var {class}"), settings, None)];
    parts.extend(methods.iter().map(|own| {
        assigned(&format!("{class}.prototype.{}", own.name), &own.parameters, Some(&own.returns))
    }));
    parts.join("\n")
}

fn assigned(target: &str, parameters: &[Parameter], returns: Option<&Type>) -> String {
    format!("{}{target} = function({}) {{\n}};\n", jsdoc(parameters, returns), listed(parameters))
}

fn listed(parameters: &[Parameter]) -> String {
    parameters.iter().map(|given| given.name.as_str()).collect::<Vec<_>>().join(", ")
}

fn jsdoc(parameters: &[Parameter], returns: Option<&Type>) -> String {
    let tag = |given: &Parameter| format!(" * @param {{{}}} {}\n", spell(&given.kind), given.name);
    let mut tags: String = parameters.iter().map(tag).collect();
    tags.extend(returns.map(|kind| format!(" * @return {{{}}}\n", spell(kind))));
    if tags.is_empty() { tags } else { format!("/**\n{tags} */\n") }
}

fn spell(kind: &Type) -> String {
    match kind.shape().map(class_of) {
        Some(class) => TYPES.spell(kind).replace(class.name, classes::names(class)[0]),
        None => TYPES.spell(kind),
    }
}
