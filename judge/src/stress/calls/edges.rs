//! The edges of the constraints, where solutions most often slip.

use super::space::Space;
use crate::constraints::{Expr, Number, Operator, Relation, Rule, Test};
use crate::stress::random::{Random, Size};
use crate::value::Value;

/// Where a constraint is only just met: the quantity equals its bound.
pub struct Edge {
    pub statement: usize,
    pub quantity: Expr,
    pub bound: Expr,
}

impl Edge {
    pub fn is_reached_by(&self, arguments: &[Value]) -> bool {
        let off_it = Test::Compare(self.quantity.clone(), Relation::Unequal, self.bound.clone());
        !off_it.breaches(arguments, 1).is_empty()
    }
}

impl Space {
    /// Each `<` and `<=` of the rules.
    pub fn edges(&self) -> Vec<Edge> {
        let edge = |rule: &Rule| {
            let Test::Compare(left, relation, right) = rule.test.clone() else { return None };
            let is_whole = left.is_whole(&self.parameters) && right.is_whole(&self.parameters);
            let (left, right) = if left.terms().is_empty() { (right, left) } else { (left, right) };
            let is_lower = !matches!(&rule.test, Test::Compare(first, ..) if *first == left);
            let step = if is_lower { Operator::Add } else { Operator::Subtract };
            let bound = match relation {
                Relation::AtMost => right,
                Relation::Less if is_whole => {
                    Expr::binary(step, right, Expr::Number(Number::Int(1)))
                }
                _ => return None,
            };
            Some(Edge { statement: rule.statement, quantity: left, bound })
        };
        self.rules.iter().filter_map(edge).collect()
    }

    /// An input on an edge. Most of it is small, so that it shows that edge alone.
    pub fn fresh_on(&self, edge: &Edge, random: &mut Random) -> Option<Vec<Value>> {
        const ATTEMPTS: usize = 12;
        let exactly = Test::Compare(edge.quantity.clone(), Relation::Equal, edge.bound.clone());
        // Some items on the edge are enough, and all of them may be too many to be distinct.
        let first = |expr: &Expr| expr.map(&|term| Some(Expr::Term(term.first())));
        let once = Test::Compare(first(&edge.quantity), Relation::Equal, first(&edge.bound));
        let spaces: Vec<Space> =
            [exactly, once].into_iter().filter_map(|test| self.narrowed(test)).collect();
        // Some edges need more of another part, as many edges need many nodes.
        let sizes = [Size::Small(4); ATTEMPTS].into_iter().chain([Size::Largest; 2]);
        // Another rule may keep the first item off the edge, and chance may put a later one on it.
        let by_chance = [(self, Size::Small(8)); ATTEMPTS];
        spaces.iter().cycle().zip(sizes).chain(by_chance).find_map(|(space, size)| {
            space.fresh(size, random).filter(|arguments| edge.is_reached_by(arguments))
        })
    }
}
