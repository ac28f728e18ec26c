//! Finding, building and keeping solutions.

use crate::script;
use crate::support::{Workspace, assert_contains, assert_verdict};

#[test]
fn every_bundled_solution_gets_its_verdict_in_an_empty_folder() {
    let (code, report) = Workspace::empty().json(&[]);
    assert_eq!((code, &report["bundled"]), (0, &true.into()), "{report:#}");
    let results = report["results"].as_array().unwrap().iter();
    let rust: Vec<_> = results.filter(|result| result["language"] == "rust").collect();
    assert_eq!(rust.iter().filter(|result| result["verdict"] == "WA").count(), 9);
    assert_eq!(rust.iter().filter(|result| result["verdict"] == "AC").count(), 12);
    assert!(rust.iter().all(|result| result["cases"][0]["call_ms"].is_number()));
}

#[test]
fn dropped_in_files_are_graded_from_any_subfolder() {
    let workspace = Workspace::bundled();
    workspace.write("cases/word-ladder/mine.in", r#""aaa", "aab", ["aab", "abb", "bbb"]"#);
    workspace
        .write("cases/word-ladder/mine.out", "1")
        .write("solutions/word-ladder/one.sh", script("echo 1"));
    let mut command =
        workspace.command(&["run", "word-ladder", "-s", "one", "--visible", "--json"]);
    command.current_dir(workspace.path("solutions/word-search"));
    assert_eq!(crate::support::Output::of(command, b"").json()["results"][0]["passed"], 1);
}

#[test]
fn nothing_is_overwritten() {
    let workspace = Workspace::bundled();
    workspace.write("solutions/word-ladder/dfs.rs", "mine").write("dfs.rs", "other");
    assert_eq!(workspace.judge(&["init"]).code, 2);
    assert_eq!(workspace.judge(&["submit", "word-ladder", "dfs.rs", "--save"]).code, 2);
    assert_eq!(workspace.read("solutions/word-ladder/dfs.rs"), "mine");

    workspace.write("new.sh", script("echo 4")).judge(&[
        "submit",
        "word-ladder",
        "new.sh",
        "--save",
    ]);
    assert_eq!(workspace.read("solutions/word-ladder/new.sh"), script("echo 4"));
}

#[test]
fn an_edit_or_a_new_flag_builds_again() {
    let workspace = Workspace::with_problem("", &[("", "1")]);
    let code = "fn main() { println!(\"{}\", if cfg!(other) { 2 } else { 1 }) }";
    assert_verdict(&workspace.submit("s.rs", code, &[]), "AC");
    assert_verdict(&workspace.submit("s.rs", &code.replace('1', "3"), &[]), "WA");
    workspace.write("judge.toml", "[languages.rust]\nflags = ['--cfg', 'other']");
    assert_verdict(&workspace.submit("s.rs", code, &[]), "WA");
}

#[test]
fn the_first_failing_case_decides_whatever_the_workers() {
    let workspace = Workspace::with_problem("", &[("sleep 0.3; exit 1", ""), ("echo no", "")]);
    for workers in ["-j1", "-j4"] {
        assert_verdict(&workspace.submit("s.sh", &script("sh"), &[workers]), "RE");
    }
}

#[test]
fn a_solution_that_is_meant_to_fail_must_fail() {
    let workspace = Workspace::with_problem("expect.s = 'WA'", &[("1", "1")]);
    assert_eq!(workspace.write("solutions/p/s.sh", script("echo 2")).judge(&[]).code, 0);
    assert_eq!(workspace.write("solutions/p/s.sh", script("echo 1")).judge(&[]).code, 1);
}

#[test]
fn judge_toml_adds_a_language_and_a_missing_toolchain_says_so() {
    let workspace = Workspace::with_problem("", &[("1", "1")]);
    let language =
        "[languages.shell]\nextensions = ['zz']\nbuild = 'cp {source} {exe}'\nrun = 'sh {exe}'";
    let result = workspace.write("judge.toml", language).submit("s.zz", "cat", &[]);
    assert_eq!((&result["verdict"], &result["language"]), (&"AC".into(), &"shell".into()));

    workspace.write("judge.toml", "[languages.rust]\ncompiler = 'no-such-rustc'");
    workspace.write("solutions/p/a.rs", "").write("solutions/p/b.sh", script("cat"));
    assert_eq!(workspace.judge(&[]).code, 0);
    let named = workspace.judge(&["run", "-s", "a"]);
    assert_eq!(named.code, 2);
    assert_contains(&named.stderr, "install Rust");
}

#[test]
fn completions_and_doctor_describe_the_tool() {
    assert_contains(&Workspace::empty().judge(&["completions", "bash"]).stdout, "--reveal");
    let doctor = Workspace::empty().judge(&["doctor"]).stdout;
    ["landlock", "rustc"].iter().for_each(|part| assert_contains(&doctor, part));
}
