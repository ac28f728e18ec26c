//! `judge gen`.

use crate::echoing;
use crate::support::{Workspace, assert_contains};
use crate::targets::without_hidden_cases;
use std::collections::BTreeSet;

/// The inputs and answers that it wrote.
fn generated(workspace: &Workspace, problem: &str, flags: &[&str]) -> Vec<(String, String)> {
    let (code, report) = workspace.json(&[&["gen", problem], flags].concat());
    assert_eq!(code, 0, "{report:#}");
    let case = |name: &serde_json::Value| {
        let name = name.as_str().unwrap();
        assert!(name.starts_with("hidden/"), "{name}");
        let read = |extension| workspace.read(&format!("cases/{problem}/{name}.{extension}"));
        (read("in"), read("out").trim().to_owned())
    };
    report["written"].as_array().unwrap().iter().map(case).collect()
}

/// They are legal, differ, reach every bound, and catch every pitfall.
fn answers_of_a_hundred(problem: &str) -> Vec<String> {
    let workspace = without_hidden_cases();
    let cases = generated(&workspace, problem, &["--count", "100", "--seed", "2"]);
    let (code, audit) = workspace.json(&["check", problem]);
    assert_eq!((code, cases.len()), (0, 100), "{audit:#}");
    cases.into_iter().map(|(_, answer)| answer).collect()
}

#[test]
fn a_third_of_the_ladders_are_solvable_with_four_lengths() {
    let mut lengths = answers_of_a_hundred("word-ladder");
    lengths.retain(|length| length != "0");
    assert!((34..100).contains(&lengths.len()), "{lengths:?}");
    assert!(BTreeSet::from_iter(&lengths).len() >= 4, "{lengths:?}");
}

#[test]
fn a_third_of_the_boards_give_each_answer() {
    let answers = answers_of_a_hundred("word-search");
    let found = answers.iter().filter(|answer| *answer == "true").count();
    assert!((34..=66).contains(&found), "{found}");
}

#[test]
fn a_seed_gives_the_same_cases_and_never_twice() {
    let [one, other] = [(); 2].map(|()| without_hidden_cases());
    let make =
        |workspace, seed| generated(workspace, "word-ladder", &["--count=8", "--seed", seed]);
    let first = make(&one, "5");
    assert_eq!((first.len(), &first), (8, &make(&other, "5")));
    assert_eq!(make(&one, "5"), []);
    assert!(make(&one, "6").iter().any(|case| !first.contains(case)));
}

#[test]
fn it_says_what_it_dropped_and_when_inputs_run_out() {
    let scripts = [
        ("cases/p/make.sh", "read seed size; echo $((seed % 4 + 10))"),
        ("solutions/p/cat.sh", "read n; [ $n != 12 ] && echo $n"),
    ];
    let output = echoing("generator = \"make.sh\"", &scripts).judge(&["gen", "p", "--count=4"]);
    for part in ["Wrote 3 hidden cases", "Dropped 1 input", "no more different inputs"] {
        assert_contains(&output.stdout, part);
    }
}

#[test]
fn the_bundled_problems_are_not_written_to() {
    let output = Workspace::empty().judge(&["gen", "word-ladder"]);
    assert_eq!(output.code, 2);
    assert_contains(&output.stderr, "judge init");
}
