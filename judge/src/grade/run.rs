//! One run that has been ruled on, and the result that it comes to.

use super::case_result::{Attempt, CaseResult, Details, SHOWN_BYTES};
use super::diagnosis;
use super::log::{DriverReport, take_counts};
use super::observation::Observation;
use super::ruling::{Ended, Ruling};
use super::sanitizer::Finding;
use crate::language::{Program, Trace};
use crate::problem::{Case, CaseRules, Problem};
use crate::text::{Blob, cut, lossless};
use crate::verdict::Verdict;
use std::io;
use std::time::Duration;

pub static USUAL_RULES: CaseRules =
    CaseRules { time: None, text: None, arguments: Vec::new(), is_open: false };

/// A case's opened files and its rules.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub input: &'a Blob<'a>,
    pub answer: Option<&'a Blob<'a>>,
    pub rules: &'a CaseRules,
}

impl<'a> Task<'a> {
    pub fn of(problem: &'a Problem, case: &Case, [input, answer]: [&'a Blob<'a>; 2]) -> Self {
        let rules = problem.case_rules.get(&case.name).unwrap_or(&USUAL_RULES);
        Task { input, answer: (!rules.is_open).then_some(answer), rules }
    }
}

pub struct Run {
    pub ended: Ended,
    pub ruling: Ruling,
    pub output: String,
    /// Debug prints on standard output.
    pub prints: String,
    pub call_ms: Option<f64>,
    pub transcript: Option<String>,
    pub note: Option<&'static str>,
}

impl Run {
    pub fn of(seen: Observation, ruling: Ruling, program: &Program) -> io::Result<Run> {
        let printed = shown(seen.output.len(), |offset, length| seen.output.slice(offset, length))?;
        let (output, prints, call_ms) = match seen.report {
            DriverReport::Returned { nanoseconds, value, .. } => {
                let start = lossless(&value[..value.len().min(4 * SHOWN_BYTES)]);
                (start, printed, Some(nanoseconds as f64 / 1e6))
            }
            DriverReport::Failed(reason) => (String::new(), printed + &lossless(&reason), None),
            DriverReport::Silent if program.contract.is_none() => (printed, String::new(), None),
            DriverReport::Silent | DriverReport::Exceeded(_) => (String::new(), printed, None),
        };
        let (ended, transcript) = (seen.ended, None);
        let mut run = Run { ended, ruling, output, prints, call_ms, transcript, note: None };
        match seen.finding {
            Finding::Nothing => {}
            Finding::Unknown(note) => run.note = Some(note),
            Finding::Unsafe { errors, .. } => {
                (run.ended.errors, run.output) = (errors, String::new())
            }
        }
        Ok(run)
    }

    pub fn sum_up(self, problem: &Problem, program: &Program, task: Task) -> io::Result<Attempt> {
        let Run { ended, ruling, output, prints: mut log, call_ms, transcript, note } = self;
        let (errors, counts) = take_counts(&ended.errors);
        if !log.is_empty() && !log.ends_with('\n') && !errors.is_empty() {
            log.push('\n');
        }
        let whole = |blob: &Blob| shown(blob.len(), |offset, length| blob.slice(offset, length));
        let trace = match ruling.verdict() {
            Verdict::RE | Verdict::TLE | Verdict::MLE | Verdict::OLE => program.trace(&errors),
            _ => Trace::default(),
        };
        let details = Details {
            line: trace.line(),
            stop: diagnosis::of_stop(&trace).filter(|_| ruling.verdict() != Verdict::RE),
            counts,
            input: whole(task.input)?,
            answer: task.answer.map(whole).transpose()?.unwrap_or_default(),
            output: cut(&output, SHOWN_BYTES),
            log: cut(&(log + &program.tidy(errors)), SHOWN_BYTES),
            difference: ruling.difference,
            checker_message: ruling.checker_message.map(|message| cut(&message, SHOWN_BYTES)),
            transcript: transcript.map(|transcript| cut(&transcript, SHOWN_BYTES)),
            unreadable: false,
        };
        let (verdict, message) = match ruling.failure {
            Some((Verdict::WA, _))
                if problem.answers.has_other_answers && details.difference.is_some() =>
            {
                let message = "several answers are valid, and this is not the example's";
                (Verdict::SKIP, Some(message.to_owned()))
            }
            failure => failure.unwrap_or((Verdict::AC, None)),
        };
        let milliseconds = |duration: Duration| duration.as_micros() as f64 / 1e3;
        let result = CaseResult {
            name: String::new(),
            hidden: false,
            verdict,
            cpu_ms: milliseconds(ended.facts.cpu),
            wall_ms: milliseconds(ended.facts.wall),
            // A driver's clock runs on while the solution waits for a core.
            call_ms: call_ms.map(|call| call.min(ended.facts.unhindered.as_nanos() as f64 / 1e6)),
            memory_kib: ended.facts.memory / 1024,
            message,
            details: Some(details),
            credit: ruling.credit,
            note,
        };
        Ok(Attempt { result, produced: ruling.produced })
    }
}

/// The start and the end of a text that may be far too long to read whole.
fn shown(length: u64, slice: impl Fn(u64, u64) -> io::Result<Vec<u8>>) -> io::Result<String> {
    let part = SHOWN_BYTES as u64;
    let bytes = if length <= 2 * part {
        slice(0, length)?
    } else {
        [slice(0, part)?, slice(length - part, part)?].concat()
    };
    Ok(cut(&lossless(&bytes), SHOWN_BYTES))
}
