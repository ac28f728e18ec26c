//! Tries statements on the examples, and keeps those that hold and say something new.

use super::hints::{Hints, Said};
use crate::constraints::bounds::Bounds;
use crate::constraints::declaration::Constraints;
use crate::constraints::path::Path;
use crate::constraints::rule::Test;
use crate::value::{Type, Value};

/// With the page's own, they stay well within the limit on statements.
const MOST_ASSUMED: usize = 60;

pub struct Assumer<'a> {
    pub declared: &'a Constraints,
    /// The declared rules, and from `settle` on the assumed shapes too.
    settled: Constraints,
    /// Of the settled rules.
    pub stated: Bounds,
    pub all: Constraints,
    pub inputs: &'a [Vec<Value>],
    /// The inputs as rules read them.
    pub rows: Vec<Vec<Value>>,
}

/// A parameter, and what the page says of it.
pub struct Subject<'a> {
    pub name: &'a str,
    pub kind: &'a Type,
    pub path: Path,
    pub said: Said,
}

impl<'a> Assumer<'a> {
    pub fn new(declared: &'a Constraints, inputs: &'a [Vec<Value>]) -> Self {
        let stated = Bounds::usual(&declared.input_rules(), &declared.scope.names);
        let rows = inputs.iter().flat_map(|input| declared.scope.rows(input)).collect();
        Assumer { declared, settled: declared.clone(), stated, all: declared.clone(), inputs, rows }
    }

    /// Lets what has been assumed so far bound other values, as a graph bounds its nodes.
    pub fn settle(&mut self) {
        self.settled = self.all.clone();
        self.stated = Bounds::usual(&self.all.input_rules(), &self.all.scope.names);
    }

    pub fn subjects(&self, hints: &Hints) -> Vec<Subject<'a>> {
        let scope = &self.declared.scope;
        let names: Vec<&str> = scope.data().map(|slot| scope.names[slot].0.as_str()).collect();
        let subject = |slot: usize| {
            let (name, kind) = &scope.names[slot];
            let said = hints.about(name, &names, !self.declared.is_empty());
            Subject { name, kind, path: Path::whole(slot), said }
        };
        scope.data().map(subject).collect()
    }

    /// Whether it holds.
    pub fn assume(&mut self, statement: &str) -> bool {
        let Some(all) = self.all.obeyed(&[statement], self.inputs) else { return false };
        let is_new = !self.all.implies(&all);
        if is_new && self.all.statements.len() < self.declared.statements.len() + MOST_ASSUMED {
            self.all = all;
        }
        true
    }

    /// Assumes the first that holds.
    pub fn assume_one(&mut self, statements: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
        statements.into_iter().any(|statement| self.assume(statement.as_ref()))
    }

    pub fn seen(&self, path: &Path) -> Vec<Value> {
        path.values(&self.rows)
    }

    pub fn shown(&self, path: &Path) -> String {
        path.show(None, &self.declared.scope.names)
    }

    pub fn kind(&self, path: &Path) -> &'a Type {
        path.kind(&self.declared.scope.names)
    }

    pub fn declares(&self, is_meant: impl Fn(&Test) -> bool) -> bool {
        has_test(self.declared, is_meant)
    }

    /// The same, or it is one of the shapes that were assumed.
    pub fn settles(&self, is_meant: impl Fn(&Test) -> bool) -> bool {
        has_test(&self.settled, is_meant)
    }
}

fn has_test(constraints: &Constraints, is_meant: impl Fn(&Test) -> bool) -> bool {
    let mut rules = constraints.rules.iter().chain(&constraints.call_rules);
    rules.any(|rule| match &rule.test {
        Test::Any(alternatives) => alternatives.iter().flatten().any(&is_meant),
        Test::When { then, .. } => is_meant(then),
        test => is_meant(test),
    })
}
