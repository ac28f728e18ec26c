//! Whether an input is legal, by the problem's constraints and then by its validator.

use super::built::Built;
use crate::constraints::Violation;
use crate::error::{Error, Result};
use crate::grade::{Grader, Runner};
use crate::problem::Problem;
use crate::text::{Content, cut};
use crate::verdict::Verdict;

const REASON_BYTES: usize = 400;

/// Reads an input, and exits with 0 if it is legal.
pub struct Validator<'a> {
    name: &'a str,
    runner: Runner<'a>,
}

impl<'a> Validator<'a> {
    pub fn build(grader: &Grader, problem: &Problem) -> Result<Option<Built>> {
        problem.validator.as_ref().map(|path| Built::tool(grader, problem, path)).transpose()
    }

    pub fn new(built: &'a Built) -> Self {
        Validator { name: &built.name, runner: built.runner() }
    }

    pub fn violation(&mut self, input: &Content) -> Result<Option<Violation>> {
        let result = self.runner.produce(input).result;
        let (details, message) = (result.details.unwrap_or_default(), result.message);
        match result.verdict {
            Verdict::AC => Ok(None),
            // A cancelled run has not shown the input to be legal either.
            Verdict::RE | Verdict::SKIP => {
                // A stack trace ends with its cause.
                let mut lines = details.output.lines().chain(details.log.lines());
                let said =
                    lines.rfind(|line| !line.trim().is_empty() && !line.starts_with("note:"));
                let detail = cut(said.or(message.as_deref()).unwrap_or_default(), REASON_BYTES);
                Ok(Some(Violation { broken: format!("the validator `{}`", self.name), detail }))
            }
            _ => Err(Error::judge(format!(
                "the validator `{}` failed: {}",
                self.name,
                message.unwrap_or_default()
            ))),
        }
    }
}

/// Why each input is illegal, if it is. They are in the form in which a `Case` holds its own.
pub fn violations<'a>(
    grader: &Grader,
    problem: &Problem,
    inputs: impl IntoIterator<Item = &'a Content>,
) -> Result<Vec<Option<Violation>>> {
    let built = Validator::build(grader, problem)?;
    let mut validator = built.as_ref().map(Validator::new);
    let check = |input: &Content| {
        if let (Some(signature), Content::Text(text)) = (problem.signature(), input) {
            let read = signature.read_input(text);
            let (arguments, _) = read.map_err(|error| Error::input(error.message, error.remedy))?;
            if let Some(violation) = problem.constraints.violation(&arguments) {
                return Ok(Some(violation));
            }
        }
        validator.as_mut().map_or(Ok(None), |validator| validator.violation(input))
    };
    inputs.into_iter().map(check).collect()
}
