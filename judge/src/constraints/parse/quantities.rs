//! The numbers that are read off the input: `len(s)`, `grid[0].length`, `count(s, 'a')`.

use super::parser::{Parsed, Parser};
use super::places::{is_list, is_number};
use crate::constraints::expr::{Expr, Term};
use crate::constraints::measure::{Measure, Token};
use crate::constraints::number::Operator;
use crate::constraints::path::Path;
use crate::notation::Error;
use crate::value::Type;

impl Parser<'_, '_> {
    pub(super) fn quantity(&mut self) -> Parsed<Expr> {
        let start = self.offset();
        if let Some(expr) = self.attempt(|parser| parser.name().and_then(|name| parser.alias(name)))
        {
            return Ok(expr);
        } else if self.shared.scope.is_design() && self.call("calls") {
            return self.call_count();
        }
        let term = self.term()?;
        self.check_measure(&term, start).map(|()| Expr::Term(term))
    }

    fn term(&mut self) -> Parsed<Term> {
        let start = self.offset();
        if self.call("count") {
            let path = self.place()?.path;
            self.require(",")?;
            let token = self.constant().as_ref().and_then(Token::of);
            let token = token.ok_or_else(|| self.expected("an integer or a quoted letter"))?;
            return self.require(")").map(|()| Term { measure: Measure::Count(token), path });
        }
        let called = Measure::FUNCTIONS.into_iter().find(|(names, _)| self.call(names));
        let Some((_, measure)) = called else {
            let place = self.place()?;
            if place.is_letter {
                let remedy = "write `s consists of a-z`, or use a `predicate`";
                return Err(Error::new(start, "a string's letters are not numbers", remedy));
            } else if self.property("length|len|size") {
                self.eat("()");
                return Ok(Term::length(place.path));
            }
            return Ok(Term::value(place.path));
        };
        self.nesting += 1;
        let inner =
            if self.nesting > super::arithmetic::MAX_NESTING { None } else { Some(self.term()?) };
        self.nesting -= 1;
        self.require(")")?;
        let gathers = matches!(measure, Measure::Sum | Measure::Greatest | Measure::Least);
        let gathered =
            |mut path: Path| path.indices.pop_if(|last| last.variable().is_some()).map(|_| path);
        let term = inner.and_then(|Term { measure: inner, path }| match inner {
            // `sum(a[i])` is `sum(a)`.
            Measure::Value if gathers && is_number(self.kind(&path)) => {
                Some(Term { measure, path: gathered(path.clone()).unwrap_or(path) })
            }
            Measure::Value => Some(Term { measure, path }),
            Measure::Length if measure == Measure::Sum => {
                Some(Term { measure: Measure::TotalLength, path: gathered(path)? })
            }
            _ => None,
        });
        let remedy = "measure a parameter or its items, or write `sum(len(words[i]))`";
        term.ok_or_else(|| Error::new(start, "this cannot be summed or measured", remedy))
    }

    /// The rest of `calls(get, put)`, or of `calls()` for all methods.
    fn call_count(&mut self) -> Parsed<Expr> {
        let scope = self.shared.scope;
        let methods = if self.eat(")") {
            (1..scope.methods.len()).collect()
        } else {
            let named = self.methods()?;
            self.require(")")?;
            named
        };
        let count = |method| Expr::Term(Term::value(Path::whole(scope.counts.start + method)));
        let counts = methods.into_iter().map(count);
        Ok(counts
            .reduce(|sum, next| Expr::binary(Operator::Add, sum, next))
            .unwrap_or(Expr::int(0)))
    }

    fn check_measure(&self, term: &Term, start: usize) -> Parsed<()> {
        let has_length =
            |kind| is_list(kind) || matches!(kind, Type::String | Type::Char | Type::Any);
        let (kind, item) = (self.kind(&term.path), self.kind(&term.path.each()));
        let leaf = self.kind(&self.leaves(term.path.clone()));
        let (fits, lack) = match term.measure {
            Measure::Value | Measure::Digits | Measure::Position => {
                (is_number(kind), "is not a number")
            }
            Measure::Length | Measure::Unique | Measure::Repeats => {
                (has_length(kind), "has no length")
            }
            Measure::Depth => (*kind == Type::TREE, "has no depth"),
            Measure::Sum | Measure::Greatest | Measure::Least => {
                (is_list(kind) && is_number(leaf), "holds no numbers")
            }
            Measure::TotalLength => {
                (is_list(kind) && has_length(item), "holds no lists or strings")
            }
            Measure::Count(Token::Int(_)) => (is_list(kind) && is_number(leaf), "holds no numbers"),
            Measure::Count(Token::Letter(_)) => {
                (matches!(leaf, Type::String | Type::Char), "holds no letters")
            }
            Measure::Words => (*kind == Type::String, "has no words"),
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
}
