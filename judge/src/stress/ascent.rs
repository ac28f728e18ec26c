//! Explains a timeout, by timing the solution on like inputs of rising size.
//!
//! This also finds a smaller input that times out. Cutting down the large one would take the whole
//! time limit for each step, while runs on the way up are short.

use super::kit::Kit;
use super::scale::{Dial, Effort};
use super::trial::{Failure, Outcome, Trial};
use crate::error::Result;
use crate::verdict::Verdict;

/// Below this many milliseconds, a time says little of the growth.
const NOISE_MS: f64 = 1.0;
/// Up to this size, the steps are short and each is searched for its costliest input.
const SMALL: usize = 24;
/// Each step should take this many times as long as the one before.
const STRIDE: f64 = 4.0;
/// A step that would take more than this part of the time limit goes for the timeout instead.
const LAST_STEP: f64 = 0.3;
/// The part of the budget that the search at one size gets.
const SHARE: f64 = 0.01;

pub struct Ascent {
    /// What the sizes measure, such as `len(nums)`.
    pub label: String,
    /// Sizes, each with the milliseconds of its costliest input.
    pub points: Vec<(usize, f64)>,
}

/// None where the input has no size that can be turned down.
pub fn ascend(
    failure: &mut Failure,
    kit: &Kit,
    trial: &mut Trial,
    seed: u64,
) -> Result<Option<Ascent>> {
    let Some((dial, top)) = Dial::along(kit, &failure.input)? else { return Ok(None) };
    let (stop, patience) = (trial.stop, trial.entrants[failure.culprit].patience);
    let (mut ascent, mut models) =
        (Ascent { label: dial.label.clone(), points: Vec::new() }, vec![failure.input.clone()]);
    let (mut setting, mut settings) = (dial.least, Vec::new());
    while setting < top && !stop.is_due() {
        let latest_ms = settings.last().map_or(0.0, |(_, ms)| *ms);
        let proposals = match () {
            () if setting <= SMALL && latest_ms < SHARE * stop.budget.as_secs_f64() * 1e3 => 400,
            () if latest_ms < 20.0 * NOISE_MS => 4,
            () => 2,
        };
        let effort = Effort { proposals, time: stop.budget.mul_f64(SHARE) };
        let entrant = &mut trial.entrants[failure.culprit];
        match dial.worst(setting, &models, &mut entrant.runner, effort, seed)? {
            Some(probe) if probe.result.verdict == Verdict::TLE => {
                entrant.timeout = Some((probe.input.fingerprint(), probe.result));
                match trial.attempt(&probe.input)? {
                    Outcome::Failed(smaller) if smaller.is_like(failure) => *failure = *smaller,
                    _ => {}
                }
                break;
            }
            Some(probe) if !probe.has_failed() => {
                settings.push((setting, probe.milliseconds()));
                ascent.points.push((dial.size(setting, &probe.input), probe.milliseconds()));
                models = vec![probe.input, failure.input.clone()];
            }
            _ => {}
        }
        let patience_ms = patience.as_secs_f64() * 1e3;
        let next = match settings[..] {
            [.., (before, earlier), (size, ms)]
                if size == setting && earlier > NOISE_MS / 4.0 && ms > NOISE_MS.max(earlier) =>
            {
                let power = ((ms / earlier).ln() / (size as f64 / before as f64).ln()).max(1.0);
                let is_last = ms * STRIDE > LAST_STEP * patience_ms / 2.0;
                if is_last && stop.elapsed() + patience > stop.budget {
                    break;
                }
                let factor = if is_last { 1.5 * patience_ms / ms } else { STRIDE };
                (size + 1).max((size as f64 * factor.powf(1.0 / power)).round() as usize)
            }
            _ => setting * 2,
        };
        // One size whose costliest input was missed must not send the next far ahead.
        setting = if setting < SMALL { next.min(setting + 1 + setting / 12) } else { next };
    }
    Ok(Some(ascent))
}
