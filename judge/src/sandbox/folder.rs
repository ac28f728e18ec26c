//! Temporary folders that untrusted code writes to. Nothing here follows a link.

use super::system::during;
use rustix::fs::{Mode, OFlags};
use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use walkdir::os::unix::MetadataExt;

/// More entries than this count as filling the folder, which keeps measuring it quick.
pub const MAX_ENTRIES: usize = 10_000;

/// A folder that is removed when dropped. It stays locked until then, so that `sweep` can tell
/// it from one that a killed judge left behind.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn create(parent: &Path) -> io::Result<Folder> {
        let operation = || format!("making a folder in {}", parent.display());
        loop {
            let path = during(operation(), tempfile::tempdir_in(parent))?.keep();
            // Another judge's sweep may take the folder before it is locked.
            match File::open(&path) {
                Ok(lock) if lock.try_lock().is_err_and(is_held) || !path.exists() => {}
                Ok(lock) => return Ok(Folder { path, _lock: lock }),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return during(operation(), Err(error)),
            }
        }
    }

    /// Removes the folders under `parent` that no living judge holds.
    pub fn sweep(parent: &Path) {
        for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
            let lock = File::open(entry.path());
            if lock.as_ref().is_ok_and(|lock| lock.try_lock().is_ok()) {
                remove(&entry.path());
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// No process may be writing to it.
    pub fn clear(&self) -> io::Result<()> {
        empty(&self.path)
    }

    /// A plain file that untrusted code left directly in the folder.
    pub fn open_left(&self, name: &str) -> Option<File> {
        let flags = OFlags::RDONLY | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(self.path.join(name), flags, Mode::empty()).ok()?);
        file.metadata().ok()?.is_file().then_some(file)
    }
}

fn is_held(error: fs::TryLockError) -> bool {
    matches!(error, fs::TryLockError::WouldBlock)
}

impl Drop for Folder {
    fn drop(&mut self) {
        remove(&self.path);
    }
}

pub fn remove(folder: &Path) {
    let _ = empty(folder).and_then(|()| fs::remove_dir(folder));
}

/// Empties a folder that no process is writing to. Subfolders are hoisted to the top rather than
/// entered, so neither their depth nor their modes can stop it.
pub fn empty(top: &Path) -> io::Result<()> {
    let mut hoisted = 0u64;
    let mut pending = vec![top.to_owned()];
    while let Some(folder) = pending.pop() {
        for entry in fs::read_dir(&folder)?.collect::<io::Result<Vec<_>>>()? {
            let mut path = entry.path();
            if !entry.file_type()?.is_dir() {
                fs::remove_file(path)?;
                continue;
            }
            let _ = fs::set_permissions(&path, Permissions::from_mode(0o700));
            if folder != top {
                let free = loop {
                    hoisted += 1;
                    let name = top.join(hoisted.to_string());
                    if name.symlink_metadata().is_err() {
                        break name;
                    }
                };
                fs::rename(&path, &free)?;
                path = free;
            }
            pending.push(path);
        }
        if folder != top {
            fs::remove_dir(folder)?;
        }
    }
    Ok(())
}

/// The bytes that a folder's files take. One that hides its contents counts as full.
pub fn size(folder: &Path, full: u64) -> u64 {
    let mut total = 0;
    for (count, entry) in WalkDir::new(folder).min_depth(1).into_iter().enumerate() {
        match entry.and_then(|entry| entry.metadata()) {
            Ok(metadata) if count < MAX_ENTRIES => total += metadata.blocks() * 512,
            Err(error)
                if error.io_error().map(io::Error::kind) == Some(io::ErrorKind::NotFound) => {}
            _ => return full,
        }
    }
    total
}
