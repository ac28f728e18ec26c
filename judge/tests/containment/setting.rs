//! One isolation level and one user, with a workspace and a cache that are that user's.

use crate::support::{self, Output, Workspace};
use serde_json::Value;
use std::fs;
use std::os::unix::fs::{MetadataExt, lchown};
use std::os::unix::process::CommandExt;
use std::process::Command;

/// A number that no account has.
const ORDINARY_ID: u32 = 54321;

#[derive(PartialEq)]
pub enum User {
    Root,
    Ordinary,
}

pub struct Setting {
    level: &'static str,
    /// The user that root turns into.
    switch_to: Option<u32>,
    pub workspace: Workspace,
    /// Outside the workspace: the executable and the cache.
    pub home: Workspace,
}

impl Setting {
    pub fn new(level: &'static str, user: User) -> Option<Setting> {
        let (workspace, home) = (Workspace::empty(), Workspace::empty());
        let is_root = workspace.root().metadata().unwrap().uid() == 0;
        if !support::available("root", is_root || user == User::Ordinary)
            || !support::has_program("gcc")
        {
            return None;
        }
        let switch_to = (is_root && user == User::Ordinary).then_some(ORDINARY_ID);
        // The build's own folder may be closed to other users. `cp` writes the copy, because a
        // file that this process wrote could still be open in a child that another test forked.
        if fs::hard_link(support::JUDGE, home.path("judge")).is_err() {
            assert!(
                Command::new("cp")
                    .arg(support::JUDGE)
                    .arg(home.path("judge"))
                    .status()
                    .unwrap()
                    .success()
            );
        }
        lchown(home.root(), switch_to, switch_to).unwrap();
        workspace.write("misbehave.c", include_str!("misbehave.c"));
        let setting = Setting { level, switch_to, workspace, home };
        let refusal = Output::of(setting.command(&["run", "no-such-problem"]), b"").stderr;
        support::available(level, !refusal.contains("is unavailable")).then_some(setting)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        for entry in walkdir::WalkDir::new(self.workspace.root()) {
            lchown(entry.unwrap().path(), self.switch_to, self.switch_to).unwrap();
        }
        let mut command = Command::new(self.home.path("judge"));
        command
            .args(arguments)
            .args(["--isolation", self.level])
            .current_dir(self.workspace.root());
        command.env("JUDGE_CACHE", self.home.path("cache")).env("HOME", self.home.root());
        if let Some(id) = self.switch_to {
            command.uid(id).gid(id).env("PATH", "/usr/bin:/bin");
        }
        command
    }

    /// The right output for every deed is `ok`.
    pub fn lay_out(&self, manifest: &str, deeds: &[&str]) {
        let cases: Vec<_> = deeds.iter().map(|deed| (*deed, "ok\n")).collect();
        self.workspace.add_problem("p", manifest, &cases);
    }

    pub fn submit(&self, file: &str, workers: &str) -> Value {
        let report =
            Output::of(self.command(&["submit", "p", file, "--json", "-j", workers]), b"").json();
        assert_eq!(report["isolation"], self.level, "{report:#}");
        report["results"][0].clone()
    }

    /// Each row is a deed, its verdict and a part of its message. Returns the cases.
    #[track_caller]
    pub fn expect(&self, manifest: &str, rows: &[(&str, &str, &str)]) -> Vec<Value> {
        self.lay_out(manifest, &rows.iter().map(|row| row.0).collect::<Vec<_>>());
        let result = self.submit("misbehave.c", "2");
        let cases = result["cases"].as_array().unwrap().clone();
        assert_eq!(cases.len(), rows.len(), "{result:#}");
        for (case, (_, verdict, message)) in cases.iter().zip(rows) {
            support::assert_verdict(case, verdict);
            support::assert_contains(case["message"].as_str().unwrap_or_default(), message);
        }
        cases
    }
}
