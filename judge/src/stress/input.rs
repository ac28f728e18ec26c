//! One input, as text and as values.

use super::{calls, lines};
use crate::notation;
use crate::problem::Problem;
use crate::text::Content;
use crate::value::Value;

#[derive(Clone, Debug)]
pub struct Input {
    /// As a case stores it.
    pub text: String,
    /// Of a function problem, or of one with an `input-format`.
    pub arguments: Vec<Value>,
    /// The size that the generator was given, if it printed this.
    pub level: Option<usize>,
}

impl Input {
    pub fn read(problem: &Problem, text: String) -> std::result::Result<Input, notation::Error> {
        let arguments = problem.read_values(&text)?;
        Ok(Input { text: problem.write_values(&arguments).unwrap_or(text), arguments, level: None })
    }

    pub fn content(&self) -> Content {
        Content::Text(self.text.clone())
    }

    pub fn fingerprint(&self) -> blake3::Hash {
        blake3::hash(self.text.as_bytes())
    }

    /// The number of its parts, and then how plain they are.
    pub fn weight(&self) -> (usize, u128) {
        if self.arguments.is_empty() {
            lines::weight(&self.text)
        } else {
            calls::weight(&self.arguments)
        }
    }
}
