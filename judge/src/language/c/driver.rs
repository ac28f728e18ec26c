//! The code that calls a C solution: it describes each type to the runtime, which does the rest.

use super::convention::{Convention, Role, Shape};
use super::outline::convention_of;
use crate::language::native::{Aliases, DRIVER_FILE, Source, Unit, line_mark};
use crate::language::{Declared, Function, Request, Target};
use crate::problem::{AnswerFrom, Signature};
use crate::text::fold_name;
use crate::value::Type;

const MEASURED: &str = "\
#define malloc judge_malloc
#define calloc judge_calloc
#define realloc judge_realloc
#define free judge_free
";

struct Driver<'a> {
    unit: &'a Unit,
    aliases: Aliases<'a>,
    /// The structs that are passed as nodes, each with its links.
    nodes: Vec<(String, &'static str)>,
    measures_blocks: bool,
}

/// One call's code, in parts.
struct Call {
    take: String,
    /// The function's name, and the arguments after the receiver.
    name: String,
    arguments: Vec<String>,
    /// Declares `judge_result` and starts its assignment, unless the function is `void`.
    result: String,
    give: String,
    /// The runtime's description of each argument's type.
    types: Vec<String>,
}

pub fn wrap(request: &Request, source: &Source, unit: &Unit, code: &str) -> Result<String, String> {
    let mut driver =
        Driver { unit, aliases: Aliases::of(source), nodes: Vec::new(), measures_blocks: false };
    let body = match request.target {
        _ if !source.is_balanced() => return Ok(code.to_owned()),
        Target::Function { signature, entry } => driver.call_function(signature, entry)?,
        Target::Design { class } => driver.operate(class, request.outline.methods(class))?,
        Target::Program | Target::RoundTrip { .. } | Target::Iterator { .. } => String::new(),
    };
    let nodes = driver.nodes.iter().enumerate();
    let nodes = nodes.map(|(index, (node, links))| {
        format!("JUDGE_NODE_TYPE(judge_nodes_{index}, {node}, {links})\n")
    });
    Ok(format!(
        "#include <c/driver.h>\nconst int judge_measures_blocks = {};\n{}#define main own_main{code}{}{}void judge_run(void) {{\n{body}}}\n",
        u8::from(driver.measures_blocks),
        if driver.measures_blocks { MEASURED } else { "" },
        line_mark(1, DRIVER_FILE),
        nodes.collect::<String>(),
    ))
}

impl Call {
    fn timed(&self, receiver: Option<&str>) -> String {
        let arguments: Vec<&str> =
            receiver.into_iter().chain(self.arguments.iter().map(String::as_str)).collect();
        let escape = if self.result.is_empty() { "" } else { "judge_escape(&judge_result);\n" };
        format!(
            "{}judge_start_clock();\n{}{}({});\n{escape}judge_stop_clock();\n",
            self.take,
            self.result,
            self.name,
            arguments.join(", ")
        )
    }
}

impl Driver<'_> {
    fn call_function(&mut self, signature: &Signature, entry: &Function) -> Result<String, String> {
        let mut kinds: Vec<&Type> = signature.parameters.iter().map(|own| &own.kind).collect();
        kinds.push(&signature.returns);
        let call = self.prepare(entry, &kinds, "judge_next_line();\n")?;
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

    fn operate<'a>(
        &mut self,
        class: &str,
        methods: impl Iterator<Item = &'a Function>,
    ) -> Result<String, String> {
        let is_known = |declared: &Declared| declared.kind.is_some();
        let mut branches = String::new();
        for method in
            methods.filter(|own| own.parameters.iter().chain([&own.returns]).all(is_known))
        {
            let mut call = self.prepare(method, &[], "")?;
            let (name, statements) = if method.is_constructor {
                call.result = "void *judge_result = judge_object = ".into();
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

    /// `kinds` are the signature's types for the arguments and then the result, where it has any.
    fn prepare(
        &mut self,
        function: &Function,
        kinds: &[&Type],
        before: &str,
    ) -> Result<Call, String> {
        let definition = self.unit.definition_of(function)?;
        let convention = convention_of(definition, function, &self.aliases);
        self.measures_blocks |= convention.is_unsized();
        let (mut take, mut types) = (String::new(), Vec::new());
        for (index, (parameter, shape)) in convention.arguments.iter().enumerate() {
            let kind = self.describe(shape, kinds.get(index).copied())?;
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
        let arguments = pass(&convention, &mut take);
        let (mut result, mut give) = (String::new(), "judge_write_null();\n".to_owned());
        if convention.returns.base != "void" || convention.returns.pointers > 0 {
            let kind = self.describe(&convention.returns, kinds.last().copied())?;
            let said = |role, name, otherwise| if convention.has(role) { name } else { otherwise };
            let rows = said(Role::ReturnedRows, "judge_rows", "JUDGE_UNSIZED");
            let columns = said(Role::ReturnedColumns, "(void *)judge_columns", "0");
            result = format!("{} judge_result = ", variable_type(&convention.returns));
            give = format!(
                "judge_give({kind}, &judge_result, (struct judge_lengths){{{rows}, {columns}}});\n"
            );
        }
        Ok(Call { take, name: definition.name.clone(), arguments, result, give, types })
    }

    /// A `struct judge_type`.
    fn describe(&mut self, shape: &Shape, kind: Option<&Type>) -> Result<String, String> {
        let (base, depth) = (&shape.base, shape.depth());
        let links = match (
            shape.declare("", "").kind.as_ref().or(kind).map(Type::leaf),
            shape.item_is_pointer,
        ) {
            (_, false) => return Ok(format!("JUDGE_SCALARS({depth}, {base})")),
            _ if shape.is_text() => return Ok(format!("JUDGE_POINTERS({depth}, JUDGE_STRING, 0)")),
            (Some(Type::Node(crate::value::Shape::List)), _) => "1, next, next",
            (Some(Type::Node(crate::value::Shape::Tree)), _) => "2, left, right",
            _ => {
                return Err(format!(
                    "no value converts to or from `{base}*`; use the types of the site's own template"
                ));
            }
        };
        self.nodes.push((base.clone(), links));
        Ok(format!("JUDGE_POINTERS({depth}, JUDGE_NODES, &judge_nodes_{})", self.nodes.len() - 1))
    }
}

fn variable_type(shape: &Shape) -> &str {
    if shape.pointers > 0 { "void *" } else { &shape.base }
}

/// The expression for each parameter. What they need goes on the end of `take`.
fn pass(convention: &Convention, take: &mut String) -> Vec<String> {
    let expressions = convention.roles.iter().enumerate().map(|(place, (role, shape))| {
        let (base, variable) = (&shape.base, format!("judge_passed_{place}"));
        let mut named = |declaration: String| {
            *take += &declaration;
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
                *take += &format!("{base} judge_rows = 0;\n");
                "&judge_rows".to_owned()
            }
            (Role::ReturnedColumns, _) => {
                *take += "void *judge_columns = 0;\n";
                "(void *)&judge_columns".to_owned()
            }
        }
    });
    expressions.collect()
}
