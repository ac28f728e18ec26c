//! Results, in the shape of the JSON report. Released fields never change.

use super::score::Score;
use super::{Job, expectation};
use crate::check::Difference;
use crate::error::{Error, Exit};
use crate::language::Unready;
use crate::sandbox::Level;
use crate::text::cut;
use crate::verdict::Verdict;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// `input`, `answer`, `output`, `log` and `message` are cut to this many bytes.
pub const SHOWN_BYTES: usize = 8192;

#[derive(Serialize)]
pub struct Report {
    #[serde(skip)]
    pub ok: bool,
    pub isolation: Level,
    /// There was no workspace, so these are the bundled problems.
    pub bundled: bool,
    pub results: Vec<SolutionResult>,
    /// What kept problems or solutions from being graded.
    pub errors: Vec<Error>,
    pub warnings: Vec<String>,
    #[serde(skip)]
    pub is_ranked: bool,
    #[serde(skip)]
    pub exit: Exit,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SolutionResult {
    pub problem: String,
    pub solution: String,
    pub path: String,
    pub language: String,
    pub verdict: Verdict,
    pub expected: Verdict,
    pub passed: usize,
    pub total: usize,
    pub message: Option<String>,
    /// Absent unless the problem is scored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
    pub cases: Vec<CaseResult>,
    /// Its verdict may be the expected one, but its cases are not what its package says.
    #[serde(skip)]
    pub breaks_expectation: bool,
    /// Why it could not be graded, if the user named it.
    #[serde(skip)]
    pub missed: Option<Error>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseResult {
    pub name: String,
    pub hidden: bool,
    pub verdict: Verdict,
    pub cpu_ms: f64,
    pub wall_ms: f64,
    pub call_ms: Option<f64>,
    pub memory_kib: u64,
    /// The judge's own words, which never quote the case or the solution.
    pub message: Option<String>,
    /// Absent for a hidden case, unless it is revealed.
    #[serde(flatten)]
    pub details: Option<Details>,
    #[serde(skip)]
    pub credit: Option<Credit>,
}

/// What a checker gave an accepted case in place of its full worth.
#[derive(Clone, Copy, Debug)]
pub enum Credit {
    Points(f64),
    Share(f64),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Details {
    pub counts: BTreeMap<String, serde_json::Number>,
    pub input: String,
    pub answer: String,
    pub output: String,
    pub log: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difference: Option<Difference>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub checker_message: Option<String>,
    /// Both sides of an interactive case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub transcript: Option<String>,
}

impl Report {
    pub fn new(
        isolation: Level,
        bundled: bool,
        results: Vec<SolutionResult>,
        mut errors: Vec<Error>,
    ) -> Report {
        let is_ungraded =
            |result: &SolutionResult| result.verdict == Verdict::SKIP && result.passed == 0;
        if errors.is_empty() && results.iter().all(is_ungraded) {
            errors.push(match results.is_empty() {
                true => Error::input(
                    "there is nothing to grade",
                    "put solutions in solutions/PROBLEM/, or use `judge submit`",
                ),
                false => Error::input("nothing was graded", "see why each solution was skipped"),
            });
        }
        let exits =
            results.iter().map(SolutionResult::exit).chain(errors.iter().map(|error| error.exit));
        let exit = exits.max().unwrap_or(Exit::BadInput);
        let (ok, warnings) = (exit == Exit::Success, Vec::new());
        Report { ok, isolation, bundled, results, errors, warnings, is_ranked: false, exit }
    }
}

impl SolutionResult {
    /// The verdict is that of the first failing case.
    pub fn graded(job: &Job, language: String, cases: Vec<CaseResult>) -> SolutionResult {
        let failing = cases.iter().find(|case| case.verdict.is_failure());
        let deciding = failing.or(cases.iter().find(|case| case.verdict != Verdict::AC));
        let (verdict, message) = match deciding {
            Some(case) => (case.verdict, case.explanation()),
            None if cases.is_empty() => {
                (Verdict::SKIP, Some("the problem has no cases to run".to_owned()))
            }
            None => (Verdict::AC, None),
        };
        let is_scored = !job.problem.groups.is_empty() && !job.is_partial;
        let mut result = SolutionResult {
            problem: job.problem.name.clone(),
            solution: job.solution.name.clone(),
            path: job.solution.path.clone(),
            language,
            verdict,
            expected: if job.is_partial && verdict == Verdict::AC {
                verdict
            } else {
                job.solution.expected
            },
            passed: cases.iter().filter(|case| case.verdict == Verdict::AC).count(),
            total: job.problem.cases.len(),
            message,
            score: is_scored.then(|| Score::of(&job.problem.groups, &cases)),
            cases,
            breaks_expectation: false,
            missed: None,
        };
        if let Some(expectation) = job.solution.expectation.as_ref() {
            expectation::apply(expectation, &mut result, job.is_partial);
        }
        result
    }

    pub fn unready(job: &Job, language: String, unready: Unready) -> SolutionResult {
        let (verdict, message, lack) = match unready {
            Unready::Rejected(message) => (Verdict::CE, message, None),
            Unready::Unavailable(lack) => (Verdict::SKIP, lack.sentence(), Some(lack)),
            Unready::Broken(message) => (Verdict::JE, message, None),
        };
        SolutionResult {
            verdict,
            message: Some(cut(message.trim_end(), SHOWN_BYTES)),
            missed: lack.filter(|_| job.solution.is_named),
            ..SolutionResult::graded(job, language, Vec::new())
        }
    }

    pub fn is_unexpected(&self) -> bool {
        (self.verdict != self.expected || self.breaks_expectation) && self.verdict != Verdict::SKIP
    }

    pub fn exit(&self) -> Exit {
        if self.verdict == Verdict::JE || self.cases.iter().any(|case| case.verdict == Verdict::JE)
        {
            Exit::JudgeFailed
        } else if self.missed.is_some() {
            Exit::BadInput
        } else if self.is_unexpected() {
            Exit::Found
        } else {
            Exit::Success
        }
    }
}

impl CaseResult {
    /// A case that the judge could not run.
    pub fn broken(message: String) -> CaseResult {
        CaseResult {
            name: String::new(),
            hidden: false,
            verdict: Verdict::JE,
            cpu_ms: 0.0,
            wall_ms: 0.0,
            call_ms: None,
            memory_kib: 0,
            message: Some(message),
            details: Some(Details::default()),
            credit: None,
        }
    }

    /// With the checker's words, where the case may show them.
    fn explanation(&self) -> Option<String> {
        let said = self.details.as_ref().and_then(|details| details.checker_message.as_deref());
        let parts = [Some(self.name.as_str()), Some(self.message.as_deref()?), said];
        Some(cut(&parts.into_iter().flatten().collect::<Vec<_>>().join(": "), SHOWN_BYTES))
    }
}
