//! C++. The standard library and the driver's templates are precompiled once.

mod array_views;
mod builds;
mod driver;
mod outline;
mod starter;

use super::native::{self, Dialect};
use super::{Language, Outline, Profile, Recipe, Request, Toolchain, scan, site_classes};
use crate::error::Error;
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
            aliases: &[],
            extensions: &["cpp", "cc", "cxx", "c++", "C"],
            commands: &["g++-16", "g++-15", "g++-14", "g++", "g++-13", "clang++"],
            flags: &["-O2"],
            install: "g++ 14 or later, or Clang 18 or later",
            out_of_memory: &["std::bad_alloc"],
            is_dynamic: false,
            lists_sources: true,
            takes_tables: false,
            keywords: "auto break case char const continue default do double else enum extern float \
                for goto if inline int long register restrict return short signed sizeof \
                static struct switch typedef union unsigned void volatile while bool true \
                false alignas alignof and asm catch class compl concept constexpr decltype \
                delete explicit export friend mutable namespace new noexcept not nullptr \
                operator or private protected public requires template this throw try typeid \
                typename using virtual xor",
            definition: r"^(class \w+[\s\S]*\bpublic:|[\w<>& ]+[ &]solution\([^*\[\n]*\n)",
            program: starter::PROGRAM,
        }
    }

    fn probe(&self, command: &Path) -> Result<Toolchain, String> {
        native::probe(command, &DIALECT)
    }

    fn outline(&self, code: &str) -> Outline {
        site_classes::declare_nodes(outline::read(code), code)
    }

    fn lacks(&self, code: &str, toolchain: &Toolchain) -> Option<Error> {
        let is_too_old = toolchain.is_older_than(if native::is_gcc(toolchain) { 14 } else { 18 });
        let masked = is_too_old.then(|| native::Source::read(code).masked)?;
        let is_parameter = |start: &usize| {
            masked[..*start].trim_end().ends_with('(')
                && matches!(scan::first_identifier(&masked[start + 4..]), "auto" | "const")
        };
        scan::find_word(&masked, "this").find(is_parameter)?;
        let (version, install) = (&toolchain.version, self.profile().install);
        let lack = format!("it uses C++23's `this auto`, which {version} lacks");
        Some(Error::input(lack, format!("install {install}")))
    }

    fn excuse(&self, refusal: &str, toolchain: &Toolchain) -> Option<Error> {
        // Errors after such a fault may only follow from it.
        let before_errors = refusal.split(": error: ").next()?;
        let signs = ["sorry, unimplemented: ", "internal compiler error: "];
        signs.iter().find(|sign| before_errors.contains(*sign))?;
        let version = &toolchain.version;
        let lack = format!("{version} cannot compile it");
        Some(Error::input(lack, "name Clang 18 or later in judge.toml"))
    }

    fn recipe(&self, request: &Request) -> Result<Recipe, String> {
        builds::recipe(request)
    }

    fn tidy(&self, messages: String) -> String {
        native::tidy(messages, &DIALECT.code_file())
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::write(signature)
    }
}
