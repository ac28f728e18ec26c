//! The arguments of a function problem: making, changing and reducing them within the rules.
//!
//! Every operation first ignores how the parameters relate, and `repair` then restores that. So a
//! new kind of rule needs a way to repair it, and nothing else here.

mod counts;
mod design;
mod edges;
mod families;
mod forms;
mod graphs;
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
mod texts;
mod trees;
mod wiring;

pub use design::{Design, Reduction as DesignReduction, shown_by};
pub use edges::Edge;
pub use guess::{is_opaque, space};
pub use reduce::{Reduction, weight};
pub use shape::MOST_ATOMS;
pub use space::Space;

#[cfg(test)]
mod tests;
