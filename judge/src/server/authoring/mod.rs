//! What an admin makes on the page. It is all written under `cases/` and `solutions/`.

mod cases;
mod corrections;
mod pasted;

pub use cases::{keep_case, keep_generated};
pub use pasted::Pasted;
