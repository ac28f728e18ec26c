//! `problem.toml`.

use super::api_keys::ApiKeys;
use super::call_keys::CallKeys;
use super::definition::{Kind, Problem};
use super::groups::GroupSettings;
use super::input_keys::{InputKeys, Lines};
use super::placed::{Placed, refuse};
use super::referee::{Convention, Referee};
use super::rules::{Compare, Spacing};
use super::signature::{Identity, Signature};
use super::site::SiteChoice;
use super::study::{Difficulty, Study, Wording};
use super::units;
use crate::error::{Error, Result};
use crate::text::{composed, parse_toml};
use crate::verdict::Verdict;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;
use toml::Spanned;

/// No runtime starts in less.
const LEAST_MEMORY: u64 = 1 << 20;

/// The values of `compare`.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Mode {
    Exact,
    Lines,
    Unordered,
    UnorderedDeep,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Manifest {
    title: Option<String>,
    site: Option<SiteChoice>,
    signature: Option<Spanned<String>>,
    answer_in: Option<Spanned<String>>,
    methods: Vec<Spanned<String>>,
    input: Option<Spanned<String>>,
    build: BTreeMap<String, Spanned<String>>,
    api: Vec<ApiKeys>,
    api_state: Vec<Spanned<String>>,
    returns: Option<Spanned<Identity>>,
    keeps_input: Option<Spanned<bool>>,
    undone_by: Option<Spanned<String>>,
    same_object: Option<Spanned<bool>>,
    iterator: Option<Spanned<bool>>,
    time_limit: units::Quantity,
    memory_limit: units::Quantity,
    output_limit: units::Quantity,
    compare: Option<Spanned<Mode>>,
    ignore_case: Option<Spanned<bool>>,
    tolerance: Option<Spanned<f64>>,
    several_answers: bool,
    doubtful_order: Option<Compare>,
    checker: Option<Spanned<String>>,
    interactor: Option<Spanned<String>>,
    checker_style: Option<Spanned<Convention>>,
    groups: BTreeMap<Spanned<String>, GroupSettings>,
    reference: Option<String>,
    input_format: Lines,
    constraints: Lines,
    assumed: Lines,
    predicate: Option<Spanned<String>>,
    validator: Option<Spanned<String>>,
    generator: Option<Spanned<String>>,
    hints: Vec<String>,
    difficulty: Option<Difficulty>,
    tags: Vec<String>,
    follow_up: Option<String>,
    follow_up_question: Option<String>,
    ko: Wording,
    expect: BTreeMap<String, Verdict>,
}

impl Manifest {
    fn input_keys<'a>(&'a self, text: &'a str) -> InputKeys<'a> {
        InputKeys {
            text,
            format: &self.input_format,
            constraints: &self.constraints,
            assumed: &self.assumed,
            programs: [&self.validator, &self.predicate, &self.generator],
        }
    }

    fn call_keys<'a>(&'a self, text: &'a str) -> CallKeys<'a> {
        CallKeys {
            text,
            input: self.input.as_ref(),
            keeps_input: self.keeps_input.as_ref(),
            undone_by: self.undone_by.as_ref(),
            same_object: self.same_object.as_ref(),
            iterator: self.iterator.as_ref(),
            build: &self.build,
            api: &self.api,
            api_state: &self.api_state,
            signature: self.signature.as_ref(),
            answer_in: self.answer_in.as_ref(),
            methods: &self.methods,
            returns: self.returns.as_ref(),
        }
    }
}

/// The signature that a manifest's text gives.
pub fn signature_in(text: &str) -> Result<Option<Signature>> {
    let manifest: Manifest =
        toml::from_str(text).map_err(|error| Error::judge(error.to_string()))?;
    manifest.call_keys(text).signature().map_err(|(_, error)| error)
}

pub fn apply(path: &Path, problem: &mut Problem) -> Result<()> {
    if path.symlink_metadata().is_err() {
        return Ok(());
    }
    let (manifest, text): (Manifest, _) = parse_toml(path)?;
    let at = |offset: usize, error: Error| error.at(path, &text, offset);

    let signature = manifest.call_keys(&text).signature();
    if let Some(signature) = signature.map_err(|(offset, error)| at(offset, error))? {
        problem.kind = signature.into();
    }
    manifest.input_keys(&text).apply(problem).map_err(|(offset, error)| at(offset, error))?;
    if let Some(tolerance) = &manifest.tolerance {
        if !(0.0..f64::INFINITY).contains(tolerance.get_ref()) {
            let error =
                Error::input("a tolerance is a finite number from 0 up", "write it as 1e-5");
            return Err(at(tolerance.span().start, error));
        }
        problem.answers.tolerance = Some(*tolerance.get_ref());
    }
    for set in [set_limits, set_comparison, set_referees, set_groups] {
        set(&manifest, problem).map_err(|(offset, error)| at(offset, error))?;
    }
    problem.title.clone_from(&manifest.title);
    problem.site = manifest.site.and_then(SiteChoice::site);
    problem.answers.has_other_answers = manifest.several_answers;
    problem.answers.doubtful_order = manifest.doubtful_order;
    problem.reference = manifest.reference;
    problem.study = Study {
        difficulty: manifest.difficulty,
        tags: manifest.tags.iter().map(|tag| composed(tag.trim())).collect(),
        follow_up: manifest.follow_up.map(composed),
        wording: Wording {
            title: manifest.title,
            hints: manifest.hints,
            follow_up_question: manifest.follow_up_question,
        },
        korean: manifest.ko,
    };
    problem.expect =
        manifest.expect.into_iter().map(|(name, verdict)| (composed(name), verdict)).collect();
    Ok(())
}

