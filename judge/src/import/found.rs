//! What a search for problems is given, and what it finds.

use crate::language::Languages;
use crate::problem::{Problem, Solution};

/// A problem with its cases, and the solutions to grade on it.
pub struct Imported {
    pub problem: Problem,
    pub solutions: Vec<Solution>,
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub languages: &'a Languages,
    /// Solutions that it refuses are dropped afterwards; a reader may ask early to save work.
    pub is_wanted: &'a (dyn Fn(&Solution) -> bool + Sync),
}
