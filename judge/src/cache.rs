//! The user's cache folder. Anything in it may be deleted while no judge runs.

use crate::error::{Error, Result};
use crate::sandbox::Folder;
use std::env;
use std::fs::DirBuilder;
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Cache {
    root: PathBuf,
}

impl Cache {
    /// Opens the first usable place, and clears what killed judges left in it.
    pub fn open() -> Result<Cache> {
        let variable =
            |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let places = match variable("JUDGE_CACHE") {
            Some(chosen) => vec![chosen],
            None => {
                let usual =
                    variable("XDG_CACHE_HOME").or(variable("HOME").map(|home| home.join(".cache")));
                let spare =
                    env::temp_dir().join(format!("judge-{}", rustix::process::geteuid().as_raw()));
                usual.map(|folder| folder.join("judge")).into_iter().chain([spare]).collect()
            }
        };
        let mut failures = Vec::new();
        for place in places {
            match Cache::create(&place) {
                Ok(cache) => return Ok(cache),
                Err(error) => failures.push(format!("{}: {error}", place.display())),
            }
        }
        let message = format!("no usable cache folder ({})", failures.join("; "));
        Err(Error::input(message, "set JUDGE_CACHE to a folder of your own"))
    }

    fn create(place: &Path) -> io::Result<Cache> {
        let make = |folder: &Path| DirBuilder::new().recursive(true).mode(0o700).create(folder);
        make(place)?;
        let cache = Cache { root: place.canonicalize()? };
        for folder in [cache.builds(), cache.toolchains(), cache.temporary()] {
            make(&folder)?;
        }
        // The cache holds programs that will be run, so nobody else may have a hand in it.
        let owners = [cache.root.metadata()?.uid(), cache.builds().metadata()?.uid()];
        if owners.iter().any(|owner| ![0, rustix::process::geteuid().as_raw()].contains(owner)) {
            return Err(io::Error::other("it belongs to another user"));
        }
        rustix::fs::access(cache.temporary(), rustix::fs::Access::WRITE_OK)?;
        Folder::sweep(&cache.temporary());
        Ok(cache)
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn builds(&self) -> PathBuf {
        self.root.join("builds")
    }

    pub fn toolchains(&self) -> PathBuf {
        self.root.join("toolchains")
    }

    /// The parent of every `Folder`.
    pub fn temporary(&self) -> PathBuf {
        self.root.join("tmp")
    }
}
