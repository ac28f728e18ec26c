//! Tells whether a problem's files have changed, without reading them.

use crate::text::is_stray;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::{Duration, SystemTime};
use walkdir::{DirEntry, WalkDir};

/// Two writes this close together can leave a file with the same time.
const CLOCK_TICK: Duration = Duration::from_millis(20);

/// Differs whenever a folder's files do.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    digest: u64,
    last_change: SystemTime,
}

impl Stamp {
    pub fn of(folder: &Path) -> Stamp {
        let mut stamp = Stamp { digest: 0, last_change: SystemTime::UNIX_EPOCH };
        for entry in walk(folder).flatten() {
            let Ok(file) = entry.path().metadata() else { continue };
            let changed = Duration::new(file.ctime().max(0) as u64, file.ctime_nsec() as u32);
            let mut hasher = DefaultHasher::new();
            (entry.path(), file.len(), file.ino(), changed).hash(&mut hasher);
            stamp.digest ^= hasher.finish();
            stamp.last_change = stamp.last_change.max(SystemTime::UNIX_EPOCH + changed);
        }
        if stamp.is_newer_than(CLOCK_TICK) {
            stamp.digest = rand::random();
        }
        stamp
    }

    pub fn is_newer_than(&self, age: Duration) -> bool {
        self.last_change.elapsed().is_ok_and(|since| since < age)
    }
}

/// A problem's folder and all that counts in it, in any order.
pub fn walk(folder: &Path) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
    let counts =
        |entry: &DirEntry| entry.depth() == 0 || !is_stray(&entry.file_name().to_string_lossy());
    WalkDir::new(folder).follow_links(true).into_iter().filter_entry(counts)
}
