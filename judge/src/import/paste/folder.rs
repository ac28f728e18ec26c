//! Writes a new problem's folder, whole or not at all.

use crate::error::{Error, Result};
use crate::import::draft::{Notes, manifest_text};
use crate::problem::{Problem, write_cases};
use crate::text::{composed, draft_folder, is_stray, sweep, write_new};
use std::fs;
use std::path::{Path, PathBuf};

/// Leaves room for any file system's limit.
const LONGEST_NAME: usize = 200;

/// Where a new problem of this name goes. The name must be one free folder under `cases/`.
pub fn new_folder(root: &Path, name: &str) -> Result<PathBuf> {
    let is_unfit = |letter: char| matches!(letter, '/' | '\\') || letter.is_control();
    if name.trim().is_empty()
        || name.len() > LONGEST_NAME
        || name.contains(is_unfit)
        || name.starts_with('-')
        || is_stray(name)
    {
        let remedy = "use one folder's name, such as `two-sum`, with no `/` and no leading `.`";
        return Err(Error::input(format!("`{name}` cannot name a problem"), remedy));
    }
    let cases = root.join("cases");
    let mut present = fs::read_dir(&cases).into_iter().flatten().flatten();
    match present.find(|entry| composed(entry.file_name()) == composed(name)) {
        Some(entry) => {
            let remedy = "choose another name, or add cases to it with `judge add`";
            Err(Error::input("this problem already exists", remedy).in_file(&entry.path()))
        }
        None => Ok(cases.join(composed(name))),
    }
}

/// Creates `cases/<problem.name>/` under a workspace's root, and returns it.
pub fn write_problem(root: &Path, problem: &Problem, notes: &Notes) -> Result<PathBuf> {
    let folder = new_folder(root, &problem.name)?;
    let failed = |error| Error::file(&folder, error);
    let parent = root.join("cases");
    fs::create_dir_all(&parent).map_err(failed)?;
    sweep(&parent, |_| false);
    let (draft, _lock) = draft_folder(&parent).map_err(failed)?;
    let write = |name, text: &str| write_new(&draft.path().join(name), text.as_bytes(), false);
    write("problem.toml", &manifest_text(problem, notes))?;
    notes.statement.iter().try_for_each(|statement| write("statement.md", statement))?;
    fs::create_dir(draft.path().join("visible")).map_err(failed)?;
    write_cases(draft.path(), &problem.cases)?;
    // Renaming fails where a folder with any file in it has appeared meanwhile.
    fs::rename(draft.path(), &folder).map_err(failed)?;
    drop(draft.keep());
    Ok(folder)
}
