//! How many solutions that are too slow a search exposes from their page alone.

use crate::running::{Args, in_parallel};
use crate::searching::report;
use std::fs;
use std::path::{Path, PathBuf};

const BUDGET: &str = "30s";

pub fn measure(args: &Args) -> bool {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/slow");
    let files =
        fs::read_dir(fixtures).expect("the fixtures exist").flatten().map(|entry| entry.path());
    let solutions: Vec<PathBuf> =
        files.filter(|file| file.extension().is_some_and(|own| own != "txt")).collect();
    let outcomes = in_parallel(&solutions, |solution| {
        let workspace = tempfile::tempdir().expect("a temporary folder");
        let root = workspace.path();
        args.json(root, &["new", "p", "--from"], &[&solution.with_extension("txt")]);
        assert!(args.passes_examples(root, solution), "{} fails an example", solution.display());
        let found = &args.stress(root, BUDGET, solution, None).0["found"];
        let name = solution.file_name().unwrap_or_default().display();
        println!(
            "  {name}: {} after {} ms; {}",
            found["verdict"], found["after_ms"], found["growth"]["growth"]
        );
        found["verdict"] == "TLE"
    });
    report(
        "timed out",
        (outcomes.iter().filter(|is_found| **is_found).count(), outcomes.len()),
        90.0..=100.0,
    )
}
