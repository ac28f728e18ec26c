//! The code that calls a C++ solution.
//!
//! A parameter's type may rest on the file's macros or on its class's private names. So each gets
//! an alias just before its function, and the call, after the code, uses nothing but the aliases.

use super::dialect::DIALECT;
use super::types::{TYPES, qualified};
use crate::language::contract::Contract;
use crate::language::entry::Target;
use crate::language::interface::Request;
use crate::language::native::definitions::{Definition, Unit};
use crate::language::native::messages::{DRIVER_FILE, line_mark};
use crate::language::native::nodes::{NodeTypes, is_convertible};
use crate::language::native::source::Source;
use crate::language::scan;
use crate::problem::{AnswerFrom, Parameter, Signature};
use crate::text::fold_name;
use crate::value::Type;

/// A function that the driver may call.
struct Callee<'a> {
    definition: &'a Definition,
    /// Each parameter's, and then the result's if that is made of nodes.
    types: Vec<String>,
    /// For each of those, the number of its type of node.
    nodes: Vec<Option<usize>>,
}

pub fn wrap(
    request: &Request,
    contract: &Contract,
    source: &Source,
    unit: &Unit,
) -> Result<String, String> {
    let (mut nodes, mut callees) = (NodeTypes::default(), Vec::new());
    let body = match request.target {
        _ if !source.is_balanced() => String::new(),
        Target::Function { signature, entry } => {
            let is_returned = signature.answer_from == AnswerFrom::Return;
            let returns = if is_returned { &signature.returns } else { &Type::Void };
            callees.push(Callee::new(
                unit.definition_of(entry)?,
                &signature.parameters,
                returns,
                &mut nodes,
            ));
            call_function(signature, &callees[0], entry.line(request.code))
        }
        Target::Design { class } => {
            for (method, called) in request.outline.methods(class).zip(contract.called.methods()) {
                let definition = unit.definition_of(method)?;
                if method.is_public && !definition.is_template && is_convertible(method, called) {
                    callees.push(Callee::new(
                        definition,
                        &called.parameters,
                        &called.returns,
                        &mut nodes,
                    ));
                }
            }
            operate(class, &callees, request.outline.methods(class).any(|own| own.is_constructor))
        }
        Target::Program => String::new(),
    };
    let mut whole = format!("#define main own_main{}", with_aliases(request.code, &callees));
    if !body.is_empty() {
        whole += &format!("\n{}", line_mark(1, DRIVER_FILE));
        whole.extend(source.macros().map(|name| format!("#undef {name}\n")));
        whole += &format!(
            "#include <cpp/driver.hpp>\n{}void judge_run() {{\njudge_read_tables();\n{body}}}\n",
            nodes.describe(contract)
        );
    }
    Ok(whole)
}

/// The code, with every line and column where it was.
fn with_aliases(code: &str, callees: &[Callee]) -> String {
    let mut text = line_mark(1, &DIALECT.code_file());
    let (mut copied, mut line) = (0, 1);
    for callee in callees {
        let start = callee.definition.start;
        text += &code[copied..start];
        line += code[copied..start].matches('\n').count();
        text += &line_mark(1, DRIVER_FILE);
        text += if callee.definition.owner.is_some() { "public:" } else { "" };
        for (index, written) in callee.types.iter().enumerate() {
            text += &format!(" using {} = {written};", callee.alias(index));
        }
        text += &line_mark(line, &DIALECT.code_file());
        text += &" ".repeat(code[..start].bytes().rev().take_while(|byte| *byte != b'\n').count());
        copied = start;
    }
    text + &code[copied..]
}

impl<'a> Callee<'a> {
    /// A generic parameter or result gets the contract's type.
    fn new(
        definition: &'a Definition,
        parameters: &[Parameter],
        returns: &Type,
        nodes: &mut NodeTypes,
    ) -> Self {
        let mut callee = Callee { definition, types: Vec::new(), nodes: Vec::new() };
        let pairs = definition.parameters.iter().zip(parameters);
        let result = returns.shape().map(|_| (&definition.returns, returns));
        for (written, kind) in pairs.map(|(own, given)| (&own.written, &given.kind)).chain(result) {
            let node = format!("judge_driver::NodeOf<{}>", callee.path(callee.types.len()));
            callee.nodes.push(kind.shape().map(|shape| nodes.number(shape, &node)));
            callee.types.push(match definition.is_template || scan::has_word(written, "auto") {
                true => qualified(&TYPES.spell(kind)) + "&",
                false => written.clone(),
            });
        }
        callee
    }

