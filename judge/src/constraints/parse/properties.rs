//! The phrases that give a value a form: `is balanced`, `is a permutation of 1..n`, `starts with a-z`.

use super::comparison::length_of;
use super::parser::{Parsed, Parser};
use super::places::{Place, is_list};
use crate::constraints::drawn::Manner;
use crate::constraints::expr::{Expr, Term};
use crate::constraints::number::{Number, Operator};
use crate::constraints::path::Path;
use crate::constraints::property::Property;
use crate::constraints::rule::{Relation, Test};
use crate::constraints::wording::Neighbours;
use crate::notation::Error;
use crate::value::Type;

/// What a phrase can be said of.
#[derive(Clone, Copy)]
pub enum Needs {
    /// A list of strings stands for each of them, and so does one of numbers.
    Text,
    Integer,
    TextOrList,
    List,
    Rows,
    Texts,
    Tree,
    Answer,
}

#[rustfmt::skip]
const PROPERTIES: [(&str, Needs, Property); 20] = [
    ("is sorted row after row", Needs::Rows, Property::SortedThrough),
    ("has|have no leading zero|zeros", Needs::TextOrList, Property::NoLeadingZeros),
    ("is|are trimmed", Needs::Text, Property::Trimmed),
    ("has|have single spaces", Needs::Text, Property::SingleSpaced),
    ("has|have no equal neighbours|neighbors", Needs::Text, Property::Changing),
    ("is|are balanced", Needs::Text, Property::Balanced),
    ("is|are a? palindrome|palindromes", Needs::TextOrList, Property::Palindrome),
    ("is|are sorted and rotated", Needs::List, Property::Rotated),
    ("is a mountain", Needs::List, Property::Mountain),
    ("has|have sorted columns", Needs::Rows, Property::SortedColumns),
    ("do|does not overlap", Needs::Rows, Property::Apart { may_touch: true }),
    ("do|does not touch", Needs::Rows, Property::Apart { may_touch: false }),
    ("has|have distinct first words", Needs::Texts, Property::DistinctKeys),
    ("is a complete binary? tree", Needs::Tree, Property::CompleteTree),
    ("is a full binary? tree", Needs::Tree, Property::FullTree),
    ("is a perfect binary? tree", Needs::Tree, Property::PerfectTree),
    ("is|are prime", Needs::Integer, Property::Prime),
    ("is|are a power of two", Needs::Integer, Property::PowerOf(2)),
    ("exists", Needs::Answer, Property::Found),
    ("is the only one", Needs::Answer, Property::Sole),
];

const MANNERS: [(&str, Manner); 6] = [
    ("is a substring|sublist of", Manner::Stretch),
    ("is a|an permutation|anagram of", Manner::Permutation),
    ("is a subsequence of", Manner::Subsequence),
    ("is a subset of", Manner::Subset),
    ("is spelled from", Manner::Spelled),
    ("shares nothing with", Manner::Disjoint),
];

impl Parser<'_, '_> {
    /// None if the text goes on with no such phrase.
    pub(super) fn form(&mut self, place: &Place, start: usize) -> Parsed<Option<Vec<Test>>> {
        let path = |parser: &Self, needs| parser.fitted(place, needs, start);
        let is = |parser: &Self, needs, property| {
            Ok(Some(vec![Test::Is(path(parser, needs)?, property)]))
        };
        if let Some((_, needs, property)) = PROPERTIES.into_iter().find(|row| self.words(row.0)) {
            return is(self, needs, property);
        } else if let Some((_, manner)) = MANNERS.into_iter().find(|row| self.words(row.0)) {
            return self.drawn(place, manner, start).map(Some);
        } else if self.words("is|are a power of") {
            let base = self.count(2)? as i64;
            return is(self, Needs::Integer, Property::PowerOf(base));
        } else if self.words("has each item") {
            let times = self.count(2)?;
            let singles = if self.words("times except") { self.count(0)? } else { 0 };
            self.words("times");
            return is(self, Needs::List, Property::Repeated { times, singles });
        } else if self.words("is|are shaped like") {
            let samples = self.quoted_words()?;
            let samples: Vec<&str> = samples.iter().map(String::as_str).collect();
            return is(self, Needs::Text, Property::ShapedLike(Neighbours::of(&samples)));
        } else if self.words("has|have some") {
            let letters = self.alphabet()?;
            return is(self, Needs::Text, Property::Includes(letters));
        } else if self.words("is|are joined from") {
            let words = self.quoted_words()?;
            return is(self, Needs::Text, Property::Joined(words));
        } else if self.words("is|are words from") {
            let words = self.quoted_words()?;
            return is(self, Needs::Text, Property::Spaced(words));
        } else if self.words("matches|match") {
            return Ok(Some(vec![Test::Matches(path(self, Needs::Text)?, self.templates()?)]));
        }
        let Some((is_first, wanted)) = self.attempt(Self::end_verb) else {
            return Ok(self
                .series(std::slice::from_ref(&place.path))?
                .or(self.graph(place, start)?));
        };
        let text = path(self, Needs::Text)?;
        let last = Expr::binary(Operator::Subtract, length_of(text.clone()), Expr::int(1));
        let position = if is_first { Expr::int(0) } else { last };
        Ok(Some(vec![Test::LetterAt { text, position, letters: self.alphabet()?, wanted }]))
    }

