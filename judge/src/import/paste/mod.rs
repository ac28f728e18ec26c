//! Problems and cases that come from pasted text, and writing them into a workspace.

mod folder;
mod manifest;

pub use folder::{free_names, new_folder, write_cases, write_problem};
pub use manifest::{Bound, Notes, compare_name};
