//! The ways to name a part of the input: `nums[i]`, `len(s)`, `grid[0].length`, `Node.val`.

use super::super::path::{Index, MAX_VARIABLES, Path};
use super::parser::{Parsed, Parser};
use crate::constraints::expr::{Expr, Measure, Term};
use crate::constraints::number::Number;
use crate::error::suggest;
use crate::notation::Error;
use crate::value::Type;

/// A path as it was written.
#[derive(Clone)]
pub struct Place {
    pub path: Path,
    /// It went on to index the string that `path` names, as `s[i]` does.
    pub is_letter: bool,
}

pub fn is_list(kind: &Type) -> bool {
    matches!(kind, Type::Array(_) | Type::Node(_))
}

pub fn is_number(kind: &Type) -> bool {
    matches!(kind, Type::Int | Type::Long | Type::Float | Type::Any)
}

impl<'a> Parser<'a, '_> {
    pub(super) fn kind(&self, path: &Path) -> &'a Type {
        path.kind(self.scope.parameters)
    }

    pub(super) fn shown(&self, path: &Path) -> String {
        path.show(None, self.scope.parameters)
    }

    pub(super) fn parameter(&self, name: &str) -> Option<usize> {
        self.scope.parameters.iter().position(|(known, _)| known == name)
    }

    pub(super) fn alias(&self, name: &str) -> Option<Expr> {
        self.scope.aliases.iter().find(|(known, _)| known == name).map(|(_, expr)| expr.clone())
    }

    pub(super) fn unknown(&self, name: &str, offset: usize) -> Error {
        let parameters = self.scope.parameters.iter().map(|(name, _)| name.as_str());
        let nearest = suggest(name, parameters);
        let remedy =
            format!("{nearest} (a constraint such as `n == len(nums)` defines a new name)");
        Error::new(offset, format!("`{name}` is not a parameter"), remedy)
    }

    /// The parameters that are trees or linked lists.
    pub(super) fn linked_parameters(&self) -> Vec<Path> {
        let all = (0..self.scope.parameters.len()).map(Path::whole);
        all.filter(|path| matches!(self.kind(path), Type::Node(_))).collect()
    }

    /// A number that is read off the input.
    pub(super) fn quantity(&mut self) -> Parsed<Expr> {
        let start = self.offset();
        if let Some(expr) = self.attempt(|parser| parser.name().and_then(|name| parser.alias(name)))
        {
            return Ok(expr);
        }
        let is_sum = self.call("sum");
        let functions =
            [("len|length|size|nodes", Measure::Length), ("depth|height", Measure::Depth)];
        let called = functions.into_iter().find(|(names, _)| self.call(names));
        let place = self.place()?;
        let mut term = Term { measure: Measure::Value, path: place.path };
        if let Some((_, measure)) = called {
            self.require(")")?;
            term.measure = measure;
        } else if self.property("length|len|size") {
            self.eat("()");
            term.measure = Measure::Length;
        }
        if is_sum {
            self.require(")")?;
            let has_items = term.path.indices.pop_if(|last| last.variable().is_some()).is_some();
            let is_lengths = has_items && term.measure == Measure::Length;
            if term.measure != Measure::Value && !is_lengths {
                return Err(Error::new(
                    start,
                    "this cannot be summed",
                    "write `sum(len(words[i]))`",
                ));
            }
            term.measure = if is_lengths { Measure::TotalLength } else { Measure::Sum };
        }
        if place.is_letter {
            let remedy = "write `s consists of a-z`, or use a `validator` program";
            return Err(Error::new(start, "a string's letters are not numbers", remedy));
        }
        self.check_measure(&term, start).map(|()| Expr::Term(term))
    }

    fn check_measure(&self, term: &Term, start: usize) -> Parsed<()> {
        let has_length =
            |kind| is_list(kind) || matches!(kind, Type::String | Type::Char | Type::Any);
        let (kind, item) = (self.kind(&term.path), self.kind(&term.path.each()));
        let (fits, lack) = match term.measure {
            Measure::Value => (is_number(kind), "is not a number"),
            Measure::Length => (has_length(kind), "has no length"),
            Measure::Depth => (*kind == Type::TREE, "has no depth"),
            Measure::Sum => (is_list(kind) && is_number(item), "holds no numbers to sum"),
            Measure::TotalLength => {
                (is_list(kind) && has_length(item), "holds no lists or strings")
            }
        };
        let name = self.shown(&term.path);
        let remedy = match kind {
            _ if fits => return Ok(()),
            _ if is_list(kind) => {
                format!(
                    "write `len({name})` for its length, or `{}`",
                    self.shown(&term.path.each())
                )
            }
            Type::String => format!("write `len({name})` for its length"),
            _ => format!("compare `{name}` itself, or mend the signature"),
        };
        Err(Error::new(start, format!("`{name}` is `{kind}`, which {lack}"), remedy))
    }

    fn property(&mut self, names: &str) -> bool {
        self.attempt(|parser| (parser.eat(".") && parser.words(names)).then_some(())).is_some()
    }

    /// `Node.val`, as the values of every tree and linked list.
    pub(super) fn node_values(&mut self) -> Option<Vec<Path>> {
        self.attempt(|parser| {
            let name = parser.name().filter(|name| parser.parameter(name).is_none())?;
            let linked = parser.linked_parameters();
            (name.to_lowercase().ends_with("node") && parser.property("val") && !linked.is_empty())
                .then(|| linked.iter().map(Path::each).collect())
        })
    }

    pub(super) fn place(&mut self) -> Parsed<Place> {
        let start = self.offset();
        if let Some(mut paths) =
            self.attempt(|parser| parser.node_values().filter(|all| all.len() == 1))
        {
            return Ok(Place { path: paths.remove(0), is_letter: false });
        }
        let name = self.name().ok_or_else(|| self.expected("a number or a parameter"))?;
        let parameter = self.parameter(name).ok_or_else(|| self.unknown(name, start))?;
        let mut place = Place { path: Path::whole(parameter), is_letter: false };
        while self.rest.starts_with('[') {
            let (bracket, kind) = (self.offset(), self.kind(&place.path));
            let index = self.index()?;
            match kind {
                Type::String if !place.is_letter && index.variable().is_some() => {
                    place.is_letter = true;
                }
                _ if is_list(kind) || *kind == Type::Any => place.path.indices.push(index),
                _ => {
                    let message = format!("`{}` is `{kind}`, not a list", self.shown(&place.path));
                    let remedy = "remove the index, or use a `validator` program";
                    return Err(Error::new(bracket, message, remedy));
                }
            }
        }
        if matches!(self.kind(&place.path), Type::Node(_)) && self.property("val") {
            place.path = place.path.each();
        }
        Ok(place)
    }

    fn index(&mut self) -> Parsed<Index> {
        self.require("[")?;
        let start = self.offset();
        let position = |parser: &mut Self| match parser.number() {
            Some(Number::Int(position)) => u16::try_from(position).ok(),
            _ => None,
        };
        let index = match self.name() {
            None => position(self).map(|position| Index::Fixed(position.into())),
            Some(name) if self.parameter(name).is_some() || self.alias(name).is_some() => None,
            Some(name) => {
                let letters = &mut self.scope.index_letters;
                let variable =
                    letters.iter().position(|known| known == name).unwrap_or_else(|| {
                        letters.push(name.to_owned());
                        letters.len() - 1
                    });
                let offset = match () {
                    () if self.eat("+") => position(self).map(|by| by as isize),
                    () if self.eat("-") => position(self).map(|by| -(by as isize)),
                    () => Some(0),
                };
                let offset = offset.filter(|_| variable < MAX_VARIABLES);
                offset.map(|offset| Index::Each { variable, offset })
            }
        };
        index.filter(|_| self.eat("]")).ok_or_else(|| {
            let remedy =
                "write a position (`[0]`), or a letter that names nothing else (`[i]`, `[i + 1]`)";
            Error::new(start, "this index cannot be used", remedy)
        })
    }
}
