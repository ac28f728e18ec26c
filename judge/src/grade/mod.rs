//! Turns what the sandbox saw into verdicts. Hidden data goes no further than this module.

mod answer;
mod check_function;
mod credit;
mod expectation;
mod interactive;
mod log;
mod open_ended;
mod referee;
mod result;
mod ruling;
mod runner;
mod schedule;
mod score;
mod stage;

use crate::error::Result;
use crate::host::Host;
use crate::language::{Languages, Program, Unready};
use crate::problem::{Problem, Solution, Workspace};
use std::sync::Arc;

pub use result::{CaseResult, Details, Report, SolutionResult};
pub use runner::{Attempt, Runner};

/// One solution, to be graded on every case that its problem holds.
#[derive(Clone)]
pub struct Job {
    pub problem: Arc<Problem>,
    pub solution: Solution,
    /// Some cases were left out, so a solution that is meant to fail may pass the rest.
    pub is_partial: bool,
}

/// A number is the index of a job.
pub enum Event<'a> {
    Building(usize),
    /// Cases come as they finish, in any order.
    Case(#[cfg_attr(not(feature = "server"), expect(dead_code))] &'a CaseResult),
    /// Solutions come in the order of their jobs.
    Solution(usize, &'a SolutionResult),
}

#[derive(Clone)]
pub struct Grader {
    pub host: Host,
    pub languages: Arc<Languages>,
    /// How many cases run at once.
    pub workers: usize,
    /// Whether hidden cases' data may be shown.
    pub reveal: bool,
}

impl Grader {
    /// A grader for a workspace, with a worker for each core.
    pub fn new(mut host: Host, workspace: &Workspace) -> Result<Grader> {
        let root = &workspace.root;
        for secret in [root, &root.join("cases"), &root.join("solutions")] {
            host.hide(secret);
        }
        let languages = Arc::new(Languages::load(&workspace.settings_folder, &host.cache)?);
        let workers = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Grader { host, languages, workers, reveal: false })
    }

    /// Builds a solution and the problem's referees, or finds them in the cache.
    pub fn prepare(
        &self,
        problem: &Problem,
        solution: &Solution,
    ) -> std::result::Result<Program, Unready> {
        self.languages.prepare_with_referees(&self.host, problem, solution)
    }

    /// One result for each job, in order. After a cancellation, the unfinished ones are missing.
    pub fn grade(
        &self,
        jobs: &[Job],
        observe: &mut (dyn FnMut(Event) + Send),
    ) -> Vec<SolutionResult> {
        schedule::grade(self, jobs, observe)
    }
}
