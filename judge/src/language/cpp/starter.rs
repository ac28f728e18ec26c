//! The code that a C++ solution starts from.

use super::types::TYPES;
use crate::language::native::api::declarations;
use crate::language::starter::{outline, supplied};
use crate::linked::{Class, Holds, class_of};
use crate::problem::{AnswerFrom, Form, Parameter, Signature};
use crate::value::Type;

/// With the macros and the types that a name must not hide.
pub const KEYWORDS: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch \
    char class compl concept const consteval constexpr constinit continue decltype default delete \
    do double else enum errno explicit export extern false float for friend goto if inline int \
    linux long mutable namespace new noexcept not not_eq nullptr operator or or_eq private \
    protected public register requires return short signed sizeof static string struct switch \
    template this thread_local throw true try typedef typeid typename typeof union unix unsigned \
    using vector virtual void volatile while xor xor_eq";

pub const PROGRAM: &str = "\
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
}
";

pub fn write(signature: &Signature) -> String {
    let Signature { name, parameters, returns, .. } = signature;
    let classes = signature.shapes().into_iter().map(|shape| definition(class_of(shape)));
    let api = signature.api.iter().map(|api| declarations(api, signature, false));
    let above: String = classes.chain(api).map(|own| supplied(&own, "//")).collect();
    let is_changed = signature.answer_from != AnswerFrom::Return;
    if name == "solution" && signature.form == Form::Function && !is_changed {
        let function = function(name, &listed(parameters, |_| false), returns);
        return format!(
            "#include <string>\n#include <vector>\n\nusing namespace std;\n\n{above}{function}"
        );
    }
    let is_shared = |kind: &Type| {
        matches!(kind, Type::Array(_) | Type::Api(_)) || is_changed && *kind == Type::String
    };
    let (name, methods) = outline(signature);
    let methods = methods.iter().map(|method| {
        let parameters = listed(&method.parameters, is_shared);
        match method.name == name {
            true => format!("{name}({parameters}) {{\n}}\n"),
            false => function(&method.name, &parameters, &method.returns),
        }
    });
    let is_stateful = matches!(signature.form, Form::RoundTrip { same_object: true, .. });
    above + &class(if is_stateful { "Solution" } else { name }, &methods.collect::<Vec<_>>())
}

pub fn definition(class: &Class) -> String {
    let (mut fields, mut parameters, mut values) = (String::new(), Vec::new(), Vec::new());
    for field in class.fields {
        let declaration = format!("{} {}", TYPES.spell(&class.type_of(field)), field.name);
        let default = match field.holds {
            Holds::Int => "0",
            Holds::Bool => "false",
            Holds::Link => "nullptr",
            Holds::Ints | Holds::Links => "{}",
        };
        fields += &format!("    {declaration};\n");
        parameters.push(format!("{declaration} = {default}"));
        values.push(format!("{0}({0})", field.name));
    }
    let (name, parameters, values) = (class.name, parameters.join(", "), values.join(", "));
    format!("struct {name} {{\n{fields}    {name}({parameters})\n        : {values} {{}}\n}};\n")
}

fn listed(parameters: &[Parameter], is_shared: impl Fn(&Type) -> bool) -> String {
    let declared = parameters.iter().map(|Parameter { name, kind }| {
        format!("{}{} {name}", TYPES.spell(kind), if is_shared(kind) { "&" } else { "" })
    });
    declared.collect::<Vec<_>>().join(", ")
}

fn function(name: &str, parameters: &str, returns: &Type) -> String {
    let suffix = if KEYWORDS.split(' ').any(|keyword| keyword == name) { "_" } else { "" };
    let body = if *returns == Type::Void { "return;" } else { "return {};" };
    format!("{} {name}{suffix}({parameters}) {{\n    {body}\n}}\n", TYPES.spell(returns))
}

fn class(name: &str, methods: &[String]) -> String {
    let body = methods.join("\n");
    let lines = body.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n");
    format!("class {name} {{\npublic:\n{}}};\n", lines.collect::<String>())
}
