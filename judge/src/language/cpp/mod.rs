//! C++. The standard library and the driver's templates are precompiled once.

mod builds;
mod driver;
mod outline;
mod starter;

use super::native::{self, Dialect};
use super::{Language, Outline, Profile, Recipe, Request, Toolchain};
use crate::problem::Signature;
use include_dir::include_dir;
use std::path::Path;

static DIALECT: Dialect = Dialect {
    language: "c++",
    standards: &["gnu++23", "gnu++2b", "gnu++20", "gnu++17"],
    folder: "cpp",
    header: "hpp",
    runtime: &include_dir!("$CARGO_MANIFEST_DIR/runtimes/cpp"),
    options: &[],
};

pub struct Cpp;

impl Language for Cpp {
    fn profile(&self) -> &'static Profile {
        &Profile {
            name: "cpp",
            extensions: &["cpp", "cc", "cxx"],
            commands: &["g++-16", "g++-15", "g++-14", "g++", "g++-13", "clang++"],
            flags: &["-O2"],
            install: "g++ 14 or later, or Clang 18 or later",
            out_of_memory: &["std::bad_alloc"],
        }
    }

    fn probe(&self, command: &Path) -> Result<Toolchain, String> {
        native::probe(command, &DIALECT)
    }

    fn outline(&self, code: &str) -> Outline {
        outline::read(code)
    }

    fn recipe(&self, request: &Request) -> Result<Recipe, String> {
        builds::recipe(request)
    }

    fn tidy(&self, messages: String) -> String {
        native::tidy(messages, &DIALECT.code_file())
    }

    fn starter(&self, signature: Option<&Signature>) -> String {
        starter::write(signature)
    }
}
