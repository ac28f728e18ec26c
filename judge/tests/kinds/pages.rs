//! A page gives the same verdicts under `new` and under `test`, with starter code on it or without.

use crate::samples::{Sample, samples};
use crate::support::{Workspace, assert_contains, assert_verdict, has_language};
use serde_json::Value;

/// The heads of a solution's class and methods.
fn starter(code: &str) -> String {
    let heads =
        code.lines().filter(|line| line.starts_with("class ") || line.starts_with("    def "));
    heads
        .map(|head| {
            format!("{head}\n{}", if head.starts_with(' ') { "        pass\n" } else { "" })
        })
        .collect()
}

fn assert_right_and_wrong(report: &Value) {
    let results = report["results"].as_array().unwrap();
    assert_eq!(results.len(), 2 * samples().len(), "{:#}", report["errors"]);
    for result in results {
        assert_verdict(result, if result["solution"] == "right.py" { "AC" } else { "WA" });
    }
}

fn grade_by_both_paths(has_starter: bool) {
    if !has_language("python") {
        return;
    }
    let workspace = Workspace::empty();
    for Sample { name, page, right, wrong } in samples() {
        let code = if has_starter { starter(right) } else { String::new() };
        let path = format!("archive/{name}/problem.txt");
        workspace.write(&path, format!("{page}\n{code}"));
        let (_, made) = workspace.json(&["new", name, "--from", &path]);
        assert_eq!(made["ok"], true, "{name}: {made:#}");
        for folder in ["archive", "solutions"] {
            workspace.write(&format!("{folder}/{name}/right.py"), right);
            workspace.write(&format!("{folder}/{name}/wrong.py"), wrong);
        }
    }
    assert_right_and_wrong(&workspace.json(&["run"]).1);
    assert_right_and_wrong(&workspace.json(&["test", "archive"]).1);
}

#[test]
fn a_bare_page_of_each_kind_accepts_right_code_and_no_other() {
    grade_by_both_paths(false);
}

#[test]
fn a_page_with_starter_code_does_the_same() {
    grade_by_both_paths(true);
}

#[test]
fn what_new_refuses_test_skips_for_the_same_reason() {
    let example = "\n\nInput: n = 3, secret = 2\nOutput: 2\n\n";
    let takes_one = "class Solution:\n    def find(self, n: int) -> int:\n        pass\n";
    let takes_a_robot =
        "class Solution:\n    def find(self, n: int, secret: Robot) -> int:\n        pass\n";
    let pages = [
        (format!("You may call the API peek(i).{example}"), "an API"),
        (format!("This is an interactive problem.{example}{takes_one}"), "an API"),
        (format!("Note that secret is not passed as a parameter.{example}"), "does not pass"),
        (format!("Two threads call ping() and pong().{example}"), "threads"),
        (format!("Find it.{example}{takes_one}"), "takes 1 argument"),
        (format!("Find it.{example}{takes_a_robot}"), "`Robot`"),
        (
            "This is an interactive problem.\n\nSample Input\n1\nSample Output\n? 1\n".into(),
            "interactive",
        ),
    ];
    for (page, reason) in pages {
        let workspace = Workspace::empty();
        workspace.write("a/problem.txt", &page).write("a/a.py", takes_one);
        let refused = workspace.judge(&["new", "p", "--from", "a/problem.txt"]);
        assert!(refused.code == 2 && !workspace.path("cases/p").exists(), "{page}");
        let skipped = &workspace.json(&["test", "a"]).1["results"][0];
        assert_verdict(skipped, "SKIP");
        assert_contains(skipped["message"].as_str().unwrap(), reason);
        assert_contains(&refused.stderr, skipped["message"].as_str().unwrap());
    }
}

#[test]
fn an_order_in_doubt_is_skip_by_both_paths() {
    if !has_language("python") {
        return;
    }
    let workspace = Workspace::empty();
    workspace
        .write("a/problem.txt", "Return all the divisors of n.\n\nInput: n = 4\nOutput: [1,2,4]\n");
    workspace.json(&["new", "p", "--from", "a/problem.txt"]);
    assert_verdict(
        &workspace.submit("a/a.py", "def solution(n):\n    return [4, 2, 1]\n", &[]),
        "SKIP",
    );
    assert_verdict(&workspace.json(&["test", "a"]).1["results"][0], "SKIP");
}

#[test]
fn samples_in_files_serve_a_statement_that_has_none() {
    if !has_language("python") {
        return;
    }
    let workspace = Workspace::empty();
    workspace.write("a/README.md", "# Double\n\nPrint twice the number.\n");
    workspace.write("a/input1.txt", "2\n").write("a/output1.txt", "4\n");
    workspace.write("a/input2.txt", "3\n").write("a/output2.txt", "6\n");
    workspace.write("a/right.py", "print(2 * int(input()))").write("a/wrong.py", "print(4)");
    let (_, report) = workspace.json(&["test", "a"]);
    assert_verdict(&report["results"][0], "AC");
    assert_verdict(&report["results"][1], "WA");
}
