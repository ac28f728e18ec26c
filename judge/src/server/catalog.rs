//! The workspace's problems. Each use checks the files, and reads them again if they changed.

use super::log;
use super::stamp::Stamp;
use super::task::Task;
use crate::error::Error;
use crate::problem::{Difficulty, Problem, Solution, Workspace};
use crate::text::{Reveal, composed};
use parking_lot::{Mutex, MutexGuard};
use serde::Serialize;
use serde_json::json;
use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};
use std::time::Duration;

/// How many problems keep their cases in memory.
pub const KEPT_LOADED: usize = 16;
/// Someone is probably still at work on an unsound problem that changed this recently.
const SETTLING: Duration = Duration::from_secs(3600);

pub struct Catalog {
    pub workspace: Workspace,
    writing: Mutex<()>,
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
    #[serde(skip)]
    pub korean_title: Option<String>,
    difficulty: Option<Difficulty>,
    pub tags: Vec<String>,
    visible_count: usize,
    hidden_count: usize,
    available: bool,
    unavailable_because: Option<Lack>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Lack {
    NoCases,
    /// The reasons name files of this machine, so they are only in the log.
    Unsound,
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
    Missing,
    /// `cases/` itself cannot be read.
    Unlisted(Error),
    Lacking {
        lack: Lack,
        is_changing: bool,
    },
}

/// Why a task that was already accepted cannot be carried out.
pub enum Hitch {
    /// It should wait, since someone is still at work on the problem's files.
    Changing,
    /// The message of its JE.
    Hopeless(String),
}

impl From<Unusable> for Hitch {
    fn from(unusable: Unusable) -> Hitch {
        Hitch::Hopeless(
            match unusable {
                Unusable::Lacking { is_changing: true, .. } => return Hitch::Changing,
                Unusable::Lacking { .. } => {
                    "the problem's files are unsound; the server's log says why"
                }
                Unusable::Missing | Unusable::Unlisted(_) => "the problem has been removed",
            }
            .to_owned(),
        )
    }
}

impl Catalog {
    pub fn new(workspace: Workspace) -> Catalog {
        let (writing, entries, recent) = Default::default();
        Catalog { workspace, writing, entries, recent }
    }

    /// Held while the server writes into the workspace, so that two new cases get two names.
    pub fn lock_for_writing(&self) -> Result<MutexGuard<'_, ()>, Error> {
        self.workspace.writable_root().map(|_| self.writing.lock())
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
            if !self.workspace.problem_names().map_err(Unusable::Unlisted)?.contains(&name) {
                return Err(Unusable::Missing);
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
        let lack = entry.summary.unavailable_because.unwrap_or(Lack::Unsound);
        let loaded =
            loaded.ok_or(Unusable::Lacking { lack, is_changing: stamp.is_newer_than(SETTLING) })?;
        let mut recent = self.recent.lock();
        recent.retain(|other| other.summary.name != name);
        recent.push_front(Arc::clone(&loaded));
        recent.truncate(KEPT_LOADED);
        Ok(loaded)
    }

    pub fn reference_for(&self, task: &Task, problem: &Problem) -> Option<Solution> {
        task.needs_reference().then(|| self.reference(problem)).flatten()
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
        let loaded = Loaded::read(name, &self.folder, stamp).map(Arc::new);
        self.summary = match &loaded {
            Ok(loaded) => loaded.summary.clone(),
            Err(error) => {
                log::warn("problem_unsound", json!({"problem": name, "error": error.to_string()}));
                let (name, title) = (name.to_owned(), name.to_owned());
                Summary {
                    name,
                    title,
                    unavailable_because: Some(Lack::Unsound),
                    ..Summary::default()
                }
            }
        };
        let loaded = loaded.ok().filter(|_| self.summary.available)?;
        self.loaded = Arc::downgrade(&loaded);
        Some(loaded)
    }
}

impl Loaded {
    pub fn read(name: &str, folder: &Path, stamp: Stamp) -> Result<Loaded, Error> {
        let mut whole = Problem::load_manifest(name, folder)?;
        if let Some(error) = whole.load_cases(Reveal::NO).into_iter().next() {
            return Err(error);
        }
        let cases = std::mem::take(&mut whole.cases);
        let mut visible = whole.clone();
        visible.cases = cases.iter().filter(|case| !case.is_hidden()).cloned().collect();
        whole.cases = cases;
        let summary = Summary {
            name: name.to_owned(),
            title: whole.title.clone().unwrap_or(name.to_owned()),
            korean_title: whole.study.korean.title.clone(),
            difficulty: whole.study.difficulty,
            tags: whole.study.tags.clone(),
            visible_count: visible.cases.len(),
            hidden_count: whole.cases.len() - visible.cases.len(),
            available: !whole.cases.is_empty(),
            unavailable_because: whole.cases.is_empty().then_some(Lack::NoCases),
        };
        Ok(Loaded { summary, stamp, whole: Arc::new(whole), visible })
    }
}
