//! The arguments of a function problem: making, changing and reducing them within the rules.
//!
//! Every operation first ignores how the parameters relate, and `repair` then restores that. So a
//! new kind of rule needs a way to repair it, and nothing else here.

mod design;
mod edges;
mod guess;
mod maker;
mod mutate;
mod reduce;
mod repair;
mod resize;
mod sequence;
mod shape;
mod solve;
mod style;
mod trees;

use super::{Random, Size};
use crate::constraints::{Bounds, Measure, Path, Rule, Term, Test};
use crate::problem::{Problem, Signature};
use crate::value::{Type, Value};
use design::Design;
use maker::Maker;
use repair::Aim;
use shape::Shape;

pub use edges::Edge;
pub use reduce::{Reduction, weight};

/// The inputs that a problem allows.
#[derive(Clone)]
pub struct Space {
    pub parameters: Vec<(String, Type)>,
    pub rules: Vec<Rule>,
    pub bounds: Bounds,
    examples: Vec<Vec<Value>>,
    shapes: Vec<Shape>,
    design: Option<Design>,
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
        Space { shapes: shape::all(&self), ..self }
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

    pub fn fresh(&self, size: Size, random: &mut Random) -> Option<Vec<Value>> {
        let mut maker = Maker::new(self, size, random);
        let arguments = maker.arguments();
        maker.repaired(arguments, Aim::Anywhere)
    }

    pub fn mutated(&self, arguments: &[Value], random: &mut Random) -> Option<Vec<Value>> {
        if let Some(design) = &self.design {
            return Some(design.mutated(arguments, random)).filter(|calls| self.allows(calls));
        }
        let mut maker = Maker::like(self, arguments, random);
        let mut arguments = arguments.to_vec();
        maker.mutate(&mut arguments);
        maker.repaired(arguments, Aim::Anywhere)
    }

    pub fn rescaled(
        &self,
        arguments: &[Value],
        parameter: usize,
        random: &mut Random,
    ) -> Option<Vec<Value>> {
        let mut maker = Maker::like(self, arguments, random);
        let mut arguments = arguments.to_vec();
        maker.rescale(&self.shapes[parameter], &mut arguments[parameter]);
        maker.repaired(arguments, Aim::Nearest)
    }

    pub fn reduced(
        &self,
        arguments: &[Value],
        reduction: &Reduction,
        random: &mut Random,
    ) -> Option<Vec<Value>> {
        let mut reduced = arguments.to_vec();
        reduction.apply(self, &mut reduced);
        match &self.design {
            Some(design) => (design.is_sound(&reduced) && self.allows(&reduced)).then_some(reduced),
            None => Maker::like(self, &reduced, random).repaired(reduced, Aim::Nearest),
        }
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
}

#[cfg(test)]
mod tests;
