//! Problems and cases that come from pasted text, and writing them into a workspace.

mod bounds;
mod cases;
mod draft;
mod folder;
mod korean;
mod manifest;
mod signature;
mod vet;

pub use cases::read_cases;
pub use draft::Draft;
pub use folder::{new_folder, write_cases, write_problem};
pub use manifest::{Bound, Notes, compare_name, comparison_name};
pub use vet::{Vetted, Vetter};

use super::statement::MAX_STATEMENT_BYTES;
use crate::error::{Error, Result};
use crate::text::{check_size, read_bytes};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Pasted bytes, and the name that messages give them.
pub struct Paste {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Paste {
    /// `-` is standard input.
    pub fn read(path: &Path) -> Result<Paste> {
        if path != Path::new("-") {
            return Ok(Paste { path: path.into(), bytes: read_bytes(path, MAX_STATEMENT_BYTES)? });
        }
        let (path, mut bytes) = (PathBuf::from("<stdin>"), Vec::new());
        let read = io::stdin().take(MAX_STATEMENT_BYTES + 1).read_to_end(&mut bytes);
        let length = read.map_err(|error| Error::file(&path, error))?;
        check_size(&path, length as u64, MAX_STATEMENT_BYTES).map(|()| Paste { path, bytes })
    }
}
