//! Decides which pasted cases a problem takes, and completes those that lack an answer.

use super::cases::Pasted;
use crate::check::compare_values;
use crate::error::{Error, Result};
use crate::grade::{Grader, Oracle};
use crate::import::statement::Statement;
use crate::notation::parse_value;
use crate::problem::{Case, CaseStore, Problem, Workspace};
use crate::text::{cut, lossless};

/// How much of an answer a message quotes.
const QUOTED_BYTES: usize = 200;

pub struct Vetter<'a> {
    pub workspace: &'a Workspace,
    pub grader: &'a Grader,
    /// With the cases that it has so far.
    pub problem: &'a Problem,
    pub hidden: bool,
    /// Takes cases that the constraints or the reference solution would refuse.
    pub force: bool,
}

#[derive(Default)]
pub struct Vetted {
    pub cases: Vec<Case>,
    /// The names of the cases whose answers the reference solution gave.
    pub completed: Vec<String>,
    /// For each duplicate, the name of the case that it repeats.
    pub duplicates: Vec<String>,
    pub warnings: Vec<String>,
}

/// The reference solution at work, or why it is not.
type Reference<'a> = std::result::Result<Oracle<'a>, &'a Error>;

impl Vetter<'_> {
    /// Stores the cases. One refused case refuses the whole paste.
    pub fn add(&self, page: &Statement, pasted: Vec<Pasted>) -> Result<Vetted> {
        let built = Oracle::build(self.grader, self.workspace, self.problem);
        let mut reference = built.as_ref().map(Oracle::new);
        let mut store =
            CaseStore::open(self.problem, if self.hidden { "hidden/" } else { "visible/" })?;
        let mut vetted = Vetted { warnings: page.left_out().collect(), ..Vetted::default() };
        for pasted in &pasted {
            let here = |error| page.place(error, pasted.offset);
            if let Some(earlier) = store.find(&pasted.input) {
                self.check_repeat(pasted, earlier).map_err(here)?;
                vetted.duplicates.push(earlier.name.clone());
            } else {
                self.admit(pasted, &mut store, &mut reference, &mut vetted).map_err(here)?;
            }
        }
        if let (Some(_), Err(error)) = (&self.problem.reference, reference) {
            vetted.warnings.push(format!("the answers were not checked: {}", error.message));
        }
        Ok(Vetted { cases: store.save()?, ..vetted })
    }

    fn admit(
        &self,
        pasted: &Pasted,
        store: &mut CaseStore,
        reference: &mut Reference,
        vetted: &mut Vetted,
    ) -> Result<()> {
        let name = store.next_name();
        let mut object = |reason: String| match self.force {
            true => {
                vetted.warnings.push(format!("{name} was added although {reason}"));
                Ok(())
            }
            false => Err(Error::input(
                format!("this case is refused: {reason}"),
                "mend it, or add it all the same with --force; nothing was written",
            )),
        };
        pasted.violation.clone().map_or(Ok(()), &mut object)?;
        let Some(answer) = &pasted.answer else {
            store.add(pasted.input.clone(), produce(&pasted.input, reference)?);
            vetted.completed.push(name);
            return Ok(());
        };
        let case = store.add(pasted.input.clone(), answer.clone());
        let Ok(oracle) = reference else { return Ok(()) };
        match oracle.dispute(case) {
            Ok(None) => {}
            Ok(Some(own)) => {
                let gives = format!("the reference solution `{}` gives", oracle.name);
                object(match own.shown(self.grader.reveal) {
                    Some(own) => {
                        format!("its answer is {}, and {gives} {}", quoted(answer), quoted(own))
                    }
                    None => format!("{gives} another answer, which --reveal shows"),
                })?
            }
            Err(why) => vetted.warnings.push(format!(
                "the answer of {name} was not checked: the reference solution {why}"
            )),
        }
        Ok(())
    }

    /// Two cases with one input and different answers would fail every solution.
    fn check_repeat(&self, pasted: &Pasted, earlier: &Case) -> Result<()> {
        let (problem, stored) = (self.problem, earlier.answer.peek_never_show().bytes());
        let stored = lossless(&stored.map_err(|error| Error::file(&problem.folder, error))?);
        let is_same = |answer: &String| match (parse_value(&stored), parse_value(answer)) {
            (Ok(stored), Ok(answer)) if problem.signature().is_some() => {
                compare_values(stored, answer, problem.answers.compare, problem.answers.tolerance)
                    .is_none()
            }
            _ => stored.split_whitespace().eq(answer.split_whitespace()),
        };
        if pasted.answer.as_ref().is_none_or(is_same)
            || problem.answers.has_other_answers
            || problem.answers.checker.is_some()
        {
            return Ok(());
        }
        let mut message = format!("{} has the same input and another answer", earlier.name);
        if let Some(stored) = earlier.answer.guard(stored).shown(self.grader.reveal) {
            message += &format!(", {}", quoted(stored));
        }
        Err(Error::input(message, "mend whichever is wrong; nothing was written"))
    }
}

fn produce(input: &str, reference: &mut Reference) -> Result<String> {
    let oracle = reference.as_mut().map_err(|error| {
        let remedy =
            error.remedy.as_ref().map(|remedy| format!("paste the answer too, or {remedy}").into());
        let message = format!("this case has no answer, and {}", error.message);
        Error { message, remedy, ..Error::clone(error) }
    })?;
    oracle.answer(input).map_err(|why| {
        let message =
            format!("this case has no answer, and the reference solution `{}` {why}", oracle.name);
        Error::input(message, "check the input, or paste the answer too")
    })
}

fn quoted(answer: &str) -> String {
    format!("`{}`", cut(answer.trim_end(), QUOTED_BYTES).replace('\n', " "))
}
