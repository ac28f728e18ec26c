//! The programs that a search runs: solutions, and a problem's validator and generator.

use super::trial::TIME_MARGIN;
use crate::error::{Error, Result};
use crate::grade::{Grader, Runner};
use crate::host::Host;
use crate::language::{Program, Unready};
use crate::problem::{Problem, Solution, Workspace};
use crate::text::read_text;
use std::path::Path;
use std::time::Duration;

const TOOL_TIME: Duration = Duration::from_secs(10);
const TOOL_MEMORY: u64 = 1 << 30;

/// A program, with the problem whose limits and comparison it runs under.
pub struct Built {
    pub name: String,
    pub problem: Problem,
    pub program: Program,
    host: Host,
}

impl Built {
    pub fn solution(grader: &Grader, problem: &Problem, solution: &Solution) -> Result<Built> {
        let name = solution.name.clone();
        let program = grader.prepare(problem, solution).map_err(|unready| match unready {
            Unready::Rejected(messages) => Error::input(
                format!("`{name}` does not build:\n{}", messages.trim_end()),
                format!("mend {}", solution.path),
            ),
            Unready::Unavailable(lack) => lack.after(format!("`{name}` cannot be run")),
            Unready::Broken(why) => Error::judge(why),
        })?;
        let mut problem = problem.clone();
        problem.cases = Vec::new();
        Ok(Built { name, problem, program, host: grader.host.clone() })
    }

    /// The solution that `reference` in problem.toml names.
    pub fn reference(grader: &Grader, workspace: &Workspace, problem: &Problem) -> Result<Built> {
        Built::solution(grader, problem, &reference(workspace, problem)?)
    }

    /// As a search runs the solution under test.
    pub fn with_time_margin(self) -> Built {
        self.with_time_scaled(TIME_MARGIN)
    }

    pub(super) fn with_time_scaled(mut self, factor: f64) -> Built {
        self.problem.limits.time = self.problem.limits.time.mul_f64(factor);
        self
    }

    /// A validator or a generator: a whole program, with limits of its own.
    pub fn tool(grader: &Grader, problem: &Problem, path: &Path) -> Result<Built> {
        let mut plain = Problem::new(&problem.name, &problem.folder);
        (plain.limits.time, plain.limits.memory) = (TOOL_TIME, TOOL_MEMORY);
        Built::solution(grader, &plain, &Solution::named(path)?)
    }

    pub fn runner(&self) -> Runner<'_> {
        Runner::new(&self.host, &self.problem, &self.program)
    }
}

pub fn reference(workspace: &Workspace, problem: &Problem) -> Result<Solution> {
    let manifest = problem.folder.join("problem.toml");
    let Some(name) = &problem.reference else {
        let message =
            format!("`{}` names no reference solution to take answers from", problem.name);
        let remedy = format!(
            "put one that you trust in solutions/{}/, even a slow one, and name it at the top of \
             this file: `reference = \"brute.py\"`",
            problem.name
        );
        return Err(Error::input(message, remedy).in_file(&manifest));
    };
    workspace.solution(problem, name).map_err(|error| {
        let text = read_text(&manifest).unwrap_or_default();
        let key = text.find("\nreference").map_or(0, |newline| newline + 1);
        if error.file.is_some() { error } else { error.at(&manifest, &text, key) }
    })
}
