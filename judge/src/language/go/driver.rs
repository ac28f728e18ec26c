//! The file that calls a Go solution. It shares the solution's package, so each name that it
//! imports or declares starts with `judge`.

use super::source::Source;
use crate::language::{Function, Outline, Request, Target, scan, site_classes};
use crate::problem::{AnswerFrom, Signature};
use crate::value::Type;

/// A stack grows by doubling. Capping it below the memory limit makes endless recursion a stack
/// overflow, with a trace. A variable is initialised before any `init` runs.
const STACK: &str = "var _ = judgeDebug.SetMaxStack(int(judgeDebug.SetMemoryLimit(-1) / 4 * 3))\n";
const NODES: [(&str, &str); 2] = [
    ("ListNode", "struct { Val int; Next *ListNode }"),
    ("TreeNode", "struct { Val int; Left *TreeNode; Right *TreeNode }"),
];

pub fn write(request: &Request, source: &Source) -> String {
    let head = "package main\nimport judgeDebug \"runtime/debug\"\n";
    let call = match request.target {
        Target::Program | Target::RoundTrip { .. } | Target::Iterator { .. } => {
            return format!("{head}{STACK}");
        }
        Target::Function { signature, entry } => call_function(signature, entry),
        Target::Design { class } => operate(request.outline, class),
    };
    let declared = source.declared_names();
    let nodes = NODES
        .iter()
        .filter(|(name, _)| scan::has_word(&source.masked, name) && !declared.contains(name));
    let mut nodes: String = nodes.map(|(name, fields)| format!("type {name} {fields}\n")).collect();
    nodes.extend(site_classes::needed_node(request).map(|class| {
        let (initial, rest) = class.name().split_at(1);
        format!("type Node = judgeDriver.{}{rest}Node\n", initial.to_uppercase())
    }));
    format!(
        "{head}import judgeDriver \"judge/driver\"\n{STACK}{nodes}func main() {{ judgeDriver.{call} }}\n"
    )
}

fn call_function(signature: &Signature, entry: &Function) -> String {
    let function = match &entry.owner {
        Some(owner) => format!("(&{owner}{{}}).{}", entry.name),
        None => entry.name.clone(),
    };
    let spelling = match signature.answer_type().leaf() {
        Type::Char | Type::String => "judgeDriver.Letters",
        Type::Any => "judgeDriver.BytesAsLetters",
        _ => "judgeDriver.Numbers",
    };
    match signature.answer_from {
        AnswerFrom::Return => format!("Return({function}, {spelling})"),
        AnswerFrom::Argument(index) => format!("Argument({function}, {spelling}, {index})"),
        AnswerFrom::Prefix(index) => format!("Prefix({function}, {spelling}, {index})"),
    }
}

fn operate(outline: &Outline, class: &str) -> String {
    let constructors = outline.methods(class).filter(|method| method.is_constructor);
    let constructor = constructors.min_by_key(|method| method.name != "Constructor").map_or_else(
        || format!("func() (judgeZero {class}) {{ return }}"),
        |constructor| constructor.name.clone(),
    );
    let methods = outline.methods(class).filter(|method| method.has_receiver);
    let methods: String =
        methods.map(|Function { name, .. }| format!("\"{name}\": (*{class}).{name}, ")).collect();
    format!("Design({constructor}, judgeDriver.Methods{{{methods}}})")
}
