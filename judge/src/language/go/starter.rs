//! The code that a Go solution starts from.

use super::types::{TYPES, definition, exported};
use crate::language::starter::supplied;
use crate::linked::class_of;
use crate::problem::{Parameter, Signature};
use crate::value::Type;

/// With the names that a starter's body uses.
pub const KEYWORDS: &str = "break case chan const continue default defer else fallthrough false \
    for func go goto if import interface map nil package range return select struct switch this \
    type var";

pub const PROGRAM: &str = "\
package main

import (
\t\"bufio\"
\t\"fmt\"
\t\"os\"
)

func main() {
\tinput, output := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
\tdefer output.Flush()

\tvar n int
\tfmt.Fscan(input, &n)
}
";

const NESTED_INTEGER: &str = "\
type NestedInteger struct
func (n NestedInteger) IsInteger() bool
func (n NestedInteger) GetInteger() int
func (n NestedInteger) GetList() []*NestedInteger
func (n *NestedInteger) SetInteger(value int)
func (n *NestedInteger) Add(elem NestedInteger)
";

pub fn write(signature: &Signature) -> String {
    let code = match signature.is_design() {
        true => design(signature),
        false => function(&free_name(&signature.name), &signature.parameters, &signature.returns),
    };
    let nodes = signature.shapes().into_iter().map(|shape| definition(class_of(shape)));
    let nested = code.contains("*NestedInteger").then(|| NESTED_INTEGER.to_owned());
    nodes.chain(nested).map(|own| supplied(&own, "//")).collect::<String>() + &code
}

/// The entry is found in any case of its letters, so a capital frees a name that Go has taken.
fn free_name(name: &str) -> String {
    let is_taken = KEYWORDS.split(' ').chain(["init", "main"]).any(|word| word == name);
    if is_taken || TYPES.read(name).is_some() { exported(name) } else { name.to_owned() }
}

fn design(signature: &Signature) -> String {
    let name = &signature.name;
    let (constructors, methods): (Vec<_>, Vec<_>) =
        signature.methods().iter().partition(|method| method.name == *name);
    let parameters = constructors.first().map_or(String::new(), |own| listed(&own.parameters));
    let methods = methods.into_iter().map(|method| {
        let head = format!("(this *{name}) {}", exported(&method.name));
        "\n".to_owned() + &function(&head, &method.parameters, &method.returns)
    });
    format!(
        "type {name} struct {{\n}}\n\nfunc Constructor({parameters}) {name} {{\n\treturn {name}{{}}\n}}\n{}",
        methods.collect::<String>()
    )
}

fn function(name: &str, parameters: &[Parameter], returns: &Type) -> String {
    let head = format!("func {name}({})", listed(parameters));
    let zero = match returns {
        Type::Void => return format!("{head} {{\n}}\n"),
        Type::Int | Type::Long | Type::Float | Type::Char => "0",
        Type::Bool => "false",
        Type::String => "\"\"",
        _ => "nil",
    };
    format!("{head} {} {{\n\treturn {zero}\n}}\n", TYPES.spell(returns))
}

fn listed(parameters: &[Parameter]) -> String {
    let typed = parameters.iter().map(|own| format!("{} {}", own.name, TYPES.spell(&own.kind)));
    typed.collect::<Vec<_>>().join(", ")
}
