//! Finds the inputs of the curves: some for each size, from the least up to the first failure.

use super::statistics;
use crate::error::Result;
use crate::grade::Runner;
use crate::stress::{Dial, Effort, Input, Probe};
use serde::Serialize;
use std::time::{Duration, Instant};

const SETTINGS: usize = 14;
/// So many typical inputs stand for a size, or down to the second figure where they take this long.
const TYPICAL_INPUTS: (usize, usize, Duration) = (151, 3, Duration::from_millis(700));
/// A typical input is known to lie above the median once it has taken this long, and so many times
/// the median so far.
const OUTLYING: (Duration, f64) = (Duration::from_millis(250), 20.0);
/// What such inputs may take at one size, beside the others' time.
const OUTLIERS_TIME: Duration = Duration::from_secs(2);
/// For the worst input of a size: on the way up, and when a larger one is tried as its model.
const PROPOSALS: (usize, usize) = (1000, 12);
const MOST_EXCHANGED: usize = 4;
/// A step is shortened if the last one's slope would raise the cost by more than this factor.
const MOST_RISE: f64 = 10.0;
/// But not below this factor of the size, nor for a rise among times under the second figure.
const LEAST_STRIDE: f64 = 1.05;
const NOISE_MS: f64 = 0.005;
/// Each failure may take a whole time limit.
const MOST_FAILURES: usize = 2;
/// A failure this soon after the last point leaves no room for more.
const CLOSE_ENOUGH: f64 = 1.3;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(into = "&str")]
pub enum Inputs {
    /// The same for every solution.
    Typical,
    /// Each solution's own.
    Worst,
}

impl Inputs {
    pub const ALL: [Inputs; 2] = [Inputs::Typical, Inputs::Worst];

    pub fn name(self) -> &'static str {
        if self == Inputs::Typical { "typical" } else { "worst" }
    }
}

impl From<Inputs> for &'static str {
    fn from(inputs: Inputs) -> &'static str {
        inputs.name()
    }
}

pub struct Sweep<'a, 'b> {
    pub dial: &'b Dial<'a>,
    /// For each solution's search for worst inputs.
    pub budget: Duration,
    pub seed: u64,
}

/// One solution's inputs of one kind.
#[derive(Default)]
pub struct Swept {
    /// By rising setting.
    pub passed: Vec<Step>,
    pub failed: Option<(usize, Probe)>,
    failures: usize,
    /// The greatest setting below any failure that has been tried.
    reached: usize,
}

pub struct Step {
    pub setting: usize,
    /// At least one.
    pub probes: Vec<Probe>,
    /// Typical inputs that failed or were cut short. They count as slower than all the others.
    pub outliers: Vec<Input>,
}

impl Sweep<'_, '_> {
    /// For each runner. `observe` is told what share of the settings is done.
    pub fn typical(&self, runners: &mut [Runner], observe: impl Fn(f64)) -> Result<Vec<Swept>> {
        let (most, least, time) = TYPICAL_INPUTS;
        let settings = self.dial.settings(SETTINGS);
        let mut all: Vec<Swept> = runners.iter().map(|_| Swept::default()).collect();
        while let Some(setting) = all.iter().filter_map(|swept| swept.next(&settings)).min() {
            runners.iter().try_for_each(Runner::ensure_wanted)?;
            observe(1.0 - left(&settings, setting) as f64 / settings.len() as f64);
            let takes_part =
                |swept: &Swept| swept.next(&settings).is_some() && swept.reached < setting;
            let entered =
                all.iter_mut().zip(runners.iter_mut()).filter(|(swept, _)| takes_part(swept));
            let start = || Step { setting, probes: Vec::new(), outliers: Vec::new() };
            let mut entered =
                Vec::from_iter(entered.map(|(swept, runner)| (swept, runner, start())));
            let (inputs, started) = (self.dial.typical(setting, most, self.seed)?, Instant::now());
            let mut on_outliers = Duration::ZERO;
            for (count, input) in inputs.iter().enumerate() {
                if count >= least
                    && (started.elapsed() > time + on_outliers || on_outliers > OUTLIERS_TIME)
                {
                    break;
                }
                for (swept, runner, step) in &mut entered {
                    on_outliers += step.add_typical(input, runner, swept.passed.last());
                }
            }
            for (swept, runner, mut step) in entered {
                // The median is then an outlier, which gets the whole time limit.
                if step.outliers.len() > step.probes.len() {
                    let whole = step.outliers.drain(..).take(1).map(|own| Probe::run(own, runner));
                    step.probes = whole.collect();
                }
                swept.record(step);
            }
        }
        Ok(all)
    }

