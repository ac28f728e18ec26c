//! A pasted page on its way to becoming a problem, by the path of `judge new`.

use super::corrections::Reading;
use crate::cache::Cache;
use crate::error::{Error, Result};
use crate::import::draft::Draft;
use crate::import::paste::{Paste, new_folder, write_problem};
use crate::problem::{Problem, SiteChoice};
use crate::sandbox::Folder;
use crate::server::catalog::Catalog;
use crate::server::statement;
use crate::text::{Reveal, composed, hyphenated, read_text};
use serde::Deserialize;
use serde_json::{Value, json};
use std::path::Path;

const LONGEST_SUGGESTION: usize = 60;

#[derive(Deserialize)]
pub struct Pasted {
    /// Its folder. Without one, the title gives it.
    #[serde(default)]
    name: String,
    /// Text, Markdown or HTML.
    page: String,
    /// In place of what was understood.
    reading: Option<Reading>,
}

/// A draft that has been written and read back, away from the workspace.
pub struct Rehearsed {
    draft: Draft,
    /// What keeps it from being saved. Each one's `file` is a field, or an example's file.
    faults: Vec<Error>,
}

impl Pasted {
    pub fn rehearse(
        self,
        catalog: &Catalog,
        cache: &Cache,
        site: Option<SiteChoice>,
    ) -> Result<Rehearsed> {
        let root = catalog.workspace.writable_root()?;
        let paste = Paste { path: "page".into(), bytes: self.page.into_bytes() };
        let mut draft = paste.draft("pasted", Path::new(""))?;
        draft.problem.site = site.map_or(draft.problem.site, SiteChoice::site);
        self.reading.map(|reading| reading.correct(&mut draft)).transpose()?;
        let mut faults = faults_of(&draft, cache)?;
        draft.problem.name = match composed(self.name.trim()) {
            name if name.is_empty() => {
                suggested_name(draft.problem.title.as_deref().unwrap_or_default())
            }
            name => name,
        };
        let refusal = new_folder(root, &draft.problem.name).err();
        faults.extend(refusal.map(|error| error.in_file(Path::new("name"))));
        Ok(Rehearsed { draft, faults })
    }
}

impl Rehearsed {
    pub fn name(&self) -> &str {
        &self.draft.problem.name
    }

    pub fn fault(&self) -> Option<&Error> {
        self.faults.first()
    }

    pub fn document(&self) -> Value {
        let (problem, reading) = (&self.draft.problem, Reading::of(&self.draft));
        let title = problem.title.as_deref().unwrap_or_default();
        json!({
            "name": problem.name,
            "site": problem.site,
            "statement_html": statement::to_html(&reading.statement, title),
            "reading": reading,
            "warnings": self.draft.warnings,
            "faults": self.faults,
        })
    }

    pub fn save(&self, catalog: &Catalog) -> Result<()> {
        let _writing = catalog.lock_for_writing()?;
        write_problem(&catalog.workspace.root, &self.draft.problem, &self.draft.notes).map(drop)
    }
}

/// `79. Word Search` gives `word-search`.
fn suggested_name(title: &str) -> String {
    let title = pattern!(r"^\d+\.\s").replace(title, "").to_lowercase();
    hyphenated(&title).chars().take(LONGEST_SUGGESTION).collect()
}

/// Reads the files that would be written, as the server would.
fn faults_of(draft: &Draft, cache: &Cache) -> Result<Vec<Error>> {
    let stage =
        Folder::create(&cache.temporary()).map_err(|error| Error::judge(error.to_string()))?;
    let folder = write_problem(stage.path(), &draft.problem, &draft.notes)?;
    let mut problem = match Problem::load_manifest(&draft.problem.name, &folder) {
        Ok(problem) => problem,
        Err(error) => {
            return Ok(vec![at_its_field(error, &read_text(&folder.join("problem.toml"))?)]);
        }
    };
    let mut faults = problem.load_cases(Reveal::NO);
    for fault in &mut faults {
        let own =
            fault.file.as_ref().and_then(|file| file.rfind("visible/").map(|at| file[at..].into()));
        fault.file = own;
    }
    for case in &problem.cases {
        let input = case.example_texts().0.filter(|_| problem.fields().is_some());
        if let Some(Err(violation)) = input.map(|input| problem.legal_values(input)) {
            let message = format!("this input breaks {}: {}", violation.broken, violation.detail);
            let error = Error::input(message, "mend the example or the constraint");
            faults.push(error.in_file(Path::new(&format!("{}.in", case.name))));
        }
    }
    Ok(faults)
}

/// The admin sees fields and no manifest, so the error gets its key, and quotes its line.
fn at_its_field(error: Error, manifest: &str) -> Error {
    let lines = Vec::from_iter(manifest.lines().take(error.line.unwrap_or(0)));
    let key = lines.iter().rev().find_map(|line| pattern!(r"^([a-z-]+) = ").captures(line));
    let file = key.map(|key| key[1].replace('-', "_").into());
    let entry = lines.last().and_then(|line| pattern!(r#"^ +["'](.*?)["'],"#).captures(line));
    let error = Error { file, line: None, column: None, ..error };
    entry.map_or(error.clone(), |entry| error.after(format!("`{}`", &entry[1])))
}
