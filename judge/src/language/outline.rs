//! What a source file defines, as far as calling it goes.

use super::scan::has_word;
use crate::text::fold_name;
use crate::value::Type;
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// Top-level functions and methods, in order. A definition that a later one replaces, a bare
    /// prototype, a nested function and `main` are left out.
    pub functions: Vec<Function>,
    /// Top-level classes and structs.
    pub classes: Vec<String>,
    /// It has a `main`, or reads standard input.
    pub is_program: bool,
    /// It is a program even if it defines the problem's function, as Rust with `fn main` is.
    pub is_always_program: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub name: String,
    /// The class that it is a method of.
    pub owner: Option<String>,
    /// One for each argument of a case: no `self`, and none of C's length parameters.
    pub parameters: Vec<Declared>,
    /// How many of the last parameters have defaults.
    pub optional: usize,
    pub returns: Declared,
    /// Whether it is called on an instance of its owner.
    pub has_receiver: bool,
    pub is_public: bool,
    pub is_constructor: bool,
    /// Its bytes in the code, from its name to the end of its body.
    pub span: Range<usize>,
}

/// A parameter, or a return type, which has no name.
#[derive(Clone, Debug, Default)]
pub struct Declared {
    pub name: String,
    /// The type as the code writes it; empty in untyped code.
    pub written: String,
    /// That type as a signature would write it, where it has an equivalent.
    pub kind: Option<Type>,
}

impl Declared {
    /// The site gives many classes this name, so only the problem knows its shape.
    pub fn names_node(&self) -> bool {
        ["Node", "_Node"].iter().any(|name| has_word(&self.written, name))
    }
}

impl Function {
    pub fn takes(&self, arguments: usize) -> bool {
        (self.parameters.len() - self.optional..=self.parameters.len()).contains(&arguments)
    }

    /// Whether this is `name` in any of the sites' spellings: `twoSum`, `two_sum` or `TwoSum`.
    pub fn answers_to(&self, name: &str) -> bool {
        fold_name(&self.name) == fold_name(name)
    }

    pub fn line(&self, code: &str) -> usize {
        crate::notation::position(code, self.span.start).0
    }
}

impl Outline {
    pub fn methods<'a>(&'a self, class: &'a str) -> impl Iterator<Item = &'a Function> {
        self.functions.iter().filter(move |function| function.owner.as_deref() == Some(class))
    }
}
