//! The bundled problems: their parameters, naive answers and binaries.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::naive;

pub struct Problem {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    /// The answer to these arguments, or `None` if the naive algorithm cannot give one.
    pub naive: fn(&[Value]) -> Option<Value>,
    pub right: &'static [Solution],
    pub wrong: &'static [Solution],
}

pub struct Solution {
    pub name: &'static str,
    binary: &'static str,
}

macro_rules! solutions {
    ($problem:literal: $($name:literal),*) => {
        &[$(Solution {
            name: $name,
            binary: env!(concat!("CARGO_BIN_EXE_", $problem, "-", $name)),
        }),*]
    };
}

pub const LADDER: Problem = Problem {
    name: "word-ladder",
    parameters: &["begin", "target", "words"],
    naive: |args| {
        let (begin, target) = (args[0].as_str()?, args[1].as_str()?);
        Some(json!(naive::ladder(begin, target, &strings(&args[2])?)))
    },
    right: solutions!("word-ladder": "bfs", "bfs-bidirectional", "dfs", "dfs-memo"),
    wrong: solutions!("word-ladder": "counts-words", "dfs-first-path"),
};

/// Its answers are not unique, so `ladder_path` tests it apart from the others.
pub const LADDER_PATHS: &[Solution] = solutions!("word-ladder-path": "descent", "parents");

pub const SEARCH: Problem = Problem {
    name: "word-search",
    parameters: &["board", "word"],
    naive: |args| Some(json!(paths(&args[0], args[1].as_str()?)? > 0)),
    right: solutions!("word-search": "visited", "counted", "pruned"),
    wrong: solutions!("word-search":
        "case-flip", "diagonal", "late-success", "never-mark", "never-unmark", "wraparound"),
};

pub const PATHS: Problem = Problem {
    name: "word-search-paths",
    parameters: &["board", "word"],
    naive: |args| Some(json!(paths(&args[0], args[1].as_str()?)?)),
    right: solutions!("word-search-paths": "backtracking"),
    wrong: &[],
};

pub const SEARCH_II: Problem = Problem {
    name: "word-search-ii",
    parameters: &["board", "words"],
    naive: |args| {
        let mut found = Vec::new();
        for word in strings(&args[1])? {
            if paths(&args[0], &word)? > 0 {
                found.push(word);
            }
        }
        Some(sorted(json!(found)))
    },
    right: solutions!("word-search-ii": "trie", "per-word"),
    wrong: &[],
};

pub const ALL: [Problem; 4] = [LADDER, SEARCH, PATHS, SEARCH_II];

fn strings(list: &Value) -> Option<Vec<String>> {
    serde_json::from_value(list.clone()).ok()
}

fn paths(board: &Value, word: &str) -> Option<u64> {
    naive::paths(&strings(board)?, word)
}

/// Sorts a list, since the one problem that returns a list accepts it in any order.
pub fn sorted(mut answer: Value) -> Value {
    if let Some(list) = answer.as_array_mut() {
        list.sort_by_key(Value::to_string);
    }
    answer
}

impl Problem {
    /// Writes arguments in the `name = JSON` form.
    pub fn input(&self, args: &[Value]) -> String {
        let lines = self.parameters.iter().zip(args);
        lines.map(|(name, arg)| format!("{name} = {arg}\n")).collect()
    }
}

pub struct Run {
    pub answer: Value,
    log: String,
}

impl Run {
    /// The number on the `judge:count NAME` line.
    pub fn count(&self, name: &str) -> Option<u64> {
        let prefix = format!("judge:count {name} ");
        let mut lines = self.log.lines();
        lines.find_map(|line| line.strip_prefix(&prefix)?.parse().ok())
    }
}

impl Solution {
    /// Runs the binary, which must succeed and print one JSON value.
    pub fn run(&self, input: &str) -> Run {
        let run = self.run_in_order(input);
        Run { answer: sorted(run.answer), ..run }
    }

    pub fn run_in_order(&self, input: &str) -> Run {
        let mut child = Command::new(self.binary)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        drop(stdin);
        let output = child.wait_with_output().unwrap();
        let log = String::from_utf8_lossy(&output.stderr).into_owned();
        let name = self.name;
        assert!(output.status.success(), "{name} failed on\n{input}\n{log}");
        let answer = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|error| panic!("{name} printed no JSON on\n{input}\n{error}"));
        Run { answer, log }
    }
}
