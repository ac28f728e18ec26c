//! A problem's own programs: its checker and its interactor.

use super::solution::Solution;
use crate::error::{Error, Result};
use serde::Deserialize;
use std::fs;
use std::path::Path;
use std::time::Duration;

/// The function that a checker of a function problem defines.
pub const CHECK_FUNCTION: &str = "check";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Convention {
    /// `input answer feedback_dir` and the output on standard input; 42 accepts, 43 rejects.
    Kattis,
    /// `input output answer`; 0 accepts, 1 and 2 reject.
    Testlib,
    /// `check(arguments…, output, answer)`.
    Function,
}

#[derive(Clone, Debug)]
pub struct Referee {
    pub source: Solution,
    /// Without one, the code tells.
    pub convention: Option<Convention>,
    /// CPU time for one case.
    pub time: Duration,
    pub memory: u64,
}

impl Referee {
    pub const TIME: Duration = Duration::from_secs(5);
    pub const MEMORY: u64 = 1 << 30;

    /// A folder of sources, or a file, which takes the headers beside it along.
    pub fn at(path: &Path, convention: Option<Convention>) -> Result<Referee> {
        let source = if path.is_dir() { Solution::of_folder(path)? } else { with_headers(path)? };
        Ok(Referee { source, convention, time: Referee::TIME, memory: Referee::MEMORY })
    }
}

fn with_headers(path: &Path) -> Result<Solution> {
    let mut source = Solution::named(path)?;
    let folder = path.parent().unwrap_or(path);
    for entry in fs::read_dir(folder).map_err(|error| Error::file(folder, error))?.flatten() {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if (name.ends_with(".h") || name.ends_with(".hpp")) && path.is_file() {
            source.companions.insert(name, path);
        }
    }
    Ok(source)
}
