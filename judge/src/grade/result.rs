//! Results, in the shape of the JSON report. Released fields never change.

use super::Job;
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
    schema: u32,
    pub ok: bool,
    pub isolation: Level,
    /// There was no workspace, so these are the bundled problems.
    pub bundled: bool,
    pub results: Vec<SolutionResult>,
    /// What kept problems or solutions from being graded.
    pub errors: Vec<Error>,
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
    pub cases: Vec<CaseResult>,
    /// The user named it, and it could not be graded.
    #[serde(skip)]
    pub is_missed: bool,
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
}

impl Report {
    pub fn new(
        isolation: Level,
        bundled: bool,
        results: Vec<SolutionResult>,
        mut errors: Vec<Error>,
    ) -> Report {
        if errors.is_empty() && results.iter().all(|result| result.verdict == Verdict::SKIP) {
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
        Report { schema: 1, ok: exit == Exit::Success, isolation, bundled, results, errors, exit }
    }
}

impl SolutionResult {
    /// The verdict is that of the first failing case.
    pub fn graded(job: &Job, language: String, cases: Vec<CaseResult>) -> SolutionResult {
        let failing = cases.iter().find(|case| case.verdict.is_failure());
        let deciding = failing.or(cases.iter().find(|case| case.verdict != Verdict::AC));
        let (verdict, message) = match deciding {
            Some(case) => (
                case.verdict,
                case.message.as_ref().map(|message| format!("{}: {message}", case.name)),
            ),
            None if cases.is_empty() => {
                (Verdict::SKIP, Some("the problem has no cases to run".to_owned()))
            }
            None => (Verdict::AC, None),
        };
        SolutionResult {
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
            cases,
            is_missed: false,
        }
    }

    pub fn unready(job: &Job, language: String, unready: Unready) -> SolutionResult {
        let (verdict, message) = match unready {
            Unready::Rejected(message) => (Verdict::CE, message),
            Unready::Unavailable(message) => (Verdict::SKIP, message),
            Unready::Broken(message) => (Verdict::JE, message),
        };
        SolutionResult {
            verdict,
            message: Some(cut(message.trim_end(), SHOWN_BYTES)),
            is_missed: verdict == Verdict::SKIP && job.solution.is_named,
            ..SolutionResult::graded(job, language, Vec::new())
        }
    }

    pub fn is_unexpected(&self) -> bool {
        self.verdict != self.expected && self.verdict != Verdict::SKIP
    }

    pub fn exit(&self) -> Exit {
        if self.verdict == Verdict::JE || self.cases.iter().any(|case| case.verdict == Verdict::JE)
        {
            Exit::JudgeFailed
        } else if self.is_missed {
            Exit::BadInput
        } else if self.is_unexpected() {
            Exit::Found
        } else {
            Exit::Success
        }
    }

    pub fn first_failure(&self) -> Option<&CaseResult> {
        self.cases.iter().find(|case| case.verdict.is_failure())
    }
}

impl CaseResult {
    /// The group that its subfolder names: `hidden/efficiency/1` is in `efficiency`.
    pub fn group(&self) -> Option<&str> {
        Some(self.name.split_once('/')?.1.rsplit_once('/')?.0)
    }
}
