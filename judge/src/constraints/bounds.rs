//! The range that the rules leave to each length and value, with their relations followed:
//! `1 <= k <= len(nums) <= 100` gives both `k` and `len(nums)` the range 1 to 100.

use super::expr::{Expr, Term};
use super::number::Number;
use super::number::Operator::{self, Add, Divide, Max, Min, Multiply, Subtract};
use super::path::{Index, Path};
use super::rule::{Relation, Rule, Test};
use crate::value::Type;

/// Enough for any chain of relations that a statement holds.
const ROUNDS: usize = 8;
const ZERO: Number = Number::Int(0);

/// Both ends belong to it. An open end is infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: Number,
    pub high: Number,
}

/// Every legal input lies within these, but not everything within them is legal.
#[derive(Clone, Default)]
pub struct Bounds {
    known: Vec<(Term, Interval)>,
}

impl Interval {
    const ALL: Interval =
        Interval { low: Number::Float(f64::NEG_INFINITY), high: Number::Float(f64::INFINITY) };

    fn meet(self, other: Interval) -> Interval {
        Interval { low: Max.apply(self.low, other.low), high: Min.apply(self.high, other.high) }
    }

    fn span(self, other: Interval) -> Interval {
        Interval { low: Min.apply(self.low, other.low), high: Max.apply(self.high, other.high) }
    }

    fn apply(self, operator: Operator, other: Interval) -> Interval {
        let is_monotonic = match operator {
            Divide | Operator::Quotient => other.low > ZERO,
            Operator::Factorial => self.low >= ZERO,
            Operator::Power => self.low >= Number::Int(1),
            _ => operator != Operator::Remainder,
        };
        let corners = [self.low, self.high]
            .map(|own| [other.low, other.high].map(|other| operator.apply(own, other)));
        // Infinity less infinity says nothing, and the other corners then span everything.
        let corners = || corners.as_flattened().iter().copied().filter(|at| !at.as_f64().is_nan());
        let extreme = |which: Operator| corners().reduce(|a, b| which.apply(a, b));
        match extreme(Min).zip(extreme(Max)) {
            Some((low, high)) if is_monotonic => Interval { low, high },
            _ => Interval::ALL,
        }
    }
}

impl Bounds {
    /// The error is the index of a statement that leaves some value no room.
    pub fn of(rules: &[Rule], parameters: &[(String, Type)]) -> Result<Bounds, usize> {
        let mut bounds = Bounds::default();
        for rule in std::iter::repeat_n(rules, ROUNDS).flatten() {
            bounds.follow(&rule.test, parameters);
            if bounds.is_contradictory() {
                return Err(rule.statement);
            }
        }
        Ok(bounds)
    }

    /// Where most values lie: a rule counts whatever its condition, unless it contradicts others.
    pub fn usual(rules: &[Rule], parameters: &[(String, Type)]) -> Bounds {
        let mut bounds = Bounds::default();
        for rule in std::iter::repeat_n(rules, ROUNDS).flatten() {
            let test = match &rule.test {
                Test::When { then, .. } if let Test::Compare(_, Relation::Equal, _) = **then => {
                    continue;
                }
                Test::When { then, .. } => then,
                test => test,
            };
            let mut narrower = bounds.clone();
            narrower.follow(test, parameters);
            if !narrower.is_contradictory() {
                bounds = narrower;
            }
        }
        bounds
    }

    fn is_contradictory(&self) -> bool {
        self.known.iter().any(|(_, range)| range.low > range.high)
    }

    pub fn term(&self, term: &Term) -> Interval {
        let is_count = term.measure.is_count();
        let start = if is_count { Interval { low: ZERO, ..Interval::ALL } } else { Interval::ALL };
        let covering = self.known.iter().filter(|(known, _)| known.covers(term));
        covering.fold(start, |range, (_, known)| range.meet(*known))
    }

    pub fn expr(&self, expr: &Expr) -> Interval {
        match expr {
            Expr::Number(number) => Interval { low: *number, high: *number },
            Expr::Term(term) => self.term(term),
            Expr::Binary(operator, left, right) => {
                self.expr(left).apply(*operator, self.expr(right))
            }
        }
    }

