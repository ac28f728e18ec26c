//! The code that a Rust solution starts from.

use super::types::TYPES;
use crate::language::scan::{has_word, snake_case};
use crate::language::starter::{outline, supplied};
use crate::linked::{Class, class_of};
use crate::problem::{AnswerFrom, Api, Form, Method, Parameter, Signature};
use crate::value::{Shape, Type};

pub const PROGRAM: &str = "\
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = input.split_whitespace();
}
";

pub const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";

const NESTED_INTEGER: &str = "\
pub enum NestedInteger {
    Int(i32),
    List(Vec<NestedInteger>),
}";

pub fn write(signature: &Signature) -> String {
    let code =
        if signature.form == Form::Function { solution(signature) } else { class(signature) };
    let mut above: String = signature.shapes().into_iter().map(class_of).map(definition).collect();
    if code.contains("NestedInteger") {
        above += &supplied(NESTED_INTEGER, "//");
    }
    if let Some(api) = &signature.api {
        above += &supplied(&declarations(api, signature), "//");
    }
    above + &code
}

fn declarations(api: &Api, signature: &Signature) -> String {
    let heads = api.functions.iter().map(|function| &function.method);
    match signature.passed_api_class() {
        Some(class) => {
            let heads: String =
                heads.map(|own| format!("    {};\n", head(own, Some("&self")))).collect();
            format!("impl {class} {{\n{heads}}}")
        }
        None => heads.map(|own| head(own, None) + ";\n").collect(),
    }
}

fn solution(signature: &Signature) -> String {
    let mut entry = head(&outline(signature).1[0], None);
    if let AnswerFrom::Argument(index) | AnswerFrom::Prefix(index) = signature.answer_from
        && let Some((colon, _)) = entry.match_indices(": ").nth(index)
    {
        entry.insert_str(colon + ": ".len(), "&mut ");
    }
    format!("impl Solution {{\n{}}}\n", function(&entry))
}

fn class(signature: &Signature) -> String {
    let (name, methods) = outline(signature);
    let (constructors, methods): (Vec<_>, Vec<_>) =
        methods.iter().partition(|own| own.name == name);
    let given = constructors.first().map_or(Vec::new(), |own| listed(&own.parameters));
    let mut members = vec![function(&format!("pub fn new({}) -> Self", given.join(", ")))];
    members.extend(methods.iter().map(|own| function(&head(own, Some("&mut self")))));
    format!("struct {name} {{}}\n\nimpl {name} {{\n{}}}\n", members.join("\n"))
}

fn function(head: &str) -> String {
    format!("    {head} {{\n        todo!()\n    }}\n")
}

fn head(method: &Method, receiver: Option<&str>) -> String {
    let name = snake_case(&method.name);
    let raw = if has_word(KEYWORDS, &name) { "r#" } else { "" };
    let parameters: Vec<String> =
        receiver.map(str::to_owned).into_iter().chain(listed(&method.parameters)).collect();
    let returns = match &method.returns {
        Type::Void => String::new(),
        kind => format!(" -> {}", TYPES.spell(kind)),
    };
    format!("pub fn {raw}{name}({}){returns}", parameters.join(", "))
}

fn listed(parameters: &[Parameter]) -> Vec<String> {
    let typed = |given: &Parameter| {
        let borrow = if matches!(given.kind, Type::Api(_)) { "&" } else { "" };
        format!("{}: {borrow}{}", snake_case(&given.name), TYPES.spell(&given.kind))
    };
    parameters.iter().map(typed).collect()
}

fn definition(class: &Class) -> String {
    let fields = class.fields.iter().map(|field| {
        format!("    pub {}: {},\n", snake_case(field.name), TYPES.spell(&class.type_of(field)))
    });
    let (name, fields) = (class.name, fields.collect::<String>());
    let code = format!("pub struct {name} {{\n{fields}}}\n");
    match class.shape {
        Shape::List | Shape::Tree => {
            supplied(&format!("{code}`{name}::new(val)` makes one with no links."), "//")
        }
        _ => code + "\n",
    }
}
