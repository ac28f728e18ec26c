//! The drivers of the slowest languages carry a million values within the default memory.

use crate::millions;
use crate::support::{Workspace, has_language};

fn echo(language: &str, extension: &str, code: &str) {
    if !has_language(language) {
        return;
    }
    for (kind, all) in millions::lists() {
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
