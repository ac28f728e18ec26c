//! The code that calls a C solution: it describes each type to the runtime, which does the rest.

use super::convention::{Convention, Role, Shape};
use super::outline::convention_of;
use crate::language::contract::Contract;
use crate::language::entry::Target;
use crate::language::interface::Request;
use crate::language::native::definitions::Unit;
use crate::language::native::messages::{DRIVER_FILE, line_mark};
use crate::language::native::nodes::NodeTypes;
use crate::language::native::source::Source;
use crate::language::native::targets::{self, is_convertible};
use crate::language::native::types::Aliases;
use crate::language::outline::Function;
use crate::problem::{AnswerFrom, Method, Parameter, Signature};
use crate::text::fold_name;
use crate::value::Type;

const MEASURED: &str = "\
#define malloc judge_malloc
#define calloc judge_calloc
#define realloc judge_realloc
#define free judge_free
";

/// What a constructor's result is assigned to.
const CREATED: &str = "void *judge_result = judge_object = ";

struct Driver<'a> {
    unit: &'a Unit,
    aliases: Aliases<'a>,
    nodes: NodeTypes,
    measures_blocks: bool,
}

/// One call's code, in parts.
struct Call {
    /// Reads the arguments.
    take: String,
    /// Declares what else is passed.
    setup: String,
    /// The function's name, and the arguments after the receiver.
    name: String,
    arguments: Vec<String>,
    /// Declares `judge_result` and starts its assignment, unless the function is `void`.
    result: String,
    /// The `struct judge_lengths` of the result.
    lengths: String,
    give: String,
    /// The runtime's description of each argument's type.
    types: Vec<String>,
}

pub fn wrap(
    request: &Request,
    contract: &Contract,
    source: &Source,
    unit: &Unit,
    code: &str,
) -> Result<String, String> {
    let mut driver = Driver {
        unit,
        aliases: Aliases::of(source),
        nodes: NodeTypes::default(),
        measures_blocks: false,
    };
    let body = match request.target {
        _ if !source.is_balanced() => return Ok(code.to_owned()),
        Target::Function { signature, entry } => driver.call_function(signature, entry)?,
        Target::Design { class } => {
            driver.operate(class, request.outline.methods(class).zip(contract.called.methods()))?
        }
        Target::RoundTrip { signature, encoder, decoder, .. } => {
            driver.round_trip(signature, encoder, decoder)?
        }
        Target::Iterator { signature, class } => {
            driver.drain(signature, targets::iterator(request.outline, class, signature)?)?
        }
        Target::Program => String::new(),
    };
    Ok(format!(
        "#include <c/driver.h>\nconst int judge_measures_blocks = {};\n{}#define main own_main{code}{}{}void judge_run(void) {{\njudge_read_preamble();\n{body}}}\n",
        u8::from(driver.measures_blocks),
        if driver.measures_blocks { MEASURED } else { "" },
        line_mark(1, DRIVER_FILE),
        driver.nodes.describe(contract),
    ))
}

impl Call {
    fn timed(&self, receiver: Option<&str>) -> String {
        let arguments: Vec<&str> =
            receiver.into_iter().chain(self.arguments.iter().map(String::as_str)).collect();
        let escape = if self.result.is_empty() { "" } else { "judge_escape(&judge_result);\n" };
        format!(
            "{}{}judge_start_clock();\n{}{}({});\n{escape}judge_stop_clock();\n",
            self.take,
            self.setup,
            self.result,
            self.name,
            arguments.join(", ")
        )
    }
}

