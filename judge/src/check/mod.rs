//! Decides whether an output is the answer.

mod difference;
mod excerpt;
mod spool;
mod tokens;
mod values;

pub use difference::{DEFAULT_TOLERANCE, Difference, is_close};
pub use spool::{Captured, Spool};
pub use tokens::compare_text;
pub use values::compare_values;
