//! What every kind of task is carried out with.

use crate::error::{Error, Exit, Result};
use crate::grade::{Built, CaseResult, Event, Grader, Job, SolutionResult};
use crate::problem::Solution;
use crate::server::catalog::Loaded;
use crate::server::log;
use crate::server::task::{Analysis, Code, Update};
use parking_lot::Mutex;
use serde_json::{Value, json};
use std::time::{Duration, Instant};

/// A search would otherwise report thousands of steps a second.
const STEP_EVERY: Duration = Duration::from_millis(200);

pub struct Bench<'a> {
    pub grader: &'a Grader,
    pub problem: &'a Loaded,
    /// The problem's reference solution, if the task needs it and it can be read.
    reference: Option<&'a Solution>,
    observe: &'a (dyn Fn(Update) + Sync),
    last_step: Mutex<Option<Instant>>,
}

impl<'a> Bench<'a> {
    pub fn new(
        grader: &'a Grader,
        problem: &'a Loaded,
        reference: Option<&'a Solution>,
        observe: &'a (dyn Fn(Update) + Sync),
    ) -> Self {
        Bench { grader, problem, reference, observe, last_step: Mutex::default() }
    }

    pub(super) fn solution(&self, code: &Code) -> Result<Solution> {
        code.solution("solution", &self.grader.languages)
    }

    pub(super) fn entrants(&self, analysis: &Analysis) -> Result<Vec<Solution>> {
        let named = |(name, code): &(String, Code)| {
            Ok(Solution { name: name.clone(), ..self.solution(code)? })
        };
        analysis.entrants.iter().map(named).collect()
    }

    /// Reports each case as `shown` makes it.
    pub(super) fn grade(
        &self,
        job: &Job,
        shown: &(dyn Fn(CaseResult) -> CaseResult + Sync),
    ) -> Result<SolutionResult> {
        let mut forward = |event: Event| {
            if let Event::Case(_, _, judged) = event {
                (self.observe)(Update::Case(shown(judged.shown(self.grader.reveal)).into()));
            }
        };
        let graded = self.grader.grade(std::slice::from_ref(job), &mut forward).pop();
        graded.ok_or_else(|| Error::judge("the grading was cancelled"))
    }

    pub(super) fn step(&self, step: impl FnOnce() -> Value) {
        let mut last = self.last_step.lock();
        if last.is_none_or(|last| last.elapsed() >= STEP_EVERY) {
            *last = Some(Instant::now());
            (self.observe)(Update::Step(step()));
        }
    }

    /// An error without this machine's files. The judge's own failure may quote a checker too.
    pub(super) fn public(&self, error: &Error) -> Error {
        if error.exit != Exit::JudgeFailed {
            return Error { file: None, line: None, column: None, ..error.clone() };
        }
        let problem = &self.problem.summary.name;
        log::error("analysis_failed", json!({"problem": problem, "error": error.to_string()}));
        Error::judge("the judge failed; the server's log says why")
    }

    /// None if the problem names none.
    pub(super) fn build_reference(&self, grader: &Grader) -> Result<Option<Built>> {
        let problem = &self.problem.visible;
        let Some(name) = &problem.reference else { return Ok(None) };
        let built = match self.reference {
            Some(reference) => Built::reference(grader, problem, reference),
            None => Err(Error::judge(format!("`{name}` is missing or unreadable"))),
        };
        built.map(Some).map_err(|error| {
            self.log_reference(&error.to_string());
            Error::without_remedy("the reference solution cannot run; the server's log says why")
        })
    }

    /// A compiler's words quote the reference's code, so only the log gets the cause.
    pub(super) fn log_reference(&self, cause: &str) {
        if !self.grader.host.cancel.is_cancelled() {
            let problem = &self.problem.summary.name;
            log::warn("reference_failed", json!({"problem": problem, "error": cause}));
        }
    }
}
