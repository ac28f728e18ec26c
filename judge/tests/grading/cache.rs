//! The cache after a cleaner has been at it.

use crate::script;
use crate::support::{Output, Workspace, assert_verdict, has_language};
use serde_json::Value;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

const DAMAGES: [fn(&Path); 3] = [
    |file| fs::remove_file(file).unwrap(),
    |file| fs::write(file, "").unwrap(),
    |file| fs::write(file, fs::read(file).unwrap().get(..9).unwrap_or_default()).unwrap(),
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

fn submit(workspace: &Workspace, problem: &str, file: &str, cache: &Path) -> Value {
    let mut command = workspace.command(&["submit", problem, file, "--json"]);
    command.env("JUDGE_CACHE", cache);
    Output::of(command, b"").json()["results"][0].clone()
}

#[test]
fn damaged_builds_runtimes_and_toolchains_are_made_again() {
    if !has_language("javascript") {
        return;
    }
    let (workspace, cache) =
        (Workspace::with_problem("", &[("", "1")]), tempfile::tempdir().unwrap());
    workspace.write("s.js", "console.log(1)");
    let assert_accepted = || assert_verdict(&submit(&workspace, "p", "s.js", cache.path()), "AC");
    assert_accepted();
    // Every file, one of the runtime, or one of the solution.
    let endings = ["", "start.cjs", "solution.cjs"];
    for (damage, ending) in DAMAGES.iter().flat_map(|damage| endings.map(|end| (damage, end))) {
        let mut victims = files(cache.path());
        victims.retain(|file| file.to_string_lossy().ends_with(ending));
        assert!(!victims.is_empty(), "the cache holds no {ending}");
        victims.iter().for_each(|file| damage(file));
        assert_accepted();
    }
    let identities = || {
        let built = files(&cache.path().join("builds"));
        built.iter().map(|file| file.metadata().unwrap().ino()).collect::<Vec<_>>()
    };
    let mended = identities();
    assert_accepted();
    assert_eq!(identities(), mended, "a whole build was made again");
}

#[test]
fn damaged_bundled_problems_are_unpacked_again() {
    let workspace = Workspace::empty();
    let cache = tempfile::tempdir().unwrap();
    let graded = || {
        let result = submit(&workspace, "word-ladder", "s.sh", cache.path());
        (result["passed"].as_u64().unwrap(), result["total"].as_u64().unwrap())
    };
    workspace.write("s.sh", script("echo 0"));
    let whole = graded();
    for damage in DAMAGES {
        let inputs =
            files(cache.path()).into_iter().filter(|file| file.extension() == Some("in".as_ref()));
        inputs.for_each(|file| damage(&file));
        assert_eq!(graded(), whole);
    }
}
