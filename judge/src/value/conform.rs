//! Checks a value against a type, and brings it into that type's one spelling.

use super::data::Value;
use super::types::{Shape, Type};
use std::fmt;

/// Whether `["AB"]` and `[["A","B"]]` are the same value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grids {
    Interchangeable,
    Distinct,
}

/// The part of a value that does not fit its type.
#[derive(Debug, PartialEq)]
pub struct Mismatch {
    /// The indices that lead to it, outermost first.
    pub path: Vec<usize>,
    pub expected: Type,
    pub found: &'static str,
}

impl fmt::Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.is_empty() {
            out.write_str("at ")?;
            self.path.iter().try_for_each(|index| write!(out, "[{index}]"))?;
            out.write_str(" ")?;
        }
        write!(out, "is {}, not `{}`", self.found, self.expected)
    }
}

/// Rewrites `value` in place: `2.0` becomes an `int`'s `2`, a tree loses its trailing nulls, and
/// so on. Integers of any size fit `int` and `long`; a runtime refuses what its language cannot hold.
pub fn conform(value: &mut Value, kind: &Type, grids: Grids) -> Result<(), Mismatch> {
    let found = value.kind();
    let mismatch = || Mismatch { path: Vec::new(), expected: kind.clone(), found };
    match (kind, &mut *value) {
        (Type::Any, _)
        | (Type::Void, Value::Null)
        | (Type::Bool, Value::Bool(_))
        | (Type::String, Value::Str(_))
        | (Type::Int | Type::Long | Type::Nested, Value::Int(_) | Value::BigInt(_)) => {}
        (Type::Int | Type::Long, Value::Float(float)) => {
            *value = Value::whole(*float).ok_or_else(mismatch)?
        }
        (Type::Float, _) => *value = Value::Float(value.as_f64().ok_or_else(mismatch)?),
        (Type::Char, Value::Str(text)) if text.chars().count() == 1 => {}
        (Type::Node(_), Value::Null) => *value = Value::List(Vec::new()),
        (Type::Node(shape), Value::List(items)) => conform_nodes(*shape, items)?,
        (Type::Nested, Value::List(items)) => each(items, |item| conform(item, kind, grids))?,
        (Type::Array(item_type), Value::List(items)) => each(items, |item| {
            if grids == Grids::Interchangeable {
                reshape_row(item, item_type);
            }
            conform(item, item_type, grids)
        })?,
        _ => return Err(mismatch()),
    }
    Ok(())
}

impl Value {
    pub fn fits(&self, kind: &Type) -> bool {
        conform(&mut self.clone(), kind, Grids::Interchangeable).is_ok()
    }
}

fn each(
    items: &mut [Value],
    mut check: impl FnMut(&mut Value) -> Result<(), Mismatch>,
) -> Result<(), Mismatch> {
    items.iter_mut().enumerate().try_for_each(|(index, item)| {
        check(item).map_err(|mut mismatch| {
            mismatch.path.insert(0, index);
            mismatch
        })
    })
}

/// Checks what the notation is made of. Whether it describes a structure shows when that is built.
fn conform_nodes(shape: Shape, items: &mut Vec<Value>) -> Result<(), Mismatch> {
    let (item, has_gaps) = match shape {
        Shape::List | Shape::DoublyList | Shape::Ring => (Type::Int, false),
        Shape::Graph | Shape::Polynomial => (Type::Int.array(), false),
        Shape::RandomList => (Type::Any.array(), false),
        Shape::Employee => (Type::Any, false),
        Shape::QuadTree => (Type::Int.array(), true),
        _ => (Type::Int, true),
    };
    while has_gaps && items.last() == Some(&Value::Null) {
        items.pop();
    }
    each(items, |value| match value {
        Value::Null if has_gaps => Ok(()),
        _ => conform(value, &item, Grids::Distinct),
    })?;
    if shape == Shape::Tree { check_parents(items) } else { Ok(()) }
}

fn check_parents(items: &mut [Value]) -> Result<(), Mismatch> {
    let mut open_places = 1usize;
    each(items, |item| {
        open_places = open_places.checked_sub(1).ok_or_else(|| Mismatch {
            path: Vec::new(),
            expected: Type::TREE,
            found: "a node with no parent",
        })?;
        open_places += if *item == Value::Null { 0 } else { 2 };
        Ok(())
    })
}

/// Joins a row of characters into a string, or splits a string into one, as `kind` asks.
fn reshape_row(row: &mut Value, kind: &Type) {
    match (&*row, kind) {
        (Value::Str(text), Type::Array(item)) if **item == Type::Char => {
            *row = Value::List(text.chars().map(|letter| Value::Str(letter.into())).collect());
        }
        (Value::List(cells), Type::String) => {
            let letters = cells.iter().map(|cell| match cell {
                Value::Str(text) if text.chars().count() == 1 => Some(text.as_str()),
                _ => None,
            });
            if let Some(joined) = letters.collect::<Option<String>>() {
                *row = Value::Str(joined);
            }
        }
        _ => {}
    }
}
