//! Finds the supervisor's descendants in `/proc`, to measure and to kill them.

use crate::sandbox::facts::{Pause, Usage};
use crate::sandbox::launch::Level;
use crate::sandbox::system::during;
use rustix::process::{self, Pid, Signal};
use std::collections::HashSet;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;
use std::{fs, io};

pub struct Family {
    /// Whether `/proc` shows the sandbox alone, with the supervisor as process 1.
    alone: bool,
    members: Vec<Process>,
    /// Processes known not to descend from the supervisor, which need no second look.
    strangers: HashSet<i32>,
}

struct Process {
    pid: i32,
    parent: i32,
    /// The main thread's, as `ps` shows it.
    state: u8,
    threads: u64,
    /// Its own and its reaped children's.
    cpu_ticks: u64,
    resident_pages: u64,
}

impl Process {
    fn is_zombie(&self) -> bool {
        self.state == b'Z' && self.threads <= 1
    }

    fn has_thread_in(&self, state: u8) -> bool {
        self.state == state
            || self.threads > 1 && threads(self.pid).any(|thread| state_of(&thread) == Some(state))
    }
}

impl Family {
    pub fn new(level: Level) -> io::Result<Family> {
        let own = process::getpid();
        // Orphans then become the supervisor's children, and stay in the family.
        during("adopting orphans", process::set_child_subreaper(Some(own)))?;
        let alone = level == Level::Namespaces && own.is_init();
        Ok(Family { alone, members: Vec::new(), strangers: HashSet::new() })
    }

    /// The memory is exact if it is above `of_interest`, and else may be overstated up to that.
    pub fn sample(&mut self, except: Option<Pid>, of_interest: u64) -> Usage {
        self.refresh();
        self.members.retain(|member| Pid::from_raw(member.pid) != except);
        let page = rustix::param::page_size() as u64;
        let ticks: u64 = self.members.iter().map(|member| member.cpu_ticks).sum();
        let deleted: HashSet<_> = match self.alone {
            true => HashSet::new(),
            false => self.members.iter().flat_map(|member| deleted_files(member.pid)).collect(),
        };
        let files: u64 = deleted.iter().map(|(_, bytes)| bytes).sum();
        let resident = |member: &Process| member.resident_pages * page;
        let mut memory: u64 = self.members.iter().map(resident).sum();
        // Forked processes share pages, which their resident sizes count many times. Learning
        // their shares takes a walk over every page.
        if self.members.len() > 1 && memory + files > of_interest {
            let walk = |member: &Process| (member.pid, proportional_size(member.pid));
            let shares: Vec<_> = self.members.iter().map(walk).collect();
            // If one ends or calls `exec` meanwhile, its share passes to those walked later.
            let still_held = |(pid, share): (i32, Option<u64>)| {
                Some(resident(&read_process(pid)?).min(share.unwrap_or(u64::MAX)))
            };
            memory = shares.into_iter().filter_map(still_held).sum();
        }
        Usage {
            processes: self.members.iter().filter(|member| !member.is_zombie()).count(),
            cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
            memory: memory + files,
        }
    }

    /// Whether one of the last sample's threads is running, or would be on an idle machine.
    pub fn wants_a_core(&self) -> bool {
        self.members.iter().any(|member| member.has_thread_in(b'R'))
    }

    pub fn waits_for_disk(&self) -> bool {
        self.members.iter().any(|member| member.has_thread_in(b'D'))
    }

    /// What the last sample's threads wait for, unless one of them has work to do.
    pub fn pause(&self) -> Option<Pause> {
        let mut waits = String::new();
        for thread in self.members.iter().flat_map(|member| threads(member.pid)) {
            if !matches!(state_of(&thread)?, b'S' | b'Z' | b'T') {
                return None;
            }
            waits += &fs::read_to_string(thread.path().join("wchan")).unwrap_or_default();
        }
        Some(if waits.contains("nanosleep") {
            Pause::Sleeping
        } else if waits.contains("pipe_read") {
            Pause::Reading
        } else {
            Pause::Unknown
        })
    }

