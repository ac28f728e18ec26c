//! Servers, workers and NATS as real processes on loopback. The benchmark uses them too.

// The tests and the benchmark each use their own part of this.
#![allow(dead_code)]

pub mod http;

use crate::support::Workspace;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use std::fs;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::{NamedTempFile, TempDir};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(180);

#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(25));
    }
}

/// It is killed when this is dropped.
pub struct Process {
    child: Child,
    output: NamedTempFile,
}

impl Process {
    pub fn start(mut command: Command) -> Process {
        let output = NamedTempFile::new().unwrap();
        let sink = || output.as_file().try_clone().unwrap();
        let child = command.stdin(Stdio::null()).stdout(sink()).stderr(sink()).spawn().unwrap();
        Process { child, output }
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.output).unwrap()).into_owned()
    }

    /// The rest of the first whole line that holds `before`.
    fn wait_for_text(&mut self, before: &str) -> String {
        wait_for(before, || {
            assert!(self.child.try_wait().unwrap().is_none(), "it ended: {}", self.output());
            Some(self.output().split_once(before)?.1.split_once('\n')?.0.to_owned())
        })
    }

    /// The log's entries of one kind.
    pub fn logged(&self, event: &str) -> Vec<Value> {
        let output = self.output();
        let entries = output.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        entries.filter(|entry| entry["event"] == event).collect()
    }

    #[track_caller]
    pub fn wait_for_log(&self, event: &str) -> Value {
        wait_for(event, || self.logged(event).pop())
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }

    /// Sends SIGTERM, and returns the exit code.
    pub fn terminate(&mut self) -> Option<i32> {
        kill_process(self.pid(), Signal::TERM).unwrap();
        wait_for("its end", || self.child.try_wait().unwrap()).code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("--- the output of process {}\n{}", self.child.id(), self.output());
        }
    }
}

pub struct Server {
    pub process: Process,
    pub address: String,
}

impl Server {
    pub fn command(workspace: &Workspace, flags: &[&str]) -> Command {
        workspace.command(&[&["serve", "--listen", "127.0.0.1:0"], flags].concat())
    }

    pub fn start(workspace: &Workspace, flags: &[&str]) -> Server {
        Server::of(Server::command(workspace, flags))
    }

    pub fn of(command: Command) -> Server {
        let mut process = Process::start(command);
        let address = process.wait_for_text("http://").split(' ').next().unwrap().to_owned();
        Server { process, address }
    }
}

/// A worker with a folder and a cache of its own, as on another machine.
pub struct Machine(pub Workspace);

impl Machine {
    pub fn new() -> Machine {
        Machine(Workspace::empty())
    }

    pub fn command(&self, flags: &[&str]) -> Command {
        let mut command = self.0.command(&[&["worker"], flags].concat());
        command.env("JUDGE_CACHE", self.0.path("cache"));
        command
    }

    pub fn worker(&self, nats: &Nats) -> Process {
        Process::start(self.command(&["-j", "1", "--nats", &nats.url()]))
    }
}

pub struct Nats {
    pub process: Process,
    pub port: String,
    store: TempDir,
}

impl Nats {
    pub fn start(flags: &[&str]) -> Nats {
        let store = tempfile::tempdir().unwrap();
        let (process, port) = Nats::launch(&store, "-1", flags);
        Nats { process, port, store }
    }

    fn launch(store: &TempDir, port: &str, flags: &[&str]) -> (Process, String) {
        let mut command = Command::new("nats-server");
        command.args(["-js", "-a", "127.0.0.1", "-p", port, "-sd"]).arg(store.path()).args(flags);
        let mut process = Process::start(command);
        let port = process.wait_for_text("client connections on 127.0.0.1:");
        (process, port)
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    /// After SIGKILL, on the same port.
    pub fn restart(&mut self) {
        self.process.kill();
        self.process = Nats::launch(&self.store, &self.port, &[]).0;
    }

    pub fn restart_empty(&mut self) {
        self.process.kill();
        self.store = tempfile::tempdir().unwrap();
        self.restart();
    }
}
