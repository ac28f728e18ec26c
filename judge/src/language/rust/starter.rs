//! The code that a Rust solution starts from.

use crate::language::scan::snake_case;
use crate::problem::{AnswerFrom, Signature};
use crate::value::{Shape, Type};

pub const PROGRAM: &str = "\
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = input.split_whitespace();
}
";

pub fn write(signature: &Signature) -> String {
    let name = &signature.name;
    if signature.is_design() {
        return format!(
            "struct {name} {{}}\n\nimpl {name} {{\n    fn new() -> Self {{\n        todo!()\n    }}\n}}\n"
        );
    }
    let parameters = signature.parameters.iter().enumerate().map(|(index, parameter)| {
        let is_changed = [AnswerFrom::Argument(index), AnswerFrom::Prefix(index)]
            .contains(&signature.answer_from);
        format!(
            "{}: {}{}",
            snake_case(&parameter.name),
            if is_changed { "&mut " } else { "" },
            spell(&parameter.kind)
        )
    });
    let returns = match &signature.returns {
        Type::Void => String::new(),
        kind => format!(" -> {}", spell(kind)),
    };
    let (name, parameters) = (snake_case(name), parameters.collect::<Vec<_>>().join(", "));
    format!(
        "impl Solution {{\n    pub fn {name}({parameters}){returns} {{\n        todo!()\n    }}\n}}\n"
    )
}

fn spell(kind: &Type) -> String {
    match kind {
        Type::Int | Type::Any => "i32",
        Type::Long => "i64",
        Type::Float => "f64",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::String => "String",
        Type::Node(Shape::List) => "Option<Box<ListNode>>",
        Type::Node(Shape::Tree) => "Option<Rc<RefCell<TreeNode>>>",
        Type::Void => "()",
        Type::Node(_) | Type::Nested | Type::Api(_) => "Node",
        Type::Array(item) => return format!("Vec<{}>", spell(item)),
    }
    .to_owned()
}
