//! What Python and JavaScript share. Their runtimes need no generated code, only a plan in JSON
//! that says what to call and in which shape each argument goes.

mod grid;
mod plan;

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
pub fn variadic() -> Vec<super::Declared> {
    vec![super::Declared::default(); 16]
}

/// Drops each definition that a later one of the same name replaces.
pub fn keep_last_definitions(functions: &mut Vec<super::Function>) {
    let mut seen = std::collections::HashSet::new();
    functions.reverse();
    functions.retain(|function| seen.insert((function.owner.clone(), function.name.clone())));
    functions.reverse();
}
