//! `problem.yaml`.

use super::package::Gaps;
use super::yaml::Table;
use crate::error::{Error, Result};
use crate::problem::{Problem, Solution, TimeInference};
use crate::text::read_text;
use std::path::Path;
use std::time::Duration;

#[rustfmt::skip]
const DESCRIPTIVE: [&str; 13] = [
    "name", "uuid", "version", "author", "credits", "source", "source_url", "license",
    "rights_owner", "embargo_until", "keywords", "allow_file_writing", "show_test_data_groups",
];
const VERSIONS: [&str; 5] = ["legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09"];
/// The time limit of the submissions from which the real one is inferred.
const PROVISIONAL_TIME: Duration = Duration::from_secs(20);
const MOST_SECONDS: f64 = 86_400.0;
/// The format's typical defaults, in seconds and MiB.
const VALIDATION_TIME: f64 = 60.0;
const MEMORY: f64 = 2048.0;

pub struct Metadata {
    pub is_legacy: bool,
    /// The format asks for each case's verdict to fit a submission's folder.
    pub is_strict: bool,
    pub is_interactive: bool,
    pub is_scored: bool,
    pub needs_validator: bool,
    pub validator_scores: bool,
    pub validator_flags: Vec<String>,
    pub validation_time: Duration,
    pub validation_memory: u64,
    constants: Vec<String>,
    time_limit: Option<Duration>,
    inference: TimeInference,
    memory: u64,
    output: Option<u64>,
}

fn seconds(amount: f64) -> Duration {
    Duration::from_secs_f64(amount.clamp(1e-3, MOST_SECONDS))
}

fn mebibytes(amount: f64) -> u64 {
    (amount.clamp(1.0, 1048576.0) * 1048576.0) as u64
}

impl Metadata {
    pub fn read(folder: &Path, gaps: &mut Gaps) -> Result<Metadata> {
        let mut top = Table::read(&folder.join("problem.yaml"))?;
        let version =
            top.words("problem_format_version")?.map_or("legacy".into(), |own| own.concat());
        if !VERSIONS.contains(&version.as_str()) {
            gaps.blocking.push(format!("format version {version}"));
        }
        let is_legacy = version.starts_with("legacy");
        let kinds =
            [top.words("type")?, top.words("validation")?].map(Option::unwrap_or_default).concat();
        let known = ["pass-fail", "scoring", "interactive", "default", "custom", "score"];
        let unknown = kinds.iter().filter(|kind| !known.contains(&kind.as_str()));
        gaps.blocking.extend(unknown.map(|kind| format!("the problem type `{kind}`")));
        let is = |kind: &str| kinds.iter().any(|own| own == kind);
        top.words("languages").map(|languages| {
            let is_restricted = languages.is_some_and(|names| names != ["all"]);
            gaps.unused.extend(is_restricted.then(|| "`languages` in problem.yaml".to_owned()));
        })?;

        let mut limits = top.table("limits")?;
        let mut multipliers = limits.table("time_multipliers")?;
        let multiplier =
            limits.number("time_multiplier")?.or(multipliers.number("ac_to_time_limit")?);
        let metadata = Metadata {
            is_legacy,
            is_strict: version == "2025-09",
            is_interactive: is("interactive"),
            is_scored: is("scoring"),
            needs_validator: is("custom") || is("interactive"),
            validator_scores: is("score"),
            validator_flags: top.words("validator_flags")?.unwrap_or_default(),
            validation_time: seconds(limits.number("validation_time")?.unwrap_or(VALIDATION_TIME)),
            validation_memory: mebibytes(limits.number("validation_memory")?.unwrap_or(MEMORY)),
            constants: top.table("constants")?.keys(),
            time_limit: limits.number("time_limit")?.map(seconds),
            inference: TimeInference {
                multiplier: multiplier.unwrap_or(if is_legacy { 5.0 } else { 2.0 }),
                step: seconds(limits.number("time_resolution")?.unwrap_or(1.0)),
            },
            memory: mebibytes(limits.number("memory")?.unwrap_or(MEMORY)),
            output: limits.number("output")?.map(mebibytes),
        };
        for table in [top, limits, multipliers] {
            gaps.unused.extend(table.leftovers(&DESCRIPTIVE));
        }
        Ok(metadata)
    }

    pub fn set_limits(&self, problem: &mut Problem) -> Result<()> {
        let stated = self
            .time_limit
            .map_or_else(|| time_limit_file(&problem.folder), |own| Ok(Some(own)))?;
        problem.limits.time = stated.unwrap_or(PROVISIONAL_TIME);
        problem.time_inference = stated.is_none().then_some(self.inference);
        (problem.limits.memory, problem.limits.output) = (self.memory, self.output);
        Ok(())
    }

    pub fn has_constants_in(&self, program: &Solution) -> bool {
        let own = program.bytes().unwrap_or_default().into_owned();
        let others = program.companions.values().filter_map(|path| std::fs::read(path).ok());
        !self.constants.is_empty()
            && others.chain([own]).any(|code| {
                let code = String::from_utf8_lossy(&code);
                self.constants.iter().any(|name| code.contains(&format!("{{{{{name}")))
            })
    }
}

/// Legacy packages have no key for it, so contest systems keep it in a file of their own.
fn time_limit_file(folder: &Path) -> Result<Option<Duration>> {
    for (name, key) in [(".timelimit", ""), ("domjudge-problem.ini", "timelimit")] {
        let path = folder.join(name);
        let text = if path.is_file() { read_text(&path)? } else { String::new() };
        if let Some(value) = text.lines().find_map(|line| line.trim().strip_prefix(key)) {
            let amount = value.trim_matches([' ', '=', '"', '\'']).parse::<f64>().ok();
            let invalid = Error::input("this is not a time limit", "write a number of seconds");
            let amount = amount.filter(|amount| *amount > 0.0);
            return amount.map(|own| Some(seconds(own))).ok_or(invalid.at(
                &path,
                &text,
                text.find(key).unwrap_or(0),
            ));
        }
    }
    Ok(None)
}
