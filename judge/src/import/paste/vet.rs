//! Decides which pasted cases a problem takes, and completes those that lack an answer.

use super::cases::Pasted;
use super::folder::free_names;
use crate::check::compare_values;
use crate::error::{Error, Result};
use crate::grade::{Grader, Runner};
use crate::import::statement::Statement;
use crate::language::{Program, Unready};
use crate::notation::parse_value;
use crate::problem::{Case, Problem, Workspace};
use crate::text::{Content, cut};
use crate::verdict::Verdict;
use std::collections::HashMap;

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
type Reference<'a> = std::result::Result<Runner<'a>, Error>;

impl Vetter<'_> {
    /// One refused case refuses the whole paste.
    pub fn vet(&self, page: &Statement, pasted: Vec<Pasted>) -> Result<Vetted> {
        let program = self.build_reference();
        let mut reference = (program.as_ref().map_err(Error::clone))
            .map(|program| Runner::new(&self.grader.host, self.problem, program));
        let mut known = HashMap::new();
        for case in self.problem.cases.iter().rev() {
            known.insert(fingerprint(&self.text(&case.input)?), case.clone());
        }
        let group = if self.hidden { "hidden" } else { "visible" };
        let mut names = free_names(&self.problem.folder, group);
        let mut vetted = Vetted { warnings: page.left_out().collect(), ..Vetted::default() };
        for pasted in pasted {
            let (key, here) =
                (fingerprint(&pasted.input), |error| page.place(error, pasted.offset));
            if let Some(earlier) = known.get(&key) {
                self.check_repeat(&pasted, earlier).map_err(here)?;
                vetted.duplicates.push(earlier.name.clone());
                continue;
            }
            let name = names.next().unwrap_or_default();
            let case = self.admit(name, &pasted, &mut reference, &mut vetted).map_err(here)?;
            known.insert(key, case.clone());
            vetted.cases.push(case);
        }
        if let (Some(_), Err(error)) = (&self.problem.reference, reference) {
            vetted.warnings.push(format!("the answers were not checked: {}", error.message));
        }
        Ok(vetted)
    }

    fn build_reference(&self) -> Result<Program> {
        let Some(name) = &self.problem.reference else {
            let remedy = "paste the answer too, or name a solution with `reference = \"NAME\"` in problem.toml";
            return Err(Error::input("the problem has no reference solution", remedy));
        };
        let solution = self.workspace.solution(self.problem, name)?;
        self.grader.prepare(self.problem, &solution).map_err(|unready| match unready {
            Unready::Broken(reason) => Error::judge(reason),
            Unready::Unavailable(lack) => {
                lack.after(format!("the reference solution `{name}` cannot run"))
            }
            Unready::Rejected(reason) => Error::input(
                format!("the reference solution `{name}` cannot run: {}", cut(&reason, 2000)),
                "mend it, or paste the answer too",
            ),
        })
    }

    fn admit(
        &self,
        name: String,
        pasted: &Pasted,
        reference: &mut Reference,
        vetted: &mut Vetted,
    ) -> Result<Case> {
        let input = Content::Text(pasted.input.clone());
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
        let answer = match &pasted.answer {
            Some(answer) => answer.clone(),
            None => self.produce(&input, reference)?,
        };
        let case =
            Case { name: name.clone(), hidden: self.hidden, input, answer: Content::Text(answer) };
        match (&pasted.answer, reference) {
            (None, _) => vetted.completed.push(name),
            (Some(answer), Ok(runner)) => {
                let result = runner.judge(&case);
                let output = result.details.map(|details| details.output).unwrap_or_default();
                match result.verdict {
                    Verdict::AC => {}
                    Verdict::WA => object(format!(
                        "its answer is {}, and the reference solution `{}` gives {}",
                        quoted(answer),
                        self.reference_name(),
                        quoted(&output)
                    ))?,
                    verdict => vetted.warnings.push(format!(
                        "the answer of {name} was not checked: the reference solution gets {verdict} on it"
                    )),
                }
            }
            (Some(_), Err(_)) => {}
        }
        Ok(case)
    }

    fn produce(&self, input: &Content, reference: &mut Reference) -> Result<String> {
        let runner = reference.as_mut().map_err(|error| Error {
            message: format!("this case has no answer, and {}", error.message),
            ..error.clone()
        })?;
        let attempt = runner.produce(input);
        attempt.produced.ok_or_else(|| {
            let (name, result) = (self.reference_name(), attempt.result);
            let message = format!(
                "this case has no answer, and the reference solution `{name}` gets {} on it: {}",
                result.verdict,
                result.message.unwrap_or_default()
            );
            Error::input(message, "check the input, or paste the answer too")
        })
    }

    /// Two cases with one input and different answers would fail every solution.
    fn check_repeat(&self, pasted: &Pasted, earlier: &Case) -> Result<()> {
        let (problem, stored) = (self.problem, self.text(&earlier.answer)?);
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
        if !earlier.hidden || self.grader.reveal {
            message += &format!(", {}", quoted(&stored));
        }
        Err(Error::input(message, "mend whichever is wrong; nothing was written"))
    }

    fn reference_name(&self) -> &str {
        self.problem.reference.as_deref().unwrap_or_default()
    }

    fn text(&self, content: &Content) -> Result<String> {
        let bytes = content.open().and_then(|blob| blob.slice(0, u64::MAX));
        let bytes = bytes.map_err(|error| Error::file(&self.problem.folder, error))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// The same for inputs that differ only in the blanks that end their lines.
fn fingerprint(input: &str) -> blake3::Hash {
    let mut hasher = blake3::Hasher::new();
    for line in input.trim_end().lines() {
        hasher.update(line.trim_end().as_bytes()).update(b"\n");
    }
    hasher.finalize()
}

fn quoted(answer: &str) -> String {
    format!("`{}`", cut(answer.trim_end(), QUOTED_BYTES).replace('\n', " "))
}
