//! Finds the inputs of one curve: one for each size, from the least up to the first failure.

use crate::error::Result;
use crate::grade::Runner;
use crate::stress::{Dial, Effort, Input, Probe};
use serde::Serialize;
use std::time::{Duration, Instant};

const SETTINGS: usize = 14;
/// Of this many typical inputs, the one with the median cost stands for the size.
const TYPICAL_INPUTS: usize = 5;
/// For the worst input of a size: on the way up, and when a larger one is tried as its model.
const PROPOSALS: (usize, usize) = (250, 8);
/// A step is shortened if the last one's slope would raise the cost by more than this factor.
const MOST_RISE: f64 = 10.0;
/// Each failure may take a whole time limit.
const MOST_FAILURES: usize = 3;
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
    pub runner: &'b mut Runner<'a>,
    pub inputs: Inputs,
    /// For the search for worst inputs.
    pub budget: Duration,
    pub seed: u64,
}

/// Probes with their settings.
#[derive(Default)]
pub struct Swept {
    /// By rising setting.
    pub passed: Vec<(usize, Probe)>,
    pub failed: Option<(usize, Probe)>,
}

impl Sweep<'_, '_> {
    /// `observe` is told what share of the settings is done.
    pub fn run(&mut self, observe: impl Fn(f64)) -> Result<Swept> {
        let (settings, started) = (self.dial.settings(SETTINGS), Instant::now());
        let (mut swept, mut failures, mut reached) = (Swept::default(), 0, 0);
        while let Some(setting) =
            swept.next(&settings, reached).filter(|_| failures < MOST_FAILURES)
        {
            let left = settings.iter().filter(|later| **later >= setting).count();
            observe(1.0 - left as f64 / settings.len() as f64);
            // Most explosions end a curve early, and need the time more than the sizes after them.
            let time = self.budget.saturating_sub(started.elapsed()) / left.div_ceil(2) as u32;
            let model = swept.passed.last().map(|(_, probe)| &probe.input);
            match self.probe(setting, model, Effort { proposals: PROPOSALS.0, time })? {
                Some(probe) if probe.has_failed() => {
                    (swept.failed, failures) = (Some((setting, probe)), failures + 1);
                }
                probe => {
                    swept.passed.extend(probe.map(|probe| (setting, probe)));
                    reached = setting;
                }
            }
        }
        if self.inputs == Inputs::Worst {
            self.hand_down(&mut swept)?;
        }
        Ok(swept)
    }

    fn probe(
        &mut self,
        setting: usize,
        model: Option<&Input>,
        effort: Effort,
    ) -> Result<Option<Probe>> {
        if self.inputs == Inputs::Worst {
            return self.dial.worst(
                setting,
                model.map_or(&[], std::slice::from_ref),
                self.runner,
                effort,
                self.seed,
            );
        }
        let mut probes = Vec::new();
        for input in self.dial.typical(setting, TYPICAL_INPUTS, self.seed)? {
            match Probe::run(input, self.runner) {
                probe if probe.has_failed() => return Ok(Some(probe)),
                probe => probes.push(probe),
            }
        }
        probes.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
        let middle = probes.len() / 2;
        Ok(probes.into_iter().nth(middle))
    }

    /// A bad kind of input that was found late would show as a jump, which looks like an explosion.
    /// So each size also tries the worst input of the next.
    fn hand_down(&mut self, swept: &mut Swept) -> Result<()> {
        let effort = Effort { proposals: PROPOSALS.1, time: Duration::ZERO };
        for larger in (1..swept.passed.len()).rev() {
            let (setting, own) = &swept.passed[larger - 1];
            let (setting, model) = (*setting, &swept.passed[larger].1.input);
            match self.probe(setting, Some(model), effort)? {
                Some(probe) if probe.has_failed() => {
                    swept.passed.truncate(larger - 1);
                    swept.failed = Some((setting, probe));
                    break;
                }
                Some(probe) if probe.cost() > own.cost() => swept.passed[larger - 1].1 = probe,
                _ => {}
            }
        }
        Ok(())
    }
}

impl Swept {
    /// The next of the settings, or an earlier one where the cost is rising steeply or a failure
    /// lies ahead.
    fn next(&self, settings: &[usize], reached: usize) -> Option<usize> {
        let planned = *settings.iter().find(|setting| **setting > reached)?;
        let Some((last, _)) = self.passed.last() else {
            return self.failed.is_none().then_some(planned);
        };
        let mut most = *last as f64 * MOST_RISE.powf(1.0 / self.slope().max(0.1));
        if let Some((failed, _)) = &self.failed {
            if *failed <= reached + 1 || (*failed as f64) < reached as f64 * CLOSE_ENOUGH {
                return None;
            }
            most = most.min((*failed as f64 * reached as f64).sqrt());
        }
        Some((most.round() as usize).clamp(reached + 1, planned))
    }

    /// Of the last step, with both axes logarithmic. A count's is taken where there is one.
    fn slope(&self) -> f64 {
        let [.., (from, earlier), (to, later)] = &self.passed[..] else { return 0.0 };
        let rise = match earlier.cost() > 0.0 {
            true => later.cost() / earlier.cost(),
            false => later.milliseconds() / earlier.milliseconds(),
        };
        rise.min(1e6).ln() / (*to as f64 / *from as f64).ln()
    }
}
