//! The classes that the judge defines for a file, and their descriptions for the runtime.

use super::compiler::Dialect;
use super::definitions::Unit;
use super::source::Source;
use super::types::Aliases;
use crate::language::contract::Contract;
use crate::language::scan::capitalised;
use crate::linked::{Class, Holds, class_of};
use crate::value::Shape;

/// The definitions that the code needs and lacks.
pub fn supply(contract: &Contract, source: &Source, unit: &Unit, dialect: &Dialect) -> String {
    let aliases = Aliases::of(source);
    let is_own = |name: &str| {
        let is_class = unit.classes.iter().any(|class| class == name);
        // In C, a `typedef` named `Node` leaves `struct Node` free.
        match dialect.is_c() {
            true => is_class && source.class_body(name).is_some(),
            false => is_class || aliases.renames(name),
        }
    };
    let (mut text, mut names) = (String::new(), Vec::new());
    for class in contract.classes() {
        let is_used =
            source.mentions(class.name) || contract.called.shapes().contains(&class.shape);
        if is_used && !is_own(class.name) && !names.contains(&class.name) {
            text += &(dialect.define)(class);
            names.push(class.name);
        }
    }
    if source.mentions("NestedInteger") && !is_own("NestedInteger") {
        text += &format!("#include <{}/nested_integer.{}>\n", dialect.folder, dialect.header);
    }
    text
}

/// The field in which C keeps the length of a list: `numChildren`.
pub fn count_of(field: &str) -> String {
    format!("num{}", capitalised(field))
}

/// The types that a driver passes as nodes, whoever defined them.
#[derive(Default)]
pub struct NodeTypes(Vec<(Shape, String)>);

impl NodeTypes {
    /// The number in the names of the type, `judge_node_0`, and its description, `judge_class_0`.
    pub fn number(&mut self, shape: Shape, written: &str) -> usize {
        let known = self.0.iter().position(|own| own.0 == shape && own.1 == written);
        known.unwrap_or_else(|| {
            self.0.push((shape, written.to_owned()));
            self.0.len() - 1
        })
    }

    /// Defines those names, and `judge_read_preamble` for the lines before the arguments.
    pub fn describe(&self, contract: &Contract) -> String {
        let types = self.0.iter().enumerate();
        let mut text: String = types
            .map(|(number, (shape, own))| description(class_of(*shape), own, number))
            .collect();
        text += "static void judge_read_preamble(void) {\n";
        text += if contract.called.api.is_some() { "judge_read_api();\n" } else { "" };
        for class in contract.tables() {
            text += "judge_next_line();\n";
            if let Some(number) = self.0.iter().position(|(shape, _)| *shape == class.shape) {
                text += &format!("judge_read_table(&judge_class_{number});\n");
            }
        }
        text + "}\n"
    }
}

/// A `struct judge_class`. Each language's driver header defines the macros.
fn description(class: &Class, written: &str, number: usize) -> String {
    let place = |name: &str| format!("((judge_node_{number} *)judge_node)->{name}");
    let (mut reads, mut writes) = (String::new(), String::new());
    for (index, field) in class.fields.iter().enumerate() {
        let (own, count) = (place(field.name), place(&count_of(field.name)));
        let access = match field.holds {
            Holds::Int => format!("INT({own})"),
            Holds::Bool => format!("BOOL({own})"),
            Holds::Link => format!("LINK({own})"),
            Holds::Ints => format!("LIST(JUDGE_SCALARS(1, int), {own}, {count})"),
            Holds::Links => format!("LIST(JUDGE_POINTERS(1, JUDGE_NODES, 0), {own}, {count})"),
        };
        reads += &format!("if (judge_field == {index}) JUDGE_READ_{access};\n");
        writes += &format!("if (judge_field == {index}) JUDGE_WRITE_{access};\n");
    }
    let first = if class.fields[0].holds == Holds::Bool { "BOOL" } else { "INT" };
    format!(
        "typedef {written} judge_node_{number};
static void *judge_make_{number}(void) {{
signed judge_first;
JUDGE_READ_{first}(judge_first);
void *judge_node = JUDGE_NEW(judge_node_{number}, judge_first);
{} = judge_first;
return judge_node;
}}
static void judge_read_{number}(void *judge_node, size_t judge_field) {{\n{reads}}}
static void judge_write_{number}(const void *judge_node, size_t judge_field) {{\n{writes}}}
static const struct judge_class judge_class_{number} =
{{{:?}, {}, judge_make_{number}, judge_read_{number}, judge_write_{number}}};\n",
        place(class.fields[0].name),
        class.tag(),
        class.fields.len(),
    )
}
