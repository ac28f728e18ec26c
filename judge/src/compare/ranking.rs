//! Who leads, who is beaten, and who needs more rounds.

use super::statistics::{self, Interval, LEAST_SAMPLES, Relation};
use serde::Serialize;

/// A beaten solution is timed until its ratio's ends are this close, if it has the time.
const NARROW_ENOUGH: f64 = 1.15;

/// One solution's time in each round that it took part in.
#[derive(Clone)]
pub struct Series {
    pub times: Vec<f64>,
    /// It has passed every case, so it may be named the fastest.
    pub is_right: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// Shown to be faster than every other right solution.
    Fastest,
    /// Shown to be within the margin of the best, or the best among such.
    Tied,
    /// Shown neither to be slower than the best nor to be within the margin.
    Unclear,
    Slower,
    /// It failed a case, or could not run.
    Unranked,
}

pub struct Rank {
    pub standing: Standing,
    /// To the best right solution.
    pub ratio: Option<Interval>,
}

/// The right solution that wins its paired rounds against the others.
fn leader(all: &[Series]) -> Option<usize> {
    let right =
        (0..all.len()).filter(|index| all[*index].is_right && !all[*index].times.is_empty());
    right.reduce(|best, other| {
        let ratio = statistics::ratio(&all[other].times, &all[best].times);
        if ratio.is_some_and(|ratio| ratio.median < 1.0) { other } else { best }
    })
}

pub fn rank(all: &[Series]) -> Vec<Rank> {
    let leader = leader(all);
    let best = leader.map_or(&[][..], |leader| &all[leader].times);
    let against_best = |(index, series): (usize, &Series)| {
        let standing = match statistics::relation(&series.times, best) {
            _ if !series.is_right => Standing::Unranked,
            _ if Some(index) == leader => Standing::Fastest,
            Relation::Slower => Standing::Slower,
            Relation::Equal => Standing::Tied,
            Relation::Faster | Relation::Unclear => Standing::Unclear,
        };
        Rank { standing, ratio: statistics::ratio(&series.times, best) }
    };
    let mut ranks: Vec<Rank> = all.iter().enumerate().map(against_best).collect();
    let is_held = |standing: &Standing| ranks.iter().any(|rank| rank.standing == *standing);
    if let Some((leader, shared)) =
        leader.zip([Standing::Unclear, Standing::Tied].into_iter().find(is_held))
    {
        ranks[leader].standing = shared;
    }
    ranks
}

/// Whether each solution takes part in the next round. One that is `costly` has had its share of
/// the budget, and goes on only while its standing is open.
pub fn still_needed(all: &[Series], is_costly: impl Fn(usize) -> bool) -> Vec<bool> {
    let ranks = rank(all);
    let is_open = |index: usize| match (ranks[index].standing, ranks[index].ratio) {
        _ if all[index].times.len() < LEAST_SAMPLES => true,
        (Standing::Unclear, _) => true,
        (Standing::Slower, Some(ratio)) => {
            ratio.high > ratio.low * NARROW_ENOUGH && !is_costly(index)
        }
        _ => false,
    };
    let is_any_open = (0..all.len()).any(is_open);
    // Whoever may yet be the best is the base of the others' ratios, and must share their rounds.
    let may_lead =
        |index: usize| matches!(ranks[index].standing, Standing::Fastest | Standing::Tied);
    (0..all.len()).map(|index| is_open(index) || is_any_open && may_lead(index)).collect()
}

#[cfg(test)]
mod tests {
    use super::super::statistics::tests::noise;
    use super::Standing::*;
    use super::*;
    use rand::SeedableRng;

    /// Samples solutions of the given true times until none is needed.
    fn race(solutions: &[(f64, bool)]) -> (Vec<Standing>, Vec<usize>) {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let start = |(_, is_right): &(f64, bool)| Series { times: Vec::new(), is_right: *is_right };
        let mut all: Vec<Series> = solutions.iter().map(start).collect();
        let mut needed = vec![true; all.len()];
        while needed.contains(&true) {
            for index in (0..needed.len()).filter(|index| needed[*index]) {
                all[index].times.push(solutions[index].0 * noise(&mut random, 0.05));
            }
            needed = still_needed(&all, |_| false);
        }
        let standings = rank(&all).iter().map(|rank| rank.standing).collect();
        (standings, all.iter().map(|series| series.times.len()).collect())
    }

    #[test]
    fn a_wrong_solution_is_never_the_fastest() {
        assert_eq!(race(&[(1.0, false), (3.0, true), (2.0, true)]).0, [Unranked, Slower, Fastest]);
        assert_eq!(
            race(&[(1.0, false), (2.0, false)]),
            (vec![Unranked; 2], vec![LEAST_SAMPLES; 2])
        );
    }

    #[test]
    fn the_rounds_go_to_the_close_contest() {
        let (standings, rounds) = race(&[(50.0, true), (1.0, true), (1.0, true)]);
        assert_eq!(standings, [Slower, Tied, Tied]);
        assert!(rounds[0] < rounds[1] && rounds[1] == rounds[2], "{rounds:?}");
    }

    #[test]
    fn one_open_rival_leaves_nobody_the_fastest() {
        let series = |times: [f64; 7]| Series { times: times.into(), is_right: true };
        let all = [[1.0; 7], [0.9, 1.3, 1.3, 1.3, 1.3, 1.3, 1.3], [2.0; 7]].map(series);
        let standings: Vec<Standing> = rank(&all).iter().map(|rank| rank.standing).collect();
        assert_eq!(standings, [Unclear, Unclear, Slower]);
    }
}
