//! Kattis problem packages, in the legacy and the 2025-09 format.

mod data;
mod default_validator;
mod metadata;
mod package;
mod scoring;
mod submissions;
mod yaml;

use super::found::{Imported, Search};
use crate::error::{Error, Result};
use crate::problem::{Convention, Kind, Problem, Referee};
use crate::text::composed;
use metadata::Metadata;
use package::{Gaps, entries};
use std::path::Path;

/// Parts of a package that have no say in a submission's verdict.
const NOT_RUN: [&str; 8] = [
    "input_validators",
    "input_format_validators",
    "generators",
    "input_visualizer",
    "output_visualizer",
    "data/invalid_input",
    "data/invalid_output",
    "data/valid_output",
];
const NOT_JUDGED: [&str; 2] = ["include", "static_validator"];

pub fn read(folder: &Path, search: &Search) -> Option<Result<Vec<Imported>>> {
    let is_package = folder.join("problem.yaml").is_file() && folder.join("data").is_dir();
    is_package.then(|| read_package(folder, search).map(|imported| vec![imported]))
}

fn read_package(folder: &Path, search: &Search) -> Result<Imported> {
    let mut gaps = Gaps::default();
    let present = |part: &&&str| folder.join(part).is_dir();
    gaps.unused.extend(NOT_RUN.iter().filter(present).map(|part| format!("{part}/")));
    gaps.blocking.extend(NOT_JUDGED.iter().filter(present).map(|part| format!("{part}/")));

    let metadata = Metadata::read(folder, &mut gaps)?;
    let mut problem = Problem::new(&composed(folder.file_name().unwrap_or_default()), folder);
    metadata.set_limits(&mut problem)?;
    let validator = find_validator(folder, &metadata, &mut gaps)?;
    match validator {
        Some(interactor) if metadata.is_interactive => {
            problem.kind = Kind::Interactive(Box::new(interactor));
        }
        checker => problem.answers.checker = checker,
    }
    let folders = data::read(&mut problem, &metadata, &mut gaps)?;
    if metadata.is_scored {
        match scoring::groups(&folders, &problem.cases, &metadata) {
            Ok(groups) => problem.groups = groups,
            Err(feature) => gaps.unused.push(format!("{feature} (so no score is given)")),
        }
    }
    let mut solutions = submissions::read(folder, &metadata, search, &mut gaps)?;

    let list = |mut features: Vec<String>| {
        features.sort();
        features.dedup();
        (!features.is_empty()).then(|| features.join(", "))
    };
    if let Some(features) = list(gaps.blocking) {
        let reason = format!("the package uses what the judge does not support: {features}");
        solutions.iter_mut().for_each(|solution| solution.skip = Some(reason.clone()));
    }
    problem.warning =
        list(gaps.unused).map(|features| format!("not supported, so not used: {features}"));
    Ok(Imported { problem, solutions })
}

fn find_validator(folder: &Path, metadata: &Metadata, gaps: &mut Gaps) -> Result<Option<Referee>> {
    let (single, several) = (folder.join("output_validator"), folder.join("output_validators"));
    let found = if single.is_dir() { vec![single] } else { entries(&several) };
    let path = match &found[..] {
        [] if metadata.needs_validator => {
            let remedy = "put it in output_validator/, or output_validators/ in a legacy package";
            return Err(
                Error::input("the package lacks its output validator", remedy).in_file(folder)
            );
        }
        [] => return Ok(None),
        _ if metadata.is_legacy && !metadata.needs_validator => {
            gaps.unused.push("an output validator without `validation: custom`".into());
            return Ok(None);
        }
        [only] => only,
        _ => {
            gaps.blocking.push("several output validators".into());
            return Ok(None);
        }
    };
    // Drafts of the format keep the program one folder further down.
    let inside = entries(path);
    let path = if inside.len() == 1 && inside[0].is_dir() { &inside[0] } else { path };
    if ["build", "run"].iter().any(|script| path.join(script).is_file()) {
        gaps.blocking.push("a validator's `build` and `run` scripts".into());
        return Ok(None);
    }
    let referee = Referee::at(path, Some(Convention::Kattis))?;
    if metadata.has_constants_in(&referee.source) {
        gaps.blocking.push("constants in the validator".into());
    }
    Ok(Some(Referee {
        time: metadata.validation_time,
        memory: metadata.validation_memory,
        ..referee
    }))
}
