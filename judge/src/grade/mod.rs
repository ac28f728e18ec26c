//! Turns what the sandbox saw into verdicts. Hidden data goes no further than this module.

mod answer;
mod case_result;
mod check_function;
mod expectation;
mod grader;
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

pub use case_result::{CaseResult, Counts, Details};
pub use grader::{Grader, Job};
pub use result::{Report, SolutionResult};
pub use runner::Runner;
pub use schedule::Event;
