//! What `judge stress` and `judge gen` print.

mod caveats;
mod generation;
mod search;
mod sizes;

pub use generation::Generation;
pub use search::{BUNDLED, Search, status};
pub use sizes::is_cut;
