//! The inputs that a problem allows, and the shapes that its rules and examples give their parts.

use super::design::Design;
use super::guess;
use super::shape::{FARTHEST, Shape, steps};
use crate::constraints::{
    Binding, Bounds, Expr, Index, Interval, Measure, Number, Path, Relation, Rule, Term, Test,
};
use crate::problem::{Problem, Signature};
use crate::value::{Type, Value};
use std::collections::BTreeSet;

#[derive(Clone)]
pub struct Space {
    pub parameters: Vec<(String, Type)>,
    pub rules: Vec<Rule>,
    pub bounds: Bounds,
    examples: Vec<Vec<Value>>,
    pub(super) shapes: Vec<Shape>,
    pub(super) design: Option<Design>,
}

impl Space {
    /// The examples stand in for whatever the constraints leave unsaid.
    pub fn new(problem: &Problem, signature: &Signature, examples: &[Vec<Value>]) -> Space {
        let parameters = guess::types(signature, examples);
        let mut rules = problem.constraints.rules.clone();
        let mut implied = guess::implied(signature, &parameters);
        if problem.constraints.is_empty() && !signature.is_design() {
            implied.extend(guess::habits(&parameters, examples));
        }
        rules.extend(implied.into_iter().map(|test| Rule { statement: 0, test }));
        let bounds = Bounds::of(&rules, &parameters).unwrap_or_default();
        let design = signature.is_design().then(|| Design::of(examples));
        let examples = examples.to_vec();
        Space { parameters, rules, bounds, examples, shapes: Vec::new(), design }.with_shapes()
    }

    fn with_shapes(self) -> Space {
        let ties = ties(&self);
        let shape = |parameter| build(&self, &ties, &Path::whole(parameter));
        Space { shapes: (0..self.parameters.len()).map(shape).collect(), ..self }
    }

    /// The part of the space in which a test holds too, unless that is plainly empty.
    pub fn narrowed(&self, test: Test) -> Option<Space> {
        let mut rules = self.rules.clone();
        rules.push(Rule { statement: 0, test });
        let bounds = Bounds::of(&rules, &self.parameters).ok()?;
        Some(Space { rules, bounds, ..self.clone() }.with_shapes())
    }

    pub fn allows(&self, arguments: &[Value]) -> bool {
        self.rules.iter().all(|rule| rule.test.breaches(arguments, 1).is_empty())
    }

    /// Whether inputs can be made from nothing. The calls of a design problem cannot.
    pub fn can_invent(&self) -> bool {
        self.design.is_none()
    }

    /// The parameter's length that may grow most, or without one the number that may, with its
    /// least and greatest positive value.
    pub fn main_size(&self) -> Option<(Term, usize, usize)> {
        let sizes = self.shapes.iter().enumerate().filter_map(|(parameter, shape)| {
            let measure = if shape.is_sequence() { Measure::Length } else { Measure::Value };
            let term = Term { measure, path: Path::whole(parameter) };
            let is_bounded = self.bounds.term(&term).high.as_f64().is_finite() && shape.is_whole();
            let count = |steps: i128| steps.clamp(1, i64::MAX.into()) as usize;
            let (least, most) = match measure {
                Measure::Length => (shape.lengths().0.max(1), shape.lengths().1),
                _ => (count(shape.low), count(shape.high)),
            };
            (is_bounded && least < most).then_some((term, least, most))
        });
        sizes.rev().max_by_key(|(term, _, most)| (term.measure == Measure::Length, *most))
    }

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
