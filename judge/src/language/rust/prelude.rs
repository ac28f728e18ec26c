//! What a Rust solution may name without defining it: imports, LeetCode's types and an API.

use super::types::TYPES;
use crate::language::api::{Phrases, argument};
use crate::language::entry::Target;
use crate::language::interface::Request;
use crate::language::outline::Function;
use crate::language::scan::{find_word, has_word, last_identifier, snake_case};
use crate::linked::class_of;
use crate::problem::{Api, Method, Signature};
use crate::value::Type;
use std::collections::BTreeSet;

const IMPORTS: &str = "
pub use std::cell::RefCell;
pub use std::cmp::{max, min, Ordering, Reverse};
pub use std::collections::*;
pub use std::rc::Rc;
pub use std::{cmp, iter, mem};
#[derive(Default)]
pub struct Solution;
";
/// Each with the runtime's macros that define it, and that convert it.
const SITE_TYPES: [(&str, &str, &str); 3] = [
    ("ListNode", "list_node", "list_link"),
    ("TreeNode", "tree_node", "tree_link"),
    ("NestedInteger", "nested_integer", "nested_link"),
];
const PHRASES: Phrases = Phrases {
    runtime: "judge_runtime::driver::api::",
    widened: "({0} as i64)",
    literal: "{0}i64",
    choice: "(if {0} { {1} } else { {2} })",
};

/// It ends in a glob import, which gives way to the user's own imports and definitions.
pub fn write(request: &Request, masked: &str) -> Result<String, String> {
    // Two glob imports of one name are ambiguous, and this is the one that clashes in practice.
    let mut items = IMPORTS.to_owned();
    if masked.contains("atomic::*") {
        items = items.replace(" Ordering,", "");
    }
    for (name, define, convert) in SITE_TYPES {
        let is_implemented = find_word(masked, name)
            .any(|offset| matches!(last_identifier(&masked[..offset]), "impl" | "for"));
        if defines(request, name) && is_passed(request, name) {
            items += &format!("judge_runtime::{convert}!(super::{name});\n");
        }
        // Only a type of the solution's crate can have an `impl` there, but it takes time to build.
        items += &match is_implemented {
            true => format!("judge_runtime::{define}!();\n"),
            false => format!("pub use judge_runtime::driver::{name};\n"),
        };
    }
    if let Some(called) = request.contract.map(|contract| &contract.called)
        && let Some(api) = &called.api
    {
        items += &match called.passed_api_class() {
            Some(class) => api_object(request, api, class)?,
            None => api_functions(api, "pub ", "") + &api_methods(api, "Solution"),
        };
    }
    Ok(format!("mod judge_prelude {{{items}}}\nuse judge_prelude::*;\n"))
}

/// Whether the code has its own type of this name, which no value converts to.
pub fn is_private(request: &Request, name: &str) -> bool {
    defines(request, name) && !is_passed(request, name)
}

fn defines(request: &Request, name: &str) -> bool {
    request.outline.classes.iter().any(|class| class == name)
}

/// A type of that name may be the solution's private helper, with other fields.
fn is_passed(request: &Request, name: &str) -> bool {
    let mentions = |function: &Function| {
        let mut declared = function.parameters.iter().chain([&function.returns]);
        declared.any(|declared| has_word(&declared.written, name))
    };
    let is_in = |signature: &Signature| {
        signature.shapes().into_iter().any(|shape| class_of(shape).name == name)
    };
    match request.target {
        Target::Function { entry, signature }
        | Target::RoundTrip { encoder: entry, signature, .. } => {
            mentions(entry) || is_in(signature)
        }
        Target::Design { class } | Target::Iterator { class, .. } => {
            request.outline.methods(class).any(|method| method.is_constructor && mentions(method))
        }
        Target::Program => false,
    }
}

fn api_object(request: &Request, api: &Api, class: &str) -> Result<String, String> {
    let is_supplied =
        |own: &&Function| api.functions.iter().any(|it| own.answers_to(&it.method.name));
    if let Some(stub) = request.outline.methods(class).find(is_supplied) {
        return Err(format!("the problem supplies `{class}::{}`; remove your own", stub.name));
    }
    Ok(format!(
        "pub struct {class};
impl judge_runtime::driver::FromValue for super::{class} {{
    fn from_value(_: judge_runtime::driver::Value) -> Result<Self, String> {{ Ok(Self {{}}) }}
}}
{}",
        api_methods(api, class)
    ))
}

/// A trait's methods give way to the solution's own of the same names.
fn api_methods(api: &Api, owner: &str) -> String {
    let methods = api_functions(api, "", "&self, ");
    format!("pub trait JudgeApi {{\n{methods}}}\nimpl JudgeApi for super::{owner} {{}}\n")
}

fn api_functions(api: &Api, visibility: &str, receiver: &str) -> String {
    let mut code = String::new();
    for (index, function) in api.functions.iter().enumerate() {
        let Method { parameters, returns, .. } = &function.method;
        let parameters: String = (parameters.iter().enumerate())
            .map(|(index, given)| format!("{}: {}, ", argument(index), TYPES.spell(&given.kind)))
            .collect();
        let spelled = TYPES.spell(returns);
        let value = match (returns, PHRASES.expression(api, index)) {
            (Type::Void, value) => format!("let _ = {value};"),
            (Type::Bool, value) => format!("{value} != 0"),
            (_, value) => format!("{value} as {spelled}"),
        };
        let names = function.names().flat_map(|name| [name.to_owned(), snake_case(name)]);
        for name in names.collect::<BTreeSet<_>>() {
            code += &format!(
                "{visibility}fn r#{name}({receiver}{parameters}) -> {spelled} {{ {value} }}\n"
            );
        }
    }
    code
}
