//! Commands that are killed while they write. `strace` kills them at a chosen system call.

use crate::script;
use crate::support::{JUDGE, Workspace, assert_contains, cache, has_program};
use std::process::Command;

/// Every call that gives a file its content, its name or its time.
const WRITING_CALLS: [&str; 3] = ["write", "linkat", "utimensat"];

/// Returns whether it made the call that often, and so was killed on entering it.
fn is_killed(workspace: &Workspace, arguments: &[&str], call: &str, count: usize) -> bool {
    let mut command = Command::new("strace");
    command.args(["-o", "/dev/null", "-e", &format!("trace={call}")]);
    command.args(["-e", &format!("inject={call}:signal=KILL:when={count}"), JUDGE]);
    command.args(arguments).current_dir(workspace.root()).env("JUDGE_CACHE", cache());
    let output = command.output().unwrap();
    assert!(matches!(output.status.code(), None | Some(0)), "{output:?}");
    !output.status.success()
}

fn files(workspace: &Workspace) -> Vec<String> {
    let entries = walkdir::WalkDir::new(workspace.root()).sort_by_file_name().into_iter();
    let files = entries.flatten().filter(|entry| entry.file_type().is_file());
    let name = |file: walkdir::DirEntry| {
        file.path().strip_prefix(workspace.root()).unwrap().display().to_string()
    };
    files.map(name).collect()
}

fn echoing() -> Workspace {
    let workspace = Workspace::with_problem("reference = 'cat.sh'", &[("3\n", "3\n")]);
    workspace.write("solutions/p/cat.sh", script("cat"));
    let sample = |n: u8| format!("Sample Input {n}\n{n}\nSample Output {n}\n{n}\n");
    workspace.write("page.txt", sample(1) + &sample(2));
    workspace
}

/// After each kill every problem loads, and the same command again leaves what it alone would.
fn assert_survives(start: fn() -> Workspace, arguments: &[&str], calls: &[&str], most: usize) {
    let whole = start();
    assert_eq!(whole.judge(arguments).code, 0);
    for call in calls {
        for count in 1..=most {
            let workspace = start();
            if !is_killed(&workspace, arguments, call, count) {
                assert!(count > 1, "{arguments:?} never calls {call}");
                break;
            }
            let place = format!("{arguments:?} at {call} {count}: {:?}", files(&workspace));
            let Some(problem) = ["p", "word-ladder"]
                .into_iter()
                .find(|name| workspace.path("cases").join(name).exists())
            else {
                continue;
            };
            let probe =
                workspace.write("probe.sh", script("cat")).judge(&["submit", problem, "probe.sh"]);
            assert!(probe.code < 2 || probe.stderr.contains("has no cases"), "{place}\n{probe:?}");
            std::fs::remove_file(workspace.path("probe.sh")).unwrap();
            let again = workspace.judge(arguments);
            assert!(
                again.code == 0 || again.stderr.contains("problem already exists"),
                "{again:?}"
            );
            assert_eq!(files(&workspace), files(&whole), "{place}");
        }
    }
}

#[test]
fn add_and_gen_leave_whole_cases_or_none() {
    if has_program("strace") {
        assert_survives(echoing, &["add", "p", "page.txt"], &WRITING_CALLS, 20);
        assert_survives(echoing, &["gen", "p", "--count", "1"], &["linkat"], 20);
    }
}

#[test]
fn init_leaves_whole_cases_or_none() {
    if has_program("strace") {
        // That is past the manifests and statements, and into the first cases.
        assert_survives(Workspace::empty, &["init"], &["linkat"], 16);
    }
}

#[test]
fn the_draft_of_a_new_problem_is_swept() {
    if has_program("strace") {
        assert_survives(echoing, &["new", "q", "--from", "page.txt"], &["linkat"], 20);
    }
}

#[test]
fn a_lone_file_of_the_users_is_neither_passed_over_nor_swept() {
    if !has_program("strace") {
        return;
    }
    let workspace = echoing();
    assert!(is_killed(&workspace, &["add", "p", "page.txt"], "linkat", 2));
    assert_eq!(
        (workspace.read("cases/p/visible/2.out"), workspace.judge(&[]).code),
        ("1\n".into(), 0)
    );
    workspace.write("cases/p/visible/2.out", "mine").write("cases/p/visible/3.in", "mine");
    assert_eq!(workspace.judge(&["add", "p", "page.txt"]).code, 0);
    let refusal = workspace.judge(&[]).stderr;
    assert_contains(&refusal, "2.out:1:1: this case has no input");
    assert_contains(&refusal, "3.in:1:1: this case has no answer");
}

#[test]
fn a_draft_is_swept_unless_its_writer_lives() {
    let workspace = echoing();
    let [left, held] = ["left", "held"].map(|name| format!("cases/p/hidden/.judge-draft-{name}"));
    workspace.write(&left, "1").write(&held, "1");
    let writer = std::fs::File::open(workspace.path(&held)).unwrap();
    writer.lock().unwrap();
    assert_eq!(workspace.judge(&["add", "p", "page.txt"]).code, 0);
    assert_eq!([left, held].map(|name| workspace.path(&name).exists()), [false, true]);
}
