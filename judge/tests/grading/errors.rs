//! Bad input gets exit 2, its place and a remedy.

use crate::support::{Workspace, assert_contains};
use crate::{SEARCH, script};

#[track_caller]
fn assert_refused(workspace: &Workspace, arguments: &[&str], parts: &[&str]) {
    let output = workspace.write("solutions/p/right.sh", script("echo true")).judge(arguments);
    assert_eq!(output.code, 2, "{output:?}");
    parts.iter().chain(&["help: "]).for_each(|part| assert_contains(&output.stderr, part));
    assert_eq!(workspace.json(arguments).1["ok"], false);
}

#[test]
fn a_malformed_case_is_placed() {
    let deep = format!("board = {}", "[".repeat(100_000));
    let cases = [
        ("board = [\"A\"]\nword = \"A", "true", ["1.in:2:8", "string"]),
        ("board = [\"A\"]", "true", ["1.in:1:", "word"]),
        ("board = [\"A\"]\nword = 3", "true", ["1.in:2:8", "`word`"]),
        ("board = [\"A\"]\nword = \"A\"", "\n7", ["1.out:2:1", "bool"]),
        (&deep, "true", ["1.in:1:", "128"]),
    ];
    for (input, answer, parts) in cases {
        assert_refused(&Workspace::with_problem(SEARCH, &[(input, answer)]), &["run"], &parts);
    }
}

#[test]
fn a_malformed_manifest_is_placed() {
    let manifests = [
        ("\ntime-limt = '1s'", "did you mean `time-limit`"),
        ("\ntime-limit = 2", "unit"),
        ("\nsignature = 'f(a: integr) -> int'", "integr"),
        ("\ncompare = 'unorderd'", "`unordered`"),
        ("\nchecker = 'absent.py'", "absent.py"),
        ("\ntitle = ", ""),
    ];
    for (manifest, part) in manifests {
        assert_refused(
            &Workspace::with_problem(manifest, &[("1", "1")]),
            &["run"],
            &["problem.toml:2:", part],
        );
    }
}

#[test]
fn half_a_case_is_named() {
    for (present, missing) in [("2.in", "2.out"), ("2.out", "2.in")] {
        let workspace = Workspace::with_problem("", &[("1", "1")]);
        assert_refused(
            workspace.write(&format!("cases/p/{present}"), "1"),
            &["run"],
            &[present, missing],
        );
    }
}

#[test]
fn a_file_past_the_size_limit_is_refused_unread() {
    let workspace = Workspace::with_problem(SEARCH, &[("", "true")]);
    // A sparse file, which takes no space.
    std::fs::File::create(workspace.path("cases/p/visible/1.in"))
        .unwrap()
        .set_len(513 << 20)
        .unwrap();
    assert_refused(&workspace, &["run"], &["1.in", "512 MB"]);
}

#[test]
fn a_mistyped_name_suggests_the_nearest() {
    let workspace = Workspace::bundled();
    assert_refused(&workspace, &["run", "word-lader"], &["did you mean `word-ladder`"]);
    assert_refused(&workspace, &["run", "word-search", "-s", "prunde"], &["did you mean `pruned`"]);
}

#[test]
fn grading_nothing_is_no_success() {
    assert_refused(&Workspace::with_problem("", &[]), &["run"], &["no cases"]);
    let workspace = Workspace::with_problem("", &[("1", "1")]);
    assert_eq!(workspace.judge(&[]).code, 2);
    assert_eq!(workspace.write("solutions/p/a.unknown", "text").judge(&[]).code, 2);
}

#[test]
fn a_sound_problem_is_graded_beside_an_unsound_one() {
    let workspace = Workspace::with_problem("", &[("1", "1")]);
    workspace.add_problem("q", "oops", &[]);
    let (code, report) = workspace.write("solutions/p/s.sh", script("cat")).json(&["run"]);
    assert_eq!((code, &report["results"][0]["verdict"]), (2, &"AC".into()));
}
