//! What a problem allows as input, in one-line statements that read like the problem's own.
//!
//! A statement becomes one or more `Rule`s. The rules validate an input here, and `stress` steers
//! by the same rules when it generates and shrinks.

mod bounds;
mod expr;
mod number;
mod parse;
mod path;
mod rule;
mod tree;

use crate::notation;
use crate::value::{Type, Value};

pub use bounds::{Bounds, Interval};
pub use expr::{Expr, Measure, Term};
pub use number::{Number, Operator};
pub use parse::Unreadable;
pub use path::{Binding, Index, Path};
pub use rule::{Relation, Rule, Test, order};
pub use tree::Tree;

#[derive(Clone, Debug, Default)]
pub struct Constraints {
    /// As they were written.
    pub statements: Vec<String>,
    pub parameters: Vec<(String, Type)>,
    pub rules: Vec<Rule>,
}

/// Why an input is illegal.
#[derive(Clone, Debug, PartialEq)]
pub struct Violation {
    /// What it breaks. This holds none of the input's data.
    pub broken: String,
    /// How it does, such as `len(words) is 51`. This quotes the input.
    pub detail: String,
}

impl Constraints {
    /// A statement may use a name that another defines, as `n == len(nums)` does, in any order.
    pub fn parse(
        statements: &[impl AsRef<str>],
        parameters: Vec<(String, Type)>,
    ) -> Result<Constraints, Unreadable> {
        let statements: Vec<String> =
            statements.iter().map(|statement| statement.as_ref().to_owned()).collect();
        let rules = parse::rules(&statements, &parameters)?;
        if let Err(statement) = Bounds::of(&rules, &parameters) {
            let remedy = "check its numbers, and those of the other constraints on the same value";
            let error = notation::Error::new(0, "no input can meet this constraint", remedy);
            return Err(Unreadable { statement, error });
        }
        Ok(Constraints { statements, parameters, rules })
    }

    pub fn is_empty(&self) -> bool {
        self.statements.is_empty()
    }

    /// The first statement that the arguments break.
    pub fn violation(&self, arguments: &[Value]) -> Option<Violation> {
        self.rules.iter().find_map(|rule| {
            let binding = *rule.test.breaches(arguments, 1).first()?;
            Some(Violation {
                broken: format!("the constraint `{}`", self.statements[rule.statement].trim()),
                detail: rule.test.explain(arguments, &binding, &self.parameters),
            })
        })
    }
}

impl std::fmt::Display for Violation {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "it breaks {}", self.broken)?;
        if self.detail.is_empty() { Ok(()) } else { write!(out, ": {}", self.detail) }
    }
}

#[cfg(test)]
mod tests;
