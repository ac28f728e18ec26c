//! Adds cases, and a reference solution, to a problem that is there.

use crate::error::{Error, Result};
use crate::import::draft::with_reference;
use crate::language::Languages;
use crate::problem::{CaseStore, Problem, Solution};
use crate::report::{self, stress::Generation};
use crate::server::catalog::Catalog;
use crate::server::task::{Aim, Analysis, Task, Work};
use crate::stress::{Caveats, Generated};
use crate::text::{Reveal, read_text, write_new, write_over};
use serde_json::Value;

/// As its files are now, which the catalog may not have noticed.
fn reread(catalog: &Catalog, name: &str) -> Result<Problem> {
    catalog.workspace.problem(name, Reveal::NO).map_err(|mut errors| errors.swap_remove(0))
}

/// Returns the case's name, and whether it is new.
pub fn keep_case(
    catalog: &Catalog,
    problem: &str,
    [input, answer]: [&str; 2],
    is_hidden: bool,
) -> Result<(String, bool)> {
    let _writing = catalog.lock_for_writing()?;
    let prefix = if is_hidden { "hidden/stress-" } else { "visible/stress-" };
    CaseStore::keep(&reread(catalog, problem)?, prefix, input, answer)
}

/// Writes what a generation made, and returns the document of `judge gen --json`.
pub fn keep_generated(
    catalog: &Catalog,
    languages: &Languages,
    task: &Task,
    generated: &Generated,
    caveats: &Caveats,
) -> Result<Value> {
    let Work::Analysis(Analysis { aim: Aim::Generation { count }, entrants, seed }) = &task.work
    else {
        return Err(Error::judge("no cases were asked for"));
    };
    let _writing = catalog.lock_for_writing()?;
    let problem = reread(catalog, &task.problem)?;
    if let Some((_, code)) = entrants.first() {
        keep_reference(catalog, &problem, &code.solution("reference", languages)?)?;
    }
    // Members see these names, so they do not hold the seed.
    let written = generated.save(&problem, "hidden/generated-")?;
    let summary = Generation {
        folder: String::new(),
        asked: *count,
        present: generated.cases.len() - written.len(),
        written,
        dropped: generated.dropped,
        seed: *seed,
        caveats: caveats.clone(),
    };
    Ok(report::document(true, &summary.json()))
}

/// After a crash this may be asked for again, and then changes nothing.
fn keep_reference(catalog: &Catalog, problem: &Problem, solution: &Solution) -> Result<()> {
    if problem.reference.as_ref().is_some_and(|present| *present != solution.file_name) {
        let remedy = "generate the cases with that one";
        return Err(Error::input("this problem has a reference solution already", remedy));
    }
    let path = catalog.workspace.solutions_folder(&problem.name).join(&solution.file_name);
    write_new(&path, &solution.bytes()?, false)?;
    if problem.reference.is_some() {
        return Ok(());
    }
    let manifest = problem.folder.join("problem.toml");
    let text = if manifest.exists() { read_text(&manifest)? } else { String::new() };
    write_over(&manifest, with_reference(&text, &solution.file_name).as_bytes())
}
