//! The keys of `problem.toml` that say which inputs are legal.

use super::definition::Problem;
use super::input_format::InputFormat;
use super::placed::{Placed, inside, refuse};
use crate::constraints::{Constraints, Unreadable};
use crate::error::Error;
use std::path::PathBuf;
use toml::Spanned;

pub type Lines = Option<Spanned<Vec<Spanned<String>>>>;

pub struct InputKeys<'a> {
    pub text: &'a str,
    pub format: &'a Lines,
    pub constraints: &'a Lines,
    pub assumed: &'a Lines,
    /// The validator, the predicate and the generator.
    pub programs: [&'a Option<Spanned<String>>; 3],
}

fn entries(lines: &Lines) -> &[Spanned<String>] {
    lines.as_ref().map_or(&[], |lines| lines.get_ref())
}

impl InputKeys<'_> {
    pub fn apply(&self, problem: &mut Problem) -> Result<(), Placed> {
        let [validator, predicate, generator] =
            self.programs.map(|name| name.as_ref().map(|name| program(problem, name)).transpose());
        (problem.validator, problem.predicate, problem.generator) =
            (validator?, predicate?, generator?);
        problem.input_format = self.format(problem)?;
        problem.unchecked = self.unchecked();

        let (declared, assumed) = (entries(self.constraints), entries(self.assumed));
        let Some(fields) = problem.fields() else {
            let remedy = "add one, or describe a stdin/stdout problem's lines in `input-format`";
            return match (declared.iter().chain(assumed).next(), self.programs[1]) {
                (Some(first), _) => refuse(first, "`constraints` need a signature", remedy),
                (None, Some(name)) => refuse(name, "a `predicate` needs a signature", remedy),
                (None, None) => Ok(()),
            };
        };
        let texts =
            |lines: &[Spanned<String>]| Vec::from_iter(lines.iter().map(|it| it.get_ref().clone()));
        let placed = |Unreadable { statement, error }| {
            inside(self.text, &[declared, assumed].concat()[statement], error)
        };
        problem.constraints = Constraints::parse(&texts(declared), &fields).map_err(placed)?;
        if !assumed.is_empty() {
            problem.constraints.extended(&texts(assumed)).map_err(placed)?;
        }
        problem.assumed = self.assumed.as_ref().map(|_| texts(assumed));
        Ok(())
    }

    fn format(&self, problem: &Problem) -> Result<Option<InputFormat>, Placed> {
        let Some(first) = entries(self.format).first() else { return Ok(None) };
        if problem.signature().is_some() {
            return refuse(
                first,
                "a function's input has the format of its signature",
                "remove `input-format`",
            );
        }
        let mut format = InputFormat::default();
        for line in entries(self.format) {
            format.add_line(line.get_ref()).map_err(|error| inside(self.text, line, error))?;
        }
        Ok(Some(format))
    }

    /// The comments among the constraints that start with TODO.
    fn unchecked(&self) -> Vec<String> {
        let Some(array) = self.constraints else { return Vec::new() };
        let spans = array.get_ref().iter().map(Spanned::span);
        let starts = [array.span().start].into_iter().chain(spans.clone().map(|span| span.end));
        let ends = spans.map(|span| span.start).chain([array.span().end]);
        let lines = starts.zip(ends).flat_map(|(start, end)| self.text[start..end].lines());
        let marked = lines.filter_map(|line| pattern!(r"^[^#]*#\s*TODO\b:?(.*)").captures(line));
        marked.map(|found| found[1].trim().to_owned()).filter(|line| !line.is_empty()).collect()
    }
}

fn program(problem: &Problem, name: &Spanned<String>) -> Result<PathBuf, Placed> {
    let path = problem.folder.join(name.get_ref());
    let message = format!("there is no file `{}`", name.get_ref());
    let missing = Error::input(message, "name a program beside problem.toml");
    if path.is_file() { Ok(path) } else { Err((name.span().start, missing)) }
}
