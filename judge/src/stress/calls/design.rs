//! A design problem's input is a constructor and a series of calls. Each call is made like a
//! function's arguments, and a `Replay` refuses those that the calls before it do not allow.

use super::guess;
use super::maker::Maker;
use super::reduce;
use super::repair::Aim;
use super::shape::MOST_ATOMS;
use super::space::Space;
use crate::constraints::{
    Bounds, Constraints, Fields, Path, Replay, Rule, Scope, Series, Term, Test,
};
use crate::stress::random::{Random, Size};
use crate::value::Value;
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::ops::Range;

/// Where no constraint bounds the calls, and where one allows more.
const MOST_CALLS: (usize, usize) = (2000, 100_000);
/// Calls are made plainer one by one only where there are no more than this.
const MOST_SINGLED_OUT: usize = 40;
/// After so many calls in a row are refused, no more are possible.
const PATIENCE: usize = 40;

/// A method, and its arguments.
type Call = (usize, Vec<Value>);

#[derive(Clone)]
pub struct Design {
    scope: Scope,
    rules: Vec<Rule>,
    /// Of one call's arguments, before the constructor's are known.
    space: Space,
    /// The methods that may be called: those that the examples call, or without any all.
    methods: Vec<usize>,
    most_calls: usize,
}

pub enum Reduction {
    Remove(Range<usize>),
    Within(usize, reduce::Reduction),
}

/// Where the problem declares no methods, its examples show them.
pub fn shown_by(fields: Fields, examples: &[Vec<Value>]) -> Fields {
    let mut methods: Vec<(String, Vec<_>)> = Vec::new();
    for example in examples {
        let [names, lists] = [0, 1].map(|at| example[at].as_list().unwrap_or_default());
        for (name, list) in names.iter().zip(lists) {
            let (Value::Str(name), Some(arguments)) = (name, list.as_list()) else { continue };
            let named =
                (1..).zip(arguments).map(|(at, it)| (format!("{name}_{at}"), guess::type_of(it)));
            if !methods.iter().any(|(own, taken)| own == name && taken.len() == arguments.len()) {
                methods.push((name.clone(), named.collect()));
            }
        }
    }
    Fields { methods, ..fields }
}

impl Design {
    pub fn new(constraints: &Constraints, examples: &[Vec<Value>]) -> Design {
        let (scope, rules) = (constraints.scope.clone(), constraints.call_rules.clone());
        let rows: Vec<Vec<Value>> = examples.iter().flat_map(|input| scope.rows(input)).collect();
        let space =
            Space::new(guess::types(&scope.names, &rows), of_arguments(&scope, &rules), rows);
        let is_called = |method: &usize| {
            examples.is_empty()
                || examples.iter().any(|it| scope.calls(it).any(|call| call.0 == *method))
        };
        let is_bounded = |method: &usize| {
            scope.methods[*method]
                .1
                .iter()
                .all(|slot| rules.iter().any(|it| it.test.mentions(|own| own == *slot)))
        };
        let methods: Vec<usize> = (1..scope.methods.len())
            .filter(|it| is_called(it) || !rules.is_empty() && is_bounded(it))
            .collect();
        let bounds = Bounds::usual(&constraints.input_rules(), &scope.names);
        let most = |method: &usize| {
            bounds.term(&Term::value(Path::whole(scope.counts.start + method))).high
        };
        let stated = methods
            .iter()
            .map(|it| most(it).as_f64())
            .filter(|most| most.is_finite())
            .reduce(f64::max);
        let listed = bounds.term(&Term::length(Path::whole(0))).high.as_f64() - 1.0;
        let most_calls = stated
            .or(Some(listed).filter(|it| it.is_finite()))
            .map_or(MOST_CALLS.0, |it| it as usize);
        Design { scope, rules, space, methods, most_calls: most_calls.clamp(1, MOST_CALLS.1) }
    }

    pub fn fresh(&self, size: Size, random: &mut Random) -> Option<Vec<Value>> {
        let mut maker = Maker::new(&self.space, size, random);
        let constructor = self.made(0, &mut maker, None)?;
        let longer = if let Size::Small(most) = size { Size::Small(3 * most) } else { size };
        let style = super::style::Style { size: longer, ..maker.style.clone() };
        let count = style.length((1, self.most_calls), maker.random);
        self.played(vec![constructor], 1, count, Some(maker.style), random)
    }

    pub fn mutated(&self, input: &[Value], random: &mut Random) -> Option<Vec<Value>> {
        let mut calls = self.calls(input);
        let position = random.random_range(1..=calls.len().max(1));
        let added = match random.random_range(0..6) {
            0 => {
                *calls.first_mut()? =
                    self.made(0, &mut Maker::new(&self.space, Size::Small(4), random), None)?;
                0
            }
            choice @ 1..=2 if position < calls.len() => {
                calls.remove(position);
                choice - 1
            }
            _ => random
                .random_range(1..=calls.len().max(1))
                .min(self.most_calls.saturating_sub(calls.len())),
        };
        self.played(calls, position, added, None, random)
    }

