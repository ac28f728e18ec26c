//! C, as whole programs.

use super::{Language, Outline, Profile, Recipe, Request, Toolchain, native};
use crate::problem::Signature;
use std::path::Path;

pub struct C;

impl Language for C {
    fn profile(&self) -> &'static Profile {
        &Profile {
            name: "c",
            extensions: &["c"],
            commands: &["gcc", "clang", "cc"],
            flags: &["-O2"],
            install: "GCC or Clang",
            out_of_memory: &[],
        }
    }

    fn probe(&self, command: &Path) -> Result<Toolchain, String> {
        native::probe(command, "c", &["gnu17", "gnu11"])
    }

    fn outline(&self, _: &str) -> Outline {
        Outline { is_program: true, ..Outline::default() }
    }

    fn recipe(&self, request: &Request) -> Result<Recipe, String> {
        Ok(native::program(request, "solution.c"))
    }

    fn starter(&self, _: Option<&Signature>) -> String {
        "int main() {\n}\n".to_owned()
    }
}
