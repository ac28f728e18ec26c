//! Functions that the site supplies, and that answer from values which the solution is not given.

use super::formula::Formula;
use super::parameter::Method;
use crate::value::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Api {
    /// Where a parameter has this type, the functions are its methods. Otherwise they are free,
    /// and Java inherits them from this class.
    pub class: Option<String>,
    pub functions: Vec<ApiFunction>,
    /// Integers that start at 0. Formulas number them after the case's values.
    pub state: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ApiFunction {
    pub method: Method,
    /// What some of the site's languages call it instead.
    pub aliases: Vec<String>,
    /// Its changes, and then what it gives.
    pub formula: Formula,
    /// As the manifest writes them.
    pub does: Vec<String>,
    pub gives: Option<String>,
    /// One call more is a wrong answer.
    pub most_calls: Option<u32>,
}

impl ApiFunction {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.method.name].into_iter().chain(&self.aliases).map(String::as_str)
    }
}

impl Api {
    /// What to say of a solution that has used up the calls of a function.
    pub fn excess(&self, index: usize) -> Option<String> {
        let function = self.functions.get(index)?;
        Some(format!(
            "it called `{}` more than {} times",
            function.method.name, function.most_calls?
        ))
    }

    /// Where `memory` has the value of a case, or the address of its array.
    pub fn address_of(&self, input: usize) -> usize {
        self.functions.len() + input
    }

    /// The calls that each function has left, the case's values, the state, and then each array as
    /// its length and its items.
    pub fn memory(&self, inputs: &[Value]) -> Value {
        let calls = self.functions.iter().map(|own| own.most_calls.map_or(0, i64::from));
        let mut words: Vec<i64> = calls.collect();
        words.resize(self.address_of(inputs.len() + self.state.len()), 0);
        for (index, input) in inputs.iter().enumerate() {
            if self.functions.iter().any(|function| function.formula.reads(index)) {
                store(&mut words, self.address_of(index), input);
            }
        }
        Value::List(words.into_iter().map(Value::Int).collect())
    }
}

fn store(words: &mut Vec<i64>, address: usize, value: &Value) {
    words[address] = match value {
        Value::Int(number) => *number,
        Value::Bool(truth) => (*truth).into(),
        Value::List(items) => {
            let start = words.len();
            words.resize(start + 1 + items.len(), items.len() as i64);
            (start + 1..).zip(items).for_each(|(address, item)| store(words, address, item));
            start as i64
        }
        _ => 0,
    };
}
