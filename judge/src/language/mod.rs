//! Turns a solution's file into a command: toolchains, drivers and the build cache.
//!
//! A language is one module that implements `Language`, its runtime under `runtimes/`, and one
//! entry in `BUILT_IN`. `docs/adding-a-language.md` describes what a driver must do.

mod build;
mod c;
mod companions;
mod config;
mod cpp;
mod crash;
mod custom;
mod entry;
mod executable;
mod go;
mod java;
mod javascript;
mod native;
mod outline;
mod prepare;
mod python;
mod referee;
mod rust;
mod scan;
mod script;
mod site_classes;
mod toolchain;
#[cfg(feature = "server")]
mod tuning;

use crate::problem::{Grid, Signature};
use std::path::Path;

pub use build::Build;
pub use entry::prefer;
pub use outline::{Declared, Function, Outline, fold_name};
#[cfg(feature = "server")]
pub use prepare::Known;
pub use prepare::{Languages, Program, Unready};
pub use referee::BuiltReferee;
pub use scan::has_word;
pub use toolchain::Toolchain;
#[cfg(feature = "server")]
pub use tuning::Tuning;

pub static BUILT_IN: &[&dyn Language] = &[
    &rust::Rust,
    &cpp::Cpp,
    &c::C,
    &python::Python,
    &javascript::JavaScript,
    &java::Java,
    &go::Go,
];

pub trait Language: Sync {
    fn profile(&self) -> &'static Profile;

    /// Finds the real program behind a command, which may be a version manager's shim. The
    /// result is cached, and nothing of a solution's is involved.
    fn probe(&self, command: &Path) -> Result<Toolchain, String>;

    /// What the code defines. It must cope with any text, and never fail.
    fn outline(&self, code: &str) -> Outline;

    /// What to install, if the code needs a library that the sites have and this machine lacks.
    fn lacks(&self, _code: &str, _toolchain: &Toolchain) -> Option<String> {
        None
    }

    /// The same, where only the compiler's refusal shows it.
    fn excuse(&self, _refusal: &str, _toolchain: &Toolchain) -> Option<String> {
        None
    }

    /// How to build and run the code. An error is the solution's CE.
    fn recipe(&self, request: &Request) -> Result<Recipe, String>;

    /// Takes the driver's frames and other noise out of a compiler's messages or a stack trace.
    fn tidy(&self, messages: String) -> String {
        messages
    }

    fn crash_marks(&self) -> crash::CrashMarks {
        crash::CrashMarks::default()
    }

    /// The code that a solution starts from, as the site would offer it.
    fn starter(&self, signature: Option<&Signature>) -> String;
}

pub struct Profile {
    /// As reports and `judge.toml` name it.
    pub name: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    /// Looked for on the PATH, in this order.
    pub commands: &'static [&'static str],
    /// What `flags` in `judge.toml` replaces.
    pub flags: &'static [&'static str],
    /// Completes "install …".
    pub install: &'static str,
    /// What the runtime says on standard error when it has run out of memory.
    pub out_of_memory: &'static [&'static str],
}

pub struct Request<'a> {
    /// The solution's text: UTF-8, with `\n` line endings.
    pub code: &'a str,
    pub outline: &'a Outline,
    pub target: Target<'a>,
    pub grid: Option<Grid>,
    pub toolchain: &'a Toolchain,
    pub flags: &'a [String],
    pub memory_limit: u64,
}

#[derive(Clone, Copy)]
pub enum Target<'a> {
    /// It reads its input and prints its answer.
    Program,
    Function {
        signature: &'a Signature,
        entry: &'a Function,
    },
    /// A design problem's class, which the outline holds under this name.
    Design {
        class: &'a str,
    },
}

/// In commands and environment values, `{support}` stands for the folder of the `support` build
/// and `{build}` for that of `build`. Both are read-only once built.
#[derive(Default)]
pub struct Recipe {
    /// Built once and shared by solutions, so it must hold nothing of any solution's.
    pub support: Option<Build>,
    pub build: Build,
    /// Tried in order if `build` is refused. If all are, the shortest of their messages is shown.
    pub fallbacks: Vec<Build>,
    /// The file in `build` that holds the user's code. Messages show the user's name instead.
    pub code_file: String,
    /// It starts in an empty scratch folder.
    pub run: Vec<String>,
    pub environment: Vec<(String, String)>,
    /// A fork server to use instead of `run` where the system allows it (see `sandbox::warm`).
    pub warm: Option<Vec<String>>,
}

/// A command, or a part of one, from string slices.
pub fn words<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    words.into_iter().map(str::to_owned).collect()
}
