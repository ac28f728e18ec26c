//! Values and errors with their place in the text.

use crate::value::Value;
use std::fmt;

/// A value, the name that the text gave it, and the byte offset where it starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Located {
    pub name: Option<String>,
    pub value: Value,
    pub offset: usize,
}

/// What is wrong at a byte offset of the text, and what to do about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub offset: usize,
    pub message: String,
    pub remedy: String,
}

impl Error {
    pub fn new(offset: usize, message: impl Into<String>, remedy: impl Into<String>) -> Error {
        Error { offset, message: message.into(), remedy: remedy.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}; {}", self.message, self.remedy)
    }
}

/// The line and column of a byte offset, both counted from 1, the column in characters.
pub fn position(text: &str, offset: usize) -> (usize, usize) {
    let before = text.get(..offset).unwrap_or(text);
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
}
