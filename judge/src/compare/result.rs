//! A comparison, in the shape of its JSON report. Released fields never change.

use super::agreement::Disagreement;
use super::ranking::{Rank, Standing};
use super::sampler::{Sample, has_finished, totals};
use super::scale::Scale;
use super::settings::Measure;
use super::statistics::{self, Interval};
use crate::error::{Error, Exit};
use crate::grade::{CaseResult, Counts, Details, SolutionResult};
use crate::sandbox::Level;
use crate::text::{Guarded, Reveal};
use crate::verdict::Verdict;
use serde::Serialize;
use std::collections::BTreeSet;

#[derive(Serialize)]
pub struct Comparison {
    #[serde(skip)]
    pub ok: bool,
    pub problem: String,
    pub isolation: Level,
    pub bundled: bool,
    pub agree: bool,
    /// Null on a tie, and when no solution is right.
    pub fastest: Option<String>,
    pub measure: Measure,
    pub seed: u64,
    pub solutions: Vec<Entry>,
    pub differences: Vec<Disagreement>,
    pub scale: Option<Scale>,
    pub noisy: bool,
    pub warnings: Vec<String>,
    pub errors: Vec<Error>,
    #[serde(skip)]
    pub exit: Exit,
}

/// Times and counts are totals over the cases, so one that did not finish them all has none.
#[derive(Serialize)]
pub struct Entry {
    pub solution: String,
    pub path: String,
    pub language: String,
    pub verdict: Verdict,
    pub expected: Verdict,
    pub passed: usize,
    pub total: usize,
    pub message: Option<String>,
    pub standing: Standing,
    pub call_ms: Option<Interval>,
    pub cpu_ms: Option<Interval>,
    /// To the best right solution.
    pub ratio: Option<Interval>,
    pub rounds: usize,
    pub memory_kib: Option<u64>,
    pub counts: Counts,
    pub cases: Vec<CaseEntry>,
}

/// It holds no case's data. Times are medians over the rounds.
#[derive(Serialize)]
pub struct CaseEntry {
    pub name: String,
    pub hidden: bool,
    pub verdict: Verdict,
    pub call_ms: Option<f64>,
    pub cpu_ms: Option<f64>,
    pub memory_kib: u64,
    pub counts: Counts,
}

impl Comparison {
    /// Adds an error that came after the solutions were compared.
    pub fn fail(&mut self, error: Error) {
        (self.ok, self.exit) = (false, self.exit.max(error.exit));
        self.errors.push(error);
    }
}

impl Entry {
    pub(super) fn new(
        result: SolutionResult,
        (details, reveal): (&[Guarded<Details>], Reveal),
        rounds: &[Vec<Sample>],
        rank: Rank,
    ) -> Entry {
        let total = |measure| statistics::interval(&totals(rounds, measure));
        let has_totals = result.cases.iter().all(has_finished);
        let counts = shown_counts(&result, details, reveal);
        let cases =
            result.cases.into_iter().zip(counts).enumerate().map(|(index, (case, counts))| {
                CaseEntry::new(case, counts, rounds.iter().map(|round| round[index]))
            });
        let cases: Vec<CaseEntry> = cases.collect();
        Entry {
            solution: result.solution,
            path: result.path,
            language: result.language,
            verdict: result.verdict,
            expected: result.expected,
            passed: result.passed,
            total: result.total,
            message: result.message,
            standing: rank.standing,
            call_ms: total(Measure::Call),
            cpu_ms: total(Measure::Cpu),
            ratio: rank.ratio,
            rounds: rounds.len(),
            memory_kib: cases.iter().map(|case| case.memory_kib).max(),
            counts: if has_totals { add_up(&cases) } else { Counts::new() },
            cases,
        }
    }

    pub fn time(&self, measure: Measure) -> Option<Interval> {
        measure.pick(self.call_ms, self.cpu_ms)
    }
}

impl CaseEntry {
    /// Without repeats, the time is that of the graded run.
    fn new(result: CaseResult, counts: Counts, repeats: impl Iterator<Item = Sample>) -> CaseEntry {
        let mut samples: Vec<Sample> = repeats.collect();
        if samples.is_empty() && has_finished(&result) {
            samples.push(Sample::of(&result));
        }
        let median = |measure| {
            let times = samples.iter().filter_map(|sample| sample.time(measure));
            statistics::median(&times.collect::<Vec<_>>())
        };
        CaseEntry {
            name: result.name,
            hidden: result.hidden,
            verdict: result.verdict,
            call_ms: median(Measure::Call),
            cpu_ms: median(Measure::Cpu),
            memory_kib: result.memory_kib,
            counts,
        }
    }

    pub fn time(&self, measure: Measure) -> Option<f64> {
        measure.pick(self.call_ms, self.cpu_ms)
    }
}

/// For each case. A count is a measurement, like a time, but its name is text that may quote a
/// hidden case. So it is kept only under a name that a shown case has too.
fn shown_counts(
    result: &SolutionResult,
    details: &[Guarded<Details>],
    reveal: Reveal,
) -> Vec<Counts> {
    let shown = result.cases.iter().filter_map(|case| case.details.as_ref());
    let names: BTreeSet<&String> = shown.flat_map(|details| details.counts.keys()).collect();
    let counts = |details: &Guarded<Details>| {
        let all = details.peek_never_show().counts.clone();
        all.into_iter()
            .filter(|(name, _)| names.contains(name) && !details.is_sealed(reveal))
            .collect()
    };
    details.iter().map(counts).collect()
}

/// Whole numbers stay exact for as long as they fit.
fn add_up(cases: &[CaseEntry]) -> Counts {
    let mut totals = Counts::new();
    for (name, count) in cases.iter().flat_map(|case| &case.counts) {
        let total = totals.entry(name.clone()).or_insert(0.into());
        let whole = total.as_i128().zip(count.as_i128()).map(|(a, b)| a + b);
        let rounded = || {
            let sum = total.as_f64()? + count.as_f64()?;
            serde_json::Number::from_f64(sum.clamp(f64::MIN, f64::MAX))
        };
        if let Some(sum) = whole.and_then(serde_json::Number::from_i128).or_else(rounded) {
            *total = sum;
        }
    }
    totals
}
