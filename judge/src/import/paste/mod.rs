//! Problems and cases that come from pasted text, and writing them into a workspace.

mod cases;
mod folder;
mod source;
mod vet;

pub use cases::read_cases;
pub use folder::{new_folder, write_problem};
pub use source::Paste;
pub use vet::{Vetted, Vetter};
