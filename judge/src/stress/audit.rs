//! `judge check`: what is wrong with a problem's cases, or missing from them.

use super::calls;
use super::legality::violations;
use super::random::random;
use super::tolerance;
use crate::error::{Error, Exit, Result};
use crate::grade::{Built, CaseResult, Grader, Job, Oracle};
use crate::problem::{Case, Problem, Solution, Workspace, fingerprint, select};
use crate::text::{cut, lossless, read_text};
use crate::value::Value;
use crate::verdict::Verdict;
use serde::Serialize;
use std::collections::HashMap;
use std::sync::Arc;

#[derive(Serialize)]
pub struct Audit {
    pub problem: String,
    pub cases: usize,
    pub findings: Vec<Finding>,
    /// Settings that are allowed, but can hardly be meant. They leave the exit code alone.
    pub warnings: Vec<String>,
    /// What could not be checked, and why.
    pub notes: Vec<String>,
    /// The page's lines that no constraint stands for.
    pub unchecked: Vec<String>,
}

#[derive(Serialize)]
pub struct Finding {
    pub kind: Kind,
    #[serde(flatten)]
    pub error: Error,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A file cannot be read, or a program cannot be run.
    Malformed,
    Illegal,
    Duplicate,
    /// The reference solution does not get a stored answer.
    Disputed,
    /// A solution that is meant to fail does not fail as it is meant to.
    Uncaught,
    /// No case is on a constraint's bound.
    Unreached,
}

struct Auditor<'a> {
    grader: &'a Grader,
    workspace: &'a Workspace,
    problem: Arc<Problem>,
    /// Some cases are left out, so what the rest do not catch or reach says nothing.
    is_partial: bool,
    audit: Audit,
}

pub fn audit(
    grader: &Grader,
    workspace: &Workspace,
    mut problem: Problem,
    visible_only: bool,
) -> Audit {
    let unsound = problem.load_cases(grader.reveal);
    problem.cases.retain(|case| !(visible_only && case.is_hidden()));
    let (name, cases) = (problem.name.clone(), problem.cases.len());
    let audit = Audit {
        problem: name,
        cases,
        findings: Vec::new(),
        warnings: Vec::new(),
        notes: Vec::new(),
        unchecked: problem.unchecked.clone(),
    };
    let is_partial = visible_only || !unsound.is_empty();
    let mut auditor = Auditor { grader, workspace, problem: Arc::new(problem), is_partial, audit };
    if unsound.is_empty() && cases == 0 {
        let error =
            Error::input("there are no cases to check", "add some with `judge add` or `judge gen`");
        auditor.malformed(error.in_file(&auditor.problem.folder));
    }
    unsound.into_iter().for_each(|error| auditor.malformed(error));
    if let Some((message, remedy)) = tolerance::doubt(&auditor.problem, is_partial) {
        let warning = auditor.in_manifest(Error::input(message, remedy), "tolerance");
        auditor.audit.warnings.push(warning.to_string());
    }
    auditor.study();
    let steps = [
        Auditor::legality,
        Auditor::duplicates,
        Auditor::answers,
        Auditor::expectations,
        Auditor::bounds,
    ];
    for step in steps.into_iter().filter(|_| cases > 0) {
        if let Err(error) = step(&mut auditor) {
            auditor.malformed(error);
        }
    }
    auditor.audit
}

impl Audit {
    pub fn exit(&self) -> Exit {
        self.findings.iter().map(|finding| finding.error.exit).max().unwrap_or(Exit::Success)
    }
}

