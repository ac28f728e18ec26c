//! The folder that `--data` names.

use crate::error::{Error, Result};
use crate::problem::Workspace;
use std::env;
use std::fs::{self, DirBuilder, File, TryLockError};
use std::io;
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A server that was just killed may still hold the lock.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

pub struct DataFolder {
    pub path: PathBuf,
}

impl DataFolder {
    /// The chosen folder, or `.judge` in the workspace, or without one the user's data folder.
    pub fn find(chosen: Option<&Path>, workspace: &Workspace) -> Result<DataFolder> {
        let users_own = || {
            let named = env::var_os("XDG_DATA_HOME").filter(|folder| !folder.is_empty());
            named.map(PathBuf::from).or(env::home_dir().map(|home| home.join(".local/share")))
        };
        let path = match chosen {
            Some(chosen) => chosen.to_owned(),
            None if !workspace.is_bundled => workspace.root.join(".judge"),
            None => users_own().map(|folder| folder.join("judge")).ok_or_else(|| {
                Error::input("there is no place for the database", "name one with --data")
            })?,
        };
        // SQLite would read a relative path that starts with `file:` as a URI.
        let path = std::path::absolute(&path).map_err(|error| Error::file(&path, error))?;
        Ok(DataFolder { path })
    }

    pub fn database(&self) -> PathBuf {
        self.path.join("judge.db")
    }

    /// Makes the folder and an empty database that only their owner can read, if they are missing.
    pub fn create(&self) -> Result<()> {
        let create = || {
            if !self.path.is_dir() {
                DirBuilder::new().recursive(true).mode(0o700).create(&self.path)?;
                fs::write(self.path.join(".gitignore"), "*\n")?;
            }
            match File::options().write(true).create_new(true).mode(0o600).open(self.database()) {
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
                _ => Ok(()),
            }
        };
        create().map_err(|error| Error::file(&self.path, error))
    }

    /// Keeps other servers out for as long as the returned file is open.
    pub fn lock(&self) -> Result<File> {
        let folder = File::open(&self.path).map_err(|error| Error::file(&self.path, error))?;
        let started = Instant::now();
        while matches!(folder.try_lock(), Err(TryLockError::WouldBlock)) {
            if started.elapsed() > LOCK_PATIENCE {
                let message = "another `judge serve` is using this folder";
                return Err(
                    Error::input(message, "stop it, or name another --data").in_file(&self.path)
                );
            }
            std::thread::sleep(Duration::from_millis(50));
        }
        Ok(folder)
    }
}
