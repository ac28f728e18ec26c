//! Reads a problem from its folder.

use super::definition::Problem;
use super::groups::{self, is_in_group};
use super::{cases, manifest};
use crate::error::{Error, Result, suggest};
use crate::text::Reveal;
use std::path::Path;

impl Problem {
    /// Reads `problem.toml`, if there is one, and no cases.
    pub fn load_manifest(name: &str, folder: &Path) -> Result<Problem> {
        let mut problem = Problem::new(name, folder);
        manifest::apply(&folder.join("problem.toml"), &mut problem).map(|()| problem)
    }

    /// Reads the cases that are sound, and returns what is wrong with the others.
    pub fn load_cases(&mut self, reveal: Reveal) -> Vec<Error> {
        let (cases, mut errors) = cases::load(self, reveal);
        self.cases = cases;
        self.case_rules = groups::time_limits(&self.group_settings, &self.cases);
        self.groups = groups::scored(&self.group_settings, &self.cases);
        if errors.is_empty() {
            errors.extend(self.group_settings.keys().filter_map(|name| self.missing_group(name)));
        }
        errors
    }

    fn missing_group(&self, name: &str) -> Option<Error> {
        let folders = self
            .cases
            .iter()
            .filter_map(|case| Some(case.name.split_once('/')?.1.rsplit_once('/')?.0));
        let folders: std::collections::BTreeSet<&str> = folders.collect();
        let path = self.folder.join("problem.toml");
        (!self.cases.iter().any(|case| is_in_group(&case.name, name))).then(|| {
            let remedy = format!("put its cases in hidden/{name}/; {}", suggest(name, folders));
            let text = crate::text::read_text(&path).unwrap_or_default();
            let offset = text.find("groups").and_then(|at| Some(at + text[at..].find(name)?));
            Error::input(format!("the group `{name}` has no cases"), remedy).at(
                &path,
                &text,
                offset.unwrap_or(0),
            )
        })
    }
}
