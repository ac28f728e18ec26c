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
use crate::language::native::nodes::NodeTypes;
use crate::language::native::source::Source;
use crate::language::native::targets::{self, is_convertible};
use crate::language::outline::Function;
use crate::language::scan;
use crate::problem::{AnswerFrom, Method, Parameter, Signature};
use crate::text::fold_name;
use crate::value::Type;
use std::collections::BTreeMap;

/// A function that the driver may call.
struct Callee<'a> {
    definition: &'a Definition,
    parameters: Vec<Alias>,
    /// Only if it is made of nodes.
    result: Option<Alias>,
}

/// The driver's name for a type that the code writes.
struct Alias {
    /// As it is written outside the class.
    path: String,
    written: String,
    is_api: bool,
    /// Tells the runtime the class of its nodes.
    bind: String,
}

struct Driver<'a> {
    unit: &'a Unit,
    nodes: NodeTypes,
    /// What to declare before the functions, by their offsets in the code.
    aliases: BTreeMap<usize, String>,
}

pub fn wrap(
    request: &Request,
    contract: &Contract,
    source: &Source,
    unit: &Unit,
) -> Result<String, String> {
    let mut driver = Driver { unit, nodes: NodeTypes::default(), aliases: BTreeMap::new() };
    let body = match request.target {
        _ if !source.is_balanced() => String::new(),
        Target::Function { signature, entry } => {
            driver.call_function(signature, entry, entry.line(request.code))?
        }
        Target::Design { class } => {
            driver.operate(class, request.outline.methods(class).zip(contract.called.methods()))?
        }
        Target::RoundTrip { signature, encoder, decoder, same_object } => {
            driver.round_trip(signature, [encoder, decoder], same_object)?
        }
        Target::Iterator { signature, class } => {
            driver.drain(signature, targets::iterator(request.outline, class, signature)?)?
        }
        Target::Program => String::new(),
    };
    let mut whole = format!("#define main own_main{}", with_aliases(request.code, &driver.aliases));
    if !body.is_empty() {
        whole += &format!("\n{}", line_mark(1, DRIVER_FILE));
        whole.extend(source.macros().map(|name| format!("#undef {name}\n")));
        whole += &format!(
            "#include <cpp/driver.hpp>\n{}void judge_run() {{\njudge_read_preamble();\n{body}}}\n",
            driver.nodes.describe(contract)
        );
    }
    Ok(whole)
}

/// The code, with every line and column where it was.
fn with_aliases(code: &str, aliases: &BTreeMap<usize, String>) -> String {
    let mut text = line_mark(1, &DIALECT.code_file());
    let (mut copied, mut line) = (0, 1);
    for (&start, declarations) in aliases {
        text += &code[copied..start];
        line += code[copied..start].matches('\n').count();
        text += &line_mark(1, DRIVER_FILE);
        text += declarations;
        text += &line_mark(line, &DIALECT.code_file());
        text += &" ".repeat(code[..start].bytes().rev().take_while(|byte| *byte != b'\n').count());
        copied = start;
    }
    text + &code[copied..]
}

impl Callee<'_> {
    /// Statements that read the first arguments, each after `before`.
    fn take(&self, count: usize, before: &str) -> String {
        let statements = self.parameters.iter().take(count).enumerate().map(|(index, alias)| {
            let Alias { path, written, bind, .. } = alias;
            let value = match alias.is_api {
                true => format!("*new judge_driver::Plain<{path}>()"),
                false => format!("judge_driver::take<{path}>({written:?}, {})", index + 1),
            };
            format!("{before}{bind}auto &judge_{index} = {value};\n")
        });
        statements.collect()
    }

    fn take_lines(&self) -> String {
        self.take(self.parameters.len(), "judge_next_line();\n")
    }

    /// What is passed by value is moved, except the argument that is `kept` for the answer.
    fn arguments(&self, count: usize, kept: Option<usize>) -> String {
        let aliases = self.parameters.iter().take(count).enumerate();
        let arguments = aliases.map(|(index, alias)| match kept == Some(index) {
            true => format!("judge_{index}"),
            false => format!("judge_driver::pass<{}>(judge_{index})", alias.path),
        });
        arguments.collect::<Vec<_>>().join(", ")
    }

    /// Declares `judge_object`, if the function is a method.
    fn receiver(&self) -> String {
        let declare = |owner| format!("auto *judge_object = new class {owner}();\n");
        self.definition.owner.as_ref().map(declare).unwrap_or_default()
    }

    /// A lambda that makes the call.
    fn call(&self, arguments: &str) -> String {
        let receiver = if self.definition.owner.is_some() { "judge_object->" } else { "::" };
        format!("[&] {{ return {receiver}{}({arguments}); }}", self.definition.name)
    }

    /// Statements that run a lambda and write its result, which has this function's nodes.
    fn answer(&self, lambda: &str) -> String {
        format!("{}judge_driver::answer({lambda});\n", self.bind_result())
    }

    fn bind_result(&self) -> &str {
        self.result.as_ref().map_or("", |alias| &alias.bind)
    }
}

