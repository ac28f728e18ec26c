//! The one path from a statement to a problem, for `new`, `test` and `listen`.

mod call_rules;
mod calls;
mod code;
mod design;
mod function;
mod kinds;
mod manifest;
mod nodes;
mod problem;
mod refusal;
mod signature;

pub use super::bounds::Bound;
pub use code::Code;
pub use manifest::{Notes, comparison_name, manifest_text};
#[cfg(feature = "server")]
pub use manifest::{retyped, with_reference};
pub use problem::Draft;
pub use refusal::Refusal;
