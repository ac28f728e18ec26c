//! Medians, with intervals that stay valid however often they are looked at.
//!
//! Sampling stops when the result is clear, and an ordinary interval that is checked after every
//! round excludes the truth sooner or later. These are confidence sequences: how many samples lie
//! below the true median is a fair coin's count of heads, whatever the noise looks like, and by
//! Ville's inequality a bet against that coin ever grows to `1 / RISK` with a chance of at most
//! `RISK`. The bet is the mixture of all biases under Jeffreys' prior.

use serde::Serialize;

/// The chance that a sequence ever misses the true median.
pub const RISK: f64 = 0.05;
/// With fewer samples, even their whole range is not that certain.
pub const LEAST_SAMPLES: usize = 7;
/// A ratio must be shown to pass this to be a difference: two builds of one source differ by less.
const LEAST_DIFFERENCE: f64 = 1.025;
/// A ratio that is shown to stay within this is a tie. It overlaps the last, so that sampling ends.
pub const TIE_MARGIN: f64 = 1.05;
/// With too few samples for an interval, only this gap in every one of them is a difference.
pub const PLAIN_GAP: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Interval {
    pub median: f64,
    pub low: f64,
    pub high: f64,
}

/// How one series of times stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Faster,
    Slower,
    Equal,
    Unclear,
}

fn sorted(samples: &[f64]) -> Vec<f64> {
    let mut samples = samples.to_vec();
    samples.sort_by(f64::total_cmp);
    samples
}

fn quantile(sorted: &[f64], share: f64) -> Option<f64> {
    let place = sorted.len().checked_sub(1)? as f64 * share;
    let (below, above) = (sorted[place.floor() as usize], sorted[place.ceil() as usize]);
    Some(below + (above - below) * place.fract())
}

pub fn median(samples: &[f64]) -> Option<f64> {
    quantile(&sorted(samples), 0.5)
}

/// The width of the middle half, as a share of the median.
pub fn spread(samples: &[f64]) -> Option<f64> {
    let sorted = sorted(samples);
    let [low, middle, high] = [0.25, 0.5, 0.75].map(|share| quantile(&sorted, share));
    Some((high? - low?) / middle.filter(|middle| *middle > 0.0)?)
}

/// With fewer than `LEAST_SAMPLES`, the interval is the samples' range.
pub fn interval(samples: &[f64]) -> Option<Interval> {
    let sorted = sorted(samples);
    let median = quantile(&sorted, 0.5)?;
    let outside = outside_each_end(sorted.len());
    Some(Interval { median, low: sorted[outside], high: sorted[sorted.len() - 1 - outside] })
}

/// The most heads among `count` tosses that still refute a fair coin.
fn outside_each_end(count: usize) -> usize {
    let log_bet_on_no_heads = (0..count).map(|i| ((2 * i + 1) as f64 / (i + 1) as f64).ln());
    let mut log_bet: f64 = log_bet_on_no_heads.sum();
    let one_more_refutes = |heads: &usize| {
        log_bet += ((*heads as f64 + 0.5) / ((count - heads) as f64 - 0.5)).ln();
        log_bet >= -RISK.ln()
    };
    (0..count / 2).take_while(one_more_refutes).count()
}

/// The ratio of two series of times, round by round, so that drift between rounds cancels.
pub fn ratio(times: &[f64], base: &[f64]) -> Option<Interval> {
    // A coarse clock may read zero.
    const LEAST_MS: f64 = 1e-6;
    let pairs = times.iter().zip(base);
    interval(&pairs.map(|(time, base)| time.max(LEAST_MS) / base.max(LEAST_MS)).collect::<Vec<_>>())
}

