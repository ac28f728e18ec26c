//! What waits in the queue, and what comes of it. Both also travel to and from the workers.

use crate::error::Error;
use crate::grade::{CaseResult, Job, SolutionResult};
use crate::language::{Languages, Unready};
use crate::problem::{Problem, Solution, Source, Typed};
use crate::report;
use crate::stress::{Caveats, Generated};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::path::Path;
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
pub struct Task {
    pub problem: String,
    pub work: Work,
}

#[derive(Serialize, Deserialize)]
pub enum Work {
    /// Graded on every case.
    Submit(Code),
    /// Graded on the visible cases and these inputs.
    Run(Code, Vec<OwnInput>),
    /// It takes seconds, and so has a lane of its own.
    Analysis(Analysis),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Code {
    pub language: String,
    pub source: String,
}

#[derive(Serialize, Deserialize)]
pub struct OwnInput {
    #[serde(flatten)]
    pub typed: Typed,
    /// Why it cannot be run.
    #[serde(default)]
    pub refusal: Option<String>,
    /// A mock test keeps the reference solution from answering it.
    #[serde(default)]
    pub is_withheld: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Analysis {
    pub aim: Aim,
    /// Each with its name in the report. For a generation, the reference solution on offer.
    pub entrants: Vec<(String, Code)>,
    pub seed: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Aim {
    Search { budget_ms: u64 },
    Comparison,
    Generation { count: usize },
}

#[derive(Serialize, Deserialize)]
pub enum Product {
    Graded(Box<SolutionResult>),
    /// As the analysis's command prints it with `--json`.
    Document(Value),
    /// Only the server can write these.
    Cases(Generated, Caveats),
}

/// News of a task that is under way.
#[derive(Serialize, Deserialize)]
pub enum Update {
    Case(Box<CaseResult>),
    /// How far an analysis has come.
    Step(Value),
}

impl Task {
    pub fn is_analysis(&self) -> bool {
        matches!(self.work, Work::Analysis(_))
    }

    /// As the database names it.
    pub fn kind(&self) -> &'static str {
        match &self.work {
            Work::Submit(_) => "submit",
            Work::Run(..) => "run",
            Work::Analysis(Analysis { aim: Aim::Search { .. }, .. }) => "search",
            Work::Analysis(Analysis { aim: Aim::Comparison, .. }) => "comparison",
            Work::Analysis(Analysis { aim: Aim::Generation { .. }, .. }) => "generation",
        }
    }

    pub fn languages(&self) -> Vec<&str> {
        match &self.work {
            Work::Submit(code) | Work::Run(code, _) => vec![&code.language],
            Work::Analysis(own) => own.entrants.iter().map(|(_, code)| &*code.language).collect(),
        }
    }

    pub fn needs_reference(&self) -> bool {
        match &self.work {
            Work::Submit(_) => false,
            Work::Run(_, inputs) => inputs.iter().any(OwnInput::needs_reference),
            Work::Analysis(analysis) => !matches!(analysis.aim, Aim::Comparison),
        }
    }

    /// A JE, or an analysis's error.
    pub fn failed(&self, message: &str) -> Product {
        let (Work::Submit(code) | Work::Run(code, _)) = &self.work else {
            return Product::error(&Error::judge(message));
        };
        let problem = Arc::new(Problem::new(&self.problem, Path::new("")));
        let solution = Solution::new("solution", Source::Memory(Vec::new()));
        let job = Job { problem, solution, is_partial: false };
        let why = Unready::Broken(message.to_owned());
        Product::Graded(SolutionResult::unready(&job, code.language.clone(), why).into())
    }
}

impl Code {
    /// As a file with this stem.
    pub fn solution(&self, stem: &str, languages: &Languages) -> Result<Solution, Error> {
        let known = languages.all().iter().find(|known| known.name == self.language);
        let extension = known.and_then(|known| known.extensions().next());
        let extension =
            extension.ok_or_else(|| Error::without_remedy("its language is no longer known"))?;
        let source = Source::Memory(self.source.clone().into_bytes());
        Ok(Solution::new(&format!("{stem}.{extension}"), source))
    }
}

impl OwnInput {
    pub fn needs_reference(&self) -> bool {
        self.typed.answer.is_none() && self.refusal.is_none() && !self.is_withheld
    }
}

impl Product {
    pub fn error(error: &Error) -> Product {
        Product::Document(report::document(false, &report::failure_fields(error)))
    }
}