    /// Tells the runtime the class of the nodes in one of `types`.
    fn bind(&self, index: usize) -> String {
        let bind =
            |own| format!("judge_driver::class_of<judge_node_{own}>() = &judge_class_{own};\n");
        self.nodes.get(index).copied().flatten().map(bind).unwrap_or_default()
    }

    fn alias(&self, index: usize) -> String {
        format!("judge_type_{}_{index}", self.definition.start)
    }

    fn path(&self, index: usize) -> String {
        format!("{}::{}", self.definition.owner.as_deref().unwrap_or_default(), self.alias(index))
    }

    /// Statements that read the first arguments, each after `before`, and prepare for the result.
    fn take(&self, count: usize, before: &str) -> String {
        let statements = (0..count).map(|index| {
            let (path, written) = (self.path(index), &self.types[index]);
            format!(
                "{before}{}auto &judge_{index} = judge_driver::take<{path}>({written:?}, {});\n",
                self.bind(index),
                index + 1
            )
        });
        statements.collect::<String>() + &self.bind(self.definition.parameters.len())
    }

    /// What is passed by value is moved, except the argument that is `kept` for the answer.
    fn arguments(&self, count: usize, kept: Option<usize>) -> String {
        let arguments = (0..count).map(|index| match kept == Some(index) {
            true => format!("judge_{index}"),
            false => format!("judge_driver::pass<{}>(judge_{index})", self.path(index)),
        });
        arguments.collect::<Vec<_>>().join(", ")
    }
}

fn call_function(signature: &Signature, callee: &Callee, line: usize) -> String {
    let (count, Definition { name, owner, .. }) = (signature.parameters.len(), callee.definition);
    let mut body = callee.take(count, "judge_next_line();\n");
    body.extend(owner.iter().map(|owner| format!("auto *judge_object = new class {owner}();\n")));
    let receiver = if owner.is_some() { "judge_object->" } else { "::" };
    let call =
        |kept| format!("[&] {{ return {receiver}{name}({}); }}", callee.arguments(count, kept));
    body + &match signature.answer_from {
        AnswerFrom::Return => {
            format!("judge_set_entry_line({line});\njudge_driver::answer({});\n", call(None))
        }
        AnswerFrom::Argument(index) => {
            format!(
                "judge_driver::time({});\njudge_driver::write_value(judge_{index});\n",
                call(Some(index))
            )
        }
        AnswerFrom::Prefix(index) => format!(
            "judge_write_open();\njudge_driver::answer({});
judge_driver::write_value(judge_{index});\njudge_write_close();\n",
            call(Some(index))
        ),
    }
}

fn operate(class: &str, callees: &[Callee], has_constructor: bool) -> String {
    let branch = |name: &str, count: usize, statements: String| {
        format!("if (judge_operation_is({name:?}, {count})) {{\n{statements}}} else ")
    };
    let construct = |arguments: &str| {
        format!("judge_driver::answer([&] {{ judge_object = new class {class}({arguments}); }});\n")
    };
    let mut branches = if has_constructor { String::new() } else { branch("", 0, construct("")) };
    for callee in callees {
        let Definition { name, parameters, .. } = callee.definition;
        for count in parameters.iter().filter(|own| !own.has_default).count()..=parameters.len() {
            let (take, arguments) = (callee.take(count, ""), callee.arguments(count, None));
            branches += &if callee.definition.is_constructor() {
                branch("", count, take + &construct(&arguments))
            } else {
                let call = format!(
                    "judge_driver::answer([&] {{ return judge_object->{name}({arguments}); }});\n"
                );
                branch(&fold_name(name), count, take + &call)
            };
        }
    }
    format!(
        "class {class} *judge_object = nullptr;\njudge_open_operations();
while (judge_next_operation()) {{\n{branches}judge_refuse_operation({class:?});\n}}\n"
    )
}
