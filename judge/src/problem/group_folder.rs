//! A study group's folder, which may hold every member's solutions to many problems.

use super::definition::Problem;
use super::solution::Solution;
use super::workspace::Workspace;
use crate::error::{Error, Result};
use std::path::Path;

/// `127. Word Ladder`, `word_ladder` and `WordLadder` are one name.
fn plain(name: &str) -> String {
    let letters: String = name.chars().filter(|letter| letter.is_alphanumeric()).collect();
    let unnumbered = letters.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if unnumbered.is_empty() { &letters } else { unnumbered }.to_lowercase()
}

/// Whether a member's file, or a folder between it and the group's, has one of the names.
fn is_named(solution: &Solution, names: &[String]) -> bool {
    let stem = solution.file_name.rsplit_once('.').map_or(&*solution.file_name, |(stem, _)| stem);
    let folders = solution.name.rsplit('/').skip(1);
    folders.chain([stem]).any(|own| names.contains(&plain(own)))
}

impl Workspace {
    /// The solutions under a folder, and how many files were left out as other problems'. Files in
    /// subfolders are left out where others there are named for this problem, and any file is
    /// where it is named for another problem of the workspace.
    pub fn solutions_under(
        &self,
        problem: &Problem,
        folder: &Path,
    ) -> Result<(Vec<Solution>, usize)> {
        let mut solutions = Solution::all_under(folder)?;
        let own: Vec<String> =
            [&problem.name].into_iter().chain(&problem.title).map(|it| plain(it)).collect();
        let others: Vec<String> = self.problem_names()?.iter().map(|name| plain(name)).collect();
        let is_members = |solution: &Solution| solution.name.contains('/');
        let is_by_problem = solutions.iter().any(|it| is_members(it) && is_named(it, &own));
        let count = solutions.len();
        solutions.retain(|solution| {
            is_named(solution, &own)
                || !is_members(solution)
                || !(is_by_problem || is_named(solution, &others))
        });
        if solutions.is_empty() {
            let of = if count > 0 { format!(" to `{}`", problem.name) } else { String::new() };
            let message = format!("this folder holds no solutions{of}");
            return Err(
                Error::input(message, "name a solution's file, or its folder").in_file(folder)
            );
        }
        let left_out = count - solutions.len();
        Ok((solutions, left_out))
    }
}
