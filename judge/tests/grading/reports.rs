//! The formats, and what they keep hidden.

use crate::script;
use crate::support::{Output, Workspace, assert_contains};
use std::fs::File;
use std::process::Stdio;
use unicode_width::UnicodeWidthStr;

/// The solution logs its input and counts, and is wrong on the second and the hidden case.
fn failing() -> Workspace {
    let workspace = Workspace::with_problem(
        "signature = 'f(n: int) -> int[]'",
        &[("1", "[1,2,3]"), ("2", "[1,9,3]")],
    );
    workspace
        .write("cases/p/hidden/1.in", "987654321")
        .write("cases/p/hidden/1.out", "[123456789]");
    workspace
        .write("solutions/p/s.sh", script("cat >&2; echo judge:count steps 5 >&2; echo '[1,2,3]'"));
    workspace
}

#[test]
fn json_has_the_interfaces_fields() {
    let (code, report) = failing().json(&["run"]);
    assert_eq!((code, &report["schema"], &report["ok"]), (1, &1.into(), &false.into()));
    let result = &report["results"][0];
    let summary = ["problem", "solution", "path", "verdict", "expected", "passed", "total"]
        .map(|key| &result[key]);
    assert_eq!(
        serde_json::json!(summary),
        serde_json::json!(["p", "s.sh", "solutions/p/s.sh", "WA", "AC", 1, 3])
    );
    let case = ["name", "input", "answer", "output", "log", "counts", "call_ms"]
        .map(|key| &result["cases"][1][key]);
    let expected = serde_json::json!(["visible/2", "n = 2\n", "[1,9,3]", "[1,2,3]\n", "n = 2\n", {"steps": 5}, null]);
    assert_eq!(serde_json::json!(case), expected);
    for key in ["input", "answer", "output", "log", "counts"] {
        assert!(result["cases"][2].get(key).is_none(), "{key}");
    }
}

#[test]
fn no_format_shows_hidden_data_unless_asked() {
    let workspace = failing();
    for format in ["text", "json", "junit", "programmers", "csv"] {
        let output = workspace.judge(&["run", "--format", format]);
        let all = output.stdout + &output.stderr;
        assert!(!all.contains("987654321") && !all.contains("123456789"), "{all}");
        assert!(
            ["namespaces", "landlock", "limits"].iter().any(|level| all.contains(level)),
            "{all}"
        );
    }
    assert_contains(&workspace.judge(&["run", "--reveal"]).stdout, "987654321");
    assert_eq!(workspace.json(&["run", "--visible"]).1["results"][0]["total"], 2);
}

#[test]
fn a_failure_points_at_the_first_difference() {
    let printed = failing().judge(&["run"]).stdout;
    ["n = 2", "[1,9,3]", "[1,2,3]", "at [1]"]
        .iter()
        .for_each(|part| assert_contains(&printed, part));
}

#[test]
fn junit_is_well_formed_and_counts_failures() {
    let xml = failing().judge(&["run", "--format", "junit"]).stdout;
    assert_contains(&xml, r#"tests="3" failures="2""#);
    let mut reader = quick_xml::Reader::from_str(&xml);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
}

#[test]
fn programmers_format_reads_like_the_site() {
    let printed = failing().judge(&["run", "--format", "programmers"]).stdout;
    let site =
        r"^정확성  테스트\n테스트 1 〉\t통과 \(\d+\.\d\dms, [\d.]+MB\)\n테스트 2 〉\t실패 \(";
    assert!(regex_lite::Regex::new(site).unwrap().is_match(&printed), "{printed}");
    assert!(printed.ends_with("합계: 33.3 / 100.0\n"));
}

#[test]
fn colour_is_for_terminals_and_output_is_escaped() {
    let workspace = Workspace::with_problem("", &[("1", "1")]);
    workspace.write("solutions/p/s.sh", script(r"printf '\200\033[2J\r'"));
    let printed = workspace.judge(&[]).stdout;
    assert!(!printed.contains(['\x1b', '\r']));
    assert_contains(&printed, r"\x80");
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let mut command = workspace.command(&[]);
        command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color);
        assert_eq!(Output::of(command, b"").stdout.contains('\x1b'), is_coloured);
    }
}

#[test]
fn the_table_lines_up_with_hangul() {
    let workspace = Workspace::with_problem("", &[("1", "1")]);
    workspace
        .write("solutions/p/너비 우선.sh", script("cat"))
        .write("solutions/p/a.sh", script("cat"));
    let printed = workspace.judge(&[]).stdout;
    let rows = printed.lines().filter(|line| line.starts_with("p "));
    let columns: Vec<usize> = rows.map(|row| row[..row.find("AC").unwrap()].width()).collect();
    assert!(columns.len() == 2 && columns[0] == columns[1], "{printed}");
}

