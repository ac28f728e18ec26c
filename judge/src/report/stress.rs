//! What `judge stress` and `judge gen` print.

use super::case;
use super::style::{BAD, GOOD, STRONG, WARNING, milliseconds, one_line, paint};
use crate::problem::{format_bytes, format_duration};
use crate::stress::{Failure, Findings, Status, Stop};
use crate::text::plural;
use serde_json::{Value, json};
use std::time::Duration;

pub const BUNDLED: &str = "There is no workspace here, so the bundled problems were used.";

/// A line of an input that is longer than this is cut in the text report.
const SHOWN_WHOLE: (usize, usize) = (16, 400);

pub struct Search<'a> {
    /// The reference's and the solution's.
    pub names: [&'a str; 2],
    pub findings: &'a Findings,
    pub stop: &'a Stop,
    pub seed: u64,
    pub knows_legality: bool,
    /// The case's name, and whether it is new.
    pub saved: Option<(String, bool)>,
}

pub struct Generation {
    pub folder: String,
    pub asked: usize,
    pub written: Vec<String>,
    /// How many of the cases that were made were there already.
    pub present: usize,
    pub dropped: usize,
    pub seed: u64,
    pub knows_legality: bool,
}

fn time(duration: Duration) -> String {
    match duration.as_secs_f64() {
        seconds @ ..1.0 => milliseconds(seconds * 1e3),
        seconds => format!("{seconds:.1} s"),
    }
}

pub fn status(status: &Status) -> String {
    match status {
        Status::Searching { tried, slowest } => {
            format!("{} tried; the slowest took {}", plural(*tried, "input"), time(*slowest))
        }
        Status::Shrinking { bytes } => {
            format!("found one; shrunk to {}", format_bytes(*bytes as u64))
        }
    }
}

fn legality(is_known: bool) -> &'static str {
    if is_known { "declared" } else { "unknown" }
}

fn caveats(dropped: usize, knows_legality: bool) -> String {
    let mut text = String::new();
    if dropped > 0 {
        text +=
            &format!("Dropped {} that the reference could not finish.\n", plural(dropped, "input"));
    }
    if !knows_legality {
        let warning = "The inputs are mutated examples, and their legality is unknown.";
        text += &format!(
            "{} Declare `constraints` or a `validator` in problem.toml.\n",
            paint(WARNING, warning)
        );
    }
    text
}

impl Search<'_> {
    pub fn json(&self) -> Value {
        let Findings { tried, dropped, failure, .. } = self.findings;
        let found = failure.as_ref().map(|failure| {
            json!({
                "verdict": failure.verdict, "input": failure.input, "answer": failure.details.answer,
                "output": failure.details.output, "log": failure.details.log, "message": failure.message,
                "after_ms": self.findings.found_after.as_millis() as u64,
            })
        });
        json!({
            "tried": tried, "found": found, "seed": self.seed,
            "dropped": dropped, "legality": legality(self.knows_legality),
            "saved": self.saved.as_ref().map(|(name, _)| name),
        })
    }

    pub fn text(&self) -> String {
        let body = match &self.findings.failure {
            Some(failure) => self.failure(failure),
            None => self.no_failure(),
        };
        let ending = match (&self.saved, &self.findings.failure) {
            (Some((name, true)), _) => format!("Saved as {name}.\n"),
            (Some((name, false)), _) => format!("It is a case already: {}.\n", one_line(name)),
            (None, Some(failure)) if is_cut(&failure.input) => {
                "The input is cut above; --save keeps all of it as a case, and --json prints it.\n"
                    .to_owned()
            }
            (None, Some(_)) => "--save keeps it as a case.\n".to_owned(),
            (None, None) => String::new(),
        };
        body + &caveats(self.findings.dropped, self.knows_legality) + &ending
    }

    fn failure(&self, failure: &Failure) -> String {
        let ([reference, solution], findings) = (self.names.map(one_line), self.findings);
        let why =
            failure.message.as_deref().map_or(format!("it disagrees with {reference}"), one_line);
        let [before, after] =
            [findings.found_bytes, failure.input.len()].map(|bytes| format_bytes(bytes as u64));
        let shrinking = if before == after {
            String::new()
        } else {
            format!(", and shrunk from {before} to {after}")
        };
        let cut_short = match (findings.is_fully_shrunk, self.stop.was_interrupted()) {
            (true, _) => "",
            (false, true) => " Shrinking was interrupted.",
            (false, false) => " The budget ran out while shrinking.",
        };
        format!(
            "{} {}: {why}\n{}Found in {} with seed {}{shrinking}; {} tried.{cut_short}\n",
            paint(BAD, failure.verdict),
            paint(STRONG, solution),
            case::failure(&failure.details, "  "),
            time(findings.found_after),
            self.seed,
            plural(findings.tried, "input"),
        )
    }

    fn no_failure(&self) -> String {
        let ([reference, solution], findings) = (self.names.map(one_line), self.findings);
        let ending = match (self.stop.was_interrupted(), self.stop.is_due()) {
            (true, _) => ", until interrupted",
            (false, false) => ", until no new input could be made",
            (false, true) => "",
        };
        let slowest = format!(
            "The slowest run took {}; the limit is {}.",
            time(findings.slowest),
            format_duration(findings.time_limit)
        );
        let slowest = match findings.slowest > findings.time_limit {
            true => paint(WARNING, slowest) + " Only twice the limit counts as a sure timeout.",
            false => slowest,
        };
        format!(
            "{} {} agreed with {reference} on {} in {} with seed {}{ending}.\n{slowest}\n",
            paint(GOOD, "Nothing found:"),
            paint(STRONG, solution),
            plural(findings.tried, "input"),
            time(self.stop.elapsed()),
            self.seed,
        )
    }
}

fn is_cut(input: &str) -> bool {
    input.lines().count() > SHOWN_WHOLE.0
        || input.lines().any(|line| line.chars().count() > SHOWN_WHOLE.1)
}

impl Generation {
    pub fn json(&self) -> Value {
        json!({
            "written": self.written, "present": self.present,
            "seed": self.seed, "dropped": self.dropped, "legality": legality(self.knows_legality),
        })
    }

    pub fn text(&self) -> String {
        let (count, seed) = (plural(self.written.len(), "hidden case"), self.seed);
        let mut text = match &self.written[..] {
            [] => format!(
                "Wrote nothing: the cases of seed {seed} are there already. Try another --seed.\n"
            ),
            [first, rest @ ..] => {
                let last = rest.last().map_or(String::new(), |last| format!(" to {last}"));
                format!(
                    "Wrote {count} to {} with seed {seed}: {first}{last}.\n",
                    one_line(&self.folder)
                )
            }
        };
        if self.present > 0 && !self.written.is_empty() {
            text += &format!("Skipped {} that the problem has already.\n", self.present);
        }
        if self.written.len() + self.present < self.asked {
            text += &format!(
                "{} were asked for, but no more different inputs could be made.\n",
                self.asked
            );
        }
        text + &caveats(self.dropped, self.knows_legality)
    }
}