    fn follow(&mut self, test: &Test, parameters: &[(String, Type)]) {
        let (left, relation, right) = match test {
            Test::Compare(left, relation, right) => (left, relation, right),
            Test::Any(alternatives) => return self.follow_any(alternatives, parameters),
            _ => return,
        };
        let paths = test.paths();
        // Such a rule leaves out the first or the last item.
        let is_shifted =
            |index: &Index| matches!(index, Index::Each { offset, .. } if *offset != 0);
        if *relation == Relation::Unequal || paths.iter().flat_map(|p| &p.indices).any(is_shifted) {
            return;
        }
        let is_whole = left.is_whole(parameters) && right.is_whole(parameters);
        let gap = Number::Int(i128::from(*relation == Relation::Less && is_whole));
        let (mut for_left, mut for_right) = (self.expr(right), self.expr(left));
        if *relation != Relation::Equal {
            for_left = Interval { high: Subtract.apply(for_left.high, gap), ..Interval::ALL };
            for_right = Interval { low: Add.apply(for_right.low, gap), ..Interval::ALL };
        }
        self.narrow(left, for_left, &paths, parameters);
        self.narrow(right, for_right, &paths, parameters);
    }

    /// Each value lies where one of the alternatives allows it to.
    fn follow_any(&mut self, alternatives: &[Vec<Test>], parameters: &[(String, Type)]) {
        let follow = |tests: &Vec<Test>| {
            let mut bounds = self.clone();
            tests.iter().for_each(|test| bounds.follow(test, parameters));
            Some(bounds).filter(|bounds| !bounds.is_contradictory())
        };
        let each: Vec<Bounds> = alternatives.iter().filter_map(follow).collect();
        let Some(first) = each.first() else { return };
        let span = |(term, _): &(Term, Interval)| {
            let ranges = each.iter().map(|bounds| bounds.term(term));
            Some((term.clone(), ranges.reduce(Interval::span)?))
        };
        self.known = first.known.iter().filter_map(span).collect();
    }

    fn narrow(&mut self, expr: &Expr, to: Interval, paths: &[&Path], kinds: &[(String, Type)]) {
        match expr {
            Expr::Term(term) if paths.iter().all(|path| self.exists_with(path, &term.path)) => {
                let mut range = self.term(term).meet(to);
                if term.is_whole(kinds) {
                    range.low = range.low.rounded(f64::ceil);
                    range.high = range.high.rounded(f64::floor);
                }
                self.known.retain(|(known, _)| known != term);
                self.known.push((term.clone(), range));
            }
            Expr::Binary(operator, left, right) => {
                let (of_left, of_right) = (self.expr(left), self.expr(right));
                let at_most = Interval { high: to.high, ..Interval::ALL };
                let (for_left, for_right) = match operator {
                    Add => (to.apply(Subtract, of_right), to.apply(Subtract, of_left)),
                    Subtract => (to.apply(Add, of_right), of_left.apply(Subtract, to)),
                    Multiply => (to.apply(Divide, of_right), to.apply(Divide, of_left)),
                    Divide if of_right.low > ZERO => (to.apply(Multiply, of_right), Interval::ALL),
                    Max => (at_most, at_most),
                    _ => return,
                };
                self.narrow(left, for_left, paths, kinds);
                self.narrow(right, for_right, paths, kinds);
            }
            _ => {}
        }
    }

    /// Whether `path` surely names something when `known` does. A rule on the items of an empty
    /// list says nothing: `0 <= edges[i][0] < n` does not make `n` positive.
    fn exists_with(&self, path: &Path, known: &Path) -> bool {
        path.indices.iter().enumerate().all(|(depth, index)| {
            let list = path.prefix(depth);
            let least = if let Index::Fixed(position) = index { position + 1 } else { 1 };
            let is_shared = known.indices.len() > depth
                && list.leads_to(known)
                && (least == 1 || known.indices[depth] == *index);
            let is_in_step =
                index.variable().is_some_and(|own| known.variables().any(|v| v == own));
            let length = self.term(&Term::length(list));
            is_shared || is_in_step || length.low >= Number::Int(least as i128)
        })
    }
}
