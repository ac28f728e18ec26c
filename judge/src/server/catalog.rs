//! The workspace's problems. Each use checks the files, and reads them again if they changed.

use super::log;
use crate::error::{Error, suggest};
use crate::problem::{Problem, Solution, Workspace};
use crate::text::{Reveal, composed, is_stray};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::json;
use std::collections::{HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};
use std::time::{Duration, SystemTime};
use walkdir::{DirEntry, WalkDir};

/// How many problems keep their cases in memory.
pub const KEPT_LOADED: usize = 16;
/// Two writes this close together can leave a file with the same time.
const CLOCK_TICK: Duration = Duration::from_millis(20);
/// An unsound problem that changed this recently is probably still being copied.
const SETTLING: Duration = Duration::from_secs(5);

pub struct Catalog {
    workspace: Workspace,
    entries: Mutex<HashMap<String, Arc<Mutex<Entry>>>>,
    recent: Mutex<VecDeque<Arc<Loaded>>>,
}

#[derive(Default)]
struct Entry {
    folder: PathBuf,
    stamp: Option<Stamp>,
    summary: Summary,
    loaded: Weak<Loaded>,
}

#[derive(Clone, Default, Serialize)]
pub struct Summary {
    pub name: String,
    pub title: String,
    visible_count: usize,
    hidden_count: usize,
    available: bool,
}

/// A sound problem, as its files were at one moment.
pub struct Loaded {
    pub summary: Summary,
    pub stamp: Stamp,
    pub whole: Arc<Problem>,
    /// The same without its hidden cases.
    pub visible: Problem,
}

pub enum Unusable {
    Missing(Error),
    /// The reasons name files of this machine, so they are only in the log.
    Unsound {
        is_changing: bool,
    },
}

/// Differs whenever a folder's files do.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    digest: u64,
    last_change: SystemTime,
}

impl Catalog {
    pub fn new(workspace: Workspace) -> Catalog {
        Catalog { workspace, entries: Mutex::default(), recent: Mutex::default() }
    }

    pub fn summaries(&self) -> Result<Vec<Summary>, Error> {
        let summary = |name: &String| {
            let entry = self.entry(name);
            let mut entry = entry.lock();
            let stamp = Stamp::of(&entry.folder);
            if entry.stamp != Some(stamp) {
                entry.read(name, stamp);
            }
            entry.summary.clone()
        };
        Ok(self.workspace.problem_names()?.iter().map(summary).collect())
    }

    pub fn load(&self, name: &str) -> Result<Arc<Loaded>, Unusable> {
        let name = composed(name);
        let known = self.entries.lock().get(&name).cloned();
        if !known.is_some_and(|entry| entry.lock().folder.is_dir()) {
            self.entries.lock().remove(&name);
            let names = self.workspace.problem_names().map_err(Unusable::Missing)?;
            if !names.contains(&name) {
                let name = crate::text::cut(&name, 200);
                let remedy = suggest(&name, names.iter().map(String::as_str));
                let message = format!("no problem is named `{name}`");
                return Err(Unusable::Missing(Error::input(message, remedy)));
            }
        }
        let entry = self.entry(&name);
        let mut entry = entry.lock();
        let stamp = Stamp::of(&entry.folder);
        let loaded = match entry.loaded.upgrade() {
            Some(loaded) if loaded.stamp == stamp => Some(loaded),
            _ if entry.stamp == Some(stamp) && !entry.summary.available => None,
            _ => entry.read(&name, stamp),
        };
        let loaded =
            loaded.ok_or(Unusable::Unsound { is_changing: stamp.is_newer_than(SETTLING) })?;
        let mut recent = self.recent.lock();
        recent.retain(|other| other.summary.name != name);
        recent.push_front(Arc::clone(&loaded));
        recent.truncate(KEPT_LOADED);
        Ok(loaded)
    }

    /// For a submission that was already accepted: it waits out a change that is under way. The
    /// error is the message of its JE.
    pub fn load_settled(&self, name: &str) -> Result<Arc<Loaded>, String> {
        loop {
            match self.load(name) {
                Ok(loaded) => return Ok(loaded),
                Err(Unusable::Unsound { is_changing: true }) => std::thread::sleep(SETTLING / 25),
                Err(Unusable::Unsound { .. }) => {
                    return Err("the problem's files are unsound; the server's log says why".into());
                }
                Err(Unusable::Missing(_)) => return Err("the problem has been removed".into()),
            }
        }
    }

    pub fn reference(&self, problem: &Problem) -> Option<Solution> {
        self.workspace.solution(problem, problem.reference.as_ref()?).ok()
    }

    /// `name` must be one of the workspace's.
    fn entry(&self, name: &str) -> Arc<Mutex<Entry>> {
        let new = || {
            let plain = self.workspace.root.join("cases").join(name);
            // The folder's name may be spelt in decomposed Hangul.
            let found = (!plain.is_dir()).then(|| self.workspace.manifest(name).ok()).flatten();
            let folder = found.map_or(plain, |problem| problem.folder);
            Arc::new(Mutex::new(Entry { folder, ..Entry::default() }))
        };
        Arc::clone(self.entries.lock().entry(name.to_owned()).or_insert_with(new))
    }
}

impl Entry {
    fn read(&mut self, name: &str, stamp: Stamp) -> Option<Arc<Loaded>> {
        self.stamp = Some(stamp);
        match Loaded::read(name, &self.folder, stamp) {
            Ok(loaded) => {
                let loaded = Arc::new(loaded);
                (self.summary, self.loaded) = (loaded.summary.clone(), Arc::downgrade(&loaded));
                Some(loaded)
            }
            Err(error) => {
                log::warn("problem_unsound", json!({"problem": name, "error": error.to_string()}));
                self.summary =
                    Summary { name: name.into(), title: name.into(), ..Summary::default() };
                None
            }
        }
    }
}

impl Loaded {
    pub fn read(name: &str, folder: &Path, stamp: Stamp) -> Result<Loaded, Error> {
        let mut whole = Problem::load_manifest(name, folder)?;
        if let Some(error) = whole.load_cases(Reveal::NO).into_iter().next() {
            return Err(error);
        } else if whole.cases.is_empty() {
            return Err(
                Error::input("it has no cases", "add some with `judge add`").in_file(folder)
            );
        }
        let cases = std::mem::take(&mut whole.cases);
        let mut visible = whole.clone();
        visible.cases = cases.iter().filter(|case| !case.is_hidden()).cloned().collect();
        whole.cases = cases;
        let summary = Summary {
            name: name.to_owned(),
            title: whole.title.clone().unwrap_or(name.to_owned()),
            visible_count: visible.cases.len(),
            hidden_count: whole.cases.len() - visible.cases.len(),
            available: true,
        };
        Ok(Loaded { summary, stamp, whole: Arc::new(whole), visible })
    }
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

    fn is_newer_than(&self, age: Duration) -> bool {
        self.last_change.elapsed().is_ok_and(|since| since < age)
    }
}

/// A problem's folder and all that counts in it, in any order.
pub fn walk(folder: &Path) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
    let counts =
        |entry: &DirEntry| entry.depth() == 0 || !is_stray(&entry.file_name().to_string_lossy());
    WalkDir::new(folder).follow_links(true).into_iter().filter_entry(counts)
}
