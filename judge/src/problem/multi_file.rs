//! A program whose sources fill a folder.

use super::solution::Solution;
use crate::error::{Error, Result};
use crate::text::{composed, is_stray};
use std::path::Path;
use walkdir::WalkDir;

const MOST_FILES: usize = 1000;

impl Solution {
    /// The file that starts the program, with all the others as its companions.
    pub fn of_folder(folder: &Path) -> Result<Solution> {
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
        let mut companions = std::collections::BTreeMap::new();
        for entry in walk.filter_entry(|entry| !is_stray(&entry.file_name().to_string_lossy())) {
            let path = entry.map_err(|error| Error::file(folder, error))?.into_path();
            if path.is_file() {
                companions.insert(composed(path.strip_prefix(folder).unwrap_or(&path)), path);
            }
            if companions.len() > MOST_FILES {
                let message = format!("this program has more than {MOST_FILES} files");
                return Err(Error::input(message, "keep only its sources here").in_file(folder));
            }
        }
        let sources = Solution::all_under(folder)?;
        let entry = sources.into_iter().rev().max_by_key(Solution::likeness_to_entry);
        let entry = entry.ok_or_else(|| {
            Error::input("this folder holds no source file", "add one").in_file(folder)
        })?;
        companions.retain(|_, path| !entry.is_at(path));
        let name = composed(folder.file_name().unwrap_or_default());
        Ok(Solution { name, companions, ..entry })
    }

    fn likeness_to_entry(&self) -> (bool, bool, bool) {
        let stem = self.file_name.split('.').next().unwrap_or_default().to_ascii_lowercase();
        let code = self.bytes().unwrap_or_default();
        // Languages differ in the word before `main`. A script may have one and not start there.
        let starts = pattern!(r"\b(\w+) [mM]ain\s*\(|__main__");
        let code = String::from_utf8_lossy(&code);
        let has_main = starts.find_iter(&code).any(|found| !found.as_str().starts_with("def "));
        (stem == "__main__", stem == "main", has_main)
    }
}
