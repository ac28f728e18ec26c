//! All of a problem's statements, which share the names that they define.

use super::parser::{Parsed, Parser, Shared};
use crate::constraints::fields::Scope;
use crate::constraints::rule::{Rule, Test};
use crate::notation::Error;

const MAX_STATEMENTS: usize = 200;
const MAX_STATEMENT_BYTES: usize = 500;

/// A statement that cannot be used. The error's offset points into its text.
#[derive(Debug)]
pub struct Unreadable {
    pub statement: usize,
    pub error: Error,
}

pub fn rules(statements: &[String], scope: &Scope) -> Result<Vec<Rule>, Unreadable> {
    if statements.len() > MAX_STATEMENTS {
        let message = format!("there are more than {MAX_STATEMENTS} constraints");
        let error = Error::new(0, message, "use a `predicate` for the rest");
        return Err(Unreadable { statement: MAX_STATEMENTS, error });
    }
    let mut shared = Shared::new(scope, Vec::new());
    let rules = rules_sharing(statements, &mut shared)?;
    // The `n` of `a[n - 1]` passes for an index letter until a later statement defines it.
    let defined: Vec<String> = shared.aliases.into_iter().map(|(name, _)| name).collect();
    match shared.index_letters.iter().any(|letter| defined.contains(letter)) {
        true => rules_sharing(statements, &mut Shared::new(scope, defined)),
        false => Ok(rules),
    }
}

fn rules_sharing<'a>(
    statements: &'a [String],
    shared: &mut Shared<'a>,
) -> Result<Vec<Rule>, Unreadable> {
    let mut rules = Vec::new();
    let mut pending: Vec<usize> = (0..statements.len()).collect();
    // A statement that fails may only be waiting for a name that a later one defines.
    loop {
        let mut failures = Vec::new();
        for &statement in &pending {
            match Parser::new(&statements[statement], shared).statement() {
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
        let is_of_some =
            self.shared.scope.names.iter().all(|(name, _)| name != "some") && self.words("some");
        let start = self.offset();
        let mut tests = self.clauses(start)?;
        if is_of_some {
            let is_of_items = |test: &Test| {
                !matches!(test, Test::Letters(..) | Test::Distinct(_))
                    && test.paths().iter().any(|path| path.variables().next().is_some())
            };
            if !tests.iter().all(is_of_items) {
                let remedy = "write `some a[i] > 0` for a list, or `s has some a-z` for letters";
                return Err(Error::new(start, "`some` needs a rule on a list's items", remedy));
            }
            // One item meets them all.
            tests = vec![Test::Somewhere(Box::new(Test::Any(vec![tests])))];
        }
        match tests.iter().find(|test| test.leading_path().is_none()) {
            Some(test) if test.paths().is_empty() => {
                Err(Error::new(0, "this compares two constants", "name a parameter on one side"))
            }
            Some(_) => Err(Error::new(
                0,
                "this compares every item with every other",
                "use one index letter on both sides, `is distinct`, or a `predicate`",
            )),
            None => Ok(tests),
        }
    }
}
