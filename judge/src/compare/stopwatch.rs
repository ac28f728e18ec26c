//! Times the inputs that a sweep has found.
//!
//! The search's own times are biased upwards, since it keeps the slowest. These are new ones, taken
//! in shuffled rounds so that drift bends no curve.

use super::curve::Point;
use super::ranking::{Series, Standing, rank};
use super::sampler::Sample;
use super::settings::{Measure, Observer};
use super::statistics;
use super::sweep::{Inputs, Step};
use crate::grade::{CaseResult, Counts, Runner};
use crate::stress::{Dial, Probe};
use crate::verdict::Verdict;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeMap;
use std::ops::Range;
use std::time::{Duration, Instant};

/// A size is timed in this many rounds, or until it has taken this long.
const WARM: (usize, Duration) = (25, Duration::from_millis(600));
const COLD: (usize, Duration) = (9, Duration::from_millis(200));
/// The same where curves end together, unless their order is clear sooner.
const DECIDING: (usize, Duration) = (60, Duration::from_secs(20));
const CHOOSING_ROUNDS: usize = 2;
const BEYOND_NOISE_MS: f64 = 150.0;

/// One size of one curve.
pub struct Timed {
    /// The position of its runner.
    pub solution: usize,
    pub inputs: Inputs,
    step: Step,
    is_last: bool,
    /// For each input, its least time so far.
    warm_ms: Vec<f64>,
    warm_rounds: usize,
    /// The input that stands for the size, once that is settled.
    chosen: Option<usize>,
    /// Of the input that stands for the size, each in a new process.
    cold: Vec<CaseResult>,
}

impl Timed {
    pub fn all(solution: usize, inputs: Inputs, steps: Vec<Step>) -> impl Iterator<Item = Timed> {
        let last = steps.last().map(|step| step.setting);
        steps.into_iter().map(move |step| {
            let warm_ms = step.probes.iter().map(Probe::milliseconds).collect();
            let (is_last, cold) = (Some(step.setting) == last, Vec::new());
            Timed { solution, inputs, step, is_last, warm_ms, warm_rounds: 0, chosen: None, cold }
        })
    }

    /// Of some measure of each input: the position of the median, or for worst inputs of the most.
    fn telling(&self, measures: &[f64]) -> usize {
        let mut order: Vec<usize> = (0..measures.len()).collect();
        order.sort_by(|a, b| measures[*a].total_cmp(&measures[*b]));
        let (last, middle) = (order.len() - 1, (order.len() + self.step.outliers.len()) / 2);
        order[if self.inputs == Inputs::Typical { middle.min(last) } else { last }]
    }

    fn position(&self) -> usize {
        self.chosen.unwrap_or_else(|| self.telling(&self.warm_ms))
    }

    fn slowest_or_median(&self) -> &Probe {
        &self.step.probes[self.position()]
    }

    /// All inputs at first, and then only the one that stands for the size, so that a large size
    /// gets as many rounds as a small one. A slow run needs no repeat.
    fn contenders(&mut self) -> Range<usize> {
        let (all_ms, position): (f64, usize) = (self.warm_ms.iter().sum(), self.position());
        if self.warm_ms[position] > BEYOND_NOISE_MS {
            0..0
        } else if self.warm_rounds < CHOOSING_ROUNDS && all_ms < BEYOND_NOISE_MS {
            0..self.warm_ms.len()
        } else {
            self.chosen = Some(position);
            position..position + 1
        }
    }

    fn counts(&self) -> Counts {
        let all = || self.step.probes.iter().filter_map(|probe| probe.result.details.as_ref());
        let mut counts: Counts = all().flat_map(|details| details.counts.clone()).collect();
        for (name, count) in &mut counts {
            let each: Vec<_> = all().filter_map(|details| details.counts.get(name)).collect();
            let measures = Vec::from_iter(each.iter().map(|own| own.as_f64().unwrap_or_default()));
            *count = each[self.telling(&measures)].clone();
        }
        counts
    }

    fn rounds(&self, measure: Measure) -> Vec<f64> {
        self.cold.iter().filter_map(|result| Sample::of(result).time(measure)).collect()
    }

