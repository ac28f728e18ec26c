//! From a solution to a program that is ready to run.

use super::build::{Builder, Failure, fill_in};
use super::built_in::BUILT_IN;
use super::code::{marked_region, text_of};
use super::config::{self, Settings};
use super::contract::Contract;
use super::entry::Target;
use super::interface::{Language, Recipe, Request, words};
use super::toolchain::{Toolchain, remembered, which};
use super::{companions, crash, custom, entry, executable};
use crate::cache::Cache;
use crate::error::Error;
use crate::host::Host;
use crate::problem::{Convention, Problem, Signature, Solution, Style};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const MAX_CODE_BYTES: usize = 16 << 20;

/// The built-in languages and the workspace's own. Each toolchain is looked for once.
#[derive(Clone)]
pub struct Languages {
    pub(super) known: Vec<Known>,
    cache: Cache,
}

#[derive(Clone)]
pub struct Known {
    pub name: String,
    pub built_in: Option<&'static dyn Language>,
    pub(super) settings: Settings,
    workspace: PathBuf,
    toolchain: OnceLock<Result<Toolchain, Error>>,
}

/// A built solution.
pub struct Program {
    pub command: Vec<String>,
    /// Runs cases in place of `command`, where the system allows it.
    pub fork_server: Option<Vec<String>>,
    pub environment: Vec<(String, String)>,
    pub readable: Vec<PathBuf>,
    /// With one, a driver calls it, and reports the answer on the channel.
    pub contract: Option<Contract>,
    pub time_multiplier: f64,
    pub checker: Option<Box<BuiltReferee>>,
    pub interactor: Option<Box<BuiltReferee>>,
    language: Option<&'static dyn Language>,
    /// The names that messages give the user's code, longest first, and the one to show.
    aliases: [String; 2],
    file_name: String,
}

pub struct BuiltReferee {
    pub program: Program,
    pub convention: Convention,
    /// The referee's own limits and, for a function, its signature.
    pub problem: Problem,
}

/// Why a solution cannot run.
pub enum Unready {
    /// The solution's fault.
    Rejected(String),
    /// This machine lacks what it takes, or the file cannot be read.
    Unavailable(Error),
    /// The judge's fault.
    Broken(String),
}

impl Known {
    /// The usual one first.
    pub fn extensions(&self) -> impl Iterator<Item = &str> {
        let own = self.built_in.map_or(&[][..], |language| language.profile().extensions);
        own.iter().copied().chain(self.settings.extensions.iter().map(String::as_str))
    }

    /// The error says what to install.
    pub fn find_toolchain(&self, cache: &Cache, afresh: bool) -> Result<Toolchain, Error> {
        let mut toolchain = match self.built_in {
            Some(language) => self.probe(language, cache, afresh),
            None => custom::toolchain(&self.settings),
        }?;
        if let Some(language) = self.built_in {
            language.find_libraries(&self.workspace, &mut toolchain);
        }
        toolchain.readable.extend(self.settings.readable.iter().cloned());
        Ok(toolchain)
    }

    fn probe(
        &self,
        language: &dyn Language,
        cache: &Cache,
        afresh: bool,
    ) -> Result<Toolchain, Error> {
        let chosen = self.settings.compiler.as_deref();
        let commands =
            if chosen.is_some() { chosen.as_slice() } else { language.profile().commands };
        let mut failure = format!("`{}` was not found", commands.last().unwrap_or(&""));
        for command in commands.iter().filter_map(|command| which(command)) {
            match remembered(cache, &self.name, &command, afresh, || language.probe(&command)) {
                Ok(toolchain) => return Ok(toolchain),
                Err(error) => failure = error,
            }
        }
        let or_mend = if chosen.is_some() { ", or mend `compiler` in judge.toml" } else { "" };
        Err(Error::input(failure, format!("install {}{or_mend}", language.profile().install)))
    }
}

impl Languages {
    /// Reads the `judge.toml` in a workspace's root, if it has one.
    pub fn load(root: &Path, cache: &Cache) -> Result<Languages, Error> {
        let mut settings: BTreeMap<String, Settings> = config::load(root)?;
        let known = |name, built_in, settings| Known {
            name,
            built_in,
            settings,
            workspace: root.to_owned(),
            toolchain: OnceLock::new(),
        };
        let built_in = BUILT_IN.iter().map(|language| {
            let name = language.profile().name;
            known(name.to_owned(), Some(*language), settings.remove(name).unwrap_or_default())
        });
        let mut all: Vec<Known> = built_in.collect();
        all.extend(settings.into_iter().map(|(name, settings)| known(name, None, settings)));
        Ok(Languages { known: all, cache: cache.clone() })
    }

    pub fn all(&self) -> &[Known] {
        &self.known
    }

