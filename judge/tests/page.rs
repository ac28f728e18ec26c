//! Drives the web judge's page in headless Chromium. The tests are in `web-tools/test/`.

#![cfg(feature = "server")]

mod support;

use std::path::Path;
use std::process::Command;
use support::{JUDGE, Output, available, cache, has_language, has_program, repository};

fn npm(tools: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new("npm");
    command.args(arguments).current_dir(tools).env("JUDGE", JUDGE).env("JUDGE_CACHE", cache());
    Output::of(command, b"")
}

fn has_packages(tools: &Path) -> bool {
    let install = ["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--fetch-retries=0"];
    let is_installed =
        npm(tools, &["ls", "--omit=dev"]).code == 0 || npm(tools, &install).code == 0;
    available("the packages that `npm ci` installs in judge/web-tools", is_installed)
}

#[test]
fn the_page_works_in_chromium() {
    let tools = repository().join("judge/web-tools");
    let has_programs = ["chromium", "node", "npm"].into_iter().all(has_program);
    if has_programs && has_language("python") && has_packages(&tools) {
        let Output { code, stdout, stderr } = npm(&tools, &["test"]);
        assert_eq!(code, 0, "{stdout}{stderr}");
    }
}
