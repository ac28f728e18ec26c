//! A problem's API: its functions, and the class that a solution extends or is passed.

use super::source::Source;
use super::types::TYPES;
use crate::language::api::{Phrases, argument};
use crate::language::entry::Target;
use crate::language::interface::Request;
use crate::problem::{Api, Method};
use crate::value::Type;

const PHRASES: Phrases = Phrases {
    runtime: "judge.Api.",
    widened: "((long) {0})",
    literal: "{0}L",
    choice: "({0} ? {1} : {2})",
};
const PACKAGE: &str = "leetcode.api";
/// Holds the functions as static methods. No problem's class has this name.
const FUNCTIONS: &str = "$Functions";

/// What a solution gets besides its own code. It is empty for a problem with no API.
#[derive(Default)]
pub struct Supplied {
    pub files: Vec<(String, Vec<u8>)>,
    pub imports: String,
    /// Texts to insert in the code, by their offsets.
    pub insertions: Vec<(usize, String)>,
}

pub fn supply(request: &Request, source: &Source) -> Supplied {
    let mut supplied = Supplied::default();
    let Some(called) = request.contract.map(|contract| &contract.called) else { return supplied };
    let Some(api) = &called.api else { return supplied };
    supplied.files.push(file(api, FUNCTIONS, "public static"));
    let mut classes: Vec<&str> = api.class.as_deref().into_iter().collect();
    if !called.passes_api() {
        supplied.imports += &format!("import static {PACKAGE}.{FUNCTIONS}.*; ");
        if let Target::Function { entry, .. } = request.target {
            classes.extend(source.parent_at(entry.span.start));
            classes.dedup();
        }
    }
    for class in classes {
        if source.classes.iter().any(|own| own.name == class) {
            supplied.insertions.extend(redirect_stubs(request, source, api, class));
        } else {
            supplied.files.push(file(api, class, "public"));
            supplied.imports += &format!("import {PACKAGE}.{class}; ");
        }
    }
    supplied
}

fn file(api: &Api, class: &str, modifiers: &str) -> (String, Vec<u8>) {
    let mut code = format!("package {PACKAGE};\npublic class {class} {{\n");
    for (index, function) in api.functions.iter().enumerate() {
        let Method { parameters, returns, .. } = &function.method;
        let parameters: Vec<String> = (parameters.iter().enumerate())
            .map(|(index, given)| format!("{} {}", TYPES.spell(&given.kind), argument(index)))
            .collect();
        let (spelled, parameters) = (TYPES.spell(returns), parameters.join(", "));
        let body = match (returns, PHRASES.expression(api, index)) {
            (Type::Void, value) => format!("long unused = {value}"),
            (Type::Bool, value) => format!("return {value} != 0"),
            (_, value) => format!("return ({spelled}) {value}"),
        };
        for name in function.names() {
            code += &format!("{modifiers} {spelled} {name}({parameters}) {{ {body}; }}\n");
        }
    }
    (format!("api/{class}.java"), (code + "}\n").into_bytes())
}

/// Code from an IDE has its own stand-in for the class, whose methods must ask the real API.
fn redirect_stubs(
    request: &Request,
    source: &Source,
    api: &Api,
    class: &str,
) -> Vec<(usize, String)> {
    let stubs = request.outline.methods(class).filter(|own| {
        api.functions.iter().any(|function| {
            function.names().any(|name| name == own.name)
                && own.takes(function.method.parameters.len())
        })
    });
    let redirects = stubs.filter_map(|stub| {
        let body = stub.span.start + source.masked[stub.span.clone()].find('{')? + 1;
        let names: Vec<&str> = stub.parameters.iter().map(|own| own.name.as_str()).collect();
        let call = format!("{PACKAGE}.{FUNCTIONS}.{}({})", stub.name, names.join(", "));
        // A bare `return` would make the rest unreachable, which is an error.
        Some(match stub.returns.kind {
            Some(Type::Void) => (body, format!(" {call}; if (true) return;")),
            _ => (body, format!(" if (true) return {call};")),
        })
    });
    redirects.collect()
}
