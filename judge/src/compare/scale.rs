//! `--scale`: each solution's time and counts against the input's size.

use super::growth::{Fit, fit};
use super::sampler::Sample;
use super::settings::{Measure, Observer, Settings};
use super::statistics;
use super::sweep::{Inputs, Sweep, Swept};
use crate::error::{Error, Result};
use crate::grade::{Built, Counts, Grader, Runner};
use crate::problem::Problem;
use crate::stress::{Dial, Kit, Probe};
use crate::verdict::Verdict;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

/// For each solution's search.
const DEFAULT_BUDGET: Duration = Duration::from_secs(10);
/// A point is timed this often, or until it has taken this long.
const REPEATS: (usize, f64) = (9, 300.0);
/// The relative error that noise alone gives a time, and that lower terms give a count.
const PRECISION: (f64, f64) = (TIME_PRECISION, 0.005);
pub const TIME_PRECISION: f64 = 0.04;

#[derive(Serialize)]
pub struct Scale {
    /// What a size measures.
    pub size: String,
    pub curves: Vec<Curve>,
}

#[derive(Serialize)]
pub struct Curve {
    pub solution: String,
    pub inputs: Inputs,
    pub points: Vec<Point>,
    pub stop: Option<Stop>,
    pub time: Fit,
    pub counts: BTreeMap<String, Fit>,
}

#[derive(Serialize)]
pub struct Point {
    pub size: usize,
    pub time_ms: f64,
    pub memory_kib: u64,
    pub counts: Counts,
}

/// The failure that ended a curve.
#[derive(Serialize)]
pub struct Stop {
    pub size: usize,
    pub verdict: Verdict,
    pub input: String,
}

/// A curve whose inputs are found, and are being timed.
struct Draft {
    /// Among those that are measured.
    solution: usize,
    inputs: Inputs,
    swept: Swept,
    /// For each input that passed.
    times: Vec<Vec<f64>>,
}

pub fn measure(
    grader: &Grader,
    problem: &Problem,
    solutions: &[&Built],
    (measure, settings): (Measure, &Settings),
    observe: Observer,
) -> Result<Scale> {
    let kit = Kit::new(grader, problem)?;
    let dial = Dial::of(&kit)?;
    let mut runners: Vec<Runner> = solutions.iter().map(|built| built.runner()).collect();
    let (budget, seed) = (settings.budget.unwrap_or(DEFAULT_BUDGET), settings.seed);
    let mut drafts = Vec::new();
    for (solution, runner) in runners.iter_mut().enumerate() {
        for inputs in Inputs::ALL {
            let work = format!("growing {} inputs for {}", inputs.name(), solutions[solution].name);
            let mut sweep = Sweep { dial: &dial, runner, inputs, budget, seed };
            let swept = sweep.run(|done| observe(&work, done))?;
            match &swept.failed {
                Some((_, Probe { result, .. })) if result.verdict == Verdict::JE => {
                    return Err(Error::judge(result.message.clone().unwrap_or_default()));
                }
                None if swept.passed.is_empty() => return Err(kit.barren()),
                _ => {}
            }
            let times = vec![Vec::new(); swept.passed.len()];
            drafts.push(Draft { solution, inputs, swept, times });
        }
    }
    time(&mut drafts, &mut runners, measure, seed, observe);
    let curve = |draft: Draft| {
        let built = solutions[draft.solution];
        draft.finish(&built.name, &dial, measure, built.time_limit())
    };
    Ok(Scale { curves: drafts.into_iter().map(curve).collect(), size: dial.label.clone() })
}

/// The search's own times are biased upwards, since it keeps the slowest. These are new ones, taken
/// in shuffled rounds so that drift bends no curve.
fn time(
    drafts: &mut [Draft],
    runners: &mut [Runner],
    measure: Measure,
    seed: u64,
    observe: Observer,
) {
    let places =
        |(curve, draft): (usize, &Draft)| (0..draft.times.len()).map(move |at| (curve, at));
    let mut order: Vec<(usize, usize)> = drafts.iter().enumerate().flat_map(places).collect();
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    for round in 0..REPEATS.0 {
        observe("timing each size", round as f64 / REPEATS.0 as f64);
        order.shuffle(&mut random);
        order.retain(|&(curve, at)| {
            let Draft { solution, swept, times, .. } = &mut drafts[curve];
            let result = runners[*solution].produce(&swept.passed[at].1.input.content()).result;
            let time = Sample::of(&result).time(measure).filter(|_| result.verdict == Verdict::AC);
            times[at].extend(time);
            time.is_some() && times[at].iter().sum::<f64>() < REPEATS.1
        });
    }
}

impl Draft {
    fn finish(self, name: &str, dial: &Dial, measure: Measure, limit: Duration) -> Curve {
        let point = |((setting, Probe { input, result }), times): ((usize, Probe), &Vec<f64>)| {
            Some(Point {
                size: dial.size(setting, &input),
                time_ms: statistics::median(times).or(Sample::of(&result).time(measure))?,
                memory_kib: result.memory_kib,
                counts: result.details.map(|details| details.counts).unwrap_or_default(),
            })
        };
        let passed = self.swept.passed.into_iter().zip(&self.times);
        let mut points: Vec<Point> = passed.filter_map(point).collect();
        let stop = self.swept.failed.map(|(setting, Probe { input, result })| Stop {
            size: dial.size(setting, &input),
            verdict: result.verdict,
            input: input.text,
        });
        // A generator's inputs need not grow at every step.
        points.sort_by_key(|point| point.size);
        points.dedup_by_key(|point| point.size);
        points.retain(|point| stop.as_ref().is_none_or(|stop| point.size < stop.size));

        let costs = |cost: &dyn Fn(&Point) -> Option<f64>| -> Vec<(f64, f64)> {
            points.iter().filter_map(|point| Some((point.size as f64, cost(point)?))).collect()
        };
        let timeout = stop.as_ref().filter(|stop| stop.verdict == Verdict::TLE);
        let beyond = timeout.map(|stop| (stop.size as f64, limit.as_secs_f64() * 1e3));
        let time = fit(&costs(&|point| Some(point.time_ms)), beyond, PRECISION.0);
        let names: BTreeSet<&String> =
            points.iter().flat_map(|point| point.counts.keys()).collect();
        let count = |name: &String| {
            let counts = costs(&|point| point.counts.get(name)?.as_f64());
            (name.clone(), fit(&counts, None, PRECISION.1))
        };
        let counts = names.into_iter().map(count).collect();
        Curve { solution: name.to_owned(), inputs: self.inputs, points, stop, time, counts }
    }
}
