//! Problems, their cases and their solutions, as a workspace's files describe them.

mod bundled;
mod call_case;
mod cases;
mod expectation;
mod groups;
mod manifest;
mod multi_file;
mod referee;
mod rules;
mod signature;
mod solution;
mod units;
mod workspace;

use crate::constraints::Constraints;
use crate::error::{Error, Result, suggest};
use crate::text::Content;
use crate::verdict::Verdict;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use bundled::write_bundled;
pub use cases::load_pairs;
pub use expectation::Expectation;
pub use groups::{EFFICIENCY, Group, is_in_group};
pub use manifest::Compare;
pub use referee::{CHECK_FUNCTION, Convention, Referee};
pub use rules::{CaseRules, Spacing, TextRules, TimeInference, Tolerance};
pub use signature::{AnswerFrom, Parameter, Signature};
pub use solution::{Calling, Grid, Solution, Source, Style, select};
pub use units::{format_bytes, format_duration, parse_bytes, parse_duration};
pub use workspace::Workspace;

#[derive(Clone, Debug)]
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub title: Option<String>,
    /// Without one, it is a stdin/stdout problem.
    pub signature: Option<Signature>,
    pub limits: Limits,
    pub compare: Compare,
    /// As the manifest gives it; `check` knows the default.
    pub tolerance: Option<f64>,
    /// Answers other than the stored ones may be right, and nothing can tell: those are SKIP.
    pub has_other_answers: bool,
    /// The order may matter or not: an answer that only this comparison accepts is SKIP.
    pub doubtful_order: Option<Compare>,
    pub spacing: Spacing,
    pub ignores_case: bool,
    pub checker: Option<Referee>,
    pub interactor: Option<Referee>,
    /// With one, `limits.time` holds only for the solutions that the limit is inferred from.
    pub time_inference: Option<TimeInference>,
    /// By the case's name.
    pub case_rules: BTreeMap<String, CaseRules>,
    /// Empty unless the problem is scored.
    pub groups: Vec<Group>,
    pub group_settings: BTreeMap<String, groups::GroupSettings>,
    /// What the user should know about how it was read.
    pub warning: Option<String>,
    pub reference: Option<String>,
    pub constraints: Constraints,
    /// A program that says whether an input is legal.
    pub validator: Option<PathBuf>,
    /// A program that prints a legal input for a seed and a size.
    pub generator: Option<PathBuf>,
    pub hints: Vec<String>,
    /// The solutions that are meant to fail.
    pub expect: BTreeMap<String, Verdict>,
    /// Visible before hidden, each in natural order.
    pub cases: Vec<Case>,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time for one case.
    pub time: Duration,
    pub memory: u64,
    /// As the manifest gives it; see `output_for`.
    pub output: Option<u64>,
}

/// With a signature, `input` is in the `name = JSON` form and `answer` is JSON.
#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub hidden: bool,
    pub input: Content,
    pub answer: Content,
}

impl Problem {
    /// A stdin/stdout problem with the default settings and no cases.
    pub fn new(name: &str, folder: &Path) -> Problem {
        Problem {
            name: name.to_owned(),
            folder: folder.to_owned(),
            title: None,
            signature: None,
            limits: Limits { time: Duration::from_secs(2), memory: 256 << 20, output: None },
            compare: Compare::Exact,
            tolerance: None,
            has_other_answers: false,
            doubtful_order: None,
            spacing: Spacing::Any,
            ignores_case: false,
            checker: None,
            interactor: None,
            time_inference: None,
            case_rules: BTreeMap::new(),
            groups: Vec::new(),
            group_settings: BTreeMap::new(),
            warning: None,
            reference: None,
            constraints: Constraints::default(),
            validator: None,
            generator: None,
            hints: Vec::new(),
            expect: BTreeMap::new(),
            cases: Vec::new(),
        }
    }

    /// Reads `problem.toml`, if there is one, and no cases.
    pub fn load_manifest(name: &str, folder: &Path) -> Result<Problem> {
        let mut problem = Problem::new(name, folder);
        manifest::apply(&folder.join("problem.toml"), &mut problem).map(|()| problem)
    }

    /// Reads the cases that are sound, and returns what is wrong with the others.
    pub fn load_cases(&mut self) -> Vec<Error> {
        let (cases, mut errors) = cases::load(self);
        self.cases = cases;
        self.case_rules = groups::time_limits(&self.group_settings, &self.cases);
        self.groups = groups::scored(&self.group_settings, &self.cases);
        if errors.is_empty() {
            errors.extend(self.group_settings.keys().filter_map(|name| self.missing_group(name)));
        }
        errors
    }

    fn missing_group(&self, name: &str) -> Option<Error> {
        let folders = self
            .cases
            .iter()
            .filter_map(|case| Some(case.name.split_once('/')?.1.rsplit_once('/')?.0));
        let folders: std::collections::BTreeSet<&str> = folders.collect();
        let path = self.folder.join("problem.toml");
        (!self.cases.iter().any(|case| is_in_group(&case.name, name))).then(|| {
            let remedy = format!("put its cases in hidden/{name}/; {}", suggest(name, folders));
            let text = crate::text::read_text(&path).unwrap_or_default();
            let offset = text.find("groups").and_then(|at| Some(at + text[at..].find(name)?));
            Error::input(format!("the group `{name}` has no cases"), remedy).at(
                &path,
                &text,
                offset.unwrap_or(0),
            )
        })
    }

    pub fn text_rules(&self) -> TextRules {
        let tolerance = self.tolerance.map(Tolerance::Rounding);
        TextRules { spacing: self.spacing, ignores_case: self.ignores_case, tolerance }
    }
}

impl Limits {
    pub fn output_for(&self, answer_bytes: u64) -> u64 {
        self.output.unwrap_or((128 << 20).max(2 * answer_bytes))
    }
}
