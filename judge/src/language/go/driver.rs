//! The file that calls a Go solution. It shares the solution's package, so each name that it
//! imports or declares starts with `judge`.

use super::source::Source;
use super::types::definition;
use crate::language::contract::Contract;
use crate::language::entry::Target;
use crate::language::interface::Request;
use crate::language::outline::{Function, Outline};
use crate::language::scan;
use crate::problem::{AnswerFrom, Signature};
use crate::value::Type;

/// A stack grows by doubling. Capping it below the memory limit makes endless recursion a stack
/// overflow, with a trace. A variable is initialised before any `init` runs.
const STACK: &str = "var _ = judgeDebug.SetMaxStack(int(judgeDebug.SetMemoryLimit(-1) / 4 * 3))\n";

pub fn write(request: &Request, source: &Source) -> String {
    let head = "package main\nimport judgeDebug \"runtime/debug\"\n";
    let (call, contract) = match (request.target, request.contract) {
        (Target::Program, _) | (_, None) => return format!("{head}{STACK}"),
        (Target::Function { signature, entry }, Some(contract)) => {
            (call_function(signature, entry), contract)
        }
        (Target::Design { class }, Some(contract)) => (operate(request.outline, class), contract),
    };
    let (types, classes) = (supplied_types(contract, source), describe_classes(contract));
    format!(
        "{head}import judgeDriver \"judge/driver\"\n{STACK}{types}\
        func main() {{\n{classes}judgeDriver.{call}\n}}\n"
    )
}

/// The site's types that the code names and does not define.
fn supplied_types(contract: &Contract, source: &Source) -> String {
    let nodes = contract.classes().into_iter().map(|class| (class.name, definition(class)));
    let nested = ("NestedInteger", "type NestedInteger = judgeDriver.NestedInteger\n".to_owned());
    let mut defined = source.declared_names();
    let is_missing = |(name, _): &(&'static str, String)| {
        scan::has_word(&source.masked, name) && defined.insert(name)
    };
    nodes.chain([nested]).filter(is_missing).map(|(_, definition)| definition).collect()
}

fn describe_classes(contract: &Contract) -> String {
    let tables = contract.tables();
    let others = contract.classes().into_iter().filter(|class| !tables.contains(class));
    let described = tables.iter().copied().chain(others).map(|class| {
        let fields: String = class.fields.iter().map(|field| format!("{:?},", field.name)).collect();
        let (tag, name, has_table) = (class.tag(), class.name, tables.contains(&class));
        format!("{{Tag: {tag:?}, Name: {name:?}, Fields: []string{{{fields}}}, HasTable: {has_table}}},\n")
    });
    format!("judgeDriver.Classes = []*judgeDriver.Class{{\n{}}}\n", described.collect::<String>())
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
        AnswerFrom::Return => format!("Function({function}, {spelling}, true, -1)"),
        AnswerFrom::Argument(index) => format!("Function({function}, {spelling}, false, {index})"),
        AnswerFrom::Prefix(index) => format!("Function({function}, {spelling}, true, {index})"),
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
