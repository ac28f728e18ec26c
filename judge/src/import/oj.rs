//! The layout of online-judge-tools: `test/*.in` and `*.out` beside the sources.

use super::found::{Imported, Search};
use crate::error::Result;
use crate::problem::{Problem, Solution, load_pairs};
use crate::text::composed;
use std::fs;
use std::path::Path;

/// `oj` downloads to the first, and atcoder-cli to the second.
const CASE_FOLDERS: [&str; 2] = ["test", "tests"];

pub fn read(folder: &Path, search: &Search) -> Option<Result<Vec<Imported>>> {
    let has_inputs = |name: &&str| {
        let mut entries = fs::read_dir(folder.join(name)).into_iter().flatten().flatten();
        entries.any(|entry| entry.path().extension().is_some_and(|extension| extension == "in"))
    };
    let cases = CASE_FOLDERS.into_iter().find(has_inputs)?;
    Some(read_problem(folder, cases, search).map(|imported| vec![imported]))
}

fn read_problem(folder: &Path, cases: &str, search: &Search) -> Result<Imported> {
    // A problem.toml there gives what `oj` takes as flags: limits, a tolerance or a checker.
    let mut problem =
        Problem::load_manifest(&composed(folder.file_name().unwrap_or_default()), folder)?;
    let (found, errors) = load_pairs(&folder.join(cases), &["out", "ans"], &problem);
    errors.into_iter().next().map_or(Ok(()), Err)?;
    problem.cases = found;

    let referees = || problem.referees();
    let mut solutions = Solution::all_in(folder)?;
    solutions.retain(|solution| referees().all(|referee| referee.source.path != solution.path));
    // What `oj` runs is usually built from a source beside it, and may be stale.
    if solutions.iter().any(|solution| search.languages.of(solution).is_some()) {
        let is_built =
            |solution: &Solution| matches!(solution.extension().as_deref(), None | Some("out"));
        solutions.retain(|solution| !is_built(solution));
    }
    Ok(Imported { problem, solutions })
}
