//! Checkers, interactors, scored groups, other tools' folders, and a group's files.

mod batches;
mod checkers;
mod groups;
mod interactive;
mod packages;
#[path = "../support/mod.rs"]
mod support;

use serde_json::Value;

/// A solution or a referee that needs no toolchain.
fn script(body: &str) -> String {
    format!("#!/bin/sh\n{body}\n")
}

fn verdicts(result: &Value) -> String {
    let cases = result["cases"].as_array().unwrap().iter();
    cases.map(|case| case["verdict"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}
