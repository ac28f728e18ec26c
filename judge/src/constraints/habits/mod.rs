//! Assumes what the constraints leave unsaid from what the examples obey.
//!
//! With two or three examples most accidents look like laws, and each one that is assumed hides
//! some faults. So a property is tried only where nothing is stated about a value, where a line
//! about it was not understood, or where the page uses a word for that property.

mod assumer;
mod catalogue;
mod graphs;
mod hints;
mod numbers;
mod patterns;
mod strings;

pub use catalogue::assume;
pub use graphs::node_ranges;
pub use hints::Hints;
pub use patterns::quote;
