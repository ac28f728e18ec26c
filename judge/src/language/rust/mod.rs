//! Rust. Every solution is linked with the runtime, which is built once from embedded source.

mod driver;
mod outline;
mod starter;

use super::toolchain::{ask, installation, which};
use super::{Build, Language, Outline, Profile, Recipe, Request, Target, Toolchain, words};
use crate::problem::Signature;
use include_dir::{Dir, include_dir};
use std::path::{Path, PathBuf};

static RUNTIME: [(&str, Dir); 3] = [
    ("runtimes/rust", include_dir!("$CARGO_MANIFEST_DIR/runtimes/rust")),
    ("src/notation", include_dir!("$CARGO_MANIFEST_DIR/src/notation")),
    ("src/value", include_dir!("$CARGO_MANIFEST_DIR/src/value")),
];
const CODE_FILE: &str = "solution.rs";

pub struct Rust;

impl Language for Rust {
    fn profile(&self) -> &'static Profile {
        &Profile {
            name: "rust",
            extensions: &["rs"],
            commands: &["rustc"],
            flags: &["-O"],
            install: "Rust 1.70 or later, with rustup or your system's packages",
            out_of_memory: &["memory allocation of "],
        }
    }

    fn probe(&self, command: &Path) -> Result<Toolchain, String> {
        let sysroot = PathBuf::from(ask(command, &["--print", "sysroot"])?);
        let program =
            Some(sysroot.join("bin/rustc")).filter(|real| real.is_file()).unwrap_or(command.into());
        let mut toolchain = Toolchain::installed(&program, &ask(&program, &["--version"])?);
        toolchain.readable.push(sysroot);
        // The system's linker goes with the system's C library, which the sandbox always has.
        let linker = which("/usr/bin/cc")
            .or_else(|| which("cc"))
            .ok_or("Rust's linker, `cc`, was not found")?;
        toolchain.readable.extend(installation(&linker));
        toolchain.facts.insert("linker".into(), linker.display().to_string());
        Ok(toolchain)
    }

    fn outline(&self, code: &str) -> Outline {
        outline::read(code)
    }

    fn recipe(&self, request: &Request) -> Result<Recipe, String> {
        let rustc = request.toolchain.program.as_str();
        let sources = RUNTIME.iter().flat_map(|(folder, files)| {
            files.files().map(move |file| {
                (format!("{folder}/{}", file.path().display()), file.contents().to_vec())
            })
        });
        let runtime = [
            rustc,
            "--edition=2021",
            "-O",
            "--crate-type=rlib",
            "--crate-name=judge_runtime",
            "-Awarnings",
        ];
        let runtime = words(runtime.into_iter().chain(["runtimes/rust/lib.rs"]));

        let code = match request.target {
            Target::Program => request.code.to_owned(),
            _ => driver::wrap(request)?,
        };
        let mut compile = words([
            rustc,
            CODE_FILE,
            "-o",
            "solution",
            "-Awarnings",
            "-Cstrip=debuginfo",
            "--color=never",
        ]);
        compile.extend(words(["--extern", "judge_runtime={support}/libjudge_runtime.rlib"]));
        compile.push(format!("-Clinker={}", request.toolchain.facts["linker"]));
        if !request.flags.iter().any(|flag| flag.starts_with("--edition")) {
            compile.push("--edition=2021".into());
        }
        compile.extend_from_slice(request.flags);
        Ok(Recipe {
            support: Some(Build {
                files: sources.collect(),
                steps: vec![runtime],
                ..Build::default()
            }),
            build: Build {
                files: vec![(CODE_FILE.into(), code.into())],
                steps: vec![compile],
                ..Build::default()
            },
            code_file: CODE_FILE.into(),
            run: words(["{build}/solution"]),
            ..Recipe::default()
        })
    }

    fn tidy(&self, messages: String) -> String {
        let is_noise = |line: &&str| {
            [
                "note: run with `RUST_BACKTRACE",
                "For more information about",
                "Some errors have detailed",
            ]
            .iter()
            .any(|start| line.starts_with(start))
        };
        messages.split_inclusive('\n').filter(|line| !is_noise(line)).collect()
    }

    fn starter(&self, signature: Option<&Signature>) -> String {
        starter::write(signature)
    }
}
