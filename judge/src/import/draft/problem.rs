//! The problem that a statement describes, before anything is written.

use super::call_rules as rules;
use super::calls::Calls;
use super::code::Code;
use super::manifest::{Notes, compare_name};
use super::refusal::{Refusal, unsound};
use super::signature;
use crate::import::bounds;
use crate::import::statement::{Statement, spacing_of};
use crate::problem::{Case, Compare, Problem, Site};
use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

/// Sites that state no limits are this generous, and solutions that fill large tables rely on it.
const UNSTATED_TIME: Duration = Duration::from_secs(10);
const UNSTATED_MEMORY: u64 = 1 << 30;
/// The sites add to a tight limit for Java and Python, whose runtimes alone need more.
const LEAST_MEMORY: u64 = 128 << 20;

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

    /// A stdin/stdout problem, with the limits that its site states.
    pub fn of_samples(
        name: &str,
        folder: &Path,
        limits: (Option<Duration>, Option<u64>),
        samples: Vec<Case>,
    ) -> Draft {
        let mut draft = Draft::skeleton(name, folder);
        let Problem { limits: own, answers, cases, .. } = &mut draft.problem;
        own.time = limits.0.unwrap_or(UNSTATED_TIME);
        own.memory = limits.1.map_or(UNSTATED_MEMORY, |bytes| bytes.max(LEAST_MEMORY));
        answers.spacing = spacing_of(&samples);
        *cases = samples;
        draft
    }

    /// `solutions` show the function where the page has no code. They decide no shape.
    pub fn of_statement<'a>(
        name: &str,
        folder: &Path,
        statement: &Statement,
        solutions: &dyn Fn() -> &'a [Code],
    ) -> Result<Draft, Refusal> {
        if statement.asks_for_a_query() {
            return unsound("this is an SQL problem, and the judge has no database");
        } else if statement.examples.is_empty() {
            return Err(Refusal::NoExamples);
        } else if statement.is_stdio() && statement.says(&rules::INTERACTIVE) {
            return unsound("the problem is interactive, so its samples are no cases");
        }
        let mut draft = Draft::of_samples(name, folder, statement.limits(), Vec::new());
        if !statement.is_stdio() || is_called(statement, solutions) {
            let mut calls = Calls::of(statement)?;
            let (signature, origin) = signature::read(statement, &mut calls, solutions)?;
            draft.problem.cases = calls.cases(statement, &signature)?;
            (draft.problem.kind, draft.origin) = (signature.into(), origin);
        } else {
            draft.problem.cases = statement.samples()?;
        }
        // LeetCode has no problem that reads standard input.
        let is_call = draft.problem.signature().is_some();
        draft.problem.site = statement.site().filter(|site| is_call || *site != Site::Leetcode);
        draft.problem.title.clone_from(&statement.title);
        statement.apply_wording(&mut draft.problem);
        draft.drop_repeats();
        draft.warnings = statement.left_out().chain(doubts(&draft.problem)).collect();
        Ok(draft)
    }

    /// Adds what a workspace keeps beside the problem: its statement, hints and constraints.
    pub fn take_notes(&mut self, statement: &Statement) {
        self.notes.statement = Some(statement.markdown());
        self.problem.study.clone_from(statement.study());
        if let Some(signature) = self.problem.signature() {
            let examples = self.problem.cases.iter().filter_map(|case| {
                let (input, answer) = case.example_texts();
                Some((
                    signature.read_input(input?).ok()?.0,
                    signature.read_answer(answer?).ok()?.value,
                ))
            });
            let (inputs, answers): (Vec<_>, Vec<_>) = examples.unzip();
            self.notes.bounds =
                bounds::read(statement.prose(), &signature.fields(), (&inputs, &answers));
        } else {
            let samples = self.problem.cases.iter().filter_map(|case| case.example_texts().0);
            self.notes.bounds =
                bounds::read_stdin(statement.prose(), &Vec::from_iter(samples)).unwrap_or_default();
        }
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

/// Bare values under `Input` may be a function's arguments, which only code can show.
fn is_called<'a>(statement: &Statement, solutions: &dyn Fn() -> &'a [Code]) -> bool {
    let are_functions = |all: &[Code]| {
        all.iter().all(|code| !code.outline.is_program)
            && all.iter().any(|code| !code.outline.functions.is_empty())
    };
    // Elsewhere, a page's code may be a part of the story.
    let is_leetcode = pattern!(r"(?m)^(Example|示例) 1 ?[:：]").is_match(statement.prose());
    let is_script = |code: &Code| code.outline.functions.is_empty();
    is_leetcode && are_functions(&Code::all_on(&statement.listing()))
        || are_functions(solutions()) && !solutions().iter().any(is_script)
}

fn doubts(problem: &Problem) -> impl Iterator<Item = String> {
    let several = problem.answers.has_other_answers.then(|| {
        "several answers are valid, so any but the stored one is SKIP until the problem has a checker"
            .to_owned()
    });
    let order = problem.answers.doubtful_order.map(|lenient: Compare| {
        format!(
            "the page does not say whether order matters, so another order is SKIP; if it does not, set `compare = \"{}\"`",
            compare_name(lenient)
        )
    });
    several.into_iter().chain(order)
}
