//! Searches of one solution alone, and of several against each other.

use crate::support::{Workspace, assert_contains, has_language};
use crate::{AMPLE, found};
use serde_json::json;

/// A problem with no reference, whose answer is its argument. Each script finds that in `$n`.
fn numbers(keys: &str, scripts: &[(&str, &str)]) -> Workspace {
    let manifest =
        format!("signature = \"f(n: int) -> int\"\nconstraints = [\"1 <= n <= 40\"]\n{keys}");
    let workspace = Workspace::with_problem(&manifest, &[("n = 3", "3")]);
    for (path, script) in scripts {
        workspace.write(path, format!("#!/bin/sh\nread name is n\n{script}\necho $n\n"));
    }
    workspace
}

#[test]
fn alone_a_crash_is_found_and_a_wrong_answer_needs_another_solution() {
    let scripts = [
        ("crash.sh", "[ $n -gt 20 ] && exit 3"),
        ("wrong.sh", "[ $n -gt 20 ] && n=0"),
        ("right.sh", ""),
    ];
    let workspace = numbers("", &scripts);
    let crash = &found(&workspace, "p", "crash.sh", &[])["found"];
    assert_eq!(
        (&crash["verdict"], &crash["input"], &crash["answer"]),
        (&json!("RE"), &json!("n = 21\n"), &json!(null))
    );
    let blind = workspace.judge(&["stress", "p", "wrong.sh", "--budget", AMPLE]);
    assert_eq!(blind.code, 0);
    assert_contains(&blind.stdout, "cannot see wrong answers");
    assert_contains(&workspace.judge(&["stress", "p", "crash.sh", "--save"]).stderr, "--against");
    found(&workspace, "p", "wrong.sh", &["--against", "right.sh", "--save"]);
    assert_eq!(workspace.read("cases/p/visible/stress-1.out"), "21\n");
}

#[test]
fn a_long_input_is_previewed_and_a_namesake_is_told_apart() {
    let manifest = "signature = \"f(s: string) -> int\"\nconstraints = [\"500 <= len(s) <= 501\"]";
    let example = format!("s = \"{}\"", "a".repeat(500));
    let workspace = Workspace::with_problem(manifest, &[(&example, "1")]);
    workspace.write("f.sh", "#!/bin/sh\necho 0\n").write("friend/f.sh", "#!/bin/sh\necho 1\n");
    let output = workspace.judge(&["stress", "p", "f.sh", "--against=friend/f.sh", "--budget=2s"]);
    assert_contains(&output.stdout, "f.sh: it disagrees with friend/f.sh");
    assert_contains(&output.stdout, &format!("s = \"{}…\n", "a".repeat(59)));
    assert_contains(&output.stdout, "s has 500 letters, all equal.\nAll of it is in ");
}

#[test]
fn a_timeout_comes_with_its_growth_and_a_file_that_holds_the_input() {
    if !has_language("python") {
        return;
    }
    let manifest = "signature = \"f(a: int[]) -> int\"\ntime-limit = \"300ms\"\n\
        constraints = [\"1 <= len(a) <= 10^5\", \"0 <= a[i] <= 9\"]";
    let workspace = Workspace::with_problem(manifest, &[("a = [1]", "1")]);
    workspace.write("slow.py", "def f(a):\n    return sum(1 for x in a for y in a)\n");
    let found = &found(&workspace, "p", "slow.py", &[])["found"];
    assert_eq!((&found["verdict"], &found["growth"]["of"]), (&json!("TLE"), &json!("len(a)")));
    assert!(found["growth"]["points"].as_array().unwrap().len() > 3);
    let file = workspace.root().join(found["file"].as_str().unwrap());
    assert_eq!(found["input"], std::fs::read_to_string(file).unwrap());
}

#[test]
fn an_endless_loop_shows_although_the_budget_is_shorter_than_the_limit() {
    let workspace =
        numbers("time-limit = \"2s\"", &[("right.sh", ""), ("loop.sh", "while :; do :; done")]);
    // Only an input that the reference answers at once is waited for, and a busy machine may delay it.
    let searches = (0..5)
        .map(|_| workspace.json(&["stress", "p", "loop.sh", "--against=right.sh", "--budget=1s"]));
    assert!(searches.map(|(_, report)| report).any(|report| report["found"]["verdict"] == "TLE"));
}

#[test]
fn a_groups_folder_is_split_at_the_smallest_input_and_only_this_problem_counts() {
    let workspace = numbers(
        "title = \"12. Same Number\"",
        &[
            ("group/ann/p.sh", ""),
            ("group/bo/SameNumber.sh", ""),
            ("group/cy/p/try.sh", "[ $n -gt 9 ] && n=0"),
            ("group/di/p.sh", "[ $n -gt 9 ] && n=0"),
            ("group/ed/p.sh", "[ $n -gt 30 ] && n=1"),
            ("group/ann/other.sh", "exit 1"),
        ],
    );
    let split = &found(&workspace, "p", "group", &[])["found"];
    assert_eq!(split["input"], "n = 10\n");
    let groups = split["groups"].as_array().unwrap().iter();
    assert_eq!(
        Vec::from_iter(
            groups
                .map(|group| json!([group["solutions"], group["output"].as_str().unwrap().trim()]))
        ),
        [
            json!([["ann/p.sh", "bo/SameNumber.sh", "ed/p.sh"], "10"]),
            json!([["cy/p/try.sh", "di/p.sh"], "0"])
        ]
    );
    let agreed = workspace.judge(&["stress", "p", "group/cy", "group/di/p.sh", "--budget", AMPLE]);
    assert_eq!(agreed.code, 0);
    assert_contains(&agreed.stdout, "all 2 solutions agreed on 40 inputs");
    assert_eq!(workspace.json(&["submit", "p", "group"]).1["results"].as_array().unwrap().len(), 5);
    let (_, compared) = workspace.json(&["compare", "p", "group", "--budget=100ms"]);
    assert_eq!(compared["solutions"].as_array().unwrap().len(), 5);
}

#[test]
fn answers_that_may_all_be_right_are_counted_and_not_passed() {
    let workspace = numbers(
        "several-answers = true",
        &[("right.sh", ""), ("other.sh", "[ $n -gt 10 ] && n=0")],
    );
    let output =
        workspace.judge(&["stress", "p", "other.sh", "--against=right.sh", "--budget", AMPLE]);
    assert_eq!(output.code, 0);
    assert_contains(&output.stdout, "could not judge 30 answers");
    assert_contains(&output.stdout, "`checker`");
}

#[test]
fn sizes_beyond_reach_are_capped_with_a_note_or_refused() {
    let problem = |kind: &str, constraints: &str, example: &str| {
        let manifest = format!(
            "signature = \"f(a: {kind}) -> int\"\nreference = \"f.sh\"\nconstraints = {constraints}"
        );
        let workspace = Workspace::with_problem(&manifest, &[(example, "1")]);
        workspace.write("solutions/p/f.sh", "#!/bin/sh\necho 1\n");
        workspace
    };
    let square = problem("int[][]", r#"["a.length == 10^5", "a[i].length == 10^5"]"#, "a = [[1]]");
    let refused = square.judge(&["stress", "p", "f.sh"]);
    assert_eq!(refused.code, 2);
    assert_contains(&refused.stderr, "too large to make");
    let long = problem("string", r#"["1 <= len(a) <= 10^9"]"#, "a = \"a\"");
    let made = long.judge(&["gen", "p", "--count=2"]);
    assert_eq!(made.code, 0);
    assert_contains(&made.stdout, "len(a) stays within 1000000");
}
