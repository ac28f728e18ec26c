//! What the rules and the examples say about each part of an input, gathered for quick look-up.

use super::Space;
use crate::constraints::{
    Binding, Expr, Index, Interval, Measure, Number, Path, Relation, Term, Test,
};
use crate::value::{Type, Value};
use std::collections::BTreeSet;

/// A made input holds about this many numbers and letters at most.
pub const MOST_ATOMS: usize = 1_000_000;

/// Made floats are multiples of one over this.
const FLOAT_STEPS: f64 = 1e5;
/// Far beyond any `long`, and far from overflowing.
pub const FARTHEST: i128 = 1 << 100;

#[derive(Clone)]
pub struct Shape {
    pub kind: Type,
    /// The range of a sequence's length, or of a number in its `steps`.
    pub low: i128,
    pub high: i128,
    /// Shapes of one tie are equal in length, or in value if they are numbers.
    pub tie: Option<usize>,
    /// Sorted.
    pub alphabet: Vec<char>,
    /// The only values that it may have, unless there are none.
    pub choices: Vec<Value>,
    /// Of a list's items, or of a string's letters.
    item: Option<Box<Shape>>,
    /// The items that have rules of their own.
    columns: Vec<(usize, Shape)>,
}

/// A number on the scale on which it is made and solved for.
pub fn steps(number: Number, is_whole: bool, round: fn(f64) -> f64) -> i128 {
    let steps = match number {
        Number::Int(int) if is_whole => int,
        _ if is_whole => round(number.as_f64()) as i128,
        // The product is seldom exact, and must not round to the next step for that.
        _ => round((number.as_f64() * FLOAT_STEPS * 1e3).round() / 1e3) as i128,
    };
    steps.clamp(-FARTHEST, FARTHEST)
}

pub fn from_steps(steps: i128, is_whole: bool) -> Number {
    if is_whole { Number::Int(steps) } else { Number::Float(steps as f64 / FLOAT_STEPS) }
}

impl Shape {
    /// A value of no known type is its own item.
    pub fn item(&self, position: usize) -> &Shape {
        let column = self.columns.iter().find(|(own, _)| *own == position);
        column.map(|(_, shape)| shape).or(self.item.as_deref()).unwrap_or(self)
    }

    pub fn is_sequence(&self) -> bool {
        self.item.is_some()
    }

    pub fn is_whole(&self) -> bool {
        self.kind != Type::Float
    }

    pub fn number(&self, steps: i128) -> Value {
        from_steps(steps.clamp(self.low, self.high), self.is_whole()).to_value()
    }

    pub fn steps_of(&self, value: &Value) -> Option<i128> {
        Number::of(value).map(|number| steps(number, self.is_whole(), f64::round))
    }

    pub fn lengths(&self) -> (usize, usize) {
        let clamped = |length: i128| length.clamp(0, MOST_ATOMS as i128) as usize;
        (clamped(self.low), clamped(self.high))
    }

    /// Visits this shape's value and all that lies under it, with the positions that lead there.
    pub fn walk<'a>(
        &'a self,
        value: &'a Value,
        trail: &mut Vec<usize>,
        visit: &mut impl FnMut(&[usize], &'a Shape, &'a Value),
    ) {
        visit(trail, self, value);
        for (position, item) in value.as_list().unwrap_or_default().iter().enumerate() {
            trail.push(position);
            self.item(position).walk(item, trail, visit);
            trail.pop();
        }
    }

    /// Changes this shape's value and then all that lies under it.
    pub fn walk_mut<'a>(
        &'a self,
        value: &mut Value,
        change: &mut impl FnMut(&'a Shape, &mut Value),
    ) {
        change(self, value);
        if let Value::List(items) = value {
            let numbered = items.iter_mut().enumerate();
            numbered.for_each(|(position, item)| self.item(position).walk_mut(item, change));
        }
    }
}

impl Space {
    pub(super) fn shape(&self, path: &Path, binding: &Binding) -> &Shape {
        let positions = path.indices.iter().map(|index| index.at(binding).unwrap_or(usize::MAX));
        positions.fold(&self.shapes[path.parameter], Shape::item)
    }

    /// The trail starts with the parameter's position.
    pub(super) fn walk<'a>(
        &'a self,
        arguments: &'a [Value],
        mut visit: impl FnMut(&[usize], &'a Shape, &'a Value),
    ) {
        for (parameter, (shape, value)) in self.shapes.iter().zip(arguments).enumerate() {
            shape.walk(value, &mut vec![parameter], &mut visit);
        }
    }

    pub(super) fn walk_mut<'a>(
        &'a self,
        arguments: &mut [Value],
        mut change: impl FnMut(&'a Shape, &mut Value),
    ) {
        for (shape, value) in self.shapes.iter().zip(arguments) {
            shape.walk_mut(value, &mut change);
        }
    }
}

/// One for each parameter.
pub fn all(space: &Space) -> Vec<Shape> {
    let ties = ties(space);
    (0..space.parameters.len()).map(|index| build(space, &ties, &Path::whole(index))).collect()
}