    fn quoted_words(&mut self) -> Parsed<Vec<String>> {
        Ok(self.texts()?.into_iter().map(|range| self.text[range].to_owned()).collect())
    }

    fn end_verb(&mut self) -> Option<(bool, bool)> {
        let wanted = !self.words("do|does not");
        let is_first = self.words("starts|start with");
        (is_first || self.words("ends|end with")).then_some((is_first, wanted))
    }

    fn count(&mut self, least: usize) -> Parsed<usize> {
        let count = self.attempt(|parser| match parser.number()? {
            Number::Int(count) => u16::try_from(count).ok().filter(|it| usize::from(*it) >= least),
            Number::Float(_) => None,
        });
        count.map(usize::from).ok_or_else(|| self.expected(&format!("a count from {least} up")))
    }

    pub(super) fn fitted(&self, place: &Place, needs: Needs, start: usize) -> Parsed<Path> {
        let (path, leaves) = (&place.path, self.leaves(place.path.clone()));
        let (kind, leaf) = (self.kind(path), self.kind(&leaves));
        let is_plain_list = is_list(kind) && *kind != Type::TREE;
        let (fitted, needed) = match needs {
            Needs::TextOrList if *leaf != Type::String => (is_plain_list.then_some(path), "a list"),
            Needs::Text | Needs::TextOrList => {
                ((*leaf == Type::String).then_some(&leaves), "a string")
            }
            Needs::Integer => {
                (matches!(leaf, Type::Int | Type::Long).then_some(&leaves), "an integer")
            }
            Needs::List => (is_plain_list.then_some(path), "a list"),
            Needs::Rows => (kind.item().and_then(Type::item).map(|_| path), "a list of rows"),
            Needs::Texts => {
                ((kind.item() == Some(&Type::String)).then_some(path), "a list of strings")
            }
            Needs::Tree => ((*kind == Type::TREE).then_some(path), "a `TreeNode`"),
            Needs::Answer => {
                ((self.shared.scope.answer == Some(path.parameter)).then_some(path), "`answer`")
            }
        };
        fitted.filter(|_| !place.is_letter).cloned().ok_or_else(|| misfit(start, needed))
    }

    fn drawn(&mut self, place: &Place, manner: Manner, start: usize) -> Parsed<Vec<Test>> {
        let part = place.path.clone();
        if manner == Manner::Permutation && self.rest.contains("..") {
            let (low, high) = self.span()?;
            let item = self.fitted(place, Needs::Integer, start)?;
            if item != part.each() || part.variables().next().is_some() {
                return Err(misfit(start, "one list of integers"));
            }
            let value = Expr::Term(Term::value(item.clone()));
            let gap = Expr::binary(Operator::Subtract, Expr::int(1), low.clone());
            let count = match gap == Expr::int(0) {
                true => high.clone(),
                false => Expr::binary(Operator::Add, high.clone(), gap),
            };
            return Ok(vec![
                Test::Compare(length_of(part), Relation::Equal, count),
                Test::Compare(low, Relation::AtMost, value.clone()),
                Test::Compare(value, Relation::AtMost, high),
                Test::Distinct(item),
            ]);
        }
        let whole = self.place()?.path;
        let kind = self.kind(&part);
        if kind != self.kind(&whole) || !(kind.item().is_some() || *kind == Type::String) {
            return Err(misfit(start, "a list or a string of the other's type"));
        }
        Ok(vec![Test::Drawn { part, whole, manner }])
    }

    /// `1..n`, with both ends.
    pub(super) fn span(&mut self) -> Parsed<(Expr, Expr)> {
        let low = self.sum()?;
        self.require("..")?;
        Ok((low, self.sum()?))
    }

    /// `(a[i][0], a[i][1]) is distinct`, or `(row, column) never repeats`.
    pub(super) fn of_tuple(&mut self) -> Option<Vec<Test>> {
        let mut paths = Vec::new();
        while self.eat(if paths.is_empty() { "(" } else { "," }) {
            paths.push(self.place().ok().filter(|place| !place.is_letter)?.path);
        }
        (paths.len() > 1 && self.eat(")")).then_some(())?;
        if paths[0].variables().count() == 1 && self.words("is|are distinct|unique") {
            return Some(vec![Test::DistinctTogether(paths)]);
        }
        self.series(&paths).ok()?
    }
}

pub fn misfit(start: usize, needed: &str) -> Error {
    let message = format!("this phrase needs {needed} before it");
    Error::new(start, message, "name another parameter, or mend the signature")
}
