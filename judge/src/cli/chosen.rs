//! The solutions that a command line names: the workspace's, files, and folders of them.

use crate::error::{Result, shown_path};
use crate::problem::{Calling, Problem, Solution, Workspace, select};
use crate::report::print_note;
use crate::text::plural;
use std::path::Path;

pub fn in_folder(workspace: &Workspace, problem: &Problem, folder: &Path) -> Result<Vec<Solution>> {
    let (solutions, left_out) = workspace.solutions_under(problem, folder)?;
    if left_out > 0 {
        let (files, folder) = (plural(left_out, "file"), shown_path(folder));
        print_note(&format!(
            "left out {files} under {folder}, as not named for `{}`",
            problem.name
        ));
    }
    Ok(solutions)
}

/// Each gets a name of its own, even one that is named twice.
pub fn chosen(
    workspace: &Workspace,
    problem: &Problem,
    names: &[String],
    calling: &Calling,
) -> Result<Vec<Solution>> {
    let (own, mut solutions) = (workspace.solutions(problem)?, Vec::new());
    for name in names {
        let path = Path::new(name);
        match own.iter().find(|own| own.is_at(path)) {
            Some(own) => solutions.push(Solution { is_named: true, ..own.clone() }),
            None if path.is_dir() && select(&own, name).is_err() => {
                solutions.extend(in_folder(workspace, problem, path)?);
            }
            None => solutions.push(workspace.solution(problem, name)?),
        }
    }
    if names.is_empty() {
        solutions = own;
    }
    let name = |(index, solution): (usize, &Solution)| {
        let is_namesake =
            |other: &Solution| other.name == solution.name && other.path != solution.path;
        let name = if solutions.iter().any(is_namesake) { &solution.path } else { &solution.name };
        match solutions[..index].iter().filter(|other| other.path == solution.path).count() {
            0 => name.clone(),
            earlier => format!("{name} ({})", earlier + 1),
        }
    };
    let names: Vec<String> = solutions.iter().enumerate().map(name).collect();
    let all = solutions.into_iter().zip(names);
    Ok(all
        .map(|(solution, name)| Solution { name, calling: calling.clone(), ..solution })
        .collect())
}
