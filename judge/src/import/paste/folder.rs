//! Writes a new problem's folder, and new cases, whole or not at all.

use crate::error::{Error, Result};
use crate::import::draft::{Notes, manifest_text};
use crate::problem::{Case, Problem};
use crate::text::{composed, is_stray, write_new};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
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
    let mut builder = tempfile::Builder::new();
    let draft = builder.permissions(Permissions::from_mode(0o777)).tempdir_in(&parent);
    let draft = draft.map_err(failed)?;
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

/// Writes each case under its name, which no file may have yet.
pub fn write_cases(folder: &Path, cases: &[Case]) -> Result<()> {
    let mut written = Vec::new();
    let files = cases.iter().flat_map(|case| {
        [("in", &case.input), ("out", &case.answer)]
            .map(|(extension, content)| (format!("{}.{extension}", case.name), content))
    });
    let outcome = files.into_iter().try_for_each(|(name, content)| {
        let path = folder.join(name);
        let bytes = content.open().and_then(|blob| blob.slice(0, u64::MAX));
        let mut bytes = bytes.map_err(|error| Error::file(&path, error))?;
        bytes.extend(bytes.last().is_some_and(|last| *last != b'\n').then_some(b'\n'));
        let is_new = !path.exists();
        write_new(&path, &bytes, false)?;
        written.extend(is_new.then_some(path));
        Ok(())
    });
    if outcome.is_err() {
        written.iter().for_each(|path| drop(fs::remove_file(path)));
    }
    outcome
}

/// The numbers after the highest that any file of a group has, as cases' names.
pub fn free_names(folder: &Path, group: &'static str) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder.join(group)).into_iter().flatten().flatten();
    let numbers = entries.filter_map(|entry| {
        entry.file_name().to_string_lossy().split('.').next()?.parse::<u32>().ok()
    });
    (numbers.max().map_or(0, u64::from) + 1..).map(move |number| format!("{group}/{number}"))
}