impl<'a> Driver<'a> {
    fn callee(
        &mut self,
        function: &Function,
        parameters: &[Parameter],
        returns: &Type,
    ) -> Result<Callee<'a>, String> {
        let definition = self.unit.definition_of(function)?;
        let pairs = definition.parameters.iter().zip(parameters);
        let parameters =
            pairs.map(|(own, given)| self.alias(definition, &own.written, &given.kind)).collect();
        let result = returns.shape().map(|_| self.alias(definition, &definition.returns, returns));
        Ok(Callee { definition, parameters, result })
    }

    /// A generic parameter or result gets the contract's type.
    fn alias(&mut self, definition: &Definition, written: &str, kind: &Type) -> Alias {
        let written = match definition.is_template || scan::has_word(written, "auto") {
            true => qualified(&TYPES.spell(kind)) + "&",
            false => written.to_owned(),
        };
        let declarations = self.aliases.entry(definition.start).or_default();
        let name = format!("judge_type_{}_{}", definition.start, declarations.len());
        let access = if definition.owner.is_some() { "public: " } else { "" };
        *declarations += &format!("{access}using {name} = {written}; ");
        let path = format!("{}::{name}", definition.owner.as_deref().unwrap_or_default());
        let bind = kind.shape().map(|shape| {
            let number = self.nodes.number(shape, &format!("judge_driver::NodeOf<{path}>"));
            format!("judge_driver::class_of<judge_node_{number}>() = &judge_class_{number};\n")
        });
        Alias {
            path,
            written,
            is_api: matches!(kind, Type::Api(_)),
            bind: bind.unwrap_or_default(),
        }
    }

    fn call_function(
        &mut self,
        signature: &Signature,
        entry: &Function,
        line: usize,
    ) -> Result<String, String> {
        targets::check_arity(entry, signature)?;
        let is_returned = signature.answer_from == AnswerFrom::Return;
        let returns = if is_returned { &signature.returns } else { &Type::Void };
        let callee = self.callee(entry, &signature.parameters, returns)?;
        let call = |kept| callee.call(&callee.arguments(signature.parameters.len(), kept));
        let write = |index| format!("judge_driver::write_value(judge_{index});\n");
        let statements = match signature.answer_from {
            AnswerFrom::Return => {
                format!("judge_set_entry_line({line});\n{}", callee.answer(&call(None)))
            }
            AnswerFrom::Argument(index) => {
                format!("judge_driver::time({});\n{}", call(Some(index)), write(index))
            }
            AnswerFrom::Prefix(index) => {
                let answer = callee.answer(&call(Some(index)));
                format!("judge_write_open();\n{answer}{}judge_write_close();\n", write(index))
            }
        };
        Ok(callee.take_lines() + &callee.receiver() + &statements)
    }

    fn round_trip(
        &mut self,
        signature: &Signature,
        [encoder, decoder]: [&Function; 2],
        same_object: bool,
    ) -> Result<String, String> {
        let encode = self.callee(encoder, &signature.parameters, &signature.returns)?;
        let decode = self.callee(decoder, &[], signature.answer_type())?;
        let call = encode.call(&encode.arguments(signature.parameters.len(), None));
        let write = match targets::encodes_text(encoder, signature) {
            true => "judge_write_null();\n".to_owned(),
            false => format!("{}judge_driver::write_value(judge_code);\n", encode.bind_result()),
        };
        let is_shared = same_object && encoder.owner == decoder.owner;
        Ok(format!(
            "{}{}auto judge_code = judge_driver::result_of({call});
judge_write_open();\n{write}{{\n{}{}}}\njudge_write_close();\n",
            encode.take_lines(),
            encode.receiver(),
            if is_shared { String::new() } else { decode.receiver() },
            decode.answer(&decode.call("judge_code")),
        ))
    }

    fn drain(
        &mut self,
        signature: &Signature,
        [constructor, has_next, next]: [&Function; 3],
    ) -> Result<String, String> {
        let create = self.callee(constructor, &signature.parameters, &Type::Void)?;
        let item = self.callee(next, &[], signature.returns.item().unwrap_or(&Type::Any))?;
        let lambda = format!(
            "[&] {{\nauto *judge_object = new class {}({});
std::vector<judge_driver::Plain<decltype(judge_object->{2}())>> judge_items;
while (judge_object->{3}()) judge_items.push_back(judge_object->{2}());
return judge_items;\n}}",
            constructor.name,
            create.arguments(signature.parameters.len(), None),
            next.name,
            has_next.name,
        );
        Ok(create.take_lines() + &item.answer(&lambda))
    }

    fn operate<'b>(
        &mut self,
        class: &str,
        methods: impl Iterator<Item = (&'b Function, &'b Method)>,
    ) -> Result<String, String> {
        let branch = |name: &str, count: usize, statements: String| {
            format!("if (judge_operation_is({name:?}, {count})) {{\n{statements}}} else ")
        };
        let construct = |arguments: &str| {
            format!(
                "judge_driver::answer([&] {{ judge_object = new class {class}({arguments}); }});\n"
            )
        };
        let (mut branches, mut has_constructor) = (String::new(), false);
        for (method, called) in methods {
            has_constructor |= method.is_constructor;
            let is_template = self.unit.definition_of(method)?.is_template;
            if is_template || !method.is_public || !is_convertible(method, called) {
                continue;
            }
            let callee = self.callee(method, &called.parameters, &called.returns)?;
            for count in method.parameters.len() - method.optional..=method.parameters.len() {
                let (take, arguments) = (callee.take(count, ""), callee.arguments(count, None));
                branches += &match method.is_constructor {
                    true => branch("", count, take + &construct(&arguments)),
                    false => {
                        let answer = callee.answer(&callee.call(&arguments));
                        branch(&fold_name(&method.name), count, take + &answer)
                    }
                };
            }
        }
        if !has_constructor {
            branches += &branch("", 0, construct(""));
        }
        Ok(format!(
            "class {class} *judge_object = nullptr;\njudge_open_operations();
while (judge_next_operation()) {{\n{branches}judge_refuse_operation({class:?});\n}}\n"
        ))
    }
}
