//! The code that a C solution starts from. It takes lengths as LeetCode passes them, which also
//! gives a returned array its own.

use super::outline::shortened;
use super::types::TYPES;
use crate::language::native::api::declarations;
use crate::language::native::nodes::count_of;
use crate::language::scan::capitalised;
use crate::language::starter::{outline, supplied};
use crate::linked::{Class, class_of};
use crate::problem::{Form, Method, Parameter, Signature};
use crate::value::Type;

pub const PROGRAM: &str = "#include <stdio.h>\n\nint main(void) {\n    return 0;\n}\n";

pub fn write(signature: &Signature) -> String {
    let classes = signature.shapes().into_iter().map(|shape| definition(class_of(shape)));
    let api = signature.api.iter().map(|api| declarations(api, signature, true));
    let above: String = classes.chain(api).map(|own| supplied(&own, "//")).collect();
    let (class, methods) = outline(signature);
    let free = |own: &Method| function(&own.name, listed(&own.parameters), &own.returns);
    above
        + &match signature.form {
            Form::Design { .. } => object(class, class, &methods),
            Form::Iterator => object(class, shortened(class), &methods),
            _ => methods.iter().map(free).collect::<Vec<_>>().join("\n"),
        }
}

pub fn definition(class: &Class) -> String {
    let mut fields = String::new();
    for field in class.fields {
        if field.is_list() {
            fields += &format!("    int {};\n", count_of(field.name));
        }
        fields += &format!("    {} {};\n", TYPES.spell(&class.type_of(field)), field.name);
    }
    format!("struct {} {{\n{fields}}};\n", class.name)
}

fn object(class: &str, prefix: &str, methods: &[Method]) -> String {
    let (first, rest) = prefix.split_at(prefix.ceil_char_boundary(1));
    let prefix = first.to_lowercase() + rest;
    let (constructors, methods): (Vec<_>, Vec<_>) =
        methods.iter().partition(|method| method.name == class);
    let parameters = listed(&constructors[0].parameters);
    let mut code = format!(
        "typedef struct {class} {{\n}} {class};\n\n{class}* {prefix}Create({}) {{
    return calloc(1, sizeof({class}));\n}}\n\n",
        parameters.join(", ")
    );
    for method in &methods {
        let name = prefix.clone() + &capitalised(&method.name);
        let parameters = [vec![format!("{class}* obj")], listed(&method.parameters)].concat();
        code += &(function(&name, parameters, &method.returns) + "\n");
    }
    // A method may be named `free` too.
    let suffix = if methods.iter().any(|method| method.name == "free") { "Object" } else { "" };
    code + &format!("void {prefix}Free{suffix}({class}* obj) {{\n    free(obj);\n}}\n")
}

fn listed(parameters: &[Parameter]) -> Vec<String> {
    let mut listed = Vec::new();
    for Parameter { name, kind } in parameters {
        let pointer = if matches!(kind, Type::Api(_)) { "*" } else { "" };
        listed.push(format!("{}{pointer} {name}", TYPES.spell(kind)));
        let lengths = [format!("int {name}Size"), format!("int* {name}ColSize")];
        listed.extend(lengths.into_iter().take(depth(kind)));
    }
    listed
}

fn function(name: &str, mut parameters: Vec<String>, returns: &Type) -> String {
    let lengths = ["int* returnSize", "int** returnColumnSizes"].map(str::to_owned);
    parameters.extend(lengths.into_iter().take(depth(returns)));
    let body = match returns {
        Type::Void => "return;",
        Type::Array(_) => "*returnSize = 0;\n    return NULL;",
        Type::String => "return \"\";",
        Type::Node(_) | Type::Nested => "return NULL;",
        _ => "return 0;",
    };
    format!("{} {name}({}) {{\n    {body}\n}}\n", TYPES.spell(returns), parameters.join(", "))
}

fn depth(kind: &Type) -> usize {
    kind.item().map_or(0, |item| 1 + depth(item))
}
