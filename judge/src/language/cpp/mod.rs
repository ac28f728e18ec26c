//! C++, as whole programs.

use super::{Language, Outline, Profile, Recipe, Request, Toolchain, native};
use crate::problem::Signature;
use std::path::Path;

pub struct Cpp;

impl Language for Cpp {
    fn profile(&self) -> &'static Profile {
        &Profile {
            name: "cpp",
            extensions: &["cpp", "cc", "cxx"],
            commands: &["g++-15", "g++-14", "g++", "clang++"],
            flags: &["-O2"],
            install: "g++ 14 or later, or Clang 18 or later",
            out_of_memory: &["std::bad_alloc"],
        }
    }

    fn probe(&self, command: &Path) -> Result<Toolchain, String> {
        native::probe(command, "c++", &["gnu++26", "gnu++23", "gnu++20", "gnu++17"])
    }

    fn outline(&self, _: &str) -> Outline {
        Outline { is_program: true, ..Outline::default() }
    }

    fn recipe(&self, request: &Request) -> Result<Recipe, String> {
        Ok(native::program(request, "solution.cpp"))
    }

    fn starter(&self, _: Option<&Signature>) -> String {
        "int main() {\n}\n".to_owned()
    }
}
