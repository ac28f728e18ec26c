//! What the readers of a package's parts share.

use crate::text::{is_stray, natural_order};
use std::fs;
use std::path::{Path, PathBuf};

/// What a package uses and the judge does not support.
#[derive(Default)]
pub struct Gaps {
    /// Verdicts are sound without these.
    pub unused: Vec<String>,
    /// Verdicts would not be, so every submission is SKIP.
    pub blocking: Vec<String>,
}

/// In natural order; none if it is not a folder.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    let kept = all.filter(|entry| !is_stray(&entry.file_name().to_string_lossy()));
    let mut paths: Vec<PathBuf> = kept.map(|entry| entry.path()).collect();
    paths.sort_by(|a, b| natural_order(&a.to_string_lossy(), &b.to_string_lossy()));
    paths
}
