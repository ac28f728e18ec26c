//! Tells which files were saved, however an editor saves them.
//!
//! Many editors write a new file and rename it over the old one, which ends any watch on the file
//! itself. So only folders are watched, and a burst of events is read as one save.

use crate::error::{Error, Result};
use crate::text::is_stray;
use notify::event::{EventKind, EventKindMask, ModifyKind};
use notify::{Config, Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// A save is over after this much silence.
const QUIET: Duration = Duration::from_millis(25);
/// An editor that has moved a file away gets this long to put the new one in its place.
const QUIET_AFTER_REMOVAL: Duration = Duration::from_millis(250);
/// A file that is written without a pause does not hold the others up for longer.
const LONGEST_BURST: Duration = Duration::from_secs(1);
/// Reports and build products. A report that is piped into a watched folder must start no run.
const NOT_INPUTS: [&str; 8] = ["log", "txt", "json", "jsonl", "xml", "csv", "class", "o"];

pub struct Saves {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    /// Files and folders, which need not exist.
    targets: BTreeSet<PathBuf>,
}

impl Saves {
    pub fn new() -> Result<Saves> {
        let (sender, events) = mpsc::channel();
        // Grading reads the files, which must not count.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let watcher = RecommendedWatcher::new(sender, config).map_err(cannot_watch)?;
        Ok(Saves { watcher, events, targets: BTreeSet::new() })
    }

    /// Adds a file or a folder, by its real path.
    pub fn add(&mut self, target: &Path) -> Result<()> {
        if target.ancestors().any(|above| self.targets.contains(above)) {
            return Ok(());
        }
        self.targets.insert(target.to_owned());
        self.arm(target)
    }

    /// The folder above is watched too, for the target may be replaced, or be yet to come.
    fn arm(&mut self, target: &Path) -> Result<()> {
        let above = target.ancestors().skip(1).find(|folder| folder.is_dir());
        let above = above.filter(|above| !self.targets.contains(*above));
        if let Some(above) = above {
            let watched = self.watcher.watch(above, RecursiveMode::NonRecursive);
            // A folder's own watch is enough where the one above cannot be read.
            if !target.is_dir() {
                watched.map_err(cannot_watch)?;
            }
        }
        if target.is_dir() {
            self.watcher.watch(target, RecursiveMode::Recursive).map_err(cannot_watch)?;
        }
        Ok(())
    }

    /// Waits for a save, and gives the paths that it changed.
    pub fn next(&mut self) -> Result<BTreeSet<PathBuf>> {
        loop {
            let changed = self.burst()?;
            let is_replaced = |target: &&PathBuf| {
                changed.iter().any(|path| target.starts_with(path) && path.is_dir())
            };
            let replaced: Vec<PathBuf> = self.targets.iter().filter(is_replaced).cloned().collect();
            replaced.iter().try_for_each(|target| self.arm(target))?;
            if !changed.is_empty() {
                return Ok(changed);
            }
        }
    }

    /// Files that came and went within the burst are left out.
    fn burst(&self) -> Result<BTreeSet<PathBuf>> {
        let mut is_new = BTreeMap::new();
        while is_new.is_empty() {
            let event = self.events.recv().map_err(|_| Error::judge("the file watcher ended"))?;
            self.note(event, &mut is_new);
        }
        let (started, mut last) = (Instant::now(), Instant::now());
        while started.elapsed() < LONGEST_BURST {
            let is_any_gone = is_new.iter().any(|(path, is_new)| !is_new && !path.exists());
            let quiet = if is_any_gone { QUIET_AFTER_REMOVAL } else { QUIET };
            let Some(left) = quiet.checked_sub(last.elapsed()) else { break };
            if self.events.recv_timeout(left).is_ok_and(|event| self.note(event, &mut is_new)) {
                last = Instant::now();
            }
        }
        let lasting = is_new.into_iter().filter(|(path, is_new)| !is_new || path.exists());
        Ok(lasting.map(|(path, _)| path).collect())
    }

    /// Returns whether the event matters.
    fn note(&self, event: notify::Result<Event>, is_new: &mut BTreeMap<PathBuf, bool>) -> bool {
        let (kind, paths) = match event {
            Ok(event) if event.need_rescan() => (event.kind, Vec::from_iter(self.targets.clone())),
            Ok(event) => (event.kind, event.paths),
            // A folder was gone before it could be watched.
            Err(_) => return false,
        };
        let is_touch = matches!(kind, EventKind::Modify(ModifyKind::Metadata(_)));
        let paths = paths.into_iter().filter(|path| self.matters(path));
        let paths: Vec<PathBuf> = paths.filter(|path| !is_touch || path.is_file()).collect();
        for path in &paths {
            is_new.entry(path.clone()).or_insert(kind.is_create());
        }
        !paths.is_empty()
    }

    fn matters(&self, path: &Path) -> bool {
        let is_concerned = |target: &PathBuf| {
            target.starts_with(path) || path.strip_prefix(target).is_ok_and(is_input)
        };
        self.targets.iter().any(is_concerned) && !is_own_output(path)
    }
}

/// `inner` is a path within a watched folder.
fn is_input(inner: &Path) -> bool {
    let has_ending = |path: &Path, endings: &[&str]| {
        path.extension().is_some_and(|own| endings.iter().any(|one| own.eq_ignore_ascii_case(one)))
    };
    let is_notepad_case = has_ending(&inner.with_extension(""), &["in", "out", "ans"]);
    !inner.iter().any(|name| is_stray(&name.to_string_lossy()) || name == "target")
        && (is_notepad_case || !has_ending(inner, &NOT_INPUTS))
}

fn is_own_output(path: &Path) -> bool {
    let Ok(file) = path.metadata() else { return false };
    let mut streams = ["/dev/fd/1", "/dev/fd/2"].into_iter().flat_map(std::fs::metadata);
    streams.any(|stream| (stream.dev(), stream.ino()) == (file.dev(), file.ino()))
}

fn cannot_watch(error: notify::Error) -> Error {
    let remedy = "name a smaller folder, or on Linux raise the limits in fs.inotify";
    Error::input(format!("the files cannot be watched: {error}"), remedy)
}