    /// It starts from the solution's typical inputs, and so is never milder than they are.
    pub fn worst(
        &self,
        runner: &mut Runner,
        typical: &Swept,
        observe: impl Fn(f64),
    ) -> Result<Swept> {
        let (settings, started) = (self.dial.settings(SETTINGS), Instant::now());
        let mut swept = Swept { failed: typical.failed.clone(), ..Swept::default() };
        while let Some(setting) = swept.next(&settings) {
            runner.ensure_wanted()?;
            let left = left(&settings, setting);
            observe(1.0 - left as f64 / settings.len() as f64);
            // Most explosions end a curve early, and need the time more than the sizes after them.
            let time = self.budget.saturating_sub(started.elapsed()) / left.div_ceil(2) as u32;
            let models = swept.passed.last().map(Step::inputs).unwrap_or_default();
            let effort = Effort { proposals: PROPOSALS.0, time };
            let mut probes = self.dial.worst(setting, &models, runner, effort, self.seed)?;
            if let Some(ordinary) = typical.passed.iter().find(|step| step.setting == setting) {
                let outlier =
                    ordinary.outliers.first().filter(|_| !probes.iter().any(Probe::has_failed));
                probes.extend(outlier.map(|input| Probe::run(input.clone(), runner)));
                probes.push(ordinary.costliest().clone());
            }
            swept.record(Step { setting, probes, outliers: Vec::new() });
        }
        self.hand_down(runner, &mut swept)?;
        Ok(swept)
    }

    /// A bad kind of input that was found late would show as a jump, which looks like an explosion.
    /// So each size also tries the worst inputs of the next.
    fn hand_down(&self, runner: &mut Runner, swept: &mut Swept) -> Result<()> {
        let effort = Effort { proposals: PROPOSALS.1, time: Duration::ZERO };
        for larger in (1..swept.passed.len()).rev() {
            let (setting, own) = (swept.passed[larger - 1].setting, &swept.passed[larger].probes);
            let slowest = own.iter().max_by(|a, b| a.milliseconds().total_cmp(&b.milliseconds()));
            let models = [swept.passed[larger].costliest()].into_iter().chain(slowest);
            let models: Vec<Input> = models.map(|probe| probe.input.clone()).collect();
            let mut probes = self.dial.worst(setting, &models, runner, effort, self.seed)?;
            if let Some(failed) = probes.pop_if(|probe| probe.has_failed()) {
                swept.passed.truncate(larger - 1);
                swept.failed = Some((setting, failed));
                break;
            }
            swept.passed[larger - 1].probes.extend(probes);
        }
        Ok(())
    }
}

/// A luckier search must not make its solution look slower. So where a curve of worst inputs ends,
/// its solution also gets the costliest that were found for the others at that size.
pub fn exchange(worst: &mut [Swept], runners: &mut [Runner]) {
    let steps = worst
        .iter()
        .enumerate()
        .flat_map(|(finder, own)| own.passed.iter().map(move |step| (finder, step)));
    let ends = Vec::from_iter(worst.iter().filter_map(|own| Some(own.passed.last()?.setting)));
    let steps = steps.filter(|(_, step)| ends.contains(&step.setting));
    let mut found = Vec::from_iter(
        steps.map(|(finder, step)| (finder, step.setting, step.costliest().clone())),
    );
    found.sort_by(|a, b| b.2.milliseconds().total_cmp(&a.2.milliseconds()));
    for (own, (swept, runner)) in worst.iter_mut().zip(runners).enumerate() {
        let Some(mut last) = swept.passed.pop() else { continue };
        let others =
            found.iter().filter(|(finder, setting, _)| *finder != own && *setting == last.setting);
        for (.., probe) in others.take(MOST_EXCHANGED) {
            if !last.probes.iter().any(Probe::has_failed) {
                last.probes.push(Probe::run(probe.input.clone(), runner));
            }
        }
        swept.record(last);
    }
}

