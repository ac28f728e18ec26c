//! What Python and JavaScript share. Their runtimes need no generated code, only a plan in JSON
//! that says what to call and in which shape each argument goes.

mod grid;
mod plan;

use super::outline::{Declared, Function};
use super::scan;
use include_dir::Dir;

pub use plan::plan;

/// A runtime's files with this extension, by their paths in its folder.
pub fn runtime_files(folder: &Dir, extension: &str) -> Vec<(String, Vec<u8>)> {
    let own = folder.files().filter(|file| file.path().extension() == Some(extension.as_ref()));
    own.map(|file| (file.path().display().to_string(), file.contents().to_vec()))
        .chain(folder.dirs().flat_map(|inner| runtime_files(inner, extension)))
        .collect()
}

/// The optional parameters that a `*rest` or `...rest` stands for.
pub fn variadic() -> Vec<Declared> {
    vec![Declared::default(); 16]
}

/// A free function under a second name. `known` says of each function whether it is outermost.
pub fn alias(name: &str, original: &str, known: &[(Function, bool)]) -> Option<Function> {
    /// Every plain assignment comes here, so the search is bounded.
    const MOST_SEARCHED: usize = 256;
    let is_name = |text: &str| !text.is_empty() && text.chars().all(scan::is_identifier);
    let mut recent = known.iter().rev().take(MOST_SEARCHED).filter(|_| is_name(name));
    let (function, _) = recent.find(|(function, is_outer)| {
        *is_outer && function.owner.is_none() && function.name == original
    })?;
    // It is found by its name only, or it would rival its original.
    Some(Function { name: name.to_owned(), is_public: false, ..function.clone() })
}

/// Drops each definition that a later one of the same name replaces.
pub fn keep_last_definitions(functions: &mut Vec<Function>) {
    let mut seen = std::collections::HashSet::new();
    functions.reverse();
    functions.retain(|function| seen.insert((function.owner.clone(), function.name.clone())));
    functions.reverse();
}
