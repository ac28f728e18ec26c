//! The way LeetCode and Programmers write arguments and answers, parsed in one place for the
//! judge and for the Rust runtime. Like `value`, it uses only `std` and the 2021 edition.

// Rust 1.70 lacks the newer forms that these lints ask for.
#![allow(clippy::collapsible_if, clippy::unnecessary_map_or, clippy::manual_is_multiple_of)]

mod bind;
mod cursor;
mod example;
mod labels;
mod literal;
mod unicode;

use crate::value::Value;
use std::fmt;

pub use bind::{Input, parse_input};
pub use cursor::is_blank;
pub use example::{Example, parse_answer, parse_example};
pub use labels::{Label, split_label};
pub use literal::{MAX_DEPTH, parse_value};
pub use unicode::decode_unicode;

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

/// The `name = JSON` form: what a program reads, and what the judge stores.
pub fn format_input<'a>(names: impl IntoIterator<Item = &'a str>, values: &[Value]) -> String {
    names.into_iter().zip(values).map(|(name, value)| format!("{name} = {value}\n")).collect()
}
