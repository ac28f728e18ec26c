//! What the rules and the examples say about each part of an input, gathered for quick look-up.

use crate::constraints::{Number, Template};
use crate::value::{Type, Value};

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
    /// A string fits one of these, unless there are none.
    pub templates: Vec<Template>,
    /// It is a number that counts a graph's nodes, and so is drawn as a length is.
    pub is_size: bool,
    /// Of a list's items, or of a string's letters.
    pub item: Option<Box<Shape>>,
    /// The items that have rules of their own.
    pub columns: Vec<(usize, Shape)>,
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
    pub fn plain(kind: Type, low: i128, high: i128) -> Shape {
        let (alphabet, choices, templates, columns) = Default::default();
        let (tie, item) = (None, None);
        Shape { kind, low, high, tie, alphabet, choices, templates, is_size: false, item, columns }
    }

    /// How many numbers and letters it holds at least.
    pub fn least_atoms(&self) -> f64 {
        self.item.as_ref().map_or(1.0, |item| self.low.max(0) as f64 * item.least_atoms().max(1.0))
    }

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
