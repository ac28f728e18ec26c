//! Reads statements. Each clause is a chain of comparisons, or a phrase such as `words is distinct`.

mod alphabet;
mod arithmetic;
mod clauses;
mod comparison;
mod graphs;
mod parser;
mod phrase;
mod places;
mod properties;
mod quantities;
mod series;
mod statements;
mod templates;

pub use statements::{Unreadable, rules};
