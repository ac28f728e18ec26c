//! What a problem allows as input, in one-line statements that read like the problem's own.
//!
//! A statement becomes one or more `Rule`s. The rules validate an input here, and `stress` steers
//! by the same rules when it generates and shrinks. `habits` finds statements that examples obey.

mod bounds;
mod breaches;
mod declaration;
mod drawn;
mod expr;
mod fields;
mod graph;
mod habits;
mod items;
mod measure;
mod number;
mod parse;
mod path;
mod property;
mod replay;
mod rule;
mod template;
mod tree;
mod wording;

pub use bounds::{Bounds, Interval};
pub use declaration::{Constraints, Violation};
pub use drawn::Manner;
pub use expr::{Expr, Term};
pub use fields::{Fields, Named, Scope};
pub use graph::{Components, Graph, Link, Notation, Traits, topological_order};
pub use habits::{Hints, assume, node_ranges, quote};
pub use items::{Key, items, order};
pub use measure::{Measure, Token};
pub use number::{Number, Operator};
pub use parse::Unreadable;
pub use path::{Binding, Index, Path};
pub use property::{Property, is_prime};
pub use replay::Replay;
pub use rule::{Relation, Rule, Series, Test};
pub use template::{Piece, Pools, Template};
pub use tree::Tree;
pub use wording::{Neighbours, closer_of, is_closer};

#[cfg(test)]
mod tests;
