//! The user's cache folder. Anything in it may be deleted while no judge runs.

use crate::error::{Error, Result};
use crate::sandbox::Folder;
use std::collections::BTreeMap;
use std::env;
use std::fs::{self, DirBuilder, File};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::Duration;
use walkdir::WalkDir;

/// In each kept folder: the size of each of its files, by its path there.
const INVENTORY: &str = ".inventory";
const KEPT_UNUSED: Duration = Duration::from_secs(14 * 86_400);
const PRUNED_EVERY: Duration = Duration::from_secs(86_400);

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

    /// Inputs that a search found, and that were too long to show.
    pub fn findings(&self) -> PathBuf {
        self.root.join("findings")
    }

    /// The parent of every `Folder`.
    pub fn temporary(&self) -> PathBuf {
        self.root.join("tmp")
    }

    /// Whether `keep` put a folder there, and none of its files has been deleted or cut since.
    pub fn holds(&self, place: &Path) -> bool {
        let inventory = fs::read(place.join(INVENTORY)).unwrap_or_default();
        serde_json::from_slice::<BTreeMap<String, u64>>(&inventory).is_ok_and(|sizes| {
            sizes.iter().all(|(name, size)| {
                place.join(name).metadata().is_ok_and(|file| file.len() == *size)
            })
        })
    }

    /// Moves a finished folder to its place, unless another judge was first with the same files.
    pub fn keep(&self, draft: Folder, place: &Path) -> io::Result<()> {
        let mut sizes = BTreeMap::new();
        for entry in WalkDir::new(draft.path()) {
            let entry = entry?;
            let name = entry.path().strip_prefix(draft.path()).ok().and_then(Path::to_str);
            if let Some(name) =
                name.filter(|name| entry.file_type().is_file() && *name != INVENTORY)
            {
                sizes.insert(name.to_owned(), entry.metadata()?.len());
            }
        }
        fs::write(draft.path().join(INVENTORY), serde_json::to_vec(&sizes)?)?;
        // Two judges that found the same damage must not discard each other's repair.
        let turn = File::open(&self.root)?;
        let _ = turn.lock();
        if self.holds(place) {
            return Ok(());
        }
        if place.symlink_metadata().is_ok() {
            self.discard(place)?;
        }
        fs::rename(draft.path(), place)
            .or_else(|error| self.holds(place).then_some(()).ok_or(error))
    }

    /// Moves it out first, so that no judge finds half of it.
    fn discard(&self, path: &Path) -> io::Result<()> {
        let bin = Folder::create(&self.temporary())?;
        fs::rename(path, bin.path().join("discarded"))
    }

    /// Once a day, removes what has long gone unused.
    pub fn prune(&self) {
        let is_older = |path: &Path, age| {
            path.metadata()
                .and_then(|file| file.modified())
                .is_ok_and(|time| time.elapsed().is_ok_and(|since| since > age))
        };
        let stamp = self.root.join("pruned");
        if stamp.exists() && !is_older(&stamp, PRUNED_EVERY) || fs::write(&stamp, "\n").is_err() {
            return;
        }
        let folders = [self.builds(), self.toolchains(), self.findings()];
        let entries = folders.into_iter().flat_map(fs::read_dir).flatten().flatten();
        for path in entries.map(|entry| entry.path()).filter(|path| is_older(path, KEPT_UNUSED)) {
            let _ = self.discard(&path);
        }
    }
}
