//! Runs a command under limits and says what happened. Verdicts are `grade`'s business.
//!
//! ```text
//! judge ──socket──▶ launcher ──fork──▶ supervisor ──spawn──▶ command
//!   ▲                                                           │
//!   └──────── pipes: standard output, standard error, channel ──┘
//! ```
//!
//! The launcher is this executable started afresh, so that the judge's size never shows in a
//! command's peak memory. Its child, the supervisor, sets up isolation once and then runs one
//! command after another: it measures each, kills what is left of it, and clears its scratch
//! folder. When the socket closes, however the judge ended, it does the same and exits.

#![allow(unsafe_code)]

mod client;
mod dialogue;
mod exposure;
mod folder;
mod launcher;
mod protocol;
mod signals;
mod spawn;
mod streams;
mod supervisor;
mod warm;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
use linux as platform;
#[cfg(not(target_os = "linux"))]
mod portable;
#[cfg(not(target_os = "linux"))]
use portable as platform;

use serde::{Deserialize, Serialize};
use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

pub use client::Sandbox;
pub use dialogue::{Dialogue, Party, Side};
pub use folder::Folder;
pub use launcher::{LAUNCHER_ARGUMENT, launcher_main};
pub use signals::signal_name;
pub use streams::{Cancel, Excerpt, Sink, Sinks, input_file};

/// How many processes one command may have at once.
pub const MAX_PROCESSES: usize = 64;

/// Whether this system can measure the forks of a fork server.
pub const CAN_FORK_WARM: bool = platform::ADOPTS_ORPHANS;

/// Isolation levels, strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Namespaces,
    Landlock,
    Limits,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Namespaces, Level::Landlock, Level::Limits];
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Level::Namespaces => "namespaces",
            Level::Landlock => "landlock",
            Level::Limits => "limits",
        })
    }
}

/// What holds for every command of one sandbox. Paths are the same inside and outside.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    /// Readable beside the system's own programs and libraries.
    pub readable: Vec<PathBuf>,
    /// Never readable as a whole, even under a readable folder.
    pub secrets: Vec<PathBuf>,
    /// A writable folder that outlives the commands, and their current folder.
    pub work_folder: Option<PathBuf>,
    /// Whether `/dev/zero` and `/dev/urandom` exist. A compiler could only choke on them.
    pub endless_devices: bool,
    /// Bytes of resident memory and files, together.
    pub memory: u64,
    pub environment: Vec<(String, String)>,
    /// It only shows that the level works, and will run nothing.
    pub is_trial: bool,
}

/// One command and its time limits.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Launch {
    /// The program, by its path, and its arguments.
    pub command: Vec<String>,
    /// The command is a fork server (see `warm`), and each launch is one fork of it.
    pub warm: bool,
    pub cpu: Duration,
    /// Time spent waiting for a free core does not count.
    pub wall: Duration,
}

/// Why none of a command's threads is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Pause {
    Reading,
    Sleeping,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signaled(i32),
}

/// The limit that a command passed, whether or not it had to be killed for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breach {
    Cpu,
    Wall,
    Memory,
    Processes,
    /// A `Sink` was full.
    Output,
    /// The judge asked for the stop.
    Cancelled,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Facts {
    pub ending: Ending,
    pub breach: Option<Breach>,
    /// Of every thread and process.
    pub cpu: Duration,
    pub wall: Duration,
    /// The peak in bytes, scratch files included.
    pub memory: u64,
}

/// What a command's processes use at one moment.
#[derive(Default)]
struct Usage {
    processes: usize,
    cpu: Duration,
    memory: u64,
}

/// Names the operation in an error, since "permission denied" alone helps nobody.
fn during<T>(
    operation: impl fmt::Display,
    result: Result<T, impl Into<std::io::Error>>,
) -> std::io::Result<T> {
    result.map_err(|error| {
        let error = error.into();
        std::io::Error::new(error.kind(), format!("{operation}: {error}"))
    })
}
