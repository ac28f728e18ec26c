//! A design problem's input is a constructor and a series of calls. Only the examples tell which
//! methods exist and what they take, so new series are put together from the examples' calls.

use crate::stress::random::Random;
use crate::value::Value;
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::mem::discriminant;

const MOST_CALLS: usize = 2000;

/// A name, and the list of its arguments.
type Call = (Value, Value);

#[derive(Clone)]
pub struct Design {
    constructors: Vec<Call>,
    methods: Vec<Call>,
}

fn calls(arguments: &[Value]) -> Vec<Call> {
    let [names, lists] = [0, 1].map(|index| arguments[index].as_list().unwrap_or_default());
    names.iter().cloned().zip(lists.iter().cloned()).collect()
}

fn arguments_of(call: &Call) -> &[Value] {
    call.1.as_list().unwrap_or_default()
}

/// The range that the examples' calls of one name give an integer argument.
fn range(known: &[Call], name: &Value, position: usize) -> Option<(i64, i64)> {
    let alike = known.iter().filter(|call| call.0 == *name);
    let seen = alike.filter_map(|call| match arguments_of(call).get(position)? {
        Value::Int(int) => Some(*int),
        _ => None,
    });
    seen.clone().min().map(|least| least.min(1)).zip(seen.max())
}

impl Design {
    pub fn of(examples: &[Vec<Value>]) -> Design {
        let series: Vec<Vec<Call>> = examples.iter().map(|example| calls(example)).collect();
        Design {
            constructors: series.iter().filter_map(|calls| calls.first().cloned()).collect(),
            methods: series.iter().flat_map(|calls| calls.iter().skip(1).cloned()).collect(),
        }
    }

    fn known(&self, position: usize) -> &[Call] {
        if position == 0 { &self.constructors } else { &self.methods }
    }

    /// Whether every call is like one of the examples'.
    pub fn is_sound(&self, arguments: &[Value]) -> bool {
        let kinds = |call: &Call| arguments_of(call).iter().map(discriminant).collect::<Vec<_>>();
        let is_known = |(position, call): (usize, &Call)| {
            let known = self.known(position);
            let is_in_range =
                |(index, value): (usize, &Value)| match (value, range(known, &call.0, index)) {
                    (Value::Int(int), Some((least, _))) => *int >= least,
                    _ => true,
                };
            known.iter().any(|other| other.0 == call.0 && kinds(other) == kinds(call))
                && arguments_of(call).iter().enumerate().all(is_in_range)
        };
        let calls = calls(arguments);
        !calls.is_empty() && calls.iter().enumerate().all(is_known)
    }

    pub fn mutated(&self, arguments: &[Value], random: &mut Random) -> Vec<Value> {
        let mut calls = calls(arguments);
        let position = random.random_range(0..calls.len());
        match random.random_range(0..4) {
            0 if position > 0 => drop(calls.remove(position)),
            1 => calls[position] = self.call(position, random).unwrap_or(calls[position].clone()),
            _ => {
                let count = random
                    .random_range(1..=calls.len())
                    .min(MOST_CALLS.saturating_sub(calls.len()));
                let added: Vec<Call> = (0..count).filter_map(|_| self.call(1, random)).collect();
                calls.splice(position + 1..position + 1, added);
            }
        }
        let (names, lists) = calls.into_iter().unzip();
        vec![Value::List(names), Value::List(lists)]
    }

    fn call(&self, position: usize, random: &mut Random) -> Option<Call> {
        let known = self.known(position);
        let call = known.choose(random)?;
        let vary = |(index, value): (usize, &Value)| match (value, range(known, &call.0, index)) {
            (Value::Int(_), Some((least, most))) => Value::Int(random.random_range(least..=most)),
            _ => value.clone(),
        };
        Some((
            call.0.clone(),
            Value::List(arguments_of(call).iter().enumerate().map(vary).collect()),
        ))
    }
}
