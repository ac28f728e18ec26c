//! A problem's API, as free functions or as the methods of its class.

use super::source::Source;
use super::types::{TYPES, free_name, is_keyword};
use crate::language::api::{Phrases, argument};
use crate::language::outline::{Function, Outline};
use crate::language::scan::{self, capitalised};
use crate::problem::{Api, ApiFunction, Signature};
use crate::value::Type;

const PHRASES: Phrases = Phrases {
    runtime: "judge_",
    widened: "judgeDriver.Wide({0})",
    literal: "int64({0})",
    choice: "func() int64 { if {0} { return {1} }; return {2} }()",
};
const RUNTIME: &str = "var judge_word, judge_item, judge_store, judge_spend = \
    judgeDriver.Word, judgeDriver.Item, judgeDriver.Store, judgeDriver.Spend\n";

/// The name that a starter shows.
pub fn usual_name(function: &ApiFunction) -> String {
    free_name(&function.method.name)
}

/// The site capitalises the methods of some APIs and not of others.
fn all_names(function: &ApiFunction) -> Vec<String> {
    let mut names: Vec<_> = function.names().flat_map(|it| [it.into(), capitalised(it)]).collect();
    names.retain(|name| !is_keyword(name));
    names.sort();
    names.dedup();
    names
}

/// What a file defines of the API so that it compiles alone. The problem's functions replace these.
pub fn stubs<'a>(signature: &Signature, outline: &'a Outline) -> Vec<&'a Function> {
    let class = signature.passed_api_class();
    let functions = signature.api.iter().flat_map(|api| &api.functions);
    let names: Vec<String> = match class {
        Some(_) => functions.flat_map(all_names).collect(),
        None => functions.map(usual_name).collect(),
    };
    let is_stub = |own: &&Function| own.owner.as_deref() == class && names.contains(&own.name);
    outline.functions.iter().filter(is_stub).collect()
}

pub fn definitions(signature: &Signature, outline: &Outline, source: &Source) -> String {
    let Some(api) = &signature.api else { return String::new() };
    let mut taken = source.declared_names();
    let (object, receiver) = match signature.passed_api_class() {
        Some(class) => {
            let (definition, own) = match source.type_named(class).map(scan::first_identifier) {
                None => (format!("type {class} struct{{}}\n"), class),
                Some("interface") => ("type judgeApi struct{}\n".to_owned(), "judgeApi"),
                Some(_) => (String::new(), class),
            };
            taken.clear();
            let object = format!("func init() {{ judgeDriver.Object = new({own}) }}\n");
            (definition + &object, format!("({own}) "))
        }
        None => Default::default(),
    };
    for stub in stubs(signature, outline) {
        taken.remove(stub.name.as_str());
    }
    let mut code = format!("{RUNTIME}{object}");
    for (index, function) in api.functions.iter().enumerate() {
        for name in all_names(function).iter().filter(|name| !taken.contains(name.as_str())) {
            code += &format!("func {receiver}{name}{}\n", after_name(api, index));
        }
    }
    code
}

fn after_name(api: &Api, index: usize) -> String {
    let (method, value) = (&api.functions[index].method, PHRASES.expression(api, index));
    let parameters = method.parameters.iter().enumerate();
    let parameters: String = parameters
        .map(|(index, own)| format!("{} {}, ", argument(index), TYPES.spell(&own.kind)))
        .collect();
    let returns = TYPES.spell(&method.returns);
    let value = match method.returns {
        Type::Void => return format!("({parameters}) {{ _ = {value} }}"),
        Type::Bool => format!("{value} != 0"),
        _ => format!("{returns}({value})"),
    };
    format!("({parameters}) {returns} {{ return {value} }}")
}
