//! Everything that a problem offers for making its inputs.

use super::calls::{Space, is_opaque};
use super::input::Input;
use crate::error::{Error, Result};
use crate::grade::{Grader, Tool};
use crate::problem::Problem;
use crate::text::{Content, Reveal};

/// A larger example is too slow to mutate.
const LARGEST_EXAMPLE: u64 = 1 << 20;

pub struct Kit {
    pub problem: Problem,
    /// The visible cases' inputs. A hidden case would show through what is made from it.
    pub(super) examples: Vec<Input>,
    /// A function problem has one.
    pub(super) space: Option<Space>,
    pub(super) validator: Option<Tool>,
    pub(super) generator: Option<Tool>,
}

impl Kit {
    /// The problem's cases must be loaded.
    pub fn new(grader: &Grader, problem: &Problem) -> Result<Kit> {
        if problem.interactor().is_some() {
            let message =
                format!("`{}` is interactive, so no inputs can be made for it", problem.name);
            return Err(Error::input(message, "write its cases by hand").in_file(&problem.folder));
        }
        let mut values = problem.signature().into_iter().flat_map(|own| &own.parameters);
        if let (Some(value), None) = (values.find(|own| is_opaque(&own.kind)), &problem.generator) {
            let message = format!("the judge cannot make a legal `{}` by itself", value.kind);
            let remedy = "name a `generator` in problem.toml, or write the cases by hand";
            return Err(Error::input(message, remedy).in_file(&problem.folder));
        }
        let mut examples = Vec::new();
        for input in problem.cases.iter().filter_map(|case| case.input.shown(Reveal::NO)) {
            let text = read(input).map_err(|error| Error::file(&problem.folder, error))?;
            examples.extend(text.and_then(|text| Input::read(problem, text).ok()));
        }
        let arguments: Vec<_> = examples.iter().map(|input| input.arguments.clone()).collect();
        let space = problem.signature().map(|signature| Space::new(problem, signature, &arguments));
        let kit = Kit {
            problem: problem.clone(),
            examples,
            space,
            validator: Tool::build(grader, problem.validator.as_deref())?,
            generator: Tool::build(grader, problem.generator.as_deref())?,
        };
        if kit.examples.is_empty() && kit.generator.is_none() && !kit.can_invent() {
            let message = format!("`{}` has nothing to make inputs from", problem.name);
            let remedy = "add a visible case, or `constraints` or a `generator` to problem.toml";
            return Err(Error::input(message, remedy).in_file(&problem.folder));
        }
        Ok(kit)
    }

    /// Whether the constraints alone can make an input.
    pub(super) fn can_invent(&self) -> bool {
        !self.problem.constraints.is_empty() && self.space.as_ref().is_some_and(Space::can_invent)
    }

    /// Whether a changed input can be trusted. A generator may keep promises that no constraint
    /// states, and only a validator can tell whether a change has broken one.
    pub(super) fn can_change(&self) -> bool {
        self.generator.is_none() || self.validator.is_some()
    }

    pub fn knows_legality(&self) -> bool {
        self.can_invent() || self.validator.is_some() || self.generator.is_some()
    }

    /// For when every attempt at an input has failed.
    pub fn barren(&self) -> Error {
        let remedy = "see with `judge check` that the constraints and the validator accept the \
            examples; if so, they are too narrow to meet by chance, and need a `generator`";
        let message = format!("no legal input of `{}` could be made", self.problem.name);
        Error::input(message, remedy).in_file(&self.problem.folder.join("problem.toml"))
    }
}

fn read(input: &Content) -> std::io::Result<Option<String>> {
    let blob = input.open()?;
    let bytes = (blob.len() <= LARGEST_EXAMPLE).then(|| blob.slice(0, u64::MAX)).transpose()?;
    Ok(bytes.and_then(|bytes| String::from_utf8(bytes).ok()))
}
