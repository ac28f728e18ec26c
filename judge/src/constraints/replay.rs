//! Follows a design problem's calls one by one, and says of each whether the rules allow it.

use super::fields::Scope;
use super::items::{Key, order};
use super::rule::{Rule, Series, Test};
use crate::value::Value;
use std::collections::{HashMap, HashSet};

pub struct Replay<'a> {
    scope: &'a Scope,
    /// Once the constructor is known, with its arguments filled in.
    pub rules: Vec<Rule>,
    /// For each method, the positions of the rules that a call to it may break.
    concerning: Vec<Vec<usize>>,
    /// The constructor's arguments and the counts so far.
    row: Vec<Value>,
    /// By the position of a rule over a series: the values so far, and the latest.
    seen: HashMap<usize, HashSet<Vec<Key>>>,
    latest: HashMap<usize, Value>,
    /// By the method that gave them and the parameter: the values that no call has taken.
    given: HashMap<(usize, usize), Vec<Value>>,
}

/// The statement that a call breaks, and how.
pub type Refusal = (usize, String);

impl<'a> Replay<'a> {
    pub fn new(scope: &'a Scope, rules: &[Rule]) -> Self {
        let mut row = vec![Value::Null; scope.names.len()];
        row[scope.counts.clone()].fill(Value::Int(0));
        let concerning = |(method, (name, slots)): (usize, &(String, Vec<usize>))| {
            let is_own = |slot: usize| {
                slots.contains(&slot)
                    || [scope.counts.start + method, scope.counts.end].contains(&slot)
            };
            let concerns = |test: &Test| match test {
                Test::Across { arguments, methods, .. } => {
                    (methods.is_empty() || methods.contains(name))
                        && arguments.iter().all(|path| slots.contains(&path.parameter))
                }
                test => test.mentions(is_own),
            };
            (0..rules.len()).filter(|at| concerns(&rules[*at].test)).collect()
        };
        let concerning = scope.methods.iter().enumerate().map(concerning).collect();
        let (seen, latest, given) = Default::default();
        Replay { scope, rules: rules.to_vec(), concerning, row, seen, latest, given }
    }

    /// Whether only the constructor takes this parameter.
    pub fn is_fixed(scope: &Scope, slot: usize) -> bool {
        let mut takers = scope.methods.iter().map(|(_, slots)| slots.contains(&slot));
        takers.next() == Some(true) && !takers.any(|takes| takes)
    }

    /// The rules over a series that a call to this method must meet, each with the values that
    /// it would take for its first parameter.
    pub fn series(&self, method: usize) -> impl Iterator<Item = (&Test, &[Value])> {
        self.concerning[method].iter().filter_map(|at| {
            let test = &self.rules[*at].test;
            let Test::Across { arguments, series, .. } = test else { return None };
            let known = match series {
                Series::Given { by, .. } => self
                    .given
                    .get(&(self.method_named(by)?, arguments[0].parameter))
                    .map(|it| &it[..]),
                _ => self.latest.get(at).map(std::slice::from_ref),
            };
            Some((test, known.unwrap_or_default()))
        })
    }

    fn method_named(&self, name: &str) -> Option<usize> {
        self.scope.methods.iter().position(|(own, _)| own == name)
    }

    /// A call that is refused leaves no trace.
    pub fn call(&mut self, method: usize, arguments: &[Value]) -> Result<(), Refusal> {
        let scope = self.scope;
        let (name, slots) = &scope.methods[method];
        let place =
            |(slot, new): (&usize, &Value)| std::mem::replace(&mut self.row[*slot], new.clone());
        let displaced: Vec<Value> = slots.iter().zip(arguments).map(place).collect();
        self.row[scope.counts.end] = Value::Str(name.clone());
        self.count(method, 1);
        let refusal = self.concerning[method].iter().find_map(|at| self.refusal(*at));
        match refusal {
            Some(_) => self.count(method, -1),
            None => self.remember(method),
        }
        if method == 0 && refusal.is_none() {
            for rule in &mut self.rules {
                rule.test = rule.test.given(&self.row, &|slot| Replay::is_fixed(scope, slot));
            }
        } else {
            slots.iter().zip(displaced).for_each(|(slot, old)| self.row[*slot] = old);
        }
        refusal.map_or(Ok(()), Err)
    }

    fn count(&mut self, method: usize, by: i64) {
        if let Value::Int(count) = &mut self.row[self.scope.counts.start + method] {
            *count += by;
        }
    }

    fn keys(&self, test: &Test) -> Vec<Key> {
        test.paths().iter().map(|path| Key::of(&self.row[path.parameter])).collect()
    }

    fn refusal(&self, at: usize) -> Option<Refusal> {
        let Rule { statement, test } = &self.rules[at];
        let binding = match test {
            Test::Across { arguments, series, .. } => {
                let slot = arguments[0].parameter;
                let is_met = match series {
                    Series::New => {
                        self.seen.get(&at).is_none_or(|seen| !seen.contains(&self.keys(test)))
                    }
                    Series::Rising { strictly } => self.latest.get(&at).is_none_or(|latest| {
                        let by = order(latest, &self.row[slot]);
                        by.is_lt() || !strictly && by.is_eq()
                    }),
                    Series::Given { by, .. } => (self.given.get(&(self.method_named(by)?, slot)))
                        .is_some_and(|given| given.contains(&self.row[slot])),
                };
                (!is_met).then(Default::default)?
            }
            test => *test.breaches(&self.row, 1).first()?,
        };
        Some((*statement, test.explain(&self.row, &binding, &self.scope.names)))
    }

    fn remember(&mut self, method: usize) {
        let mut gifts = Vec::new();
        for (at, Rule { test, .. }) in self.rules.iter().enumerate() {
            let Test::Across { arguments, series, .. } = test else { continue };
            let (slot, concerns) = (arguments[0].parameter, self.concerning[method].contains(&at));
            match series {
                Series::New if concerns => {
                    let keys = self.keys(test);
                    self.seen.entry(at).or_default().insert(keys);
                }
                Series::Rising { .. } if concerns => {
                    self.latest.insert(at, self.row[slot].clone());
                }
                Series::Given { by, is_taken } => {
                    let Some(giver) = self.method_named(by) else { continue };
                    let given = self.given.entry((giver, slot)).or_default();
                    if giver == method && !gifts.contains(&slot) {
                        gifts.push(slot);
                        given.push(self.row[slot].clone());
                    } else if concerns && *is_taken {
                        let taken = given.iter().rposition(|own| *own == self.row[slot]);
                        taken.map(|position| given.swap_remove(position));
                    }
                }
                _ => {}
            }
        }
    }
}