fn set_limits(manifest: &Manifest, problem: &mut Problem) -> std::result::Result<(), Placed> {
    let limits = &mut problem.limits;
    limits.time = units::read(&manifest.time_limit, units::parse_duration)?.unwrap_or(limits.time);
    limits.memory =
        units::read(&manifest.memory_limit, units::parse_bytes)?.unwrap_or(limits.memory);
    limits.output = units::read(&manifest.output_limit, units::parse_bytes)?;
    match &manifest.memory_limit {
        Some(key) if limits.memory < LEAST_MEMORY => {
            refuse(key, "the memory limit is under 1 MB", "write it as \"256MB\"")
        }
        _ => Ok(()),
    }
}

fn set_comparison(manifest: &Manifest, problem: &mut Problem) -> std::result::Result<(), Placed> {
    const TEXT_ONLY: &str = "this setting is for stdin/stdout problems; functions return values";
    if let Some(mode) = &manifest.compare {
        match mode.get_ref() {
            Mode::Exact => {}
            Mode::Lines if problem.signature().is_some() => refuse(mode, TEXT_ONLY, "remove it")?,
            Mode::Lines => problem.answers.spacing = Spacing::Lines,
            Mode::Unordered => problem.answers.compare = Compare::Unordered,
            Mode::UnorderedDeep => problem.answers.compare = Compare::UnorderedDeep,
        }
    }
    if let Some(ignores) = manifest.ignore_case.as_ref().filter(|ignores| *ignores.get_ref()) {
        if problem.signature().is_some() {
            refuse(ignores, TEXT_ONLY, "remove it")?;
        }
        problem.answers.ignores_case = true;
    }
    Ok(())
}

fn set_referees(manifest: &Manifest, problem: &mut Problem) -> std::result::Result<(), Placed> {
    let convention = manifest.checker_style.as_ref().map(|style| *style.get_ref());
    let find = |name: &Spanned<String>| {
        let path = problem.folder.join(name.get_ref());
        let referee = Referee::at(&path, convention).map_err(|error| {
            let message = format!("`{}` cannot be used: {}", name.get_ref(), error.message);
            (name.span().start, Error::input(message, "name a file in the problem's folder"))
        })?;
        Ok(Referee { time: referee.time.max(2 * problem.limits.time), ..referee })
    };
    let checker = manifest.checker.as_ref().map(find).transpose()?;
    let interactor = manifest.interactor.as_ref().map(find).transpose()?;
    match (&manifest.checker_style, &manifest.interactor) {
        (_, Some(interactor)) if problem.signature().is_some() => {
            refuse(interactor, "a function cannot be interactive", "remove `signature`")?;
        }
        (Some(style), _) if checker.is_none() && interactor.is_none() => {
            refuse(style, "there is no checker for this style", "add `checker`, or remove it")?;
        }
        (Some(style), _)
            if problem.signature().is_none() && convention == Some(Convention::Function) =>
        {
            let remedy = "add one, or use \"kattis\" or \"testlib\"";
            refuse(style, "a function checker needs a `signature`", remedy)?;
        }
        _ => {}
    }
    problem.answers.checker = checker;
    if let Some(interactor) = interactor {
        problem.kind = Kind::Interactive(Box::new(interactor));
    }
    Ok(())
}

fn set_groups(manifest: &Manifest, problem: &mut Problem) -> std::result::Result<(), Placed> {
    for (name, group) in &manifest.groups {
        let is_valid = |points: f64| (0.0..=1e9).contains(&points);
        if group.points.is_some() && group.points_per_case.is_some() {
            let remedy = "keep `points` for all or nothing, or `points-per-case`";
            refuse(name, "this group has two kinds of points", remedy)?;
        } else if !group.points.or(group.points_per_case).is_none_or(is_valid) {
            refuse(name, "points are a number from 0 to 10^9", "write them as `points = 30`")?;
        }
        let time = units::read(&group.time_limit, units::parse_duration)?;
        let group = GroupSettings { time, ..group.clone() };
        problem.group_settings.insert(composed(name.get_ref()), group);
    }
    Ok(())
}