/// How many of the settings remain, this one included.
fn left(settings: &[usize], setting: usize) -> usize {
    settings.iter().filter(|later| **later >= setting).count()
}

impl Step {
    /// `before` is the last size's step. Returns the time that an outlier took.
    fn add_typical(
        &mut self,
        input: &Input,
        runner: &mut Runner,
        before: Option<&Step>,
    ) -> Duration {
        if self.probes.iter().any(Probe::has_failed) {
            return Duration::ZERO;
        }
        let (limit, started) = (runner.time_limit, Instant::now());
        if let Some(median) = self.median_ms().or(before.and_then(Step::median_ms)) {
            let patience = OUTLYING.0 + Duration::from_secs_f64(median * OUTLYING.1 / 1e3);
            runner.time_limit = limit.min(patience);
        }
        let probe = Probe::run(input.clone(), runner);
        let was_cut = std::mem::replace(&mut runner.time_limit, limit) < limit;
        // If the very first fails within the whole limit, more failures would each take as long.
        if !probe.has_failed() || !was_cut && self.probes.is_empty() {
            self.probes.push(probe);
            return Duration::ZERO;
        }
        self.outliers.push(probe.input);
        started.elapsed()
    }

    fn median_ms(&self) -> Option<f64> {
        statistics::median(&Vec::from_iter(self.probes.iter().map(Probe::milliseconds)))
    }

    fn inputs(&self) -> Vec<Input> {
        self.probes.iter().map(|probe| probe.input.clone()).collect()
    }

    fn costliest(&self) -> &Probe {
        let costliest = self.probes.iter().max_by(|a, b| a.cost().total_cmp(&b.cost()));
        costliest.unwrap_or(&self.probes[0])
    }
}

impl Swept {
    fn record(&mut self, step: Step) {
        if let Some(failed) = step.probes.iter().find(|probe| probe.has_failed()) {
            (self.failed, self.failures) =
                (Some((step.setting, failed.clone())), self.failures + 1);
        } else {
            self.reached = step.setting;
            self.passed.extend(Some(step).filter(|step| !step.probes.is_empty()));
        }
    }

    /// The next of the settings, or an earlier one where the cost is rising steeply or a failure
    /// lies ahead.
    fn next(&self, settings: &[usize]) -> Option<usize> {
        let reached = self.reached;
        let planned = *settings.iter().find(|setting| **setting > reached)?;
        let failed = self.failed.as_ref().map_or(usize::MAX, |(failed, _)| *failed);
        let Some(last) = self.passed.last() else { return (planned < failed).then_some(planned) };
        let is_close = failed <= reached + 1 || (failed as f64) < reached as f64 * CLOSE_ENOUGH;
        if is_close || self.failures == MOST_FAILURES {
            return None;
        }
        let mut most =
            last.setting as f64 * MOST_RISE.powf(1.0 / self.slope().max(0.1)).max(LEAST_STRIDE);
        if planned >= failed {
            most = most.min((failed as f64 * reached as f64).sqrt());
        }
        Some((most.round() as usize).clamp(reached + 1, planned.min(failed - 1)))
    }

    /// With both axes logarithmic, over the last sizes that lie far enough apart to show it. A
    /// count's is taken where there is one.
    fn slope(&self) -> f64 {
        let Some((to, before)) = self.passed.split_last() else { return 0.0 };
        let is_apart = |step: &&Step| step.setting as f64 * LEAST_STRIDE <= to.setting as f64;
        let Some(from) = before.iter().rfind(is_apart) else { return 0.0 };
        let (earlier, later) = (from.costliest(), to.costliest());
        let rise = match earlier.count().filter(|count| *count > 0.0).zip(later.count()) {
            Some((earlier, later)) => later / earlier,
            None => later.milliseconds().max(NOISE_MS) / earlier.milliseconds().max(NOISE_MS),
        };
        rise.min(1e6).ln() / (to.setting as f64 / from.setting as f64).ln()
    }
}
