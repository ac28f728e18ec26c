//! `edges is a simple connected graph on 0..n - 1`, `graph is a directed adjacency list`.

use super::comparison::length_of;
use super::parser::{Parsed, Parser};
use super::places::Place;
use super::properties::misfit;
use crate::constraints::expr::Expr;
use crate::constraints::graph::{Graph, Notation, Traits};
use crate::constraints::number::{Number, Operator};
use crate::constraints::rule::{Relation, Test};
use crate::notation::Error;
use crate::value::Type;

impl Parser<'_, '_> {
    pub(super) fn graph(&mut self, place: &Place, start: usize) -> Parsed<Option<Vec<Test>>> {
        let Some((traits, named)) = self.attempt(Self::graph_noun) else { return Ok(None) };
        let (path, kind) = (place.path.clone(), self.kind(&place.path));
        let is_integer = |kind: Option<&Type>| matches!(kind, Some(Type::Int | Type::Long));
        let notation = match named {
            _ if path.variables().next().is_some() => return Err(misfit(start, "one list")),
            None if is_integer(kind.item()) && traits.acyclic => Notation::Parents,
            _ if is_integer(kind.item().and_then(Type::item)) => named.unwrap_or(Notation::Edges),
            _ => return Err(misfit(start, "rows of integers, or a tree's list of parents,")),
        };
        let at = self.offset();
        let (first, last) = match (self.words("on"), notation) {
            (true, _) => self.span()?,
            (false, Notation::Edges) => return Err(self.expected("its nodes, as `on 0..n - 1`,")),
            (false, _) => (
                Expr::int(0),
                Expr::binary(Operator::Subtract, length_of(path.clone()), Expr::int(1)),
            ),
        };
        let is_single = last.terms().iter().all(|term| term.path.variables().next().is_none());
        let (Expr::Number(Number::Int(first @ 0..=1)), true) = (first, is_single) else {
            let remedy = "write `on 0..n - 1` or `on 1..n`";
            return Err(Error::new(at, "nodes are numbered from 0 or 1 up to one number", remedy));
        };
        let is_square = (notation == Notation::Matrix).then(|| {
            Test::Compare(length_of(path.each()), Relation::Equal, length_of(path.clone()))
        });
        let graph = Graph { path, notation, first: first as i64, last, traits };
        Ok(Some(is_square.into_iter().chain([Test::Graph(graph)]).collect()))
    }

    /// The traits, and the notation if the noun names one.
    fn graph_noun(&mut self) -> Option<(Traits, Option<Notation>)> {
        self.words("is a|an").then_some(())?;
        let mut traits = Traits::default();
        loop {
            match () {
                () if self.words("directed") => traits.directed = true,
                () if self.words("simple") => traits.simple = true,
                () if self.words("connected") => traits.connected = true,
                () if self.words("acyclic") => traits.acyclic = true,
                () if self.words("undirected|symmetric") || self.eat(",") => {}
                () => break,
            }
        }
        let rooted = self.words("rooted");
        match () {
            () if self.words("tree") => {
                let tree = Traits {
                    simple: true,
                    connected: true,
                    acyclic: true,
                    directed: false,
                    rooted,
                };
                Some((tree, None))
            }
            () if rooted => None,
            () if self.words("adjacency list") => Some((traits, Some(Notation::Adjacency))),
            () if self.words("adjacency matrix") => Some((traits, Some(Notation::Matrix))),
            () => self.words("graph").then_some((traits, None)),
        }
    }
}
