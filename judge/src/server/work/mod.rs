//! Carries out one task. The server and the workers both come here.

mod bench;
mod comparison;
mod generation;
mod run;
mod search;

use super::task::{Aim, Product, Task, Work};
use crate::error::Result;
use crate::grade::Job;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

pub use bench::Bench;
pub use run::checked_input;

/// None if the grader was cancelled.
pub fn perform(task: &Task, bench: &Bench) -> Option<Product> {
    let outcome = catch_unwind(AssertUnwindSafe(|| attempt(&task.work, bench)));
    if bench.grader.host.cancel.is_cancelled() {
        return None;
    }
    Some(match outcome {
        Ok(Ok(product)) => product,
        Ok(Err(error)) if !task.is_analysis() => task.failed(&error.message),
        Ok(Err(error)) => Product::error(&bench.public(&error)),
        Err(_) => task.failed("the judge crashed"),
    })
}

fn attempt(work: &Work, bench: &Bench) -> Result<Product> {
    let graded = match work {
        Work::Submit(code) => {
            let (problem, solution) = (Arc::clone(&bench.problem.whole), bench.solution(code)?);
            bench.grade(&Job { problem, solution, is_partial: false }, &|case| case)
        }
        Work::Run(code, inputs) => run::run(bench, bench.solution(code)?, inputs),
        Work::Analysis(analysis) => {
            return match analysis.aim {
                Aim::Search { budget_ms } => search::search(bench, analysis, budget_ms),
                Aim::Comparison => comparison::compare(bench, analysis),
                Aim::Generation { count } => generation::generate(bench, analysis, count),
            };
        }
    };
    graded.map(|result| Product::Graded(result.into()))
}
