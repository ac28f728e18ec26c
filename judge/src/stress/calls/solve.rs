//! Mends a broken comparison by solving it for one of its terms.

use super::maker::Maker;
use super::repair::Aim;
use super::sequence::length;
use super::shape::{MOST_ATOMS, Shape, from_steps, steps};
use crate::constraints::{Binding, Measure, Number, Operator, Relation, Term, Test};
use crate::value::Value;
use rand::RngExt;
use rand::seq::SliceRandom;

/// For this many rounds, values give way to lengths and items to the parameters that bound them.
const ORDERLY_ROUNDS: usize = 3;
/// How far to look step by step, which also serves `!=` and `%`.
const NEIGHBOURHOOD: i128 = 12;

type Readings<'t> = Vec<(&'t Term, Option<Number>)>;

/// A term's new value, in steps.
struct Move<'t> {
    term: &'t Term,
    from: i128,
    to: i128,
    is_enough: bool,
}

impl Maker<'_> {
    pub fn mend_comparison(
        &mut self,
        test: &Test,
        breaches: &[Binding],
        arguments: &mut [Value],
        aim: Aim,
        round: usize,
    ) {
        let mut readings: Readings = test
            .terms()
            .into_iter()
            .map(|term| (term, term.read(arguments, &breaches[0])))
            .collect();
        for binding in breaches {
            for (term, reading) in &mut readings {
                if term.path.variables().next().is_some() {
                    *reading = term.read(arguments, binding);
                }
            }
            readings.shuffle(self.random);
            if round < ORDERLY_ROUNDS {
                let rank =
                    |term: &Term| (term.path.variables().count(), term.measure == Measure::Value);
                readings.sort_by_key(|(term, _)| std::cmp::Reverse(rank(term)));
            }
            let movable = readings.iter().filter(|(term, _)| term.measure != Measure::Position);
            let moves = movable.filter_map(|(term, _)| self.solve(test, term, &readings, aim));
            let grows = |step: &Move| aim == Aim::Nearest && step.to.abs() > step.from.abs();
            let Some(step) = moves.min_by_key(|step| (!step.is_enough, grows(step))) else {
                continue;
            };
            let shape = self.space.shape(&step.term.path, binding);
            let number = from_steps(step.to, step.term.is_whole(&self.space.parameters));
            if let Some(value) = step.term.path.get_mut(arguments, binding) {
                self.set(step.term.measure, shape, value, number);
            }
            // The other breaches were found with its old value.
            if step.term.path.variables().next().is_none() || self.is_exhausted() {
                return;
            }
        }
    }

    /// None if the test holds by now, or if this term cannot bring it any nearer.
    fn solve<'t>(
        &mut self,
        test: &Test,
        term: &'t Term,
        readings: &Readings,
        aim: Aim,
    ) -> Option<Move<'t>> {
        let Test::Compare(left, relation, right) = test else { return None };
        let is_whole = term.is_whole(&self.space.parameters);
        let reading = |wanted: &Term| readings.iter().find(|(term, _)| *term == wanted)?.1;
        let gap = |steps: i128| {
            let read = |other: &Term| {
                if other == term { Some(from_steps(steps, is_whole)) } else { reading(other) }
            };
            Some(Operator::Subtract.apply(left.evaluate(&read)?, right.evaluate(&read)?))
        };
        let holds = |steps: i128| gap(steps).is_some_and(|gap| relation.holds(gap, Number::Int(0)));
        if relation.holds(left.evaluate(&reading)?, right.evaluate(&reading)?) {
            return None;
        }
        let range = self.space.bounds.term(term);
        let (low, mut high) =
            (steps(range.low, is_whole, f64::ceil), steps(range.high, is_whole, f64::floor));
        if term.measure.is_count() {
            high = high.min(MOST_ATOMS as i128);
        }
        let from = steps(reading(term)?, is_whole, f64::round);
        let start = from.min(high).max(low);
        let near = (0..=NEIGHBOURHOOD).flat_map(|by| [start - by, start + by]);
        let has_crossed = |steps: i128| {
            let side = |steps| gap(steps).map(|gap| gap > Number::Int(0));
            holds(steps) || *relation == Relation::Equal && side(steps) != side(start)
        };
        let far = [low, high].into_iter().filter(|end| has_crossed(*end));
        let far = far.map(|end| bisect(start, end, has_crossed));
        let Some(nearest) = near.chain(far).find(|to| (low..=high).contains(to) && holds(*to))
        else {
            // Another term will have to go the rest of the way.
            let miss = |steps: &i128| gap(*steps).map_or(f64::INFINITY, |gap| gap.as_f64().abs());
            let shift = self.random.random_range(1..=start.abs().max(2));
            let tries = [from, (start - shift).max(low), (start + shift).min(high)];
            let to = tries.into_iter().min_by(|a, b| miss(a).total_cmp(&miss(b)))?;
            return (to != from).then_some(Move { term, from, to, is_enough: false });
        };
        // Otherwise every mended value would sit on the edge.
        let beyond = (nearest - from).signum() * self.random.random_range(0..=nearest.abs().max(2));
        let spread = (nearest + beyond).min(high).max(low);
        let spreads = aim == Aim::Anywhere && term.measure == Measure::Value && holds(spread);
        Some(Move { term, from, to: if spreads { spread } else { nearest }, is_enough: true })
    }

    fn set(&mut self, measure: Measure, shape: &Shape, value: &mut Value, number: Number) {
        let count = number.as_f64() as usize;
        match measure {
            Measure::Value => *value = number.to_value(),
            Measure::Length => self.resize(shape, value, count),
            Measure::Depth => self.set_depth(shape, value, count),
            Measure::Sum if shape.is_sequence() => self.share_out(measure, shape, value, number),
            Measure::Sum => *value = number.to_value(),
            Measure::Count(token) => self.set_count(token, shape, value, count),
            Measure::Unique => self.set_unique(shape, value, count),
            Measure::Repeats => self.set_repeats(shape, value, count),
            Measure::Words => self.set_words(shape, value, count),
            Measure::Greatest | Measure::Least => {
                self.set_extreme(measure == Measure::Greatest, shape, value, &number.to_value());
            }
            Measure::Digits => *value = shape.number(10i128.pow(count.clamp(1, 30) as u32 - 1)),
            Measure::Position => {}
            Measure::TotalLength => self.share_out(Measure::Length, shape, value, number),
        }
    }

    /// Moves a list's items within their ranges until their measures add up to a total: first by
    /// equal shares, and then by whatever is left.
    fn share_out(&mut self, measure: Measure, shape: &Shape, list: &mut Value, total: Number) {
        let Value::List(items) = list else { return };
        let is_whole = shape.item(usize::MAX).is_whole();
        let size =
            |item: &Value| measure.of(item).map(|number| steps(number, is_whole, f64::round));
        let mut missing =
            steps(total, is_whole, f64::round) - items.iter().filter_map(size).sum::<i128>();
        let count = items.len();
        for turn in 0..2 * count {
            let (item, shape) = (&mut items[turn % count], shape.item(turn % count));
            let Some(now) = size(item) else { continue };
            let sharers = count.saturating_sub(turn).max(1) as i128;
            let (low, high) = match measure {
                Measure::Sum if shape.is_sequence() => {
                    let (cell, cells) = (shape.item(usize::MAX), length(item) as i128);
                    (cell.low * cells, cell.high * cells)
                }
                _ => (shape.low, shape.high),
            };
            let next = (now + missing / sharers).clamp(low, high);
            if next != now {
                missing -= next - now;
                self.set(measure, shape, item, from_steps(next, is_whole));
            }
        }
    }
}

/// The point nearest to `outside` at which `is_inside` holds, given that it does at `inside`.
fn bisect(mut outside: i128, mut inside: i128, is_inside: impl Fn(i128) -> bool) -> i128 {
    while (inside - outside).abs() > 1 {
        let middle = outside.midpoint(inside);
        *(if is_inside(middle) { &mut inside } else { &mut outside }) = middle;
    }
    inside
}
