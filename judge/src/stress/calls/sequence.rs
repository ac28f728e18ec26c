//! Strings and lists as one kind of thing, and the way to a value inside an input.

use crate::value::Value;

/// Edits a list's items, or a string's letters as strings of one.
pub fn edit(sequence: &mut Value, change: impl FnOnce(&mut Vec<Value>)) {
    match sequence {
        Value::List(items) => change(items),
        Value::Str(text) => {
            let mut letters = text.chars().map(|letter| Value::Str(letter.into())).collect();
            change(&mut letters);
            *text = letters.iter().filter_map(as_text).collect();
        }
        _ => {}
    }
}

/// Anything but a list has none.
pub fn items_mut(list: &mut Value) -> &mut [Value] {
    if let Value::List(items) = list { items } else { &mut [] }
}

pub fn as_text(value: &Value) -> Option<&str> {
    if let Value::Str(text) = value { Some(text) } else { None }
}

/// A tree's counts its nulls.
pub fn length(sequence: &Value) -> usize {
    match sequence {
        Value::List(items) => items.len(),
        Value::Str(text) => text.chars().count(),
        _ => 0,
    }
}

/// The trail holds a parameter's position, and then one for each level of list.
pub fn at<'a>(arguments: &'a mut [Value], trail: &[usize]) -> Option<&'a mut Value> {
    let (parameter, positions) = trail.split_first()?;
    positions.iter().try_fold(arguments.get_mut(*parameter)?, |value, position| match value {
        Value::List(items) => items.get_mut(*position),
        _ => None,
    })
}