impl Auditor<'_> {
    fn malformed(&mut self, error: Error) {
        self.audit.findings.push(Finding { kind: Kind::Malformed, error });
    }

    fn find(&mut self, kind: Kind, error: Error) {
        self.audit.findings.push(Finding { kind, error: Error { exit: Exit::Found, ..error } });
    }

    fn in_case(&self, error: Error, name: &str, extensions: &[&str]) -> Error {
        let files = extensions
            .iter()
            .map(|extension| self.problem.folder.join(format!("{name}.{extension}")));
        let file = files.into_iter().find(|file| file.exists());
        error.in_file(&file.unwrap_or_else(|| self.problem.folder.join(name)))
    }

    /// Places an error where the manifest last has a piece of text.
    fn in_manifest(&self, error: Error, piece: &str) -> Error {
        let path = self.problem.folder.join("problem.toml");
        let text = read_text(&path).unwrap_or_default();
        match text.rfind(piece) {
            Some(offset) => error.at(&path, &text, offset),
            None => error.in_file(&path),
        }
    }

    /// The page leaves these out without a word.
    fn study(&mut self) {
        let study = &self.problem.study;
        let mut doubts = Vec::new();
        if let Some(next) = &study.follow_up
            && let Err(error) = self.workspace.manifest(next)
            && error.file.is_none()
        {
            doubts.push(self.in_manifest(error.after("`follow-up` leads nowhere"), next));
        }
        if ![0, study.wording.hints.len()].contains(&study.korean.hints.len()) {
            let error =
                Error::input("the Korean hints are not as many as `hints`", "translate each");
            doubts.push(self.in_manifest(error, "hints"));
        }
        self.audit.warnings.extend(doubts.iter().map(Error::to_string));
    }

    fn legality(&mut self) -> Result<()> {
        let problem = Arc::clone(&self.problem);
        let unenforced = problem.unchecked.iter().map(|line| format!("not enforced: {line}"));
        self.audit.notes.extend(unenforced);
        if problem.constraints.is_empty()
            && problem.validator.is_none()
            && problem.predicate.is_none()
        {
            let note = "problem.toml has no `constraints` or `validator`, so legality is unknown";
            self.audit.notes.push(note.to_owned());
        }
        let found =
            violations(self.grader, &problem, problem.cases.iter().map(|case| &case.input))?;
        for (case, violation) in problem.cases.iter().zip(found) {
            let violation = violation.map_err(|error| self.in_case(error, &case.name, &["in"]))?;
            let Some(violation) = violation else { continue };
            let mut remedy = "mend or delete the case, or mend problem.toml".to_owned();
            if case.input.shown(self.grader.reveal).is_none() {
                remedy += "; --reveal shows how it does";
            }
            let error = Error::input(violation.to_string(), remedy);
            self.find(Kind::Illegal, self.in_case(error, &case.name, &["in"]));
        }
        Ok(())
    }

    fn duplicates(&mut self) -> Result<()> {
        let (problem, mut first) = (Arc::clone(&self.problem), HashMap::new());
        for case in &problem.cases {
            let original = *first.entry(fingerprint(&problem, case)?).or_insert(&case.name);
            if *original != case.name {
                let error = Error::input(
                    format!("it has the same input as {original}"),
                    "delete one of the two",
                );
                self.find(Kind::Duplicate, self.in_case(error, &case.name, &["in"]));
            }
        }
        Ok(())
    }

    fn job(&self, solution: Solution) -> Job {
        Job { problem: Arc::clone(&self.problem), solution, is_partial: false }
    }

    fn answers(&mut self) -> Result<()> {
        if self.problem.reference.is_none() {
            self.audit
                .notes
                .push("problem.toml names no `reference`, so answers are not checked".to_owned());
            return Ok(());
        }
        let reference = Oracle::find(self.workspace, &self.problem)?;
        let name = Built::solution(self.grader, &self.problem, &reference)?.name;
        let results = self.grader.grade(&[self.job(reference)], &mut |_| {});
        for case in results.iter().flat_map(|result| &result.cases) {
            if case.verdict == Verdict::JE {
                return Err(Error::judge(case.message.clone().unwrap_or_default()));
            } else if case.verdict.is_failure() {
                self.find(
                    Kind::Disputed,
                    self.in_case(dispute(&name, case), &case.name, &["out", "ans"]),
                );
            }
        }
        Ok(())
    }

    fn expectations(&mut self) -> Result<()> {
        let (problem, mut jobs) = (Arc::clone(&self.problem), Vec::new());
        let solutions = self.workspace.solutions(&problem)?;
        for name in problem.expect.keys() {
            match select(&solutions, name) {
                Ok(index) => jobs.push((name, self.job(solutions[index].clone()))),
                Err(error) => self.find(Kind::Uncaught, self.in_manifest(error, name)),
            }
        }
        let (names, jobs): (Vec<_>, Vec<_>) = jobs.into_iter().filter(|_| !self.is_partial).unzip();
        for (name, result) in names.into_iter().zip(self.grader.grade(&jobs, &mut |_| {})) {
            let (verdict, expected) = (result.verdict, result.expected);
            let why = result.message.clone().unwrap_or_default();
            let error = match verdict {
                Verdict::JE => return Err(Error::judge(why)),
                Verdict::SKIP => {
                    self.audit.notes.push(format!("`{name}` was skipped: {why}"));
                    continue;
                }
                _ if !result.is_unexpected() => continue,
                Verdict::AC => Error::input(
                    format!("`{name}` is meant to get {expected}, but no case catches it"),
                    format!("find one with `judge stress {} {name} --save`", problem.name),
                ),
                _ => Error::input(
                    format!("`{name}` is meant to get {expected}, but gets {verdict}"),
                    format!("see why with `judge run {} -s {name}`", problem.name),
                ),
            };
            self.find(Kind::Uncaught, self.in_manifest(error, name));
        }
        Ok(())
    }

    fn bounds(&mut self) -> Result<()> {
        let problem = Arc::clone(&self.problem);
        if self.is_partial || problem.constraints.rules.is_empty() {
            return Ok(());
        }
        let legal = |case: &Case| -> Option<Vec<Value>> {
            problem.legal_values(&lossless(&case.input.peek_never_show().bytes().ok()?)).ok()
        };
        let example = Vec::from_iter(problem.cases.iter().find_map(legal));
        let space = calls::space(&problem, &problem.constraints, &example);
        let mut edges = if space.is_too_large() { Vec::new() } else { space.edges() };
        edges.retain(|edge| edge.statement < problem.constraints.statements.len());
        for arguments in problem.cases.iter().filter_map(legal) {
            edges.retain(|edge| !edge.is_reached_by(&arguments));
        }
        // Other constraints may put a bound out of any input's reach.
        edges.retain(|edge| space.fresh_on(edge, &mut random(0, 0)).is_some());
        for edge in edges {
            let statement = &problem.constraints.statements[edge.statement];
            let [quantity, bound] =
                [edge.quantity, edge.bound].map(|side| side.show(&space.parameters));
            let message = format!("no case has {quantity} == {bound}, a bound of `{statement}`");
            let error =
                Error::input(message, format!("add one, as `judge gen {}` does", problem.name));
            self.find(Kind::Unreached, self.in_manifest(error, statement));
        }
        Ok(())
    }
}

fn dispute(reference: &str, case: &CaseResult) -> Error {
    let short = |text: &str| cut(text.trim(), 120).replace('\n', " ");
    let what = match (&case.details, &case.message) {
        (Some(details), _) if case.verdict == Verdict::WA => {
            format!("answers {}, not {}", short(&details.output), short(&details.answer))
        }
        (_, Some(message)) => format!("gets {}: {message}", case.verdict),
        _ => "gives another answer".to_owned(),
    };
    Error::input(
        format!("the reference `{reference}` {what}"),
        "mend whichever is wrong: the case or the reference",
    )
}