impl Driver<'_> {
    fn call_function(&mut self, signature: &Signature, entry: &Function) -> Result<String, String> {
        targets::check_arity(entry, signature)?;
        let call =
            self.prepare(entry, &signature.parameters, &signature.returns, "judge_next_line();\n")?;
        let give = |index: usize| {
            format!("judge_give({}, &judge_{index}, judge_lengths_{index});\n", call.types[index])
        };
        Ok(call.timed(None)
            + &match signature.answer_from {
                AnswerFrom::Return => call.give.clone(),
                AnswerFrom::Argument(index) => give(index),
                AnswerFrom::Prefix(index) => {
                    format!(
                        "judge_write_open();\n{}{}judge_write_close();\n",
                        call.give,
                        give(index)
                    )
                }
            })
    }

    fn round_trip(
        &mut self,
        signature: &Signature,
        encoder: &Function,
        decoder: &Function,
    ) -> Result<String, String> {
        let encode = self.prepare(
            encoder,
            &signature.parameters,
            &signature.returns,
            "judge_next_line();\n",
        )?;
        let code = [Parameter { name: String::new(), kind: signature.returns.clone() }];
        let mut decode = self.prepare(decoder, &code, signature.answer_type(), "")?;
        decode.take = format!(
            "__auto_type judge_0 = judge_result;\nstruct judge_lengths judge_lengths_0 = {};\n",
            encode.lengths
        );
        let is_text = targets::encodes_text(encoder, signature);
        Ok(format!(
            "{}judge_write_open();\n{}{{\n{}{}}}\njudge_write_close();\n",
            encode.timed(None),
            if is_text { "judge_write_null();\n" } else { &encode.give },
            decode.timed(None),
            decode.give
        ))
    }

    fn drain(
        &mut self,
        signature: &Signature,
        [constructor, has_next, next]: [&Function; 3],
    ) -> Result<String, String> {
        let mut create =
            self.prepare(constructor, &signature.parameters, &Type::Void, "judge_next_line();\n")?;
        create.result = CREATED.into();
        let has_next = self.prepare(has_next, &[], &Type::Bool, "")?;
        let next = self.prepare(next, &[], signature.returns.item().unwrap_or(&Type::Any), "")?;
        Ok(format!(
            "void *judge_object;\n{}judge_write_open();
for (;;) {{\n{}if (!judge_result) break;\n{{\n{}{}}}\n}}\njudge_write_close();\n",
            create.timed(None),
            has_next.timed(Some("judge_object")),
            next.timed(Some("judge_object")),
            next.give
        ))
    }

    fn operate<'a>(
        &mut self,
        class: &str,
        methods: impl Iterator<Item = (&'a Function, &'a Method)>,
    ) -> Result<String, String> {
        let mut branches = String::new();
        for (method, called) in methods.filter(|(own, called)| is_convertible(own, called)) {
            let mut call = self.prepare(method, &called.parameters, &called.returns, "")?;
            let (name, statements) = if method.is_constructor {
                call.result = CREATED.into();
                (String::new(), call.timed(None))
            } else {
                (fold_name(&method.name), call.timed(Some("judge_object")))
            };
            let count = method.parameters.len();
            branches += &format!(
                "if (judge_operation_is({name:?}, {count})) {{\n{statements}{}}} else ",
                call.give
            );
        }
        Ok(format!(
            "void *judge_object = 0;\njudge_open_operations();
while (judge_next_operation()) {{\n{branches}judge_refuse_operation({class:?});\n}}\n"
        ))
    }

    fn prepare(
        &mut self,
        function: &Function,
        parameters: &[Parameter],
        returns: &Type,
        before: &str,
    ) -> Result<Call, String> {
        let definition = self.unit.definition_of(function)?;
        let convention = convention_of(definition, function, &self.aliases);
        self.measures_blocks |= convention.is_unsized();
        let (mut take, mut types) = (String::new(), Vec::new());
        let arguments = convention.arguments.iter().zip(parameters);
        for (index, ((parameter, shape), given)) in arguments.enumerate() {
            if let Type::Api(_) = given.kind {
                take += &format!("{before}void *judge_{index} = judge_allocate(1, 1);\n");
                types.push(String::new());
                continue;
            }
            let kind = self.describe(shape, &given.kind)?;
            take += &format!(
                "{before}judge_next_argument({:?}, {});\n{} judge_{index};
struct judge_lengths judge_lengths_{index} = {{0, 0}};
judge_take({kind}, &judge_{index}, &judge_lengths_{index});\n",
                parameter.written,
                index + 1,
                variable_type(shape),
            );
            types.push(kind);
        }
        let mut setup = String::new();
        let arguments = pass(&convention, &mut setup);
        let said = |role, name, otherwise| if convention.has(role) { name } else { otherwise };
        let rows = said(Role::ReturnedRows, "judge_rows", "JUDGE_UNSIZED");
        let columns = said(Role::ReturnedColumns, "(void *)judge_columns", "0");
        let lengths = format!("(struct judge_lengths){{{rows}, {columns}}}");
        let (mut result, mut give) = (String::new(), "judge_write_null();\n".to_owned());
        if convention.returns.base != "void" || convention.returns.pointers > 0 {
            let kind = self.describe(&convention.returns, returns)?;
            result = format!("{} judge_result = ", variable_type(&convention.returns));
            give = format!("judge_give({kind}, &judge_result, {lengths});\n");
        }
        let name = definition.name.clone();
        Ok(Call { take, setup, name, arguments, result, lengths, give, types })
    }

    /// A `struct judge_type`.
    fn describe(&mut self, shape: &Shape, kind: &Type) -> Result<String, String> {
        let (base, depth) = (&shape.base, shape.depth());
        let declared = shape.declare("", "").kind.unwrap_or(Type::Any);
        let (item, nodes) = match (declared.leaf(), kind.shape().or(declared.shape())) {
            _ if !shape.item_is_pointer => return Ok(format!("JUDGE_SCALARS({depth}, {base})")),
            (Type::String, _) => ("JUDGE_STRING", "0".into()),
            (Type::Nested, _) => ("JUDGE_NESTED", "0".into()),
            (_, Some(own)) => {
                ("JUDGE_NODES", format!("&judge_class_{}", self.nodes.number(own, base)))
            }
            _ => {
                return Err(format!(
                    "no value converts to or from `{base}*`; use the types of the site's own template"
                ));
            }
        };
        Ok(format!("JUDGE_POINTERS({depth}, {item}, {nodes})"))
    }
}

