//! Times solutions in rounds. A round runs every case once on each solution that is still needed.
//!
//! Every sample is a new process. So its arguments are fresh and no cache outlives a call, in any
//! language. Runs never overlap, and their order is shuffled, so that drift hits all alike.

use super::ranking::{self, Series};
use super::settings::{Measure, Observer, Settings};
use super::statistics::LEAST_SAMPLES;
use crate::grade::{Built, CaseResult, Judged, Runner};
use crate::problem::Case;
use crate::text::Reveal;
use crate::verdict::Verdict;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use std::time::{Duration, Instant};

/// Without `--budget`, sampling takes the first, or up to the second to reach `LEAST_SAMPLES`.
const DEFAULT_BUDGET: (Duration, Duration) = (Duration::from_secs(3), Duration::from_secs(30));
/// Each look sorts every round so far.
const MOST_ROUNDS: usize = 3000;
/// A run that is off its core this much longer than the case's calmest run was kept waiting.
const DISTURBANCE_MS: f64 = 0.5;
/// A fork server's own work lies in a run's wall time but not in its CPU time, and varies.
const FORK_JITTER_MS: f64 = 3.5;
const MOST_RETRIES: usize = 2;

#[derive(Clone, Copy)]
pub struct Sample {
    pub call_ms: Option<f64>,
    pub cpu_ms: f64,
}

impl Sample {
    pub fn of(result: &CaseResult) -> Sample {
        Sample { call_ms: result.call_ms, cpu_ms: result.cpu_ms }
    }

    pub fn time(&self, measure: Measure) -> Option<f64> {
        measure.pick(self.call_ms, Some(self.cpu_ms))
    }
}

/// One solution's part in the sampling.
pub struct Contestant<'a> {
    runner: Runner<'a>,
    is_right: bool,
    /// Each round has a sample for each case.
    pub rounds: Vec<Vec<Sample>>,
    /// The case that it failed on a repeat, which ended its sampling.
    pub lapse: Option<(usize, Judged)>,
    pub runs: usize,
    pub disturbed_runs: usize,
    least_wait_ms: Vec<f64>,
    disturbance_ms: f64,
    spent: Duration,
}

/// Whether the program ran to its end, so that its time means something.
pub fn has_finished(result: &CaseResult) -> bool {
    matches!(result.verdict, Verdict::AC | Verdict::WA | Verdict::SKIP)
}

/// The time over all the cases, in each round.
pub fn totals(rounds: &[Vec<Sample>], measure: Measure) -> Vec<f64> {
    rounds
        .iter()
        .filter_map(|round| round.iter().map(|sample| sample.time(measure)).sum())
        .collect()
}

fn wait_ms(result: &CaseResult) -> f64 {
    (result.wall_ms - result.cpu_ms).max(0.0)
}

impl<'a> Contestant<'a> {
    /// `graded` holds its first result on each case.
    pub fn new(built: &'a Built, graded: &[CaseResult]) -> Self {
        Contestant {
            runner: built.runner(),
            is_right: graded.iter().all(|case| !case.verdict.is_failure()),
            rounds: Vec::new(),
            lapse: None,
            runs: 0,
            disturbed_runs: 0,
            least_wait_ms: graded.iter().map(wait_ms).collect(),
            disturbance_ms: DISTURBANCE_MS
                + built.program.fork_server.as_ref().map_or(0.0, |_| FORK_JITTER_MS),
            spent: Duration::ZERO,
        }
    }

    pub fn series(&self, measure: Measure) -> Series {
        Series { times: totals(&self.rounds, measure), is_right: self.is_right }
    }

    fn sample(&mut self, index: usize, case: &Case) -> Option<Sample> {
        let started = Instant::now();
        let mut retries = 0..MOST_RETRIES;
        let sample = loop {
            let judged = self.runner.judge(case);
            self.runner.ensure_wanted().ok()?;
            let result = judged.shown(Reveal::NO);
            if !has_finished(&result) || self.is_right && result.verdict.is_failure() {
                (self.is_right, self.lapse) = (false, Some((index, judged)));
                return None;
            }
            let least_wait = &mut self.least_wait_ms[index];
            *least_wait = least_wait.min(wait_ms(&result));
            let was_disturbed =
                wait_ms(&result) - *least_wait > self.disturbance_ms + result.cpu_ms / 10.0;
            self.runs += 1;
            self.disturbed_runs += usize::from(was_disturbed);
            // A call that outlasted its process's CPU time was itself among what waited.
            let is_spoilt =
                was_disturbed && result.call_ms.is_some_and(|call| call > result.cpu_ms);
            if !is_spoilt || retries.next().is_none() {
                break Sample::of(&result);
            }
        };
        self.spent += started.elapsed();
        Some(sample)
    }
}

/// Samples until every standing is clear or the budget ends. The first round always completes.
pub fn sample(
    contestants: &mut [Contestant],
    cases: &[Case],
    measure: Measure,
    settings: &Settings,
    observe: Observer,
) {
    let (budget, longest) = settings.budget.map_or(DEFAULT_BUDGET, |budget| (budget, budget));
    let share = budget / contestants.len().max(1) as u32;
    let mut random = ChaCha8Rng::seed_from_u64(settings.seed);
    let mut field: Vec<usize> = (0..contestants.len()).collect();
    let mut order: Vec<usize> = (0..cases.len()).collect();
    let started = Instant::now();
    let mut allowed = longest;
    for round in 0..MOST_ROUNDS {
        if round == LEAST_SAMPLES {
            // Slow solutions may have used the budget up, and leave a close contest unsettled.
            allowed = (started.elapsed() + budget / 2).clamp(budget, longest);
        }
        let mut samples = vec![vec![None; cases.len()]; contestants.len()];
        order.shuffle(&mut random);
        for &case in &order {
            if round > 0 && started.elapsed() > allowed {
                return;
            }
            field.shuffle(&mut random);
            field.retain(|&index| {
                samples[index][case] = contestants[index].sample(case, &cases[case]);
                samples[index][case].is_some()
            });
        }
        for &index in &field {
            contestants[index].rounds.push(samples[index].iter().flatten().copied().collect());
        }
        let done = started.elapsed().div_duration_f64(budget);
        observe("timing", done.min((round + 1) as f64 / LEAST_SAMPLES as f64));
        keep_needed(&mut field, contestants, measure, share);
        if field.is_empty() {
            return;
        }
    }
}

/// Whoever leaves stays out, since rounds are paired by their number.
fn keep_needed(field: &mut Vec<usize>, all: &[Contestant], measure: Measure, share: Duration) {
    let series: Vec<Series> = field.iter().map(|index| all[*index].series(measure)).collect();
    let needed = ranking::still_needed(&series, |place| all[field[place]].spent > share);
    *field = field.iter().zip(needed).filter_map(|(index, is)| is.then_some(*index)).collect();
}
