//! Reads a problem's page: its examples, and what its wording says about answers.

mod answer_rules;
mod binary;
mod document;
mod escape;
mod example;
mod html;
mod labelled;
mod layout;
mod limits;
mod markdown;
mod page;
mod render;
pub mod rule;
mod samples;
mod shape;
mod site;
mod spacing;
mod surround;
mod table;
mod wording;

pub use document::{Expect, MAX_STATEMENT_BYTES, Statement};
pub use example::{Example, Form};
pub use labelled::has_named_values;
pub use spacing::spacing_of;
