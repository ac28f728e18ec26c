//! The arguments of a function problem: making, changing and reducing them within the rules.
//!
//! Every operation first ignores how the parameters relate, and `repair` then restores that. So a
//! new kind of rule needs a way to repair it, and nothing else here.

mod design;
mod edges;
mod guess;
mod maker;
mod mutate;
mod operations;
mod reduce;
mod repair;
mod resize;
mod sequence;
mod shape;
mod solve;
mod space;
mod style;
mod trees;

pub use edges::Edge;
pub use guess::is_opaque;
pub use reduce::{Reduction, weight};
pub use space::Space;

#[cfg(test)]
mod tests;
