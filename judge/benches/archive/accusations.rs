//! How many pages are read whole, and how often a search accuses code that the site accepted.

use crate::running::{Args, STATEMENTS, in_parallel};
use crate::searching::report;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Default)]
struct Outcome {
    /// None for a page that is not counted.
    is_read_whole: Option<bool>,
    /// With a reference and without. A refusal counts. None without two solutions that pass.
    accused: Option<[bool; 2]>,
}

/// One archive is doocs/leetcode, and several are of Programmers.
pub fn measure(args: &Args) -> bool {
    let is_leetcode = args.folders.len() == 1;
    let problems = Vec::from_iter(args.half(&args.folders));
    let outcomes = in_parallel(&problems, |(number, folders)| outcome(args, *number, folders));
    let pages: Vec<bool> = outcomes.iter().filter_map(|own| own.is_read_whole).collect();
    let searches: Vec<[bool; 2]> = outcomes.iter().filter_map(|own| own.accused).collect();
    let accused = |which: usize| (searches.iter().filter(|own| own[which]).count(), searches.len());
    let (least_read, most_accused) = if is_leetcode { (85.0, 2.0) } else { (50.0, 4.0) };
    let read = (pages.iter().filter(|is_whole| **is_whole).count(), pages.len());
    report("pages with no unenforced line", read, least_read..=100.0)
        & report("accused, with a reference", accused(0), 0.0..=most_accused)
        & report("accused, without one", accused(1), 0.0..=most_accused)
}

fn outcome(args: &Args, number: usize, folders: &[(usize, PathBuf)]) -> Outcome {
    let workspace = tempfile::tempdir().expect("a temporary folder");
    let (root, folder) = (workspace.path(), &folders[0].1);
    if !args.make_problem(root, folder) {
        return Outcome::default();
    }
    let manifest = fs::read_to_string(root.join("cases/p/problem.toml")).expect("it was made");
    let is_counted = args.folders.len() == 1 || matches!(level(folder), Some(1..=3));
    // A page of which nothing is read has no such line either, and is no success.
    let is_whole = manifest.contains("\nconstraints = [") && !manifest.contains("# TODO");
    let accused = pair(args, root, folders).map(|[first, second]| {
        let searches = [Some(first.as_path()), None]
            .map(|against| args.stress(root, &args.budget, &second, against));
        searches.map(|searched| {
            let is_miss = searched.has_found() || searched.is_refused();
            if is_miss && args.even {
                println!("  {number}, against {}: {}", searched.0["reference"], searched.line());
            }
            is_miss
        })
    });
    Outcome { is_read_whole: is_counted.then_some(is_whole), accused }
}

/// From a title such as `[level 2]` or `[Lv.2]`.
fn level(folder: &Path) -> Option<u32> {
    let page = fs::read_to_string(folder.join(STATEMENTS[1])).ok()?;
    let (label, _) = page.lines().next()?.split_once(']')?;
    label.chars().last()?.to_digit(10)
}

/// The first two that pass the examples: in Python from one archive, or else from two archives.
fn pair(args: &Args, root: &Path, folders: &[(usize, PathBuf)]) -> Option<[PathBuf; 2]> {
    let is_leetcode = args.folders.len() == 1;
    let mut candidates = Vec::new();
    for (archive, folder) in folders {
        let mut files: Vec<PathBuf> =
            fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).collect();
        files.retain(|file| {
            file.extension().is_some_and(|own| if is_leetcode { own == "py" } else { own != "md" })
        });
        files.sort();
        let author = |position| if is_leetcode { position } else { *archive };
        candidates
            .extend(files.into_iter().enumerate().map(|(position, file)| (author(position), file)));
    }
    candidates.last().filter(|(author, _)| *author != candidates[0].0)?;
    let mut passing = candidates.into_iter().filter(|(_, file)| args.passes_examples(root, file));
    let (author, first) = passing.next()?;
    Some([first, passing.find(|(other, _)| *other != author)?.1])
}
