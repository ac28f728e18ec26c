//! Finds GCC or Clang, and writes their commands.

use crate::language::toolchain::ask;
use crate::language::{Build, Recipe, Request, Toolchain, words};
use std::path::Path;

/// `standards` are the `-std` values to try, the best first.
pub fn probe(command: &Path, language: &str, standards: &[&str]) -> Result<Toolchain, String> {
    let mut toolchain = Toolchain::installed(command, &ask(command, &["--version"])?);
    let mut flags = standards.iter().map(|standard| format!("-std={standard}"));
    let standard = flags.find(|flag| ask(command, &[flag, "-x", language, "-E", "-"]).is_ok());
    let standard =
        standard.ok_or_else(|| format!("{} does not compile {language}", command.display()))?;
    toolchain.facts.insert("standard".into(), standard);
    Ok(toolchain)
}

pub fn program(request: &Request, file: &str) -> Recipe {
    let toolchain = request.toolchain;
    let mut compile =
        words([&toolchain.program, &toolchain.facts["standard"], "-w", file, "-o", "solution"]);
    compile.extend_from_slice(request.flags);
    compile.extend(words(["-lm", "-pthread"]));
    Recipe {
        build: Build {
            files: vec![(file.into(), request.code.into())],
            steps: vec![compile],
            ..Build::default()
        },
        code_file: file.into(),
        run: words(["{build}/solution"]),
        ..Recipe::default()
    }
}
