//! The programs that a search runs: solutions, and a problem's validator and generator.

use crate::error::{Error, Result};
use crate::grade::{Grader, Runner};
use crate::host::Host;
use crate::language::{Program, Unready};
use crate::problem::{Problem, Solution};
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
            Unready::Unavailable(why) => {
                let (cause, remedy) = why.split_once("; ").unwrap_or((&why, "check the file"));
                Error::input(format!("`{name}` cannot be run: {cause}"), remedy)
            }
            Unready::Broken(why) => Error::judge(why),
        })?;
        let mut problem = problem.clone();
        problem.cases = Vec::new();
        Ok(Built { name, problem, program, host: grader.host.clone() })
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
