//! How many of DebugBench's bugs a search exposes, among those that pass their page's examples.

use crate::running::{Args, STATEMENTS, in_parallel};
use crate::searching::report;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const EXTENSIONS: [(&str, &str); 3] = [("python3", "py"), ("java", "java"), ("cpp", "cpp")];

#[derive(Deserialize)]
struct Bug {
    slug: String,
    oracle_code: String,
    buggy_code: String,
    /// Its file's name, and its position there.
    #[serde(skip)]
    place: String,
    #[serde(skip)]
    extension: &'static str,
}

pub fn measure(args: &Args, archive: &Path, folder: &Path) -> bool {
    let mut bugs = bugs_by_slug(args, folder);
    let pages = args.half(&[archive.to_owned()]).into_values().flatten().map(|(_, page)| page);
    let work: Vec<(PathBuf, Vec<Bug>)> =
        pages.filter_map(|page| Some((page.clone(), bugs.remove(&slug(&page)?)?))).collect();
    let outcomes = in_parallel(&work, |(page, bugs)| search(args, page, bugs)).concat();
    for (_, extension) in EXTENSIONS {
        let own = || outcomes.iter().filter(|(own, _)| *own == extension);
        println!(
            "{extension}: {} of {}",
            own().filter(|(_, is_broken)| *is_broken).count(),
            own().count()
        );
    }
    let broken = outcomes.iter().filter(|(_, is_broken)| *is_broken).count();
    report("broken", (broken, outcomes.len()), 90.0..=100.0)
}

fn bugs_by_slug(args: &Args, folder: &Path) -> BTreeMap<String, Vec<Bug>> {
    let mut bugs: BTreeMap<String, Vec<Bug>> = BTreeMap::new();
    for entry in fs::read_dir(folder).expect("the folder exists").flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_wanted = |language: &str| {
            args.languages.is_empty() || args.languages.iter().any(|own| language.starts_with(own))
        };
        let known = EXTENSIONS
            .iter()
            .find(|(language, _)| name.starts_with(language) && is_wanted(language));
        let Some((_, extension)) = known else { continue };
        let text = fs::read_to_string(entry.path()).expect("a file of bugs");
        for (position, bug) in
            serde_json::from_str::<Vec<Bug>>(&text).expect("JSON").into_iter().enumerate()
        {
            let bug = Bug { place: format!("{name}#{position}"), extension, ..bug };
            bugs.entry(bug.slug.clone()).or_default().push(bug);
        }
    }
    bugs
}

/// The last part of the address that the page links to first.
fn slug(page: &Path) -> Option<String> {
    let text = fs::read_to_string(page.join(STATEMENTS[0])).ok()?;
    let (_, address) = text.split_once("leetcode.com/problems/")?;
    address.split([')', '/']).next().map(str::to_owned)
}

/// For each bug that counts, its language and whether it was exposed.
fn search(args: &Args, page: &Path, bugs: &[Bug]) -> Vec<(&'static str, bool)> {
    let workspace = tempfile::tempdir().expect("a temporary folder");
    let root = workspace.path();
    let is_made = args.make_problem(root, page);
    let searched = bugs.iter().filter(|_| is_made).filter_map(|bug| {
        let [buggy, right] =
            [("buggy", &bug.buggy_code), ("right", &bug.oracle_code)].map(|(name, code)| {
                let path = root.join(name).with_extension(bug.extension);
                fs::write(&path, code).expect("it can be written");
                path
            });
        (args.passes_examples(root, &buggy) && args.passes_examples(root, &right)).then_some(())?;
        let searched = args.stress(root, &args.budget, &buggy, Some(&right));
        if args.even {
            println!("  {} {}: {}", bug.slug, bug.place, searched.line());
        }
        Some((bug.extension, searched.has_found()))
    });
    searched.collect()
}
