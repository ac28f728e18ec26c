//! The code that calls a C++ solution.
//!
//! A parameter's type may rest on the file's macros or on its class's private names. So each gets
//! an alias just before its function, and the call, after the code, uses nothing but the aliases.

use super::{DIALECT, starter};
use crate::language::native::{DRIVER_FILE, Definition, Source, Unit, line_mark};
use crate::language::{Function, Request, Target, scan};
use crate::problem::{AnswerFrom, Signature};
use crate::text::fold_name;

/// A function that the driver may call.
struct Callee<'a> {
    definition: &'a Definition,
    types: Vec<String>,
}

pub fn wrap(request: &Request, source: &Source, unit: &Unit) -> Result<String, String> {
    let (callees, body) = match request.target {
        _ if !source.is_balanced() => (Vec::new(), String::new()),
        Target::Function { signature, entry } => {
            let callee = Callee::entry(unit.definition_of(entry)?, signature);
            let body = call_function(signature, &callee, entry.line(request.code));
            (vec![callee], body)
        }
        Target::Design { class } => {
            let methods = request.outline.methods(class).filter(|method| is_operation(method));
            let callees = methods.map(|method| unit.definition_of(method).map(Callee::method));
            let mut callees = callees.collect::<Result<Vec<_>, _>>()?;
            callees.retain(|callee| !callee.definition.is_template);
            let body = operate(
                class,
                &callees,
                request.outline.methods(class).any(|own| own.is_constructor),
            );
            (callees, body)
        }
        Target::Program | Target::RoundTrip { .. } | Target::Iterator { .. } => {
            (Vec::new(), String::new())
        }
    };
    let mut whole = format!("#define main own_main{}", with_aliases(request.code, &callees));
    if !body.is_empty() {
        whole += &format!("\n{}", line_mark(1, DRIVER_FILE));
        whole.extend(source.macros().map(|name| format!("#undef {name}\n")));
        whole += &format!("#include <cpp/driver.hpp>\nvoid judge_run() {{\n{body}}}\n");
    }
    Ok(whole)
}

/// Helpers may take types that no value converts to, and are never called from outside.
fn is_operation(method: &Function) -> bool {
    let has_result =
        method.is_constructor || method.returns.kind.is_some() || method.returns.written == "auto";
    method.is_public && has_result && method.parameters.iter().all(|own| own.kind.is_some())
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
    fn method(definition: &'a Definition) -> Self {
        let types = definition.parameters.iter().map(|own| own.written.clone()).collect();
        Callee { definition, types }
    }

    /// A generic parameter gets the signature's type.
    fn entry(definition: &'a Definition, signature: &Signature) -> Self {
        let types = definition.parameters.iter().zip(&signature.parameters).map(|(own, wanted)| {
            if definition.is_template || scan::has_word(&own.written, "auto") {
                starter::spell(&wanted.kind, "std::") + "&"
            } else {
                own.written.clone()
            }
        });
        Callee { definition, types: types.collect() }
    }

    fn alias(&self, index: usize) -> String {
        format!("judge_type_{}_{index}", self.definition.start)
    }

    fn path(&self, index: usize) -> String {
        format!("{}::{}", self.definition.owner.as_deref().unwrap_or_default(), self.alias(index))
    }

    /// Statements that read the first arguments, each after `before`.
    fn take(&self, count: usize, before: &str) -> String {
        let statements = (0..count).map(|index| {
            let (path, written) = (self.path(index), &self.types[index]);
            format!(
                "{before}auto &judge_{index} = judge_driver::take<{path}>({written:?}, {});\n",
                index + 1
            )
        });
        statements.collect()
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
    let (count, Definition { name, owner, .. }) = (callee.types.len(), callee.definition);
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
