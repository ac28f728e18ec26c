//! Writes made inputs into a problem's folder as cases.

use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::text::{Content, write_new};
use std::collections::{HashMap, HashSet};

pub struct Store<'a> {
    problem: &'a Problem,
    /// The cases' names, by their inputs.
    by_input: HashMap<blake3::Hash, String>,
    names: HashSet<String>,
}

/// Equal for inputs that differ only in blank space at the ends of lines and of the text.
pub fn fingerprint(problem: &Problem, input: &Content) -> Result<blake3::Hash> {
    let bytes = input.open().and_then(|blob| blob.slice(0, u64::MAX));
    let bytes = bytes.map_err(|error| Error::file(&problem.folder, error))?;
    let mut hasher = blake3::Hasher::new();
    for line in bytes.trim_ascii_end().split(|byte| *byte == b'\n') {
        hasher.update(line.trim_ascii_end()).update(b"\n");
    }
    Ok(hasher.finalize())
}

impl<'a> Store<'a> {
    /// The problem's cases must be loaded.
    pub fn of(problem: &'a Problem) -> Result<Self> {
        let mut by_input = HashMap::new();
        for case in &problem.cases {
            by_input.entry(fingerprint(problem, &case.input)?).or_insert_with(|| case.name.clone());
        }
        let names = problem.cases.iter().map(|case| case.name.to_lowercase()).collect();
        Ok(Store { problem, by_input, names })
    }

    /// Names the case by the prefix and the first free number, unless its input is there already.
    /// Returns the name, and whether it is new.
    pub fn add(&mut self, prefix: &str, input: &str, answer: &str) -> Result<(String, bool)> {
        let fingerprint = fingerprint(self.problem, &Content::Text(input.to_owned()))?;
        if let Some(name) = self.by_input.get(&fingerprint) {
            return Ok((name.clone(), false));
        }
        let mut numbered = (1..).map(|number| format!("{prefix}{number}"));
        let name = numbered.find(|name| !self.names.contains(name)).unwrap_or_default();
        let file = |extension| self.problem.folder.join(format!("{name}.{extension}"));
        let ended = |text: &str| format!("{text}{}", if text.ends_with('\n') { "" } else { "\n" });
        write_new(&file("out"), ended(answer).as_bytes(), false)?;
        write_new(&file("in"), ended(input).as_bytes(), false).inspect_err(|_| {
            // Half a case would make the whole problem unreadable.
            let _ = std::fs::remove_file(file("out"));
        })?;
        self.names.insert(name.clone());
        self.by_input.insert(fingerprint, name.clone());
        Ok((name, true))
    }
}
