//! The code that a Rust solution starts from.

use super::types::TYPES;
use crate::language::scan::{has_word, snake_case};
use crate::language::starter::supplied;
use crate::linked::{Class, class_of};
use crate::problem::{AnswerFrom, Parameter, Signature};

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

pub fn write(signature: &Signature) -> String {
    let classes = signature.shapes().into_iter().map(|shape| definition(class_of(shape)));
    let classes: String = classes.map(|class| supplied(&class, "//")).collect();
    classes + &if signature.is_design() { design(signature) } else { solution(signature) }
}

fn solution(signature: &Signature) -> String {
    let mut parameters = listed(&signature.parameters);
    if let AnswerFrom::Argument(index) | AnswerFrom::Prefix(index) = signature.answer_from
        && let Some(changed) = parameters.get_mut(index)
    {
        *changed = changed.replacen(": ", ": &mut ", 1);
    }
    let entry = function(&signature.name, &parameters, &TYPES.spell(&signature.returns));
    format!("impl Solution {{\n{entry}}}\n")
}

fn design(signature: &Signature) -> String {
    let name = &signature.name;
    let (constructors, methods): (Vec<_>, Vec<_>) =
        signature.methods().iter().partition(|method| method.name == *name);
    let given = constructors.first().map_or(Vec::new(), |own| listed(&own.parameters));
    let mut members = vec![function("new", &given, "Self")];
    for method in methods {
        let parameters = [vec!["&mut self".to_owned()], listed(&method.parameters)].concat();
        members.push(function(&method.name, &parameters, &TYPES.spell(&method.returns)));
    }
    format!("struct {name} {{}}\n\nimpl {name} {{\n{}}}\n", members.join("\n"))
}

fn listed(parameters: &[Parameter]) -> Vec<String> {
    let typed =
        |given: &Parameter| format!("{}: {}", snake_case(&given.name), TYPES.spell(&given.kind));
    parameters.iter().map(typed).collect()
}

fn function(name: &str, parameters: &[String], returns: &str) -> String {
    let (name, parameters) = (snake_case(name), parameters.join(", "));
    let raw = if has_word(KEYWORDS, &name) { "r#" } else { "" };
    let returns = if returns == "()" { String::new() } else { format!(" -> {returns}") };
    format!("    pub fn {raw}{name}({parameters}){returns} {{\n        todo!()\n    }}\n")
}

fn definition(class: &Class) -> String {
    let fields = class.fields.iter().map(|field| {
        format!("    pub {}: {},\n", snake_case(field.name), TYPES.spell(&class.type_of(field)))
    });
    let (name, fields) = (class.name, fields.collect::<String>());
    format!("pub struct {name} {{\n{fields}}}\n`{name}::new(val)` makes one with no links.")
}