    /// None if it never passed again.
    pub fn point(&self, dial: &Dial, measure: Measure) -> Option<Point> {
        let rounds = self.rounds(measure);
        let memory = Vec::from_iter(self.cold.iter().map(|result| result.memory_kib as f64));
        let (setting, time_ms) = (self.step.setting, statistics::median(&rounds)?);
        Some(Point {
            size: dial.size(setting, &self.slowest_or_median().input),
            time_ms,
            warm_ms: self.warm_ms[self.position()].min(time_ms),
            memory_kib: statistics::median(&memory)? as u64,
            counts: self.counts(),
            setting,
            rounds,
        })
    }
}

pub fn time(
    all: &mut [Timed],
    runners: &mut [Runner],
    measure: Measure,
    seed: u64,
    observe: Observer,
) {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let run = |runner: &mut Runner, probe: &Probe| {
        runner.ensure_wanted().ok()?;
        Some(runner.produce(&probe.input.content()).result).filter(|own| own.verdict == Verdict::AC)
    };
    runners.iter_mut().for_each(|runner| runner.shortcut.is_wide = true);
    let report = |done| observe("timing each size", done);
    in_rounds(&mut *all, WARM, random, report, |timed| {
        for position in timed.contenders() {
            let result = run(&mut runners[timed.solution], &timed.step.probes[position]);
            let time = result.and_then(|result| Sample::of(&result).time(measure));
            timed.warm_ms[position] = timed.warm_ms[position].min(time.unwrap_or(f64::MAX));
        }
        timed.warm_rounds += 1;
    });

    let mut time_cold = |timed: &mut Timed| {
        let result = runners[timed.solution].alone(|runner| run(runner, timed.slowest_or_median()));
        timed.cold.extend(result);
    };
    let (finals, others) = separate_finals(all);
    let report = |done| observe("timing each size in new processes", done);
    in_rounds(others, COLD, random, report, &mut time_cold);
    for mut rivals in finals {
        let (started, (rounds, longest)) = (Instant::now(), DECIDING);
        for round in 1..=rounds {
            observe("timing the largest size", started.elapsed().div_duration_f64(longest));
            rivals.shuffle(random);
            rivals.iter_mut().for_each(|timed| time_cold(timed));
            if started.elapsed() > longest || round >= COLD.0 && is_decided(&rivals, measure) {
                break;
            }
        }
    }
}

/// A final is a size at which the curves of several solutions end.
fn separate_finals(all: &mut [Timed]) -> (Vec<Vec<&mut Timed>>, Vec<&mut Timed>) {
    let (ends, mut others): (Vec<_>, Vec<_>) = all.iter_mut().partition(|timed| timed.is_last);
    let mut by_size = BTreeMap::<usize, Vec<&mut Timed>>::new();
    ends.into_iter().for_each(|timed| by_size.entry(timed.step.setting).or_default().push(timed));
    let has_rivals =
        |ends: &Vec<&mut Timed>| ends.iter().any(|own| own.solution != ends[0].solution);
    let (finals, lone): (Vec<_>, Vec<_>) = by_size.into_values().partition(has_rivals);
    others.extend(lone.into_iter().flatten());
    (finals, others)
}

/// Typical inputs count too, since a worst point is raised to its typical one.
fn is_decided(rivals: &[&mut Timed], measure: Measure) -> bool {
    Inputs::ALL.into_iter().all(|inputs| {
        let own = rivals.iter().filter(|timed| timed.inputs == inputs);
        let series = own.map(|timed| Series { times: timed.rounds(measure), is_right: true });
        rank(&Vec::from_iter(series)).iter().all(|rank| rank.standing != Standing::Unclear)
    })
}

fn in_rounds<'a>(
    all: impl IntoIterator<Item = &'a mut Timed>,
    (rounds, longest): (usize, Duration),
    random: &mut ChaCha8Rng,
    report: impl Fn(f64),
    mut work: impl FnMut(&mut Timed),
) {
    let mut left = Vec::from_iter(all.into_iter().map(|own| (own, Duration::ZERO)));
    for round in 1..=rounds {
        report(round as f64 / rounds as f64);
        left.shuffle(random);
        left.retain_mut(|(timed, spent)| {
            let started = Instant::now();
            work(timed);
            *spent += started.elapsed();
            *spent < longest
        });
    }
}
