//! Starters build in every language, and show what the site's would.

use crate::samples::samples;
use crate::support::{Workspace, assert_contains, has_language};

/// One of each form, and the shapes with the most kinds of field.
const KINDS: [&str; 8] = [
    "ancestor",
    "n-ary",
    "quad-tree",
    "nested-iterator",
    "words-codec",
    "bad-version",
    "mountain",
    "design-with-nodes",
];
const KEYWORDS: &str =
    "Add them.\n\nInput: type = 1, from = [2], new = \"a\", class = 3, func = 4\nOutput: [3]\n";

fn starters_build(language: &str) {
    if !has_language(language) {
        return;
    }
    let workspace = Workspace::empty();
    let pages = samples().into_iter().map(|sample| (sample.name, sample.page));
    let pages = pages.filter(|(name, _)| KINDS.contains(name)).chain([("keywords", KEYWORDS)]);
    for (name, page) in pages {
        workspace.write("page.txt", page);
        let (_, made) = workspace.json(&["new", name, "--from", "page.txt", "--lang", language]);
        let code = workspace.read(made["starter"].as_str().unwrap());
        match name {
            "ancestor" => assert_contains(&code.to_lowercase(), "left"),
            "design-with-nodes" => {
                ["root", "side"].iter().for_each(|it| assert_contains(&code, it))
            }
            _ => {}
        }
    }
    let (_, report) = workspace.json(&["run", "-j", "1"]);
    assert_eq!(report["results"].as_array().unwrap().len(), KINDS.len() + 1);
    for result in report["results"].as_array().unwrap() {
        let is_unlinked =
            result["message"].as_str().is_some_and(|it| it.contains("cannot be linked"));
        assert!(
            result["verdict"] == "WA" || result["verdict"] == "RE" || is_unlinked,
            "{result:#}"
        );
    }
}

#[test]
fn every_language_builds_its_starters() {
    let toolchains = crate::support::doctor()["toolchains"].as_array().unwrap();
    assert!(toolchains.len() >= 7);
    toolchains.iter().for_each(|toolchain| starters_build(toolchain["language"].as_str().unwrap()));
}
