//! Tries one input: the reference gives the answer, and the solution is judged against it.

use super::climb::Cost;
use super::input::Input;
use super::stop::Stop;
use crate::error::{Error, Result};
use crate::grade::{Built, CaseResult, Details, NoAnswer, Oracle, Runner};
use crate::problem::{Case, format_duration};
use crate::text::Reveal;
use crate::verdict::Verdict;
use std::time::Duration;

/// The solution runs with this many times its time limit. Only a run that needs all of it is
/// reported, so that the timeout recurs on a quieter machine.
pub const TIME_MARGIN: f64 = 2.0;

/// The reference's answers to made inputs, some of which may be too hard for it.
pub struct Answers<'a> {
    oracle: Oracle<'a>,
    /// How many inputs it could not finish, and why it could not finish the latest.
    pub dropped: usize,
    last_failure: String,
}

pub struct Trial<'a> {
    pub answers: Answers<'a>,
    solution: Runner<'a>,
    /// The solution's real limit, without the margin.
    pub time_limit: Duration,
    pub stop: &'a Stop,
    pub tried: usize,
}

pub enum Outcome {
    /// The reference gave no answer, or the run was cut short.
    Unknown,
    Passed {
        answer: String,
        cost: Cost,
        cpu: Duration,
    },
    Failed(Box<Failure>),
}

#[derive(Clone)]
pub struct Failure {
    pub input: String,
    /// The reference's, in full.
    pub answer: String,
    pub verdict: Verdict,
    pub message: Option<String>,
    pub details: Details,
}

impl<'a> Answers<'a> {
    pub fn new(reference: &'a Built) -> Self {
        Answers { oracle: Oracle::new(reference), dropped: 0, last_failure: String::new() }
    }

    pub fn answer(&mut self, input: &Input) -> Result<Option<String>> {
        match self.oracle.answer(&input.text) {
            Ok(answer) => return Ok(Some(answer)),
            Err(NoAnswer::JudgeFailed(why)) => return Err(Error::judge(why)),
            Err(NoAnswer::Failed(_, why)) => {
                (self.dropped, self.last_failure) = (self.dropped + 1, why)
            }
            Err(NoAnswer::Undecided(_)) => {}
        }
        Ok(None)
    }

    /// For when it has answered nothing.
    pub fn helpless(&self) -> Error {
        let message = format!(
            "the reference `{}` finished no input: {}",
            self.oracle.name, self.last_failure
        );
        Error::input(message, "see that it passes `judge run`, or name another in problem.toml")
    }
}

impl<'a> Trial<'a> {
    /// The solution must have been built with `TIME_MARGIN`.
    pub fn new(reference: &'a Built, solution: &'a Built, stop: &'a Stop) -> Self {
        let time_limit = solution.time_limit().div_f64(TIME_MARGIN);
        let (answers, solution) = (Answers::new(reference), solution.runner());
        Trial { answers, solution, time_limit, stop, tried: 0 }
    }

    pub fn attempt(&mut self, input: &Input) -> Result<Outcome> {
        let outcome = self.judge(input);
        // Ctrl-C reaches the programs too, and whatever it did to them says nothing.
        if self.stop.was_interrupted() { Ok(Outcome::Unknown) } else { outcome }
    }

    fn judge(&mut self, input: &Input) -> Result<Outcome> {
        let Some(answer) = self.answers.answer(input)? else { return Ok(Outcome::Unknown) };
        let case = Case::visible(String::new(), input.text.clone(), answer.clone());
        let result = self.solution.judge(&case).shown(Reveal::NO);
        if result.verdict == Verdict::JE {
            return Err(Error::judge(result.message.unwrap_or_default()));
        } else if result.verdict == Verdict::SKIP {
            return Ok(Outcome::Unknown);
        }
        self.tried += 1;
        if result.verdict == Verdict::AC {
            let cpu = Duration::from_secs_f64(result.cpu_ms / 1e3);
            return Ok(Outcome::Passed { answer, cost: Cost::of(&result), cpu });
        }
        let CaseResult { verdict, mut message, details, .. } = result;
        if verdict == Verdict::TLE {
            let limit = format_duration(self.time_limit);
            message =
                Some(format!("it did not finish in {TIME_MARGIN} times the limit of {limit}"));
        }
        let (input, details) = (input.text.clone(), details.unwrap_or_default());
        Ok(Outcome::Failed(Box::new(Failure { input, answer, verdict, message, details })))
    }

    pub fn cost(&mut self, input: &Input) -> Cost {
        Cost::of(&self.solution.produce(&input.content()).result)
    }
}

impl Failure {
    /// Whether both are the same verdict and, for a crash, the same kind of crash.
    pub fn is_like(&self, other: &Failure) -> bool {
        self.verdict == other.verdict
            && (self.verdict != Verdict::RE
                || self.message == other.message && self.cause() == other.cause())
    }

    /// The name of the last exception in the log, which unlike its text is the same for any input.
    fn cause(&self) -> Option<&str> {
        let mut words = self.details.log.split(|letter: char| !letter.is_alphanumeric());
        words.rfind(|word| word.ends_with("Error") || word.ends_with("Exception"))
    }
}