    pub fn kill(&mut self, leader: Option<Pid>) {
        if self.alone {
            // SAFETY: no memory is involved. As process 1, -1 reaches this namespace only.
            unsafe { libc::kill(-1, libc::SIGKILL) };
            return;
        }
        let _ = leader.map(|leader| process::kill_process_group(leader, Signal::KILL));
        // Forgotten first, in case a stranger's number has since been reused in the family.
        self.strangers.clear();
        self.refresh();
        for pid in self.members.iter().filter_map(|member| Pid::from_raw(member.pid)) {
            let _ = process::kill_process(pid, Signal::KILL);
        }
    }

    fn refresh(&mut self) {
        let own = process::getpid().as_raw_nonzero().get();
        let listed =
            entries("/proc".into()).filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        let listed: HashSet<i32> = listed.filter(|pid| *pid != own).collect();
        self.strangers.retain(|pid| listed.contains(pid));
        let mut unplaced: Vec<_> =
            listed.difference(&self.strangers).filter_map(|pid| read_process(*pid)).collect();

        self.members.clear();
        let mut parents = vec![own];
        while let Some(parent) = parents.pop() {
            for child in unplaced.extract_if(.., |process| process.parent == parent) {
                parents.push(child.pid);
                self.members.push(child);
            }
        }
        // A process whose parent has just vanished may be an orphan on its way to the supervisor.
        let seen: HashSet<i32> = unplaced.iter().map(|process| process.pid).collect();
        for process in unplaced {
            let parent = process.parent;
            if parent <= 1 || seen.contains(&parent) || self.strangers.contains(&parent) {
                self.strangers.insert(process.pid);
            }
        }
    }
}

fn entries(folder: String) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

fn threads(pid: i32) -> impl Iterator<Item = fs::DirEntry> {
    entries(format!("/proc/{pid}/task"))
}

fn state_of(thread: &fs::DirEntry) -> Option<u8> {
    let stat = fs::read(thread.path().join("stat")).ok()?;
    stat.rsplit(|byte| *byte == b')').next()?.get(1).copied()
}

fn read_process(pid: i32) -> Option<Process> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    // The process chooses its name, so the fields are counted from the last parenthesis.
    let after_name = stat.rsplit(|byte| *byte == b')').next()?;
    let fields: Vec<&str> = std::str::from_utf8(after_name).ok()?.split_whitespace().collect();
    let number = |index: usize| fields.get(index)?.parse::<u64>().ok();
    let mut resident_pages = number(21)?;
    let threads = number(17)?;
    if resident_pages == 0 && threads > 1 {
        resident_pages = pages_of_any_thread(pid);
    }
    Some(Process {
        pid,
        parent: number(1)? as i32,
        state: *fields[0].as_bytes().first()?,
        threads,
        cpu_ticks: (11..=14).map(number).sum::<Option<u64>>()?,
        resident_pages,
    })
}

/// A process whose main thread has ended shows its memory only under the other threads.
fn pages_of_any_thread(pid: i32) -> u64 {
    let sizes = threads(pid).filter_map(|thread| {
        fs::read_to_string(thread.path().join("statm")).ok()?.split(' ').nth(1)?.parse().ok()
    });
    sizes.max().unwrap_or(0)
}

fn proportional_size(pid: i32) -> Option<u64> {
    let rollup = fs::read_to_string(format!("/proc/{pid}/smaps_rollup")).ok()?;
    let kibibytes = rollup.split_once("\nPss:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? * 1024)
}

/// The inode and size of each open file that has no name, and so is in no folder's total. The
/// input is one too, but it is sealed and lives in no folder, which its link shows.
fn deleted_files(pid: i32) -> impl Iterator<Item = (u64, u64)> {
    entries(format!("/proc/{pid}/fd")).filter_map(|fd| {
        let file =
            fs::metadata(fd.path()).ok().filter(|file| file.is_file() && file.nlink() == 0)?;
        let is_input = fs::read_link(fd.path()).ok()?.to_string_lossy().starts_with("/memfd:");
        (!is_input).then(|| (file.ino(), file.blocks() * 512))
    })
}
