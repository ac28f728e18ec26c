//! What `judge stress` prints.

use super::{caveats, sizes};
use crate::problem::{format_bytes, format_duration};
use crate::report::case;
use crate::report::style::{BAD, GOOD, STRONG, WARNING, milliseconds, one_line, paint};
use crate::stress::{Caveats, Failure, Findings, Group, Kit, Status, Stop};
use crate::text::plural;
use crate::verdict::Verdict;
use serde_json::{Value, json};
use std::time::Duration;

pub const BUNDLED: &str = "There is no workspace here, so the bundled problems were used.";

/// A shorter run that the budget ends is not worth a word.
const LONG_RUN: Duration = Duration::from_millis(500);

pub struct Search<'a> {
    pub reference: Option<&'a str>,
    pub solutions: Vec<&'a str>,
    pub kit: &'a Kit,
    pub findings: &'a Findings,
    pub stop: &'a Stop,
    pub seed: u64,
    /// The case's name, and whether it is new.
    pub saved: Option<(String, bool)>,
    /// Where an input that is too long to show was written.
    pub file: Option<String>,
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

impl Search<'_> {
    fn caveats(&self) -> Caveats {
        self.kit.caveats(self.reference.is_some() || self.solutions.len() > 1)
    }

    pub fn json(&self) -> Value {
        let Findings { tried, shared, dropped, unjudged, failure, ascent, .. } = self.findings;
        let found = failure.as_ref().map(|failure| {
            let Failure { verdict, message, details, groups, .. } = failure;
            let mut found = json!({
                "verdict": verdict, "input": failure.input.text, "output": details.output,
                "answer": failure.answer.as_ref().map(|_| &details.answer), "log": details.log,
                "message": message, "line": details.line,
                "after_ms": self.findings.found_after.as_millis() as u64,
                "file": self.file, "growth": ascent.as_ref().map(sizes::ascent_json),
            });
            if !groups.is_empty() {
                found["groups"] = json!(groups);
            }
            found
        });
        let fields = json!({
            "tried": tried, "shared": shared,
            "found": found, "seed": self.seed, "dropped": dropped, "unjudged": unjudged,
            "reference": self.reference, "saved": self.saved.as_ref().map(|(name, _)| name),
        });
        caveats::with_fields(fields, &self.caveats())
    }

    pub fn text(&self) -> String {
        let (caveats, failure) = (self.caveats(), self.findings.failure.as_ref());
        let body = match failure {
            Some(failure) => {
                self.failure(failure)
                    + &caveats::legality(&caveats, "This input")
                    + &self.how_found(failure)
            }
            None => {
                self.no_failure() + &self.blind_spots() + &caveats::legality(&caveats, "The inputs")
            }
        };
        let ending = match (&self.saved, failure) {
            (Some((name, true)), _) => format!("Saved as {name}.\n"),
            (Some((name, false)), _) => format!("It is a case already: {}.\n", one_line(name)),
            (None, Some(Failure { answer: Some(_), .. })) => {
                "--save keeps it as a case.\n".to_owned()
            }
            (None, _) => String::new(),
        };
        body + &caveats::limits(&caveats, self.findings.dropped) + &ending
    }

    fn failure(&self, failure: &Failure) -> String {
        let mut details = failure.details.clone();
        if self.file.is_some() {
            details.input = sizes::preview(&failure.input.text);
        }
        let mut text = if failure.groups.is_empty() {
            let reference = one_line(self.reference.unwrap_or_default());
            let why = failure
                .message
                .as_deref()
                .map_or(format!("it disagrees with {reference}"), one_line);
            let data = match failure.answer {
                Some(_) => case::failure(&details, "  "),
                None => case::block("  ", "input", &details.input) + &case::log(&details, "  "),
            };
            format!(
                "{} {}: {why}\n{data}",
                paint(BAD, failure.verdict),
                paint(STRONG, one_line(self.solutions[0]))
            )
        } else {
            let groups: String = failure.groups.iter().map(group).collect();
            let input = case::block("  ", "input", &details.input);
            format!("{}\n{input}{groups}", paint(BAD, "The solutions disagree."))
        };
        if self.file.is_some() || failure.verdict == Verdict::TLE {
            let names = &self.kit.problem.fields().unwrap_or_default().parameters;
            text += &format!("In this input, {}.\n", sizes::summary(&failure.input, names));
        }
        text.extend(
            self.file.as_ref().map(|file| format!("All of it is in {}.\n", one_line(file))),
        );
        text + &self.findings.ascent.as_ref().map(sizes::ascent_text).unwrap_or_default()
    }

    fn how_found(&self, failure: &Failure) -> String {
        let findings = self.findings;
        let [before, after] = [findings.found_bytes, failure.input.text.len()]
            .map(|bytes| format_bytes(bytes as u64));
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
        let (found_after, tried) = (time(findings.found_after), plural(findings.tried, "input"));
        format!(
            "Found in {found_after} with seed {}{shrinking}; {tried} tried.{cut_short}\n",
            self.seed
        )
    }

    fn no_failure(&self) -> String {
        let findings = self.findings;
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
            true => paint(WARNING, slowest) + " That is too near to call a sure timeout.",
            false => slowest,
        };
        let who = match self.solutions[..] {
            [only] => paint(STRONG, one_line(only)),
            _ => format!("all {} solutions", self.solutions.len()),
        };
        let did = match self.reference {
            Some(reference) => format!("agreed with {} on", one_line(reference)),
            None if self.solutions.len() > 1 => "agreed on".to_owned(),
            None => "neither crashed nor exceeded a limit on".to_owned(),
        };
        format!(
            "{} {who} {did} {} in {} with seed {}{ending}.\n{slowest}\n",
            paint(GOOD, "Nothing found:"),
            plural(findings.tried, "input"),
            time(self.stop.elapsed()),
            self.seed,
        )
    }

    /// The faults that this search could not have shown.
    fn blind_spots(&self) -> String {
        let (is_alone, unjudged) =
            (self.reference.is_none() && self.solutions.len() == 1, self.findings.unjudged);
        let mut lines = Vec::new();
        if is_alone {
            lines.push("Without a reference, the search cannot see wrong answers. Name any right solution, however slow, with --against FILE.".to_owned());
        }
        if unjudged > 0 && !is_alone {
            let answers = plural(unjudged, "answer");
            lines.push(format!("It could not judge {answers}: they differ, and more than one may be right. A `checker` would judge them."));
        }
        let (cut_short, slowest) = (self.findings.cut_short, self.findings.slowest);
        if cut_short > LONG_RUN.max(slowest) && !self.stop.was_interrupted() {
            let after = time(cut_short);
            lines.push(format!("The budget ended a run after {after}; a longer --budget shows whether it times out."));
        }
        let unanswered = self.findings.unanswered.as_ref().map(|input| {
            let inputs = plural(unjudged, "more input");
            let warning = format!(
                "It gave no answer on {inputs}. Only a reference can tell whether they are legal:"
            );
            format!("{}\n{}", paint(WARNING, warning), case::block("  ", "such as", input))
        });
        lines.iter().map(|line| paint(WARNING, line) + "\n").chain(unanswered).collect()
    }
}

fn group(Group { solutions, verdict, message, output }: &Group) -> String {
    let names = paint(STRONG, one_line(&solutions.join(", ")));
    match output.as_deref().filter(|_| matches!(verdict, Verdict::AC | Verdict::WA | Verdict::SKIP))
    {
        Some(output) => format!("{names}\n{}", case::block("  ", "answer", output)),
        None => format!(
            "{names}\n{}",
            case::block("  ", &verdict.to_string(), message.as_deref().unwrap_or_default())
        ),
    }
}
