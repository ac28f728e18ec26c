//! Reads statements. Each is a chain of comparisons, or a phrase such as `words is distinct`.

mod alphabet;
mod arithmetic;
mod comparison;
mod parser;
mod phrase;
mod places;

use super::rule::{Rule, Test};
use crate::notation::Error;
use crate::value::Type;
use parser::{Parsed, Parser, Scope};

const MAX_STATEMENTS: usize = 100;
const MAX_STATEMENT_BYTES: usize = 500;

/// A statement that cannot be used. The error's offset points into its text.
#[derive(Debug)]
pub struct Unreadable {
    pub statement: usize,
    pub error: Error,
}

pub fn rules(
    statements: &[String],
    parameters: &[(String, Type)],
) -> Result<Vec<Rule>, Unreadable> {
    if statements.len() > MAX_STATEMENTS {
        let message = format!("there are more than {MAX_STATEMENTS} constraints");
        let error = Error::new(0, message, "use a `validator` program for the rest");
        return Err(Unreadable { statement: MAX_STATEMENTS, error });
    }
    let mut scope = Scope { parameters, aliases: Vec::new(), index_letters: Vec::new() };
    let mut rules = Vec::new();
    let mut pending: Vec<usize> = (0..statements.len()).collect();
    // A statement that fails may only be waiting for a name that a later one defines.
    loop {
        let mut failures = Vec::new();
        for &statement in &pending {
            let text = &statements[statement];
            let mut parser =
                Parser { text, rest: text, scope: &mut scope, groups_digits: true, nesting: 0 };
            match parser.statement() {
                Ok(tests) => rules.extend(tests.into_iter().map(|test| Rule { statement, test })),
                Err(error) => failures.push(Unreadable { statement, error }),
            }
        }
        if failures.is_empty() {
            rules.sort_by_key(|rule| rule.statement);
            return Ok(rules);
        } else if failures.len() == pending.len() {
            // A broken definition is the cause of the unknown names elsewhere.
            let is_cause = |failure: &Unreadable| statements[failure.statement].contains("==");
            return Err(failures.swap_remove(failures.iter().position(is_cause).unwrap_or(0)));
        }
        pending = failures.iter().map(|failure| failure.statement).collect();
    }
}

impl Parser<'_, '_> {
    fn statement(&mut self) -> Parsed<Vec<Test>> {
        if self.text.len() > MAX_STATEMENT_BYTES {
            let message = format!("this constraint is longer than {MAX_STATEMENT_BYTES} bytes");
            return Err(Error::new(0, message, "split it into several"));
        }
        let tests = match self.node_count()? {
            Some(tests) => tests,
            None => {
                let names_leaves = self.quantifier();
                let subjects = self.operands()?;
                match self.relation() {
                    Some(relation) => self.chain(subjects, relation)?,
                    None => self.phrase(subjects, names_leaves)?,
                }
            }
        };
        if !self.is_at_end() {
            return Err(self.expected("its end"));
        }
        match tests.iter().find(|test| test.leading_path().is_none()) {
            Some(test) if test.paths().is_empty() => {
                Err(Error::new(0, "this compares two constants", "name a parameter on one side"))
            }
            Some(_) => Err(Error::new(
                0,
                "this compares every item with every other",
                "use one index letter on both sides, `is distinct`, or a `validator` program",
            )),
            None => Ok(tests),
        }
    }
}
