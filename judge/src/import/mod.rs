//! Problems that other tools and the sites lay out: folders to grade, and statements to read.
//!
//! A kind of folder is one module with a function of the type `Reader`, and one entry in `KINDS`.
//! The first reader that claims a folder gets all of it: nothing below is searched. A folder that
//! none claims may still hold a statement beside solutions, which `archive` reads.

mod archive;
pub mod draft;
mod kattis;
mod oj;
pub mod paste;
mod statement;

use crate::error::{Error, Result};
use crate::language::Languages;
use crate::problem::{Problem, Solution};
use crate::text::{composed, is_stray, natural_order};
use std::fs;
use std::path::{Path, PathBuf};

/// `None` if the folder is not of this kind. The path is absolute.
type Reader = fn(&Path, &Search) -> Option<Result<Vec<Imported>>>;

const KINDS: &[Reader] = &[kattis::read, oj::read];

/// A problem with its cases, and the solutions to grade on it.
pub struct Imported {
    pub problem: Problem,
    pub solutions: Vec<Solution>,
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub languages: &'a Languages,
    /// Solutions that it refuses are dropped afterwards; a reader may ask early to save work.
    pub is_wanted: &'a (dyn Fn(&Solution) -> bool + Sync),
}

impl Search<'_> {
    /// The problems at or under a folder, in natural order, or the one that a file is a solution of.
    pub fn find(&self, path: &Path) -> Vec<Result<Imported>> {
        let path = match path.canonicalize() {
            Ok(path) => path,
            Err(error) => return vec![Err(Error::file(path, error))],
        };
        let mut found = Vec::new();
        if path.is_dir() {
            self.walk(&path, &mut found);
        } else {
            let is_wanted =
                |solution: &Solution| solution.is_at(&path) && (self.is_wanted)(solution);
            Search { is_wanted: &is_wanted, ..*self }.find_around(&path, &mut found);
        }
        found
    }

    fn find_around(&self, file: &Path, found: &mut Vec<Result<Imported>>) {
        let read = file.ancestors().skip(1).find_map(|folder| self.claim(folder));
        let read = read.or_else(|| archive::read(file.parent()?, self, false));
        self.keep(read, found);
    }

    fn claim(&self, folder: &Path) -> Option<Result<Vec<Imported>>> {
        KINDS.iter().find_map(|read| read(folder, self))
    }

    /// Returns whether there is any problem here, wanted or not.
    fn walk(&self, folder: &Path, found: &mut Vec<Result<Imported>>) -> bool {
        if let claimed @ Some(_) = self.claim(folder) {
            return self.keep(claimed, found);
        }
        let mut has_problems_below = false;
        match subfolders(folder) {
            Ok(all) => all.iter().for_each(|below| has_problems_below |= self.walk(below, found)),
            Err(error) => found.push(Err(error)),
        }
        self.keep(archive::read(folder, self, has_problems_below), found) || has_problems_below
    }

    fn keep(&self, read: Option<Result<Vec<Imported>>>, found: &mut Vec<Result<Imported>>) -> bool {
        match read {
            None => return false,
            Some(Err(error)) => found.push(Err(error)),
            Some(Ok(problems)) => found.extend(problems.into_iter().filter_map(|mut imported| {
                imported.solutions.retain(self.is_wanted);
                (!imported.solutions.is_empty()).then_some(Ok(imported))
            })),
        }
        true
    }
}

/// Links are not followed, so the search ends.
fn subfolders(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(|error| Error::file(folder, error))?.flatten();
    let mut folders: Vec<(String, PathBuf)> = entries
        .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
        .map(|entry| (composed(entry.file_name()), entry.path()))
        .filter(|(name, _)| {
            !is_stray(name) && !["target", "node_modules", "venv"].contains(&&**name)
        })
        .collect();
    folders.sort_by(|(a, _), (b, _)| natural_order(a, b));
    Ok(folders.into_iter().map(|(_, path)| path).collect())
}