#[test]
fn output_that_cannot_be_written_is_an_error_unless_the_reader_left() {
    let workspace = Workspace::with_problem("", &[("1", "1")]);
    workspace.write("solutions/p/s.sh", script("cat"));
    let commands = [
        "run",
        "run --json",
        "run --format csv",
        "run --format junit",
        "run --format programmers",
        "check",
        "completions bash",
        "--help",
    ];
    for command in commands {
        let words: Vec<&str> = command.split(' ').collect();
        let run = |sink: Stdio| {
            let output = workspace.command(&words).stdout(sink).output().unwrap();
            (output.status.code(), String::from_utf8(output.stderr).unwrap())
        };
        let (code, said) = run(File::options().write(true).open("/dev/full").unwrap().into());
        assert_eq!(code, Some(2), "{command}");
        assert_eq!(said.matches("standard output cannot be written").count(), 1, "{said}");

        let (_, unread) = std::io::pipe().unwrap();
        let (code, said) = run(unread.into());
        assert!(code == Some(0) && !said.contains("error"), "{command}: {said}");
    }
}

#[test]
fn a_difference_of_white_space_alone_is_visible() {
    let (wide, wider) = (format!("a{}b\n", " ".repeat(99)), format!("a{}b\n", " ".repeat(100)));
    let (dots, spacing) = ("·".repeat(40), |line| format!("in the spacing on line {line}"));
    // The output and the answer, and then the difference.
    let rows = [
        ("\na b\n", "a b\n", spacing(1), "⏎", "a·b⏎"),
        ("a\n", "\na\n", spacing(1), "a⏎", "⏎"),
        ("a \n\n\nb\n", "a\n\nb\n", spacing(3), "⏎", "b⏎"),
        ("a\nb\n", "a b\n", spacing(1), "a⏎", "a·b⏎"),
        ("a\tb\n", "a b\n", spacing(1), "a→b⏎", "a·b⏎"),
        ("a  \n*\n", "a\n *\n", spacing(2), "*⏎", "·*⏎"),
        (&wider, &wide, spacing(1), &format!("…{dots}·b⏎"), &format!("…{dots}b⏎")),
        ("a\u{3000}b\n", "a b\n", "on line 1".to_owned(), r"a\u{3000}b", "a b"),
    ];
    let cases: Vec<_> = rows.iter().map(|row| (row.0, row.1)).collect();
    let workspace = Workspace::with_problem("compare = 'lines'", &cases);
    let result = workspace.submit("echo.sh", &script("cat"), &[]);
    for (index, (_, _, place, actual, expected)) in rows.iter().enumerate() {
        let difference =
            serde_json::json!({"place": place, "expected": expected, "actual": actual});
        assert_eq!(result["cases"][index]["difference"], difference);
    }
    let printed = workspace.judge(&["submit", "p", "echo.sh"]).stdout;
    assert_contains(&printed, "actual   │ \n               │ a b\n");
    assert_contains(&printed, "+ ⏎\n");
}

#[test]
fn problems_of_one_name_are_told_apart_in_every_format() {
    let workspace = Workspace::empty();
    for folder in ["abc100/a", "abc100/b", "abc101/a", "new/1/c", "old/1/c"] {
        for (file, text) in [("test/1.in", "1"), ("test/1.out", "1"), ("s.sh", &script("cat"))] {
            workspace.write(&format!("{folder}/{file}"), text);
        }
    }
    let names = ["abc100/a", "b", "abc101/a", "new/1/c", "old/1/c"];
    let formats = [
        ("text", "✓ NAME s.sh"),
        ("programmers", "NAME s.sh\n정확성"),
        ("csv", "\n1,NAME,s.sh,"),
        ("json", r#""problem":"NAME""#),
        ("junit", r#"classname="NAME/s.sh""#),
    ];
    for (format, form) in formats {
        let printed = workspace.judge(&["test", ".", "--format", format]).stdout;
        names.iter().for_each(|name| assert_contains(&printed, &form.replace("NAME", name)));
    }
    let (_, report) = workspace.json(&["test", "abc100/a", "abc100/a/s.sh"]);
    assert_eq!(report["results"][0]["problem"], "a");
}

#[test]
fn junit_gives_each_error_a_name_of_its_own() {
    let xml = failing().judge(&["run", "absent", "missing", "--format", "junit"]).stdout;
    assert_contains(&xml, r#"name="usage" "#);
    assert_contains(&xml, r#"name="usage (2)" "#);
}

#[test]
fn a_solution_that_is_skipped_on_some_cases_gets_a_summary() {
    let cases = [("1", "1"), ("2", "7"), ("3", "3")];
    let workspace = Workspace::with_problem("several-answers = true", &cases);
    let output = workspace.write("solutions/p/s.sh", script("cat")).judge(&["run"]);
    assert_eq!((output.code, output.stderr.as_str()), (0, ""));
    assert_contains(&output.stdout, "1 partly graded (2 cases passed, 1 skipped)");

    let output = workspace.write("solutions/p/s.sh", script("echo 0")).judge(&["run"]);
    assert_eq!(output.code, 2);
    assert_contains(&output.stderr, "nothing was graded");
}
