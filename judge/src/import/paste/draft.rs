//! The problem that a copied page describes, before anything is written.

use super::{Notes, Paste, bounds, signature};
use crate::error::{Error, Result};
use crate::import::statement::types::Calls;
use crate::import::statement::{Expect, Statement};
use crate::problem::{Compare, Problem};
use std::collections::HashSet;
use std::path::Path;

pub struct Draft {
    pub problem: Problem,
    pub notes: Notes,
    /// Where the signature came from, to complete "from …".
    pub origin: &'static str,
    /// What the user should check.
    pub warnings: Vec<String>,
}

impl Draft {
    /// A problem with nothing in it yet.
    pub fn skeleton(name: &str, folder: &Path) -> Draft {
        let statement = Some(format!("# {name}\n\n<!-- The problem's statement goes here. -->\n"));
        let notes = Notes { statement, ..Notes::default() };
        Draft { problem: Problem::new(name, folder), notes, origin: "", warnings: Vec::new() }
    }

    pub fn of_page(name: &str, folder: &Path, paste: Paste) -> Result<Draft> {
        let statement = Statement::from_bytes(&paste.path, paste.bytes, Expect::Page)?;
        if statement.asks_for_a_query() {
            let remedy = "choose a problem that a function or a program solves";
            let message = "this is an SQL problem, and the judge has no database";
            return Err(Error::input(message, remedy).in_file(&paste.path));
        } else if statement.examples.is_empty() {
            let remedy = "copy the page with its examples: `Input:` and `Output:` labels, a table \
                under `입출력 예`, or `Sample Input` blocks; without --from, `judge new` writes a skeleton";
            return Err(Error::input("no example was found here", remedy).in_file(&paste.path));
        }
        let mut draft = Draft::skeleton(name, folder);
        draft.notes.statement = Some(statement.markdown());
        draft.problem.title.clone_from(&statement.title);
        draft.read_examples(&statement)?;
        statement.apply_limits(&mut draft.problem.limits);
        statement.apply_wording(&mut draft.problem);
        draft.drop_repeats();
        draft.warnings = statement.left_out().chain(doubts(&draft.problem)).collect();
        Ok(draft)
    }

    fn read_examples(&mut self, statement: &Statement) -> Result<()> {
        let locate = |error| statement.locate(error);
        if statement.is_stdio() {
            self.problem.cases = statement.samples().map_err(locate)?;
            return Ok(());
        }
        let mut calls = Calls::of(statement).map_err(locate)?;
        let (signature, origin) = signature::of_page(statement, &mut calls)?;
        self.problem.cases = calls.cases(statement, &signature).map_err(locate)?;
        self.notes.constraints = bounds::read(statement, &signature, &self.problem.cases);
        (self.problem.kind, self.origin) = (signature.into(), origin);
        Ok(())
    }

    /// A page may show an example again in its test panel, or in a second language.
    fn drop_repeats(&mut self) {
        let mut seen = HashSet::new();
        self.problem.cases.retain(|case| {
            case.example_texts().0.is_none_or(|input| seen.insert(input.to_owned()))
        });
        for (case, number) in self.problem.cases.iter_mut().zip(1..) {
            case.name = format!("visible/{number}");
        }
    }
}

fn doubts(problem: &Problem) -> impl Iterator<Item = String> {
    let several = problem.answers.has_other_answers.then(|| {
        "several answers are valid, so any but the stored one is SKIP until the problem has a checker"
            .to_owned()
    });
    let order = problem.answers.doubtful_order.map(|lenient: Compare| {
        format!(
            "the page does not say whether order matters; if it does not, set `compare = \"{}\"`",
            super::compare_name(lenient)
        )
    });
    several.into_iter().chain(order)
}