fn variable_type(shape: &Shape) -> &str {
    if shape.pointers > 0 { "void *" } else { &shape.base }
}

/// The expression for each parameter. What they need goes on the end of `setup`.
fn pass(convention: &Convention, setup: &mut String) -> Vec<String> {
    let expressions = convention.roles.iter().enumerate().map(|(place, (role, shape))| {
        let (base, variable) = (&shape.base, format!("judge_passed_{place}"));
        let mut named = |declaration: String| {
            *setup += &declaration;
            variable.clone()
        };
        match (*role, &shape.width) {
            (Role::Argument(index), None) => format!("judge_{index}"),
            (Role::Argument(index), Some(width)) => {
                let is_parameter = convention.has(Role::Width(index)) && convention.names.contains(&width.trim());
                let width = if is_parameter { &format!("judge_width(judge_lengths_{index})") } else { width };
                named(format!("void *{variable} = judge_flatten(judge_{index}, judge_lengths_{index}, {width}, sizeof({base}));\n"))
            }
            (Role::Rows(index), _) => format!("judge_lengths_{index}.rows"),
            (Role::Columns(index), _) => format!("(void *)judge_lengths_{index}.columns"),
            (Role::Width(index), _) => named(format!("{base} {variable} = judge_width(judge_lengths_{index});\n")),
            (Role::ReturnedRows, _) => {
                *setup += &format!("{base} judge_rows = 0;\n");
                "&judge_rows".to_owned()
            }
            (Role::ReturnedColumns, _) => {
                *setup += "void *judge_columns = 0;\n";
                "(void *)&judge_columns".to_owned()
            }
        }
    });
    expressions.collect()
}