    /// The language of a solution's extension. The workspace's own come first.
    pub fn of(&self, solution: &Solution) -> Option<&Known> {
        let extension = solution.extension()?;
        self.known.iter().rev().find(|known| known.extensions().any(|own| own == extension))
    }

    /// As reports name it.
    pub fn name_of(&self, solution: &Solution) -> String {
        let is_program = || solution.bytes().is_ok_and(|bytes| executable::is_program(&bytes));
        match self.of(solution) {
            Some(known) => known.name.clone(),
            None if solution.is_executable() || is_program() => executable::NAME.to_owned(),
            None => "unknown".to_owned(),
        }
    }

    pub fn toolchain<'a>(&self, known: &'a Known) -> Result<&'a Toolchain, Error> {
        known
            .toolchain
            .get_or_init(|| known.find_toolchain(&self.cache, false))
            .as_ref()
            .map_err(Error::clone)
    }

    pub fn prepare(
        &self,
        host: &Host,
        problem: &Problem,
        solution: &Solution,
    ) -> Result<Program, Unready> {
        let bytes = solution.bytes().map_err(Unready::Unavailable)?.into_owned();
        let Some(known) = self.of(solution) else {
            return self.prepare_executable(host, solution, bytes);
        };
        let toolchain = self.toolchain(known).map_err(Unready::Unavailable)?;
        if bytes.len() > MAX_CODE_BYTES {
            return Err(Unready::Rejected(format!(
                "the file is larger than {} MB",
                MAX_CODE_BYTES >> 20
            )));
        }
        let code = text_of(bytes);
        let (recipe, contract) = match known.built_in {
            Some(language) => {
                write_recipe(language, &known.settings, toolchain, problem, solution, code)?
            }
            None => {
                (custom::recipe(&known.settings, toolchain, &solution.file_name, code.into()), None)
            }
        };
        let program = build(host, toolchain, recipe, known.built_in, solution)?;
        Ok(Program {
            contract,
            time_multiplier: known.settings.time_multiplier.unwrap_or(1.0),
            ..program
        })
    }

    fn prepare_executable(
        &self,
        host: &Host,
        solution: &Solution,
        bytes: Vec<u8>,
    ) -> Result<Program, Unready> {
        if !executable::is_program(&bytes) {
            let extensions: Vec<&str> =
                self.known.iter().filter_map(|known| known.extensions().next()).collect();
            let known = extensions.join(", .");
            let lack = format!("this is neither an executable nor in a known language (.{known})");
            return Err(Unready::Unavailable(Error::input(lack, "add its language to judge.toml")));
        }
        let mut interpreter = executable::interpreter(&bytes).unwrap_or_default();
        let mut toolchain = Toolchain::default();
        if let Some(program) = interpreter.first_mut() {
            // `python3` may be a shim, which works only outside the sandbox.
            let runs = |known: &&Known| {
                known
                    .built_in
                    .is_some_and(|language| language.profile().commands.contains(&program.as_str()))
            };
            let found = match self.known.iter().find(runs) {
                Some(known) => self.toolchain(known).cloned(),
                None => executable::toolchain(program),
            };
            toolchain = found.map_err(Unready::Unavailable)?;
            program.clone_from(&toolchain.program);
        }
        build(host, &toolchain, executable::recipe(bytes, interpreter), None, solution)
    }
}

fn write_recipe(
    language: &dyn Language,
    settings: &Settings,
    toolchain: &Toolchain,
    problem: &Problem,
    solution: &Solution,
    code: String,
) -> Result<(Recipe, Option<Contract>), Unready> {
    let is_submitted =
        problem.signature().is_some() && solution.calling.style != Some(Style::Program);
    let code = if is_submitted { marked_region(code) } else { code };
    if let Some(lack) = language.lacks(&code, toolchain) {
        return Err(Unready::Unavailable(lack));
    }
    let outline = language.outline(&code);
    let called = problem.signature().map(Signature::called);
    let target = entry::choose_target(&code, &outline, called.as_ref(), &solution.calling);
    let obstacle = problem.signature().and_then(|own| Contract::obstacle(own, language.profile()));
    if let Some(reason) = obstacle.filter(|_| !matches!(target, Ok(Target::Program))) {
        return Err(Unready::Unavailable(reason));
    }
    let target = target.map_err(Unready::Rejected)?;
    let called = called.as_ref().filter(|_| !matches!(target, Target::Program));
    let contract = called.map(|own| Contract::new(own, target, &outline, language.profile()));
    let contract = contract.transpose().map_err(Unready::Rejected)?;
    let target = contract.as_ref().map_or(target, |own| target.with_signature(&own.called));
    let default_flags = || words(language.profile().flags.iter().copied());
    let request = Request {
        code: &code,
        outline: &outline,
        target,
        contract: contract.as_ref(),
        grid: solution.calling.grid,
        toolchain,
        flags: &settings.flags.as_ref().map_or_else(default_flags, config::Words::to_vec),
        memory_limit: problem.limits.memory,
    };
    let recipe = language.recipe(&request).map_err(Unready::Rejected)?;
    Ok((recipe, contract))
}