/// The classes of lengths and plain numbers that the rules make equal.
fn ties(space: &Space) -> Vec<Vec<&Term>> {
    let mut classes: Vec<Vec<&Term>> = Vec::new();
    for rule in &space.rules {
        let Test::Compare(Expr::Term(left), Relation::Equal, Expr::Term(right)) = &rule.test else {
            continue;
        };
        let pair = [left, right];
        let is_size = |term: &&Term| match term.measure {
            Measure::Value => term.path.indices.is_empty() && term.is_whole(&space.parameters),
            measure => measure == Measure::Length,
        };
        if pair.iter().all(is_size) && pair.iter().any(|term| term.path.variables().count() == 0) {
            let overlaps =
                |known: &&Term| pair.iter().any(|new| new.covers(known) || known.covers(new));
            let joined = classes.extract_if(.., |class| class.iter().any(overlaps));
            let class = joined.flatten().chain(pair).collect();
            classes.push(class);
        }
    }
    classes
}

fn build(space: &Space, ties: &[Vec<&Term>], path: &Path) -> Shape {
    let kind = path.kind(&space.parameters).clone();
    let is_list = matches!(kind, Type::Array(_) | Type::Node(_));
    let measure = if is_list || kind == Type::String { Measure::Length } else { Measure::Value };
    let term = Term { measure, path: path.clone() };
    let tests = || space.rules.iter().map(|rule| &rule.test);

    let mut seen = Vec::new();
    for example in &space.examples {
        path.visit(example, &mut |_, value| {
            seen.push(value.clone());
            true
        });
    }
    let (low, high) = range(space, &term, &seen);
    let choices = tests().find_map(|test| match test {
        Test::OneOf { path: own, values, wanted: true } if own.covers(path) => Some(values.clone()),
        _ => None,
    });
    let mut shape = Shape {
        low,
        high,
        tie: ties.iter().position(|class| class.iter().any(|known| known.covers(&term))),
        alphabet: alphabet(space, path, &seen),
        choices: choices.unwrap_or_default(),
        item: is_list.then(|| Box::new(build(space, ties, &path.each()))),
        columns: Vec::new(),
        kind,
    };
    if shape.kind == Type::String {
        let letter = Shape { kind: Type::Char, tie: None, choices: Vec::new(), ..shape.clone() };
        shape.item = Some(Box::new(letter));
    } else if is_list {
        let below = tests().flat_map(Test::paths).filter(|other| other.overlaps(path));
        let fixed = below.filter_map(|other| match other.indices.get(path.indices.len())? {
            Index::Fixed(position) => Some(*position),
            Index::Each { .. } => None,
        });
        let column = |position| (position, build(space, ties, &path.then(Index::Fixed(position))));
        shape.columns = fixed.collect::<BTreeSet<_>>().into_iter().map(column).collect();
    }
    shape
}

/// An end that the rules leave open is put a little beyond what the examples show.
fn range(space: &Space, term: &Term, seen: &[Value]) -> (i128, i128) {
    let is_whole = *term.path.kind(&space.parameters) != Type::Float;
    let one = steps(Number::Int(1), is_whole, f64::round);
    let measured = seen.iter().filter_map(|value| term.measure.of(value));
    let seen: Vec<i128> = measured.map(|number| steps(number, is_whole, f64::round)).collect();
    let least = seen.iter().copied().min().unwrap_or(one);
    let mut reach = seen.iter().map(|steps| 2 * steps.abs()).fold(10 * one, i128::max);
    if *term.path.kind(&space.parameters) == Type::Int && term.measure == Measure::Value {
        reach = reach.min(i32::MAX.into());
    }

    let Interval { low, high } = space.bounds.term(term);
    let (low, high) = (steps(low, is_whole, f64::ceil), steps(high, is_whole, f64::floor));
    let is_unsaid =
        low == -FARTHEST || term.measure == Measure::Length && (low, high) == (0, FARTHEST);
    let low = match least {
        _ if !is_unsaid => low,
        ..0 => (-reach).min(high - reach),
        _ => least.min(one).min(high),
    };
    (low, if high == FARTHEST { reach.max(low + reach / 2) } else { high.max(low) })
}

/// Without a rule, it is the examples' letters, and the rest of `a-z`, `A-Z` or `0-9` where they
/// hold several of those.
fn alphabet(space: &Space, path: &Path, seen: &[Value]) -> Vec<char> {
    const SEVERAL: usize = 4;
    let declared = space.rules.iter().filter_map(|rule| match &rule.test {
        Test::Letters(own, alphabet) if own.covers(path) => {
            Some(BTreeSet::from_iter(alphabet.clone()))
        }
        _ => None,
    });
    let mut letters = declared.reduce(|one, other| &one & &other).unwrap_or_else(|| {
        let mut letters = BTreeSet::new();
        for value in seen {
            if let Value::Str(text) = value {
                letters.extend(text.chars());
            }
        }
        for family in ['a'..='z', 'A'..='Z', '0'..='9'] {
            if letters.range(family.clone()).count() >= SEVERAL {
                letters.extend(family);
            }
        }
        letters
    });
    if letters.is_empty() {
        letters.extend('a'..='z');
    }
    letters.into_iter().collect()
}
