//! Files and folders that get their names only once they are whole.
//!
//! Each is locked while it is written, so that `sweep` can tell what a killed judge left behind.

use rustix::fs::{AtFlags, CWD, linkat};
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use tempfile::{Builder, TempDir, TempPath};

const PREFIX: &str = ".judge-draft-";
const DESCRIPTORS: &str = "/proc/self/fd";

pub struct DraftFile {
    pub file: File,
    pub target: PathBuf,
    /// Where the system has no unnamed files.
    temporary: Option<TempPath>,
}

impl DraftFile {
    pub fn write(target: &Path, bytes: &[u8], executable: bool) -> io::Result<DraftFile> {
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mode = if executable { 0o777 } else { 0o666 };
        let (mut file, temporary) = match unnamed_file(folder, mode) {
            Some(file) => (file, None),
            None => {
                let (file, path) = named(mode).tempfile_in(folder)?.into_parts();
                (file, Some(path))
            }
        };
        // Where nothing can be locked, nothing is swept either.
        let _ = file.try_lock();
        file.write_all(bytes)?;
        Ok(DraftFile { file, target: target.to_owned(), temporary })
    }

    /// Never replaces another file.
    pub fn publish(&mut self) -> io::Result<()> {
        if let Some(temporary) = self.temporary.take() {
            return Ok(temporary.persist_noclobber(&self.target)?);
        }
        let descriptor = format!("{DESCRIPTORS}/{}", self.file.as_raw_fd());
        Ok(linkat(CWD, descriptor, CWD, &self.target, AtFlags::SYMLINK_FOLLOW)?)
    }
}

/// The system itself removes it, however the judge ends.
#[cfg(target_os = "linux")]
fn unnamed_file(folder: &Path, mode: u32) -> Option<File> {
    use std::os::unix::fs::OpenOptionsExt;
    let file = File::options().write(true).custom_flags(libc::O_TMPFILE).mode(mode).open(folder);
    file.ok().filter(|_| Path::new(DESCRIPTORS).is_dir())
}

#[cfg(not(target_os = "linux"))]
fn unnamed_file(_folder: &Path, _mode: u32) -> Option<File> {
    None
}

fn named(mode: u32) -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(PREFIX).permissions(Permissions::from_mode(mode));
    builder
}

/// A folder to fill and then rename, and its lock.
pub fn draft_folder(parent: &Path) -> io::Result<(TempDir, File)> {
    let folder = named(0o777).tempdir_in(parent)?;
    let lock = File::open(folder.path())?;
    let _ = lock.try_lock();
    Ok((folder, lock))
}

/// Removes a folder's drafts and unfinished files, but for those that a living judge holds.
pub fn sweep(folder: &Path, is_unfinished: impl Fn(&Path) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        let is_left =
            || entry.file_name().to_string_lossy().starts_with(PREFIX) || is_unfinished(&path);
        // Its writer may have finished it just before letting go of it.
        if is_left()
            && let Ok(lock) = File::open(&path)
            && lock.try_lock().is_ok()
            && is_left()
        {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }
}
