//! This machine, as every build and run uses it: its isolation level, cache and secrets.

use crate::cache::Cache;
use crate::error::{Error, Result};
use crate::sandbox::{Cancel, Level, Sandbox, Setup};
use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Host {
    pub level: Level,
    pub cache: Cache,
    /// Stops every build and run that is in progress on this host.
    pub cancel: Cancel,
    secrets: Vec<PathBuf>,
}

impl Host {
    /// Uses exactly the level asked for, or else the strongest that works.
    pub fn new(cache: Cache, asked: Option<Level>) -> Result<Host> {
        let level = match asked {
            Some(level) => Host::try_level(level, &cache).map(|()| level).map_err(|error| {
                let remedy = "leave out --isolation, or see `judge doctor`";
                Error::input(
                    format!("the `{level}` isolation level is unavailable: {error}"),
                    remedy,
                )
            })?,
            None => Level::ALL
                .into_iter()
                .find(|level| Host::try_level(*level, &cache).is_ok())
                .ok_or_else(|| {
                    Error::judge(
                        "no isolation level works on this machine; `judge doctor` says why",
                    )
                })?,
        };
        let secrets = std::env::home_dir().into_iter().chain([cache.root().to_owned()]).collect();
        Ok(Host { level, cache, cancel: Cancel::default(), secrets })
    }

    /// A level works only if its whole set-up does: some machines refuse it halfway.
    pub fn try_level(level: Level, cache: &Cache) -> io::Result<()> {
        let setup = Setup { memory: 64 << 20, is_trial: true, ..Setup::default() };
        Sandbox::open(level, setup, &cache.temporary()).map(drop)
    }

    /// Keeps a folder from solutions even if it lies under a system folder such as `/usr/src`.
    pub fn hide(&mut self, folder: &Path) {
        self.secrets.push(folder.to_owned());
    }

    pub fn open(&self, setup: Setup) -> io::Result<Sandbox> {
        let secrets = self.secrets.clone();
        Sandbox::open(self.level, Setup { secrets, ..setup }, &self.cache.temporary())
    }
}
