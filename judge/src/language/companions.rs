//! Adds the other files of a program that has several to its build.

use super::build::Build;
use super::interface::{Language, Recipe};
use crate::error::Result;
use crate::problem::Solution;
use crate::text::read_bytes;

const MAX_BYTES: u64 = 64 << 20;

pub fn add(
    recipe: &mut Recipe,
    solution: &Solution,
    language: Option<&dyn Language>,
) -> Result<()> {
    let profile = language.map(Language::profile).filter(|own| own.lists_sources);
    let extensions = profile.map_or(&[][..], |profile| profile.extensions);
    let mut builds = [&mut recipe.build].into_iter().chain(&mut recipe.fallbacks);
    builds.try_for_each(|build| add_to(build, &recipe.code_file, solution, extensions))
}

fn add_to(
    build: &mut Build,
    code_file: &str,
    solution: &Solution,
    extensions: &[&str],
) -> Result<()> {
    let beside = code_file.rfind('/').map_or("", |slash| &code_file[..=slash]);
    for (name, path) in &solution.companions {
        let mut name = format!("{beside}{name}");
        let is_source = name.rsplit_once('.').is_some_and(|(_, own)| extensions.contains(&own));
        if build.files.iter().any(|(taken, _)| *taken == name) || name.starts_with(['-', '@']) {
            name = format!("companions/{name}");
        }
        for step in build.steps.iter_mut().filter(|_| is_source) {
            if let Some(index) = step.iter().position(|word| *word == code_file) {
                step.insert(index + 1, name.clone());
            }
        }
        build.files.push((name, read_bytes(path, MAX_BYTES)?));
    }
    Ok(())
}
