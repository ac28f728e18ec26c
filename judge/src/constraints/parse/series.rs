//! Phrases about a design problem's calls in turn: `id never repeats in add`, `key comes from put`.

use super::parser::{Parsed, Parser};
use crate::constraints::path::Path;
use crate::constraints::rule::{Series, Test};
use crate::error::suggest;
use crate::notation::Error;

impl Parser<'_, '_> {
    pub(super) fn series(&mut self, arguments: &[Path]) -> Parsed<Option<Vec<Test>>> {
        let (start, scope) = (self.offset(), self.shared.scope);
        let name = |method: usize| scope.methods[method].0.clone();
        let series = match () {
            () if self.words("never repeats") => Series::New,
            () if arguments.len() > 1 => return Ok(None),
            () if self.words("never falls") => Series::Rising { strictly: false },
            () if self.words("always rises") => Series::Rising { strictly: true },
            () if self.words("comes from") => {
                Series::Given { by: name(self.method()?), is_taken: false }
            }
            () if self.words("is taken from") => {
                Series::Given { by: name(self.method()?), is_taken: true }
            }
            () => return Ok(None),
        };
        let is_argument =
            |path: &Path| path.indices.is_empty() && scope.data().contains(&path.parameter);
        if !scope.is_design() || !arguments.iter().all(is_argument) {
            let message = "this phrase is about a parameter of a design problem's methods";
            return Err(Error::new(
                start,
                message,
                "for a list, write `is distinct` or `is sorted`",
            ));
        }
        let methods = match (self.words("in"), &series) {
            (true, _) => self.methods()?.into_iter().map(name).collect(),
            (false, Series::Given { .. }) => return Err(self.expected("`in` and the methods")),
            (false, _) => Vec::new(),
        };
        Ok(Some(vec![Test::Across { arguments: arguments.to_vec(), series, methods }]))
    }

    fn method(&mut self) -> Parsed<usize> {
        let (start, methods) = (self.offset(), &self.shared.scope.methods);
        let name = self.name().ok_or_else(|| self.expected("a method"))?;
        methods.iter().position(|(own, _)| own == name).ok_or_else(|| {
            let remedy = suggest(name, methods.iter().map(|(own, _)| own.as_str()));
            Error::new(start, format!("`{name}` is not among `methods`"), remedy)
        })
    }

    /// One or more, joined by commas.
    pub(super) fn methods(&mut self) -> Parsed<Vec<usize>> {
        let mut methods = vec![self.method()?];
        while self.eat(",") {
            methods.push(self.method()?);
        }
        Ok(methods)
    }
}
