//! One case's result, in the shape of the JSON report. Released fields never change.

use crate::check::Difference;
use crate::text::cut;
use crate::verdict::Verdict;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// `input`, `answer`, `output`, `log` and `message` are cut to this many bytes.
pub const SHOWN_BYTES: usize = 8192;

pub type Counts = BTreeMap<String, serde_json::Number>;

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
    /// For the solution's notes.
    #[serde(skip)]
    pub note: Option<&'static str>,
}

/// What a checker gave an accepted case in place of its full worth.
#[derive(Clone, Copy, Debug)]
pub enum Credit {
    Points(f64),
    Share(f64),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Details {
    pub counts: Counts,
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
    /// The user's line where it crashed or was stopped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The user typed its input, which could not be read, so nothing ran.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unreadable: bool,
    /// Where a limit stopped it, in words that join the message wherever the details are shown.
    #[serde(skip)]
    pub stop: Option<String>,
}

/// One run, with nothing guarded.
pub struct Attempt {
    pub result: CaseResult,
    /// From `produce` alone: the whole answer, in the form that a case stores it in.
    pub produced: Option<String>,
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
            note: None,
        }
    }

    pub fn with_stop(mut self) -> CaseResult {
        let stop = self.details.as_ref().and_then(|details| details.stop.as_ref());
        if let Some((message, stop)) = self.message.as_mut().zip(stop) {
            *message += &format!("; {stop}");
        }
        self
    }

    /// With the checker's words, where the case may show them.
    pub(super) fn explanation(&self) -> Option<String> {
        let said = self.details.as_ref().and_then(|details| details.checker_message.as_deref());
        let parts = [Some(self.name.as_str()), Some(self.message.as_deref()?), said];
        Some(cut(&parts.into_iter().flatten().collect::<Vec<_>>().join(": "), SHOWN_BYTES))
    }
}
