//! A problem's API, as C and C++ have it.

use super::compiler::Dialect;
use super::definitions::Unit;
use crate::language::api::{Phrases, argument};
use crate::problem::{Api, Method, Signature};
use crate::value::Type;

const PHRASES: Phrases = Phrases {
    runtime: "judge_api_",
    widened: "(long long)({0})",
    literal: "{0}LL",
    choice: "({0} ? {1} : {2})",
};

/// The API's class and functions, to go before the code.
pub fn supply(signature: &Signature, unit: &Unit, dialect: &Dialect) -> String {
    let Some(api) = &signature.api else { return String::new() };
    let class = signature.passed_api_class();
    let receiver = class.filter(|_| dialect.is_c()).map(|class| format!("{class} *judge_api"));
    let mut functions = String::new();
    for (index, function) in api.functions.iter().enumerate() {
        let Method { parameters, returns, .. } = &function.method;
        let own = parameters.iter().enumerate();
        let own = own.map(|(place, own)| format!("{} {}", spell(&own.kind), argument(place)));
        let listed = receiver.iter().cloned().chain(own).collect::<Vec<_>>().join(", ");
        let returns =
            if dialect.is_c() && *returns == Type::Bool { "_Bool" } else { spell(returns) };
        let keyword = if returns == "void" { "(void)" } else { "return " };
        let body = keyword.to_owned() + &PHRASES.expression(api, index);
        // The site gives C only one of the names, so a helper may have another.
        let is_taken = |name: &str| {
            let is_defined = unit.definitions.iter().any(|own| own.name == name);
            is_defined && dialect.is_c() && !function.aliases.is_empty()
        };
        for name in function.names().filter(|name| !is_taken(name)) {
            functions += &format!("static {returns} {name}({listed}) {{ {body}; }}\n");
        }
    }
    format!("#include <native/judge.h>\n{}", enclosed(class, functions, dialect.is_c()))
}

/// The same without the bodies, for a starter.
pub fn declarations(api: &Api, signature: &Signature, is_c: bool) -> String {
    let class = signature.passed_api_class();
    let receiver = class.filter(|_| is_c).map(|class| format!("{class}*"));
    let indent = if class.is_some() && !is_c { "    " } else { "" };
    let heads = api.functions.iter().map(|function| {
        let Method { name, parameters, returns } = &function.method;
        let own = parameters.iter().map(|own| format!("{} {}", spell(&own.kind), own.name));
        let listed = receiver.iter().cloned().chain(own).collect::<Vec<_>>().join(", ");
        format!("{indent}{} {name}({listed});\n", spell(returns))
    });
    enclosed(class, heads.collect(), is_c)
}

fn enclosed(class: Option<&str>, functions: String, is_c: bool) -> String {
    match class {
        Some(class) if is_c => format!("typedef struct {class} {class};\n{functions}"),
        Some(class) => format!("class {class} {{\npublic:\n{functions}}};\n"),
        None => functions,
    }
}

fn spell(kind: &Type) -> &'static str {
    match kind {
        Type::Void => "void",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::Long => "long long",
        _ => "int",
    }
}
