use crate::script;
use crate::support::{Workspace, assert_contains, assert_verdict, has_language, has_level};
use serde_json::Value;

/// Sends the input's number, and wants its double.
const DOUBLING: &str = r#"n=$(cat "$1"); echo $n; read reply
[ "$reply" = $((2 * n)) ] && exit 42; echo "got '$reply'" > "$3judgemessage.txt"; exit 43"#;
const RIGHT: &str = "read n; echo $((2 * n))";

fn problem(settings: &str, interactor: &str) -> Workspace {
    let workspace = Workspace::with_problem(
        &format!("interactor = 'i.sh'\ntime-limit = '500ms'\n{settings}"),
        &[],
    );
    workspace.write("cases/p/i.sh", script(interactor)).write("cases/p/1.in", "21");
    workspace
}

fn talk(interactor: &str, solution: &str) -> Value {
    problem("", interactor).submit("s.sh", &script(solution), &[])["cases"][0].clone()
}

#[test]
fn the_transcript_has_both_sides_at_every_level() {
    for level in ["namespaces", "landlock", "limits"].into_iter().filter(|level| has_level(level)) {
        let result = problem("", DOUBLING).submit("s.sh", &script(RIGHT), &["--isolation", level]);
        assert_verdict(&result, "AC");
        assert_eq!(result["cases"][0]["transcript"], "< 21\n> 42\n");
    }
}

#[test]
fn the_first_fault_decides() {
    let solutions = [
        ("echo bad; cat > /dev/null; exit 1", "WA"),
        ("echo bad; exit 1", "WA"),
        ("echo bad; while :; do :; done", "WA"),
        ("exit 0", "WA"),
        ("read n; exit 1", "RE"),
        ("read n; printf 4; exit 1", "RE"),
        ("read n; echo 42; exit 1", "RE"),
        ("read n; while :; do :; done", "TLE"),
        ("read n; echo 42; while :; do :; done", "TLE"),
        ("read n; echo 42; sleep 60", "TLE"),
    ];
    for (solution, verdict) in solutions {
        assert_eq!(talk(DOUBLING, solution)["verdict"], verdict, "{solution}");
    }
}

#[test]
fn a_deadlock_or_a_missing_flush_is_tle_with_a_hint() {
    let mut cases = vec![talk(DOUBLING, "read n; read more")];
    if has_language("python") {
        let unflushed =
            "import sys\nsys.stdout.write(f'{2 * int(input())}\\n')\nsys.stdin.readline()";
        cases.push(problem("", DOUBLING).submit("s.py", unflushed, &[])["cases"][0].clone());
    }
    for case in cases {
        assert_verdict(&case, "TLE");
        assert_contains(case["message"].as_str().unwrap(), "flush");
    }
}

#[test]
fn a_pause_on_either_side_is_no_deadlock() {
    assert_verdict(&talk(&format!("sleep 0.4; {DOUBLING}"), RIGHT), "AC");
    assert_verdict(&talk(DOUBLING, &format!("sleep 0.4; {RIGHT}")), "AC");
}

#[test]
fn a_failing_interactor_is_je() {
    for interactor in ["exit 0", "kill -ABRT $$", "sleep 60", "echo 1; read n; sleep 60"] {
        assert_eq!(talk(interactor, "read n && echo 2")["verdict"], "JE", "{interactor}");
    }
}

#[test]
fn long_exchanges_do_not_stall() {
    let rounds = "i=0; while [ $i -lt 2000 ]; do echo $i; read j; [ $j = $i ] || exit 43; i=$((i + 1)); done; exit 42";
    assert_verdict(&talk(rounds, "cat"), "AC");
    let bulk = "head -c 500000 /dev/zero; exec >&-; [ $(wc -c) = 500000 ] && exit 42; exit 43";
    assert_verdict(&talk(bulk, "cat"), "AC");
}

#[test]
fn a_testlib_interactor_hands_its_result_to_the_checker() {
    let workspace = problem(
        "checker-style = 'testlib'\nchecker = 'c.sh'",
        r#"cat "$1"; echo; head -n 1 > "$2""#,
    );
    workspace.write("cases/p/c.sh", script(r#"[ "$(cat "$2")" = 42 ]"#));
    assert_verdict(&workspace.submit("s.sh", &script(RIGHT), &[]), "AC");
    assert_verdict(&workspace.submit("s.sh", &script("echo 1"), &[]), "WA");
}

#[test]
fn a_hidden_cases_transcript_stays_hidden() {
    let workspace = problem("", DOUBLING);
    let result =
        workspace.write("cases/p/hidden/1.in", "31337").submit("s.sh", &script("head -n 1"), &[]);
    assert_verdict(&result["cases"][1], "WA");
    assert!(!result.to_string().contains("31337"));
}

#[test]
fn a_testlib_interactor_may_give_points_before_the_solution_ends() {
    let settings = "checker-style = 'testlib'\n[groups.g]\npoints-per-case = 10";
    let workspace = problem(settings, "echo 'points 4' >&2; exit 7");
    workspace.write("cases/p/hidden/g/1.in", "");
    let result = workspace.submit("s.sh", &script("cat; sleep 0.1"), &[]);
    assert_verdict(&result, "AC");
    assert_eq!(result["score"]["points"], 4.0);
}
