//! The one way in which cases are named and written into a problem's folder.

use super::case::Case;
use super::cases::is_hidden;
use super::definition::Problem;
use super::pair::{sweep_problem, write_pair};
use crate::error::{Error, Result};
use crate::text::{Content, Guarded};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// A problem's cases, and those that are about to join them.
pub struct CaseStore<'a> {
    problem: &'a Problem,
    prefix: String,
    next_number: u64,
    added: Vec<Case>,
    /// Places among the problem's cases, and after them the added ones.
    by_input: HashMap<blake3::Hash, usize>,
}

impl<'a> CaseStore<'a> {
    /// The problem's cases must be loaded. A new one is named by the prefix, such as `hidden/`,
    /// and the number after the highest that any file has there.
    pub fn open(problem: &'a Problem, prefix: &str) -> Result<Self> {
        sweep_problem(&problem.folder);
        let mut by_input = HashMap::new();
        for (place, case) in problem.cases.iter().enumerate() {
            by_input.entry(fingerprint(problem, case)?).or_insert(place);
        }
        let (group, start) = prefix.split_once('/').unwrap_or(("", prefix));
        let entries = fs::read_dir(problem.folder.join(group)).into_iter().flatten().flatten();
        let numbers = entries.filter_map(|entry| {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            name.strip_prefix(start)?.split('.').next()?.parse::<u32>().ok()
        });
        let (prefix, next_number) = (prefix.to_owned(), numbers.max().map_or(0, u64::from) + 1);
        Ok(CaseStore { problem, prefix, next_number, added: Vec::new(), by_input })
    }

    /// Writes one case, unless its input is there. Returns its name, and whether it is new.
    pub fn keep(
        problem: &Problem,
        prefix: &str,
        input: &str,
        answer: &str,
    ) -> Result<(String, bool)> {
        let mut store = CaseStore::open(problem, prefix)?;
        if let Some(earlier) = store.find(input) {
            return Ok((earlier.name.clone(), false));
        }
        let name = store.add(input.to_owned(), answer.to_owned()).name.clone();
        store.save().map(|_| (name, true))
    }

    /// The case that has this input already.
    pub fn find(&self, input: &str) -> Option<&Case> {
        let place = self.by_input.get(&hash_lines(input.as_bytes()))?;
        self.problem.cases.iter().chain(&self.added).nth(*place)
    }

    pub fn next_name(&self) -> String {
        format!("{}{}", self.prefix, self.next_number)
    }

    /// Nothing is written before `save`.
    pub fn add(&mut self, input: String, answer: String) -> &Case {
        let (name, place) = (self.next_name(), self.added.len());
        self.by_input.insert(hash_lines(input.as_bytes()), self.problem.cases.len() + place);
        self.next_number += 1;
        let hidden = is_hidden(&name);
        self.added.push(Case::new(name, hidden, Content::Text(input), Content::Text(answer)));
        &self.added[place]
    }

    /// Returns the new cases.
    pub fn save(self) -> Result<Vec<Case>> {
        write_cases(&self.problem.folder, &self.added).map(|()| self.added)
    }
}

/// Equal for cases whose inputs differ only in blank space at the ends of lines and of the text.
pub fn fingerprint(problem: &Problem, case: &Case) -> Result<blake3::Hash> {
    let input = case.input.peek_never_show().bytes();
    Ok(hash_lines(&input.map_err(|error| Error::file(&problem.folder, error))?))
}

fn hash_lines(input: &[u8]) -> blake3::Hash {
    let mut hasher = blake3::Hasher::new();
    for line in input.trim_ascii_end().split(|byte| *byte == b'\n') {
        hasher.update(line.trim_ascii_end()).update(b"\n");
    }
    hasher.finalize()
}

/// Writes each case under its name, which no file may have yet. After an error, none is left.
pub fn write_cases(folder: &Path, cases: &[Case]) -> Result<()> {
    let paths =
        |case: &Case| ["in", "out"].map(|ending| folder.join(format!("{}.{ending}", case.name)));
    for (count, case) in cases.iter().enumerate() {
        if let Err(error) = write_case(paths(case), case) {
            cases[..count].iter().flat_map(paths).for_each(|path| drop(fs::remove_file(path)));
            return Err(error);
        }
    }
    Ok(())
}

fn write_case([input_path, answer_path]: [PathBuf; 2], case: &Case) -> Result<()> {
    let ended = |content: &Guarded<Content>| {
        let bytes = content.peek_never_show().bytes();
        let mut bytes = bytes.map_err(|error| Error::file(&input_path, error))?;
        bytes.extend(bytes.last().is_some_and(|last| *last != b'\n').then_some(b'\n'));
        Ok(bytes)
    };
    let (input, answer) = (ended(&case.input)?, ended(&case.answer)?);
    write_pair([(input_path, &input), (answer_path, &answer)])
}
