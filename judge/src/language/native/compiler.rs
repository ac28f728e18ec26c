//! Finds GCC or Clang, and writes their commands.

use crate::language::build::Build;
use crate::language::interface::{Recipe, Request, words};
use crate::language::toolchain::{Toolchain, ask, installation, which};
use crate::linked::Class;
use include_dir::{Dir, include_dir};
use std::path::Path;

static SHARED: Dir = include_dir!("$CARGO_MANIFEST_DIR/runtimes/native");

/// What differs between C and C++.
pub struct Dialect {
    /// As `-x` names it.
    pub language: &'static str,
    /// The `-std` values to try, the best first.
    pub standards: &'static [&'static str],
    /// The name of its runtime's folder, which is also its sources' extension.
    pub folder: &'static str,
    pub header: &'static str,
    pub runtime: &'static Dir<'static>,
    /// What its code is always compiled with.
    pub options: &'static [&'static str],
    /// A class of nodes, as the site defines it.
    pub define: fn(&Class) -> String,
}

impl Dialect {
    pub fn is_c(&self) -> bool {
        self.language == "c"
    }

    pub fn code_file(&self) -> String {
        format!("solution.{}", self.folder)
    }
}

pub fn probe(command: &Path, dialect: &Dialect) -> Result<Toolchain, String> {
    let mut toolchain = Toolchain::installed(command, &ask(command, &["--version"])?);
    let language = dialect.language;
    let mut flags = dialect.standards.iter().map(|standard| format!("-std={standard}"));
    let accepted = flags.find_map(|flag| {
        Some((ask(command, &[&flag, "-x", language, "-dM", "-E", "-"]).ok()?, flag))
    });
    let (macros, standard) =
        accepted.ok_or_else(|| format!("{} does not compile {language}", command.display()))?;
    let value = |name| macros.lines().find_map(|line| line.strip_prefix(name));
    let release = value("#define __clang_major__ ").or_else(|| value("#define __GNUC__ "));
    toolchain.facts.extend(release.map(|release| (Toolchain::RELEASE.into(), release.into())));
    toolchain.facts.insert("standard".into(), standard);
    let addr2line = ask(command, &["-print-prog-name=addr2line"]).ok().and_then(|own| which(&own));
    if let Some(addr2line) = addr2line {
        toolchain.readable.extend(installation(&addr2line));
        toolchain.facts.insert("addr2line".into(), addr2line.display().to_string());
    }
    Ok(toolchain)
}

pub fn is_gcc(toolchain: &Toolchain) -> bool {
    !toolchain.version.contains("clang")
}

pub struct Compiler<'a> {
    pub request: &'a Request<'a>,
    pub dialect: &'a Dialect,
}

impl Compiler<'_> {
    /// A precompiled header is used only with the options that made it, so all share these.
    pub fn command<'a>(&self, arguments: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        let Toolchain { program, facts, .. } = self.request.toolchain;
        let mut command = words([program, &facts["standard"], "-w", "-g1", "-pthread"]);
        command.extend(words(self.dialect.options.iter().copied()));
        command.extend_from_slice(self.request.flags);
        command.extend(words(arguments));
        command
    }

    /// The files of the runtime, and steps that compile each of its sources.
    pub fn support(&self) -> Build {
        let mut build = Build::default();
        let Toolchain { program, facts, .. } = self.request.toolchain;
        let mut shared = words([program, "-O2", "-c"]);
        shared.extend(facts.get("addr2line").map(|path| format!("-DJUDGE_ADDR2LINE={path:?}")));
        let mut own = self.command(["-c"]);
        let Dialect { folder, runtime, language, .. } = *self.dialect;
        let parts = [("native", &SHARED, "c", &mut shared), (folder, runtime, language, &mut own)];
        for (folder, runtime, language, command) in parts {
            for file in runtime.files() {
                let path = format!("{folder}/{}", file.path().display());
                if self.is_source(file.path()) {
                    // g++ forgets a `-x` after one `.c` file.
                    command.extend(words(["-x", language, &path]));
                }
                build.files.push((path, file.contents().to_vec()));
            }
        }
        build.steps = vec![shared, own];
        build
    }

    fn is_source(&self, path: &Path) -> bool {
        path.extension()
            .is_some_and(|extension| extension == "c" || extension == self.dialect.folder)
    }

    pub fn program(&self, options: &[&str]) -> Build {
        let file = self.dialect.code_file();
        let rest =
            ["-pipe", "-o", "solution", &file, "{support}/crash.o", "{support}/flush.o", "-lm"];
        // Sites that run whole programs define this, and code opens its local files without it.
        let options = ["-DONLINE_JUDGE"].iter().chain(options);
        let steps = vec![self.command(options.copied().chain(rest))];
        Build { files: vec![(file, self.request.code.into())], steps, ..Build::default() }
    }

    /// `whole` holds the user's code under a `#line`, so messages quote their own file.
    pub fn called(&self, whole: String, options: &[&str]) -> Build {
        let file = format!("whole.{}", self.dialect.folder);
        let rest = ["-pipe", "-idirafter", "{support}", "-c", &file];
        let compile = self.command(options.iter().copied().chain(rest));

        let sources = SHARED.files().chain(self.dialect.runtime.files()).map(|file| file.path());
        let objects = sources.filter(|path| self.is_source(path));
        let mut link = words([self.request.toolchain.program.as_str(), "-o", "solution"]);
        link.extend(
            objects.map(|path| format!("{{support}}/{}", path.with_extension("o").display())),
        );
        link.extend(words(["whole.o", "-pthread"]));
        link.extend_from_slice(self.request.flags);
        link.push("-lm".into());
        Build {
            files: vec![(self.dialect.code_file(), self.request.code.into()), (file, whole.into())],
            steps: vec![compile, link],
            ..Build::default()
        }
    }

    /// The first of `builds` that succeeds is the one that runs.
    pub fn recipe(&self, support: Build, builds: impl IntoIterator<Item = Build>) -> Recipe {
        let mut builds = builds.into_iter();
        Recipe {
            support: Some(support),
            build: builds.next().unwrap_or_default(),
            fallbacks: builds.collect(),
            code_file: self.dialect.code_file(),
            run: words(["{build}/solution"]),
            ..Recipe::default()
        }
    }
}
