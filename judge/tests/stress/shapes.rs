//! Problems of other shapes than the bundled ones, each with a planted slip.

use crate::found;
use crate::support::{Workspace, has_language, repository};
use crate::targets::{argument, items};
use serde_json::Value;

fn fixtures() -> Workspace {
    let (workspace, folder) =
        (Workspace::empty(), repository().join("judge/tests/fixtures/stress"));
    let files = walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap);
    for file in files.filter(|entry| entry.file_type().is_file()) {
        let relative = file.path().strip_prefix(&folder).unwrap().to_str().unwrap();
        workspace.write(relative, std::fs::read(file.path()).unwrap());
    }
    workspace
}

/// The slip passes the examples, and fails a legal case once the search has saved one.
fn caught(workspace: &Workspace, problem: &str) -> Value {
    let run = || workspace.judge(&["run", problem, "-s", "slip.py"]).code;
    assert_eq!(run(), 0);
    let report = found(workspace, problem, "slip.py", &["--save"]);
    assert_eq!((run(), &report["found"]["verdict"]), (1, &"WA".into()));
    let (code, audit) = workspace.json(&["check", problem, "--visible"]);
    assert_eq!(code, 0, "{audit:#}");
    report["found"].clone()
}

#[test]
fn an_array_keeps_its_relation_to_a_number() {
    if has_language("python") {
        let found = caught(&fixtures(), "window");
        assert_eq!((items(&found, "nums").len(), argument(&found, "k")), (3, 1.into()), "{found}");
    }
}

#[test]
fn a_tree_shrinks_to_a_node_and_its_grandchild() {
    if has_language("python") {
        let found = caught(&fixtures(), "ordered");
        let nodes = items(&found, "root").into_iter().filter(|node| !node.is_null());
        assert_eq!(nodes.count(), 3, "{found}");
    }
}

#[test]
fn a_generated_text_shrinks_under_its_validator() {
    if has_language("python") {
        let found = caught(&fixtures(), "islands");
        assert!(found["input"].as_str().unwrap().starts_with("3 2\n"), "{found}");
    }
}
