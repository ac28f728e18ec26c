//! No command shows a hidden case's data in any format, unless it is revealed.

use crate::script;
use crate::support::{Output, Workspace, assert_contains};

const MARKER: &str = "zebra";
/// Passes the example. Otherwise it says its input in every way that it can.
const CHATTY: &str = r#"read s; case $s in *one*) echo one; exit; esac
echo "$s" >&2; echo "judge:count $s 1" >&2; echo "wrong $s""#;

fn workspace(manifest: &str, example: (&str, &str), hidden: (&str, &str)) -> Workspace {
    let workspace = Workspace::with_problem(&format!("reference = 's.sh'\n{manifest}"), &[example]);
    workspace.write("cases/p/hidden/1.in", hidden.0).write("cases/p/hidden/1.out", hidden.1);
    workspace.write("solutions/p/s.sh", script(CHATTY));
    workspace.write("solutions/p/t.sh", script(&format!("{CHATTY}; exit 1")));
    workspace
}

/// In each format, it names the hidden case and keeps its data. With `--reveal` it shows some.
#[track_caller]
fn assert_guarded(workspace: &Workspace, command: &str, formats: &[&str]) {
    let said = |flags: &[&str]| {
        let arguments: Vec<&str> = command.split(' ').chain(flags.iter().copied()).collect();
        let Output { stdout, stderr, .. } = workspace.judge(&arguments);
        stdout + &stderr + &std::fs::read_to_string(workspace.path("page.html")).unwrap_or_default()
    };
    for format in ["text", "json"].iter().chain(formats) {
        let said = said(&["-v", "--format", format]);
        assert!(!said.contains(MARKER), "{command}, as {format}:\n{said}");
        assert!(*format == "csv" || said.contains("hidden/"), "{command}, as {format}:\n{said}");
    }
    assert_contains(&said(&["--json", "--reveal"]), MARKER);
    let _ = std::fs::remove_file(workspace.path("page.html"));
}

fn assert_gradings_are_guarded(workspace: &Workspace) {
    assert_guarded(workspace, "run", &["junit", "csv"]);
    assert_guarded(workspace, "submit p solutions/p/s.sh", &["junit", "csv"]);
    assert_guarded(workspace, "compare p --budget 50ms --html page.html", &["csv", "markdown"]);
    assert_guarded(workspace, "check", &[]);
}

#[test]
fn what_a_solution_says_on_a_hidden_case_stays_hidden() {
    assert_gradings_are_guarded(&workspace("", ("one", "one"), ("zebra", "zebras")));
}

#[test]
fn what_a_checker_or_an_interactor_says_stays_hidden() {
    let referees = [
        ("checker", r#"grep -q one "$1" && exit 42; cat "$1" "$2" >&2; exit 43"#),
        ("interactor", r#"cat "$1"; read s; [ "$s" = one ] && exit 42; cat "$1" >&2; exit 43"#),
    ];
    for (role, code) in referees {
        let workspace =
            workspace(&format!("{role} = 'r.sh'"), ("one\n", "one"), ("zebra\n", "zebras"));
        assert_gradings_are_guarded(workspace.write("cases/p/r.sh", script(code)));
    }
}

#[test]
fn a_malformed_hidden_case_is_placed_but_not_quoted() {
    let signature = "signature = 'f(n: int) -> int'";
    for hidden in [("n = [1 zebra]", "1"), ("n = 2", "zebra")] {
        let workspace = workspace(signature, ("n = 1", "1"), hidden);
        assert_gradings_are_guarded(&workspace);
        assert_guarded(&workspace, "stress p t.sh", &[]);
        assert_guarded(&workspace, "gen p", &[]);
    }
}

#[test]
fn what_a_validator_or_the_reference_says_stays_hidden() {
    let workspace = workspace("", ("one", "one"), ("zebra", "zebras"));
    workspace.write("repeat.txt", "Sample Input\nzebra\nSample Output\n1\n");
    assert_guarded(&workspace, "add p repeat.txt", &[]);
    workspace.write("new.txt", "Sample Input\nzebra 2\nSample Output\nzebra 3\n");
    let refusal = workspace.judge(&["add", "p", "new.txt", "--hidden"]);
    assert!(refusal.code == 2 && !refusal.stderr.contains(MARKER), "{refusal:?}");

    workspace.write("cases/p/problem.toml", "validator = 'v.sh'");
    workspace.write("cases/p/v.sh", script("cat; exit 1"));
    assert_guarded(&workspace, "check", &[]);
    workspace.write("cases/p/v.sh", script("grep zebra && kill -SEGV $$; true"));
    assert_guarded(&workspace, "check", &[]);
}

#[test]
fn a_packages_secret_data_stays_hidden() {
    let package = Workspace::empty();
    package.write("p/problem.yaml", "name: p").write("p/submissions/accepted/s.sh", script(CHATTY));
    package
        .write("p/data/secret/hidden/1.in", "zebra")
        .write("p/data/secret/hidden/1.ans", "zebras");
    assert_guarded(&package, "test p", &["junit", "csv"]);
}
