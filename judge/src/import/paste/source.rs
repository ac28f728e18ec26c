//! A paste, from a file or from standard input.

use crate::error::{Error, Result};
use crate::import::draft::Draft;
use crate::import::statement::{Expect, MAX_STATEMENT_BYTES, Statement};
use crate::text::{check_size, read_bytes};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Pasted bytes, and the name that messages give them.
pub struct Paste {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Paste {
    /// The problem that a copied page describes.
    pub fn draft(self, name: &str, folder: &Path) -> Result<Draft> {
        let statement = Statement::from_bytes(&self.path, self.bytes, Expect::Page)?;
        let draft = Draft::of_statement(name, folder, &statement, &|| &[]);
        let mut draft = draft.map_err(|refusal| refusal.into_error(&statement))?;
        draft.take_notes(&statement);
        Ok(draft)
    }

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
