//! Writes a case's two files so that a kill at any moment leaves the whole case or none of it.
//!
//! Two files cannot get their names at once. The answer gets its name first, and bears a mark
//! until the input has one too. A lone answer with the mark is no case, and the next write removes
//! it. The mark is a modification time, so a file that the user has saved never has it.

use crate::error::Result;
use crate::text::{DraftFile, sweep, write_error};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// A moment in 1994 that means nothing else. It is even, since FAT stores no odd seconds.
const MARK: Duration = Duration::from_secs(777_777_778);

/// Neither file may exist yet.
pub fn write_pair([input, answer]: [(PathBuf, &[u8]); 2]) -> Result<()> {
    let draft = |(path, bytes): (PathBuf, &[u8])| {
        DraftFile::write(&path, bytes, false).map_err(|error| write_error(&path, error))
    };
    let publish =
        |draft: &mut DraftFile| draft.publish().map_err(|error| write_error(&draft.target, error));
    let (mut input, mut answer) = (draft(input)?, draft(answer)?);
    // A file system that refuses the mark still takes the case.
    let _ = answer.file.set_modified(SystemTime::UNIX_EPOCH + MARK);
    publish(&mut answer)?;
    publish(&mut input).inspect_err(|_| drop(fs::remove_file(&answer.target)))?;
    let _ = answer.file.set_modified(SystemTime::now());
    Ok(())
}

/// Whether this is an answer whose input the judge has not written yet, or never came to write.
pub fn is_half_written(path: &Path) -> bool {
    let modified = || path.metadata().and_then(|file| file.modified());
    path.extension().is_some_and(|extension| extension == "out")
        && modified().is_ok_and(|time| time == SystemTime::UNIX_EPOCH + MARK)
        && !path.with_extension("in").exists()
}

/// Removes what a killed judge left in a problem's folder.
pub fn sweep_problem(folder: &Path) {
    for place in [folder, &folder.join("visible"), &folder.join("hidden")] {
        sweep(place, is_half_written);
    }
}
