//! `judge check`.

use crate::echoing;
use crate::support::{Workspace, assert_contains, has_language};
use serde_json::{Value, json};

const MANIFEST: &str = r#"signature = "f(n: int) -> int"
reference = "right.sh"
constraints = ["1 <= n <= 9"]
"#;

fn numbers(manifest: &str, cases: &[(&str, &str)]) -> Workspace {
    let workspace = Workspace::with_problem(&format!("{MANIFEST}{manifest}"), cases);
    workspace.write("solutions/p/right.sh", "#!/bin/sh\nread name is n; echo $n\n");
    workspace
}

/// The exit code, and each finding's kind and file name.
fn findings(workspace: &Workspace) -> (i32, Value) {
    let (code, report) = workspace.json(&["check"]);
    let brief = |finding: &Value| {
        json!([finding["kind"], finding["file"].as_str().unwrap().rsplit('/').next()])
    };
    (code, report["problems"][0]["findings"].as_array().unwrap().iter().map(brief).collect())
}

#[test]
fn the_bundled_problems_are_clean_and_fully_checked() {
    let (code, report) = Workspace::empty().json(&["check"]);
    let problems = report["problems"].as_array().unwrap();
    assert_eq!((code, problems.len()), (0, 5), "{report:#}");
    for problem in problems {
        assert_eq!(problem["warnings"], json!([]));
        assert_eq!((&problem["findings"], &problem["notes"]), (&json!([]), &json!([])));
    }
}

#[test]
fn each_kind_of_fault_is_found_in_its_file() {
    let cases = [("n = 1", "1"), ("1", "1"), ("n = 10", "10"), ("n = 4", "5")];
    let workspace = numbers("[expect]\n\"lucky.sh\" = \"RE\"", &cases);
    workspace.write("solutions/p/lucky.sh", workspace.read("solutions/p/right.sh"));
    let expected = json!([
        ["illegal", "3.in"],
        ["duplicate", "2.in"],
        ["disputed", "4.out"],
        ["uncaught", "problem.toml"],
        ["unreached", "problem.toml"],
    ]);
    assert_eq!(findings(&workspace), (1, expected));
    let text = workspace.judge(&["check"]).stdout;
    for part in ["n is 10", "same input as visible/1", "answers 4, not 5", "no case has n == 9"] {
        assert_contains(&text, part);
    }
}

#[test]
fn a_malformed_case_does_not_hide_the_other_faults() {
    let workspace = numbers("", &[("n = [", "1"), ("n = 0", "0")]);
    assert_eq!(findings(&workspace), (2, json!([["malformed", "1.in"], ["illegal", "2.in"]])));
}

#[test]
fn a_hidden_case_keeps_its_data() {
    let workspace = numbers("", &[("n = 1", "1"), ("n = 9", "9")]);
    workspace.write("cases/p/hidden/a.in", "n = 424242").write("cases/p/hidden/a.out", "515151");
    let hidden = workspace.judge(&["check"]).stdout + &workspace.judge(&["check", "--json"]).stdout;
    assert_contains(&hidden, "2 findings");
    assert!(!hidden.contains("424242") && !hidden.contains("515151"), "{hidden}");
    assert_contains(&workspace.judge(&["check", "--reveal"]).stdout, "answers 424242, not 515151");
}

#[test]
fn a_validator_gives_its_reason() {
    let validator = ("cases/p/valid.sh", "read n; [ $n -gt 5 ] || { echo too small; exit 1; }");
    let workspace = echoing("validator = \"valid.sh\"", &[validator]);
    assert_eq!(findings(&workspace), (1, json!([["illegal", "1.in"]])));
    assert_contains(&workspace.judge(&["check"]).stdout, "too small");
}

#[test]
fn a_validator_that_crashes_is_an_error_and_accuses_no_case() {
    let (crash, refusal) = ((3, json!([["malformed", "1.in"]])), (1, json!([["illegal", "1.in"]])));
    let shell = |code: &str| format!("#!/bin/sh\n{code}\n");
    let mut validators = vec![
        ("v.sh", shell("kill -SEGV $$"), &crash),
        ("v.sh", shell("no_such_command || exit 1"), &crash),
        ("v.sh", shell("if then"), &crash),
        ("v.sh", shell("echo 'RangeError: 3 is not found' >&2; exit 255"), &refusal),
    ];
    if has_language("python") {
        validators.extend([
            ("v.py", "assert int(input()) < limit".into(), &crash),
            ("v.py", "assert input().split()[1]".into(), &crash),
            ("v.py", "raise RuntimeError('unfinished')".into(), &crash),
            ("v.py", "assert int(input()) > 5".into(), &refusal),
            ("v.py", "a, b = input().split()".into(), &refusal),
        ]);
    }
    for (file, code, expected) in validators {
        let workspace = echoing(&format!("validator = '{file}'"), &[]);
        let found = findings(workspace.write(&format!("cases/p/{file}"), &code));
        assert_eq!(&found, expected, "{code}");
    }
    let workspace = echoing("validator = 'v.sh'", &[("cases/p/v.sh", "kill -SEGV $$")]);
    workspace.write("new.txt", "4\n");
    for command in [&["add", "p", "new.txt"][..], &["gen", "p"], &["stress", "p", "cat.sh"]] {
        let output = workspace.judge(command);
        assert_eq!(output.code, 3, "{output:?}");
        assert_contains(&output.stderr, "the validator `v.sh` crashed");
    }
}

#[test]
fn a_tolerance_that_passes_plainly_different_answers_is_warned_of() {
    let function = "signature = 'f(n: int) -> float[]'";
    let problems = [
        ("tolerance = 1e6", "2.5", Some("problem.toml:1:1: with a tolerance of 1e6")),
        ("tolerance = 0.5", "2.5", Some("150.0 passes for 100.0")),
        ("tolerance = 1e-3", "0.0004 -2e-5", Some("0.0 passes for every number")),
        (function, "[1e-9, 3e-7]", Some("0.0 passes for every number")),
        (function, "[1e-9, 0.5]", None),
        ("tolerance = 1e-2", "2.5", None),
        ("tolerance = 1e-6", "0.0", None),
        ("", "0.0000001", None),
    ];
    for (manifest, answer, warning) in problems {
        let workspace = Workspace::with_problem(manifest, &[("1", answer)]);
        let (text, (code, report)) =
            (workspace.judge(&["check"]).stdout, workspace.json(&["check"]));
        assert_contains(&text, warning.unwrap_or("clean"));
        let warnings = report["problems"][0]["warnings"].as_array().unwrap().len();
        assert_eq!(
            (code, warnings, text.contains("clean")),
            (0, warning.iter().len(), warning.is_none())
        );
    }
}

#[test]
fn an_unreadable_constraint_is_refused_at_its_line() {
    let workspace = numbers("", &[("n = 1", "1")]);
    workspace.write("cases/p/problem.toml", MANIFEST.replace("<= n <=", "<= len(n) <="));
    let output = workspace.judge(&["check"]);
    assert_eq!(output.code, 2);
    assert_contains(&output.stderr, "problem.toml:3");
}
