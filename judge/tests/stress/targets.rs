//! The bundled pitfalls and how far each must shrink. The benchmark shares this.

use crate::support::Workspace;
use serde_json::Value;

pub struct Pitfalls {
    pub problem: &'static str,
    pub solutions: &'static [&'static str],
    /// Of a shrunk input.
    pub size: fn(&Value) -> usize,
    pub largest: usize,
}

pub const BOARDS: Pitfalls = Pitfalls {
    problem: "word-search",
    solutions: &[
        "case-flip",
        "diagonal",
        "late-success",
        "never-mark",
        "never-unmark",
        "wraparound",
    ],
    size: |found| items(found, "board").iter().map(|row| row.as_str().unwrap().len()).sum(),
    largest: 6,
};

pub const LADDERS: Pitfalls = Pitfalls {
    problem: "word-ladder",
    solutions: &["counts-words", "dfs-first-path"],
    size: |found| items(found, "words").len(),
    largest: 5,
};

pub fn argument(found: &Value, name: &str) -> Value {
    let mut lines = found["input"].as_str().unwrap().lines();
    let value = lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(" = "));
    serde_json::from_str(value.unwrap()).unwrap()
}

pub fn items(found: &Value, name: &str) -> Vec<Value> {
    argument(found, name).as_array().unwrap().clone()
}

pub fn without_hidden_cases() -> Workspace {
    let workspace = Workspace::bundled();
    for problem in std::fs::read_dir(workspace.path("cases")).unwrap() {
        std::fs::remove_dir_all(problem.unwrap().path().join("hidden")).unwrap();
    }
    workspace
}
