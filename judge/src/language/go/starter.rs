//! The code that a Go solution starts from.

use super::api;
use super::types::{TYPES, definition, free_name};
use crate::language::scan::capitalised;
use crate::language::starter::{outline, supplied};
use crate::linked::class_of;
use crate::problem::{Api, Form, Method, Parameter, Signature};
use crate::value::Type;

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
    let code = match signature.form {
        Form::Function => {
            function(&free_name(&signature.name), &signature.parameters, &signature.returns)
        }
        _ => class(signature),
    };
    let nodes = signature.shapes().into_iter().map(|shape| definition(class_of(shape)));
    let nested = code.contains("*NestedInteger").then(|| NESTED_INTEGER.to_owned());
    let api = signature.api.as_ref().map(|api| declarations(api, signature.passed_api_class()));
    nodes.chain(nested).chain(api).map(|own| supplied(&own, "//")).collect::<String>() + &code
}

fn declarations(api: &Api, class: Option<&str>) -> String {
    let receiver = class.map_or(String::new(), |class| format!("(this {class}) "));
    let heads = api.functions.iter().map(|function| {
        let (name, Method { parameters, returns, .. }) =
            (api::usual_name(function), &function.method);
        let returns = if *returns == Type::Void { String::new() } else { TYPES.spell(returns) };
        format!("func {receiver}{name}({}) {returns}\n", listed(parameters))
    });
    class.map(|class| format!("type {class} struct\n")).into_iter().chain(heads).collect()
}

fn class(signature: &Signature) -> String {
    let (name, methods) = outline(signature);
    let (constructors, methods): (Vec<_>, Vec<_>) =
        methods.iter().partition(|method| method.name == name);
    let parameters = constructors.first().map_or(String::new(), |own| listed(&own.parameters));
    let spell =
        if matches!(signature.form, Form::RoundTrip { .. }) { free_name } else { capitalised };
    let methods = methods.into_iter().map(|method| {
        let head = format!("(this *{name}) {}", spell(&method.name));
        "\n".to_owned() + &function(&head, &method.parameters, &method.returns)
    });
    let (pointer, address) = if signature.form == Form::Iterator { ("*", "&") } else { ("", "") };
    format!(
        "type {name} struct {{\n}}\n\n\
        func Constructor({parameters}) {pointer}{name} {{\n\treturn {address}{name}{{}}\n}}\n{}",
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
