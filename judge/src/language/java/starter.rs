//! The code that a Java solution starts from.

use super::nodes;
use super::types::TYPES;
use crate::language::starter::supplied;
use crate::linked::class_of;
use crate::problem::{Parameter, Signature};
use crate::value::Type;

pub const PROGRAM: &str = "\
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    }
}
";

const NESTED_INTEGER: &str = "\
public class NestedInteger {
    public NestedInteger(); // an empty list
    public NestedInteger(int value);
    public boolean isInteger();
    public Integer getInteger();
    public void setInteger(int value);
    public List<NestedInteger> getList();
    public void add(NestedInteger item);
}";

pub fn write(signature: &Signature) -> String {
    let name = &signature.name;
    let class = if signature.is_design() {
        let methods = signature.methods().iter();
        let mut members: Vec<String> = methods
            .map(|own| {
                method(&own.name, &own.parameters, (own.name != *name).then_some(&own.returns))
            })
            .collect();
        if members.is_empty() {
            members.push(method(name, &[], None));
        }
        format!("class {name} {{\n{}}}\n", members.join("\n"))
    } else {
        let entry = method(name, &signature.parameters, Some(&signature.returns));
        format!("class Solution {{\n{entry}}}\n")
    };
    let nodes = signature.shapes().into_iter().map(|shape| nodes::definition(class_of(shape)));
    let nested = class.contains("NestedInteger").then(|| NESTED_INTEGER.to_owned());
    nodes.chain(nested).map(|definition| supplied(&definition, "//")).collect::<String>() + &class
}

/// A constructor returns no type.
fn method(name: &str, parameters: &[Parameter], returns: Option<&Type>) -> String {
    let parameters: Vec<String> =
        parameters.iter().map(|given| format!("{} {}", spell(&given.kind), given.name)).collect();
    let body = match returns {
        None | Some(Type::Void) => "",
        Some(Type::Int | Type::Long | Type::Float) => "        return 0;\n",
        Some(Type::Bool) => "        return false;\n",
        Some(Type::Char) => "        return ' ';\n",
        Some(Type::String) => "        return \"\";\n",
        Some(_) => "        return null;\n",
    };
    let returns = returns.map_or(String::new(), |kind| spell(kind) + " ");
    format!("    public {returns}{name}({}) {{\n{body}    }}\n", parameters.join(", "))
}

fn spell(kind: &Type) -> String {
    TYPES.spell(kind).replace("NestedInteger[]", "List<NestedInteger>")
}