fn build(
    host: &Host,
    toolchain: &Toolchain,
    mut recipe: Recipe,
    language: Option<&'static dyn Language>,
    solution: &Solution,
) -> Result<Program, Unready> {
    companions::add(&mut recipe, solution, language).map_err(Unready::Unavailable)?;
    let builder = Builder { host, toolchain, support: None };
    let support = recipe.support.as_ref().map(|support| builder.build_shared(support)).transpose();
    let support = support.map_err(|failure| match failure {
        Failure::Refused(messages) | Failure::Stopped(messages) => Unready::Broken(format!(
            "the judge's runtime does not build with {}; check judge.toml and `judge doctor`\n{messages}",
            toolchain.version
        )),
        Failure::Broken(error) => Unready::Broken(error.to_string()),
    })?;
    let mut program = Program {
        fork_server: None,
        checker: None,
        interactor: None,
        command: Vec::new(),
        environment: Vec::new(),
        readable: toolchain.readable.clone(),
        contract: None,
        time_multiplier: 1.0,
        language,
        aliases: [format!("./{}", recipe.code_file), recipe.code_file.clone()],
        file_name: solution.file_name.clone(),
    };
    let builds: Vec<_> = [&recipe.build].into_iter().chain(&recipe.fallbacks).collect();
    let builder = Builder { support: support.as_deref(), ..builder };
    let built = builder.build_first(&builds, |messages| program.tidy(messages));
    let folder = built.map_err(|failure| match failure {
        Failure::Refused(messages) | Failure::Stopped(messages) => language
            .and_then(|language| language.excuse(&messages, toolchain))
            .map_or(Unready::Rejected(messages), Unready::Unavailable),
        Failure::Broken(error) => Unready::Broken(error.to_string()),
    })?;
    let fill = |text: &String| fill_in(text, support.as_deref(), &folder);
    program.command = recipe.run.iter().map(fill).collect();
    let fork_server = recipe.warm.filter(|_| crate::sandbox::CAN_FORK_WARM);
    program.fork_server = fork_server.map(|command| command.iter().map(fill).collect());
    program.environment =
        recipe.environment.iter().map(|(name, value)| (name.clone(), fill(value))).collect();
    program.aliases[0] = folder.join(&recipe.code_file).display().to_string();
    program.readable.extend(support.iter().chain([&folder]).cloned());
    Ok(program)
}

impl Program {
    pub(super) fn with_referees(
        self,
        checker: Option<Box<BuiltReferee>>,
        interactor: Option<Box<BuiltReferee>>,
    ) -> Program {
        Program { checker, interactor, ..self }
    }

    /// A compiler's messages or a stack trace, in terms of the user's own file.
    pub fn tidy(&self, messages: String) -> String {
        if messages.is_empty() {
            return messages;
        }
        let messages = match self.language {
            Some(language) => language.tidy(messages),
            None => messages,
        };
        let [long, short] = &self.aliases;
        messages.replace(long, short).replace(short, &self.file_name)
    }

    pub fn says_out_of_memory(&self, errors: &str) -> bool {
        let mut signs = self.languages().iter().flat_map(|own| own.profile().out_of_memory);
        signs.any(|sign| errors.contains(sign))
    }

    /// Makes an uncaught error end it otherwise than with exit code 1 or 2, where that can be done.
    pub(super) fn mark_crashes(&mut self) {
        let variables = self.languages().iter().filter_map(|own| own.crash_marks().variable);
        let variables: Vec<_> =
            variables.map(|(name, value)| (name.into(), value.into())).collect();
        self.environment.extend(variables);
        if let Some(launcher) = self.language.and_then(|own| own.crash_marks().launcher) {
            self.command.insert(self.command.len() - 1, launcher.to_owned());
        }
    }

    /// Whether its interpreter reports an uncaught error, where `mark_crashes` could do nothing.
    pub fn says_it_crashed(&self, errors: &str) -> bool {
        let signs = BUILT_IN.iter().filter_map(|own| own.crash_marks().sign);
        self.language.is_none() && crash::shows_in(errors, &self.aliases[0], signs)
    }

    /// An executable may have been written in any language.
    fn languages(&self) -> &[&'static dyn Language] {
        if self.language.is_some() { self.language.as_slice() } else { BUILT_IN }
    }
}
