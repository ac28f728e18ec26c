//! C++. The standard library and the driver's templates are precompiled once.

mod array_views;
mod builds;
mod driver;
mod outline;
mod starter;

use super::native::{self, Dialect};
use super::{Language, Outline, Profile, Recipe, Request, Toolchain, scan, site_classes};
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
            extensions: &["cpp", "cc", "cxx", "c++", "C"],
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
        site_classes::declare_nodes(outline::read(code), code)
    }

    fn lacks(&self, code: &str, toolchain: &Toolchain) -> Option<String> {
        let is_too_old = toolchain.is_older_than(if native::is_gcc(toolchain) { 14 } else { 18 });
        let masked = is_too_old.then(|| native::Source::read(code).masked)?;
        let is_parameter = |start: &usize| {
            masked[..*start].trim_end().ends_with('(')
                && matches!(scan::first_identifier(&masked[start + 4..]), "auto" | "const")
        };
        scan::find_word(&masked, "this").find(is_parameter)?;
        let (version, install) = (&toolchain.version, self.profile().install);
        Some(format!("it uses C++23's `this auto`, which {version} lacks; install {install}"))
    }

    fn excuse(&self, refusal: &str, toolchain: &Toolchain) -> Option<String> {
        // Errors after such a fault may only follow from it.
        let before_errors = refusal.split(": error: ").next()?;
        let signs = ["sorry, unimplemented: ", "internal compiler error: "];
        signs.iter().find(|sign| before_errors.contains(*sign))?;
        let version = &toolchain.version;
        Some(format!("{version} cannot compile it; name Clang 18 or later in judge.toml"))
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
