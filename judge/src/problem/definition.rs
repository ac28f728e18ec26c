//! What a problem is: its kind, its limits, which answers it takes, and its cases.

use super::case::Case;
use super::groups::{Group, GroupSettings};
use super::input_format::InputFormat;
use super::referee::Referee;
use super::rules::{AnswerPolicy, CaseRules, TimeInference};
use super::signature::Signature;
use super::site::Site;
use super::study::Study;
use crate::constraints::Constraints;
use crate::verdict::Verdict;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Debug, Default)]
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub title: Option<String>,
    pub kind: Kind,
    /// Whose rules its solutions run under.
    pub site: Option<Site>,
    pub limits: Limits,
    pub answers: AnswerPolicy,
    /// With one, `limits.time` holds only for the solutions that the limit is inferred from.
    pub time_inference: Option<TimeInference>,
    /// By the case's name.
    pub case_rules: BTreeMap<String, CaseRules>,
    /// Empty unless the problem is scored.
    pub groups: Vec<Group>,
    pub group_settings: BTreeMap<String, GroupSettings>,
    /// What the user should know about how it was read.
    pub warning: Option<String>,
    pub reference: Option<String>,
    pub input_format: Option<InputFormat>,
    pub constraints: Constraints,
    /// The page's lines that no constraint stands for.
    pub unchecked: Vec<String>,
    /// Statements that made inputs keep to, and cases need not. With None, the judge chooses.
    pub assumed: Option<Vec<String>>,
    /// A function that says whether an input's values are legal.
    pub predicate: Option<PathBuf>,
    /// A program that says whether an input is legal.
    pub validator: Option<PathBuf>,
    /// A program that prints a legal input for a seed and a size.
    pub generator: Option<PathBuf>,
    pub study: Study,
    /// The solutions that are meant to fail.
    pub expect: BTreeMap<String, Verdict>,
    /// Visible before hidden, each in natural order.
    pub cases: Vec<Case>,
}

/// How a solution meets a case.
#[derive(Clone, Debug, Default)]
pub enum Kind {
    /// It reads the input and prints its answer.
    #[default]
    Stdin,
    /// It talks to this program, which reads the input.
    Interactive(Box<Referee>),
    /// It is called with the input's values.
    Call(Box<Signature>),
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time for one case.
    pub time: Duration,
    pub memory: u64,
    /// As the manifest gives it; see `output_for`.
    pub output: Option<u64>,
}

impl Problem {
    /// A stdin/stdout problem with the default settings and no cases.
    pub fn new(name: &str, folder: &Path) -> Problem {
        Problem { name: name.to_owned(), folder: folder.to_owned(), ..Problem::default() }
    }

    pub fn signature(&self) -> Option<&Signature> {
        if let Kind::Call(signature) = &self.kind { Some(signature) } else { None }
    }

    pub fn interactor(&self) -> Option<&Referee> {
        if let Kind::Interactive(interactor) = &self.kind { Some(interactor) } else { None }
    }

    pub fn referees(&self) -> impl Iterator<Item = &Referee> {
        self.answers.checker.iter().chain(self.interactor())
    }
}

impl From<Signature> for Kind {
    fn from(signature: Signature) -> Kind {
        Kind::Call(Box::new(signature))
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { time: Duration::from_secs(2), memory: 256 << 20, output: None }
    }
}

impl Limits {
    pub fn output_for(&self, answer_bytes: u64) -> u64 {
        self.output.unwrap_or((128 << 20).max(2 * answer_bytes))
    }
}
