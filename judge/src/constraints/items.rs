//! Values as things to count, order and tell apart.

use super::number::Number;
use crate::value::Value;
use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::HashMap;

/// Equal values have equal keys.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Int(i64),
    Text(String),
    Json(String),
}

impl Key {
    pub fn of(value: &Value) -> Key {
        match value {
            Value::Int(int) => Key::Int(*int),
            Value::Str(text) => Key::Text(text.clone()),
            other => Key::Json(other.to_string()),
        }
    }

    /// How often each item occurs. A tree's missing children are no items.
    pub fn tally(items: &[Value]) -> HashMap<Key, usize> {
        let mut tally = HashMap::new();
        for item in items.iter().filter(|item| **item != Value::Null) {
            *tally.entry(Key::of(item)).or_default() += 1;
        }
        tally
    }
}

/// A list's items, or a string's letters as strings of one.
pub fn items(sequence: &Value) -> Cow<'_, [Value]> {
    match sequence {
        Value::Str(text) => text.chars().map(|letter| Value::Str(letter.into())).collect(),
        other => other.as_list().unwrap_or_default().into(),
    }
}

pub fn text(value: &Value) -> &str {
    if let Value::Str(text) = value { text } else { "" }
}

/// Numbers by size, and strings and lists as a dictionary has them.
pub fn order(left: &Value, right: &Value) -> Ordering {
    match (left, right) {
        (Value::Int(left), Value::Int(right)) => left.cmp(right),
        (Value::Str(left), Value::Str(right)) => left.cmp(right),
        (Value::Bool(left), Value::Bool(right)) => left.cmp(right),
        (Value::List(left), Value::List(right)) => {
            let first = left.iter().zip(right).map(|(a, b)| order(a, b)).find(|by| by.is_ne());
            first.unwrap_or(left.len().cmp(&right.len()))
        }
        _ => Number::of(left).partial_cmp(&Number::of(right)).unwrap_or(Ordering::Equal),
    }
}