pub fn relation(times: &[f64], base: &[f64]) -> Relation {
    let Some(Interval { low, high, .. }) = ratio(times, base) else { return Relation::Unclear };
    let has_enough = times.len().min(base.len()) >= LEAST_SAMPLES;
    let gap = if has_enough { LEAST_DIFFERENCE } else { PLAIN_GAP };
    if has_enough && low > 1.0 / TIE_MARGIN && high < TIE_MARGIN {
        Relation::Equal
    } else if low > gap {
        Relation::Slower
    } else if high < 1.0 / gap {
        Relation::Faster
    } else {
        Relation::Unclear
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    /// A factor whose median is 1: bell-shaped, with a tenth of the draws far out on either side.
    pub fn noise(random: &mut ChaCha8Rng, deviation: f64) -> f64 {
        let bell: f64 = (0..3).map(|_| random.random_range(-1.0..1.0)).sum();
        (bell * deviation * if random.random_bool(0.1) { 12.0 } else { 1.0 }).exp()
    }

    /// How often each relation is the first clear one, when a look follows every round.
    fn outcomes(true_ratio: f64, deviation: f64, wanted: Relation) -> usize {
        let trial = |seed| {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            let (mut times, mut base) = (Vec::new(), Vec::new());
            let mut looks = (1..=120).map(|round| {
                let drift = 2.0 + (round as f64 / 9.0).sin();
                times.push(drift * true_ratio * noise(&mut random, deviation));
                base.push(drift * noise(&mut random, deviation));
                if round < LEAST_SAMPLES { Relation::Unclear } else { relation(&times, &base) }
            });
            looks.find(|relation| *relation != Relation::Unclear).unwrap_or(Relation::Unclear)
        };
        (0..200).filter(|seed| trial(*seed) == wanted).count()
    }

    #[test]
    fn the_ends_are_those_that_the_bet_gives() {
        // Worked out apart, from 2^n B(k + 1/2, n - k + 1/2) / pi >= 20.
        let ends = [(1, 0), (7, 0), (11, 0), (12, 1), (20, 3), (50, 13), (100, 33), (1000, 442)];
        for (count, outside) in ends {
            assert_eq!(outside_each_end(count), outside, "of {count}");
        }
        let samples: Vec<f64> = (1..=20).rev().map(f64::from).collect();
        assert_eq!(interval(&samples), Some(Interval { median: 10.5, low: 4.0, high: 17.0 }));
        assert_eq!(interval(&[]), None);
    }

    #[test]
    fn the_interval_holds_the_median_at_every_look() {
        let ever_misses = |seed: &u64| {
            let mut random = ChaCha8Rng::seed_from_u64(*seed);
            let samples: Vec<f64> = (0..100).map(|_| noise(&mut random, 0.3)).collect();
            let mut looks = (LEAST_SAMPLES..=100).filter_map(|count| interval(&samples[..count]));
            looks.any(|interval| interval.low > 1.0 || interval.high < 1.0)
        };
        let missed = (0..400).filter(ever_misses).count();
        assert!((1..=20).contains(&missed), "{missed} of 400");
    }

    #[test]
    fn equal_series_are_equal_despite_drift_and_outliers() {
        assert!(outcomes(1.0, 0.04, Relation::Equal) >= 195);
        assert!(outcomes(1.0, 0.3, Relation::Slower) + outcomes(1.0, 0.3, Relation::Faster) <= 8);
    }

    #[test]
    fn a_fifth_more_is_slower() {
        assert!(outcomes(1.2, 0.1, Relation::Slower) >= 198);
        assert!(outcomes(1.0 / 1.2, 0.1, Relation::Faster) >= 198);
    }

    #[test]
    fn a_real_but_negligible_difference_is_a_tie() {
        assert_eq!(outcomes(1.015, 0.002, Relation::Equal), 200);
    }

    #[test]
    fn a_few_samples_show_only_a_plain_gap() {
        assert_eq!(relation(&[1.5, 1.5], &[1.0, 1.0]), Relation::Unclear);
        assert_eq!(relation(&[1.0, 1.0], &[1.0, 1.0]), Relation::Unclear);
        assert_eq!(relation(&[3.0, 9.0], &[1.0, 1.0]), Relation::Slower);
        assert_eq!(relation(&[0.0; 7], &[0.0; 7]), Relation::Equal);
    }
}