    fn calls(&self, input: &[Value]) -> Vec<Call> {
        self.scope.calls(input).map(|(method, arguments)| (method, arguments.to_vec())).collect()
    }

    /// The calls that are allowed, with so many new ones at a position.
    fn played(
        &self,
        mut calls: Vec<Call>,
        position: usize,
        added: usize,
        style: Option<super::style::Style>,
        random: &mut Random,
    ) -> Option<Vec<Value>> {
        let mut replay = Replay::new(&self.scope, &self.rules);
        let later = calls.split_off(position.min(calls.len()));
        calls.retain(|(method, arguments)| replay.call(*method, arguments).is_ok());
        calls.first().filter(|(method, _)| *method == 0)?;
        if added > 0 {
            let space = self.space.with_rules(of_arguments(&self.scope, &replay.rules))?;
            let mut maker = Maker::like(&space, &self.scope.row(0, &calls[0].1), random);
            maker.style = style.unwrap_or(maker.style);
            // One series mostly calls some methods far more than others.
            let mix: Vec<usize> = (self.methods.iter())
                .flat_map(|method| {
                    std::iter::repeat_n(*method, [1, 2, 6][maker.random.random_range(0..3)])
                })
                .collect();
            let (wanted, mut refused) = (calls.len() + added, 0);
            while calls.len() < wanted && refused < PATIENCE {
                let method = *mix.choose(maker.random)?;
                let call = self.made(method, &mut maker, Some(&replay));
                let call = call.filter(|(_, arguments)| replay.call(method, arguments).is_ok());
                refused = if call.is_some() { 0 } else { refused + 1 };
                calls.extend(call);
            }
        }
        calls.extend(
            later.into_iter().filter(|(method, arguments)| replay.call(*method, arguments).is_ok()),
        );
        let written = |(method, arguments): Call| {
            (Value::Str(self.scope.methods[method].0.clone()), Value::List(arguments))
        };
        let (names, lists) = calls.into_iter().map(written).unzip();
        Some(vec![Value::List(names), Value::List(lists)])
    }

    fn made(&self, method: usize, maker: &mut Maker, replay: Option<&Replay>) -> Option<Call> {
        let (slots, space) = (&self.scope.methods[method].1, maker.space);
        let room =
            if method == 0 { MOST_ATOMS / 2 } else { (MOST_ATOMS / self.most_calls).max(10) };
        let arguments: Vec<Value> =
            slots.iter().map(|slot| maker.value(&space.shapes[*slot], room)).collect();
        let mut row = self.scope.row(method, &arguments);
        for (test, known) in replay.into_iter().flat_map(|replay| replay.series(method)) {
            let Test::Across { arguments, series, .. } = test else { continue };
            let (slot, Some(known)) = (arguments[0].parameter, known.choose(maker.random)) else {
                continue;
            };
            let shape = &space.shapes[slot];
            row[slot] = match (series, shape.steps_of(known)) {
                (Series::Rising { .. }, Some(latest)) => {
                    let reach = 1 << maker.random.random_range(0..10);
                    shape.number(latest + maker.random.random_range(0..=reach))
                }
                _ => known.clone(),
            };
        }
        maker.shape_graphs(&mut row);
        let row = maker.repaired(row, Aim::Anywhere)?;
        Some((method, slots.iter().map(|slot| row[*slot].clone()).collect()))
    }

    pub fn reductions(&self, input: &[Value], grain: usize) -> Vec<Reduction> {
        let calls = self.calls(input);
        let starts =
            (1..calls.len()).step_by(grain.max(1)).filter(|_| grain > 0 && grain < calls.len());
        let removals = starts.map(|start| Reduction::Remove(start..calls.len().min(start + grain)));
        let singled_out = if calls.len() <= MOST_SINGLED_OUT { calls.len() } else { 1 };
        let within =
            calls.iter().take(singled_out).enumerate().flat_map(|(at, (method, arguments))| {
                let reductions = self.space.reductions(&self.scope.row(*method, arguments), grain);
                reductions.into_iter().map(move |reduction| Reduction::Within(at, reduction))
            });
        removals.chain(within).collect()
    }

    pub fn reduced(
        &self,
        input: &[Value],
        reduction: &Reduction,
        random: &mut Random,
    ) -> Option<Vec<Value>> {
        let mut calls = self.calls(input);
        match reduction {
            Reduction::Remove(range) => drop(calls.drain(range.clone())),
            Reduction::Within(at, reduction) => {
                let (method, arguments) = &mut calls[*at];
                let row =
                    self.space.reduced(&self.scope.row(*method, arguments), reduction, random)?;
                *arguments =
                    self.scope.methods[*method].1.iter().map(|slot| row[*slot].clone()).collect();
            }
        }
        self.played(calls, 1, 0, None, random)
    }
}

/// The rules that one call's arguments can meet by themselves.
fn of_arguments(scope: &Scope, rules: &[Rule]) -> Vec<Rule> {
    let is_own = |rule: &&Rule| {
        !rule.test.paths().is_empty() && !rule.test.mentions(|slot| !scope.data().contains(&slot))
    };
    rules.iter().filter(is_own).cloned().collect()
}
