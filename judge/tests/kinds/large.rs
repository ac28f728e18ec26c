//! The drivers of the slowest languages carry a million values within the default memory.

use crate::support::{Workspace, has_language};

type Writer = fn(u64) -> String;

const KINDS: [(&str, Writer); 5] = [
    ("float[]", |number| format!("0.{number}")),
    ("int[][]", |number| format!("[{},{}]", number % 999_983, number % 1009)),
    ("string[]", |number| format!("\"{number}\"")),
    ("long[]", |number| number.to_string()),
    ("ListNode", |number| (number % 1009).to_string()),
];

fn echo(language: &str, extension: &str, code: &str) {
    if !has_language(language) {
        return;
    }
    for (kind, write) in KINDS {
        let numbers = (0..1_000_000).map(|index| 10_u64.pow(17) + index * 876_543_210_987);
        let all = format!("[{}]", numbers.map(write).collect::<Vec<_>>().join(","));
        // Memory is the point here. Time is the benchmark's.
        let manifest = format!("signature = 'f(all: {kind}) -> {kind}'\ntime-limit = '20s'");
        let workspace = Workspace::with_problem(&manifest, &[(&all, &all)]);
        workspace.assert_all_accepted(extension, &[code], &[]);
    }
}

#[test]
fn python_returns_a_million_values_of_any_kind() {
    echo("python", "py", "def f(all):\n    return all\n");
}

#[test]
fn javascript_returns_a_million_values_of_any_kind() {
    echo("javascript", "js", "f = all => all");
}
