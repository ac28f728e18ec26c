//! `judge stress`.

use crate::support::{Output, Workspace, assert_contains};
use crate::targets::{BOARDS, LADDERS, Pitfalls, without_hidden_cases};
use crate::{AMPLE, echoing, found};
use serde_json::json;

const NUMBER: &str = "signature = \"f(n: int) -> int\"\nreference = \"right.sh\"\n";

/// A function problem whose answer is its argument. Each script finds that in `$n`.
fn numbers(manifest: &str, scripts: &[(&str, &str)]) -> Workspace {
    let workspace = Workspace::with_problem(&format!("{NUMBER}{manifest}"), &[("n = 3", "3")]);
    for (name, script) in [("right.sh", "")].iter().chain(scripts) {
        let code = format!("#!/bin/sh\nread name is n\n{script}\necho $n\n");
        workspace.write(&format!("solutions/p/{name}"), code);
    }
    workspace
}

fn assert_shrunk(pitfalls: &Pitfalls) {
    let workspace = without_hidden_cases();
    for solution in pitfalls.solutions {
        let found = &found(&workspace, pitfalls.problem, solution, &[])["found"];
        assert_eq!(found["verdict"], "WA");
        assert_ne!(found["answer"], found["output"]);
        assert!((pitfalls.size)(found) <= pitfalls.largest, "{solution}: {found:#}");
    }
}

#[test]
fn each_word_search_pitfall_shrinks_to_a_few_cells() {
    assert_shrunk(&BOARDS);
}

#[test]
fn each_wrong_ladder_shrinks_to_a_few_words() {
    assert_shrunk(&LADDERS);
}

#[test]
fn climbing_on_counts_times_the_backtracking_ladder_out() {
    let workspace = without_hidden_cases();
    let manifest = "cases/word-ladder/problem.toml";
    workspace.write(manifest, workspace.read(manifest).replace("\"1s\"", "\"100ms\""));
    let report = found(&workspace, "word-ladder", "dfs", &["--save"]);
    assert_eq!(report["found"]["verdict"], "TLE");
    let (_, replay) = workspace.json(&["run", "word-ladder", "-s", "dfs"]);
    assert_eq!(replay["results"][0]["verdict"], "TLE");
}

#[test]
fn a_checker_decides_where_several_answers_are_right() {
    let workspace = without_hidden_cases();
    let search = ["stress", "word-ladder-path", "descent", "--seed=1", "--budget=1s"];
    let (code, report) = workspace.json(&search);
    assert_eq!((code, &report["found"]), (0, &json!(null)), "{report:#}");
    assert_eq!(found(&workspace, "word-ladder-path", "first-found", &[])["found"]["verdict"], "WA");
}

#[test]
fn shrinking_keeps_the_way_of_failing_and_a_seed_repeats_it() {
    let faults = "[ $n -ge 900 ] && exit 3\n[ $n -ge 500 -a $n -lt 502 ] && n=0";
    let workspace = numbers("constraints = [\"1 <= n <= 10^6\"]", &[("wrong.sh", faults)]);
    let [first, second] = [(); 2].map(|()| found(&workspace, "p", "wrong.sh", &["--save"]));
    assert_eq!(
        (&first["found"]["verdict"], &first["found"]["input"]),
        (&json!("RE"), &json!("n = 900\n"))
    );
    assert_eq!((&first["saved"], &second["saved"]), (&json!("visible/stress-1"), &first["saved"]));
    assert_eq!(workspace.read("cases/p/visible/stress-1.out"), "900\n");
}

#[test]
fn the_text_shows_the_input_both_answers_and_the_seed() {
    let workspace = numbers("", &[("wrong.sh", "[ $n -ge 5 ] && n=77")]);
    let output = workspace.judge(&["stress", "p", "wrong.sh", "--seed=42", "--budget", AMPLE]);
    let parts =
        ["input    │ n = 5", "expected │ 5", "actual   │ 77", "seed 42", "legality is unknown"];
    parts.iter().for_each(|part| assert_contains(&output.stdout, part));
    assert!(!workspace.path("cases/p/visible/stress-1.in").exists());
}

#[test]
fn a_small_space_is_exhausted_and_what_the_reference_fails_is_dropped() {
    let scripts = [("right.sh", "[ $n -gt 6 ] && exit 1"), ("same.sh", "")];
    let workspace = numbers("constraints = [\"1 <= n <= 8\"]", &scripts);
    let (code, report) = workspace.json(&["stress", "p", "same.sh", "--budget", AMPLE]);
    assert_eq!((code, &report["tried"], &report["dropped"]), (0, &json!(6), &json!(2)));
}

#[test]
fn without_a_validator_a_generator_is_asked_for_smaller_sizes() {
    let scripts = [
        ("cases/p/make.sh", "read seed size; echo $((size * 10))"),
        ("solutions/p/wrong.sh", "read n; [ $n -gt 365 ] && n=0; echo $n"),
    ];
    let workspace = echoing("generator = \"make.sh\"", &scripts);
    assert_eq!(found(&workspace, "p", "wrong.sh", &[])["found"]["input"], "370\n");
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupt_ends_the_search_with_a_report() {
    let workspace = numbers("constraints = [\"1 <= n <= 10^9\"]", &[]);
    let mut command = workspace.command(&["stress", "p", "right.sh", "--budget", AMPLE]);
    let judge = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let catches_interrupts = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", judge.id())).unwrap();
        assert!(!status.contains("zombie"), "it ended by itself");
        let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(mask.trim(), 16).unwrap() & 1 << (libc::SIGINT - 1) != 0
    };
    while !catches_interrupts() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let id = rustix::process::Pid::from_child(&judge);
    rustix::process::kill_process(id, rustix::process::Signal::INT).unwrap();
    let output = judge.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_contains(&String::from_utf8_lossy(&output.stdout), "until interrupted");
}

#[test]
fn what_is_missing_or_broken_is_named_with_its_remedy() {
    let refusal = |workspace: Workspace, message: &str| {
        for command in [&["stress", "p", "cat.sh", "--budget", AMPLE][..], &["gen", "p"]] {
            let Output { code, stderr, .. } = workspace.judge(command);
            assert_eq!(code, 2, "{stderr}");
            assert_contains(&stderr, message);
        }
        assert!(!workspace.path("cases/p/hidden").exists());
    };
    let unnamed = echoing("", &[]);
    unnamed.write("cases/p/problem.toml", "");
    assert_contains(&unnamed.judge(&["gen", "p"]).stderr, "reference = \"brute.py\"");
    refusal(echoing("", &[("solutions/p/cat.sh", "exit 1")]), "finished no input");
    let generating = "generator = \"make.sh\"\nvalidator = \"valid.sh\"";
    let tools = |make| [("cases/p/make.sh", make), ("cases/p/valid.sh", "read n; [ $n -lt 9 ]")];
    refusal(echoing(generating, &tools("echo oops >&2; exit 1")), "oops");
    refusal(echoing(generating, &tools("echo 10")), "yet another illegal input");
}
