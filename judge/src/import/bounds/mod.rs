//! Reads what a page says of its inputs, as constraints.
//!
//! The `.grammar` files translate a sentence in every way that they can. A reading is kept only if
//! it makes sense for the parameters' types and the page's examples obey it.

mod glossary;
mod grammar;
mod lexicon;
mod lines;
mod naming;
mod nouns;
mod page;
mod reader;
mod shorthand;
mod stdin;
mod translation;

pub use page::{Bound, Bounds, read};
pub use stdin::read_stdin;

#[cfg(test)]
mod tests;
