//! The ways to name a part of the input: `nums[i]`, `grid[m - 1][0]`, `s[0]`, `Node.val`.

use super::super::path::{Index, MAX_VARIABLES, Path};
use super::parser::{Parsed, Parser};
use crate::constraints::expr::{Expr, Term};
use crate::constraints::measure::Measure;
use crate::constraints::number::{Number, Operator};
use crate::constraints::rule::{Relation, Test};
use crate::error::suggest;
use crate::notation::Error;
use crate::value::Type;

/// A path as it was written.
#[derive(Clone)]
pub struct Place {
    pub path: Path,
    /// It went on to index the string that `path` names, as `s[i]` does.
    pub is_letter: bool,
    /// Of that letter, unless it is each.
    pub position: Option<Expr>,
}

impl Place {
    pub fn at(path: Path) -> Place {
        Place { path, is_letter: false, position: None }
    }
}

pub fn is_list(kind: &Type) -> bool {
    matches!(kind, Type::Array(_) | Type::Node(_))
}

pub fn is_number(kind: &Type) -> bool {
    matches!(kind, Type::Int | Type::Long | Type::Float | Type::Any)
}

impl<'a> Parser<'a, '_> {
    pub(super) fn kind(&self, path: &Path) -> &'a Type {
        path.kind(&self.shared.scope.names)
    }

    pub(super) fn shown(&self, path: &Path) -> String {
        path.show(None, &self.shared.scope.names)
    }

    pub(super) fn parameter(&self, name: &str) -> Option<usize> {
        self.shared.scope.names.iter().position(|(known, _)| known == name)
    }

    pub(super) fn alias(&self, name: &str) -> Option<Expr> {
        let defined = self.shared.aliases.iter().map(|(known, expr)| (known.as_str(), expr));
        let mut all = defined.chain(self.positions.iter().map(|(known, expr)| (*known, expr)));
        all.find(|(known, _)| *known == name).map(|(_, expr)| expr.clone())
    }

    pub(super) fn unknown(&self, name: &str, offset: usize) -> Error {
        let parameters =
            self.shared.scope.names[self.shared.scope.data()].iter().map(|(name, _)| name.as_str());
        let nearest = suggest(name, parameters);
        let remedy =
            format!("{nearest} (a constraint such as `n == len(nums)` defines a new name)");
        Error::new(offset, format!("`{name}` is not a parameter"), remedy)
    }

    /// The parameters that are trees or linked lists.
    pub(super) fn linked_parameters(&self) -> Vec<Path> {
        let all = self.shared.scope.data().map(Path::whole);
        all.filter(|path| matches!(self.kind(path), Type::Node(_))).collect()
    }

    pub(super) fn leaves(&self, mut path: Path) -> Path {
        while is_list(self.kind(&path)) {
            path = path.each();
        }
        path
    }

    pub(super) fn property(&mut self, names: &str) -> bool {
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
            return Ok(Place::at(paths.remove(0)));
        }
        let name = self.name().ok_or_else(|| self.expected("a number or a parameter"))?;
        let parameter = self.parameter(name).ok_or_else(|| self.unknown(name, start))?;
        let mut place = Place::at(Path::whole(parameter));
        while self.rest.starts_with('[') {
            let (bracket, kind) = (self.offset(), self.kind(&place.path));
            let is_text = *kind == Type::String && !place.is_letter;
            if !(is_text || is_list(kind) || *kind == Type::Any) {
                let message = format!("`{}` is `{kind}`, not a list", self.shown(&place.path));
                return Err(Error::new(bracket, message, "remove the index, or use a `predicate`"));
            }
            self.require("[")?;
            let plain = self.attempt(|parser| parser.plain_index(&place.path));
            match (plain, is_text) {
                (Some(Index::Fixed(at)), true) => place.position = Some(Expr::int(at as i128)),
                (Some(_), true) => {}
                (None, true) => place.position = Some(self.position(&place.path)?),
                (Some(index), false) => place.path.indices.push(index),
                (None, false) => place.path = self.computed_item(&place.path)?,
            }
            place.is_letter = is_text;
        }
        if matches!(self.kind(&place.path), Type::Node(_)) && self.property("val") {
            place.path = place.path.each();
        }
        Ok(place)
    }

    /// The rest of `[0]`, `[i]` or `[i + 1]`.
    fn plain_index(&mut self, list: &Path) -> Option<Index> {
        let count = |parser: &mut Self| match parser.number() {
            Some(Number::Int(count)) => u16::try_from(count).ok(),
            _ => None,
        };
        let Some(name) = self.name() else {
            return count(self).filter(|_| self.eat("]")).map(|at| Index::Fixed(at.into()));
        };
        let is_defined = self.shared.aliases.iter().any(|(known, _)| known == name)
            || self.shared.reserved.iter().any(|known| known == name);
        (self.parameter(name).is_none() && !is_defined).then_some(())?;
        let offset = match () {
            () if self.eat("+") => count(self)? as isize,
            () if self.eat("-") => -(count(self)? as isize),
            () => 0,
        };
        self.eat("]").then_some(())?;
        let letters = &mut self.shared.index_letters;
        let variable = letters.iter().position(|known| known == name).unwrap_or_else(|| {
            letters.push(name.to_owned());
            letters.len() - 1
        });
        (variable < MAX_VARIABLES).then_some(())?;
        if is_list(self.kind(list)) {
            let path = list.then(Index::Each { variable, offset: 0 });
            self.positions.push((name, Expr::Term(Term { measure: Measure::Position, path })));
        }
        Some(Index::Each { variable, offset })
    }

    /// The rest of `[n - 1]`. A negative number counts from the end.
    fn position(&mut self, sequence: &Path) -> Parsed<Expr> {
        let position = self.sum()?;
        self.require("]")?;
        Ok(match position {
            Expr::Number(back) if back < Number::Int(0) => {
                Expr::binary(Operator::Add, Expr::Term(Term::length(sequence.clone())), position)
            }
            position => position,
        })
    }

    fn computed_item(&mut self, list: &Path) -> Parsed<Path> {
        let (start, position) = (self.offset(), self.position(list)?);
        let free = self.shared.index_letters.len()..MAX_VARIABLES;
        let Some(variable) = free.rev().nth(self.computed.len()) else {
            let remedy = "use fewer index letters, or split the constraint";
            return Err(Error::new(start, "this index cannot be used", remedy));
        };
        let path = list.then(Index::Each { variable, offset: 0 });
        let own = Expr::Term(Term { measure: Measure::Position, path: path.clone() });
        self.computed.push((variable, Test::Compare(own, Relation::Equal, position)));
        Ok(path)
    }
}
