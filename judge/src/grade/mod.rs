//! Turns what the sandbox saw into verdicts.

mod answer;
mod built;
mod case_result;
mod check_function;
mod credit;
mod expectation;
mod grader;
mod interactive;
mod judged;
mod log;
mod observation;
mod open_ended;
mod oracle;
mod referee;
mod result;
mod ruling;
mod runner;
mod schedule;
mod score;
mod stage;
mod tool;
mod wire;

pub use built::Built;
pub use case_result::{CaseResult, Counts, Details, SHOWN_BYTES};
pub use grader::{Grader, Job};
pub use judged::Judged;
pub use oracle::{NoAnswer, Oracle};
pub use result::{Report, SolutionResult};
pub use runner::Runner;
pub use schedule::Event;
pub use tool::{RunningTool, Tool, ToolEnding};
