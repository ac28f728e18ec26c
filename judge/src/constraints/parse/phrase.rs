//! Statements in words. Every word must be understood, so that none is silently misread.

use super::super::number::Operator;
use super::comparison::{Located, Operand, length_of};
use super::parser::{Parsed, Parser};
use super::places::{Place, is_list};
use super::properties::misfit;
use crate::constraints::expr::{Expr, Term};
use crate::constraints::measure::Measure;
use crate::constraints::path::{Index, Path};
use crate::constraints::property::Property;
use crate::constraints::rule::{Relation, Test};
use crate::notation::Error;
use crate::value::{Grids, Type, Value, conform};

const LEAF_NOUNS: &str = "values|value|integers|integer|numbers|number";
const ITEM_NOUNS: &str = "elements|element|items|item|strings|words|pairs|rows|characters|letters";

/// What a phrase says of each of its subjects.
enum Claim {
    /// Of a string's letters, if the statement speaks of letters.
    Distinct {
        names_letters: bool,
    },
    Sorted {
        descending: bool,
        strictly: bool,
    },
    Rectangular,
    SearchTree,
    /// The divisor and the remainder.
    Remainder(Expr, i128),
    Range(Expr, Expr),
    Letters(Vec<char>),
    OneOf(Vec<Value>, bool),
    Member(Path, bool),
}

impl Parser<'_, '_> {
    /// `The number of nodes in the tree is in the range [0, 100]`.
    pub(super) fn node_count(&mut self) -> Parsed<Option<Vec<Test>>> {
        let start = self.offset();
        if !self.words("the? number of the? nodes in") {
            return Ok(None);
        }
        let paths = match self.words("the|both|each linked? binary? tree|trees|list|lists") {
            true => self.linked_parameters(),
            false => vec![self.place()?.path],
        };
        if paths.is_empty() || !paths.iter().all(|path| is_list(self.kind(path))) {
            return Err(Error::new(
                start,
                "this names no tree or linked list",
                "mend the signature",
            ));
        }
        let counts = paths.into_iter().map(|path| (Operand::Number(length_of(path)), start));
        let counts = counts.collect();
        let is_named = self.attempt(|parser| {
            (parser.words("is") && parser.name().is_some() && parser.is_at_end()).then_some(())
        });
        if is_named.is_none() {
            return self.phrase(counts, false).map(Some);
        }
        self.rest = self.text.rsplit_once(" is ").map_or("", |(_, name)| name);
        self.chain(counts, (Relation::Equal, false)).map(Some)
    }

    /// Takes an opening like `All the values of`, and tells whether it means the innermost ones.
    pub(super) fn quantifier(&mut self) -> bool {
        let opening = |parser: &mut Self, nouns: &str| {
            parser.words(&format!("all|each|every|the of? the? {nouns} of|in"))
        };
        if opening(self, LEAF_NOUNS) {
            return true;
        } else if !opening(self, ITEM_NOUNS) && self.parameter("all").is_none() {
            self.words("all of? the?");
        }
        false
    }

    pub(super) fn phrase(&mut self, subjects: Vec<Located>, leaves: bool) -> Parsed<Vec<Test>> {
        if let Some((Operand::New(name), start)) = subjects.first() {
            let is_prose = self.attempt(Self::claim_verb).is_none() && !self.is_at_end();
            let prose = Error::new(
                *start,
                "this is not a constraint that the judge can read",
                super::parser::FORMS,
            );
            return Err(if is_prose { prose } else { self.unknown(name, *start) });
        }
        let (verb, mut forms) = (self.rest, Vec::new());
        for (subject, start) in &subjects {
            self.rest = verb;
            let Some(place) = place_of(subject) else { break };
            forms.extend(self.form(&place, *start)?);
        }
        if forms.len() == subjects.len() {
            return Ok(forms.concat());
        }
        self.rest = verb;
        let claim = self.claim()?;
        let tests = subjects.iter().map(|subject| self.apply(&claim, subject, leaves));
        Ok(tests.collect::<Parsed<Vec<_>>>()?.concat())
    }

    fn claim_verb(&mut self) -> Option<()> {
        let verbs =
            ["only? consists|consist only? of", "only? contains|contain|has|have", "is|are"];
        verbs.iter().any(|verb| self.words(verb)).then_some(())
    }

    fn claim(&mut self) -> Parsed<Claim> {
        let start = self.offset();
        let is_partial = self.words("contains|contain|has|have") && !self.rest.contains("only");
        self.rest = &self.text[start..];
        // `s is "a" or "b"` lists whole values, but `s consists of "a" and "b"` lists letters.
        let is_choice = self.words("is|are");
        let has_verb = is_choice || self.claim_verb().is_some();
        if self.words("only? all? pairwise? distinct|unique|different") {
            self.words(&format!("{LEAF_NOUNS}|{ITEM_NOUNS}"));
            let names_letters = pattern!(r"\b(letter|character)s?\b").is_match(self.text);
            return Ok(Claim::Distinct { names_letters });
        } else if is_partial {
            let remedy = "write `consists of` for an alphabet, or `x in list` for one item";
            return Err(Error::new(start, "this could mean some of its items or all", remedy));
        }
        if let Some(claim) = self.attempt(Self::sorted) {
            return Ok(claim);
        }
        let wanted = !self.words("not");
        Ok(match () {
            () if wanted && self.words("in the? inclusive? range") => self.range()?,
            () if self.words("in") || self.words("one of") => self.membership(wanted)?,
            () if !has_verb || !wanted => return Err(self.expected("a comparison, `is` or `in`")),
            () if self.words("rectangular") || self.words("a rectangle") => Claim::Rectangular,
            () if self.words("a valid? binary search tree") || self.words("a? bst") => {
                Claim::SearchTree
            }
            () if self.words("even") => Claim::Remainder(Expr::int(2), 0),
            () if self.words("odd") => Claim::Remainder(Expr::int(2), 1),
            () if self.words("a multiple of") => Claim::Remainder(self.sum()?, 0),
            () => {
                let listed = |parser: &mut Self| {
                    parser.words("only|either");
                    // `0-9` is a range of digits, and no subtraction.
                    if pattern!(r"^ *\d-\d\b").is_match(parser.rest) {
                        return None;
                    }
                    let values = parser.values().filter(|_| parser.is_at_end())?;
                    (is_choice || !matches!(values[0], Value::Str(_))).then_some(values)
                };
                match self.attempt(listed) {
                    Some(values) => Claim::OneOf(values, true),
                    None => Claim::Letters(self.alphabet()?),
                }
            }
        })
    }

    fn sorted(&mut self) -> Option<Claim> {
        let is_sorted = self.words("sorted");
        self.words("in a|an?");
        let strictly = self.words("strictly");
        let is_negated = self.words("non") && (self.eat("-") || !strictly);
        let descending = match () {
            () if self.words("ascending|increasing") => is_negated,
            () if self.words("descending|decreasing") => !is_negated,
            () if is_sorted && !is_negated => false,
            () => return None,
        };
        self.words("order");
        Some(Claim::Sorted { descending, strictly })
    }

    fn range(&mut self) -> Parsed<Claim> {
        self.require("[")?;
        self.groups_digits = self.rest.contains(", ");
        let low = self.sum()?;
        self.require(",")?;
        let high = self.sum()?;
        self.require("]").map(|()| Claim::Range(low, high))
    }

    fn membership(&mut self, wanted: bool) -> Parsed<Claim> {
        let start = self.offset();
        let Some((_, close)) =
            [("{", "}"), ("[", "]")].into_iter().find(|(open, _)| self.eat(open))
        else {
            let list = self.place()?.path;
            if !is_list(self.kind(&list)) || list.variables().next().is_some() {
                let remedy = "name one list, or write the values in braces";
                return Err(Error::new(start, "this is not a list", remedy));
            }
            return Ok(Claim::Member(list, wanted));
        };
        let values = self.values().ok_or_else(|| self.expected("numbers or quoted strings"))?;
        if close == "]" && matches!(&values[..], [low, _] if low.as_f64().is_some()) {
            let remedy = "write `in the range [0, 9]` for a range, or `in {0, 9}` for two values";
            return Err(Error::new(start, "this could be a range or two values", remedy));
        }
        self.require(close).map(|()| Claim::OneOf(values, wanted))
    }

    /// Constants, joined by commas, `or` or `and`.
    fn values(&mut self) -> Option<Vec<Value>> {
        self.groups_digits = false;
        let mut values = Vec::new();
        loop {
            values.push(self.constant()?);
            if !(self.eat(",") | self.words("or|and")) {
                return Some(values);
            }
        }
    }

    pub(super) fn constant(&mut self) -> Option<Value> {
        Some(match self.quoted() {
            Some(text) => Value::Str(text.to_owned()),
            None if self.words("true") => Value::Bool(true),
            None if self.words("false") => Value::Bool(false),
            None => self.sum().ok()?.evaluate(&|_| None)?.to_value(),
        })
    }

    fn apply(&self, claim: &Claim, (subject, start): &Located, leaves: bool) -> Parsed<Vec<Test>> {
        let misfit = |needed: &str| misfit(*start, needed);
        let place = match (subject, claim) {
            (Operand::New(name), _) => return Err(self.unknown(name, *start)),
            (Operand::Number(expr), Claim::Range(low, high)) => {
                let at_most =
                    |a: &Expr, b: &Expr| Test::Compare(a.clone(), Relation::AtMost, b.clone());
                return Ok(vec![at_most(low, expr), at_most(expr, high)]);
            }
            (Operand::Number(expr), Claim::Remainder(divisor, wanted)) => {
                let remainder = Expr::binary(Operator::Remainder, expr.clone(), divisor.clone());
                return Ok(vec![Test::Compare(remainder, Relation::Equal, Expr::int(*wanted))]);
            }
            (Operand::Other(place), Claim::Range(..) | Claim::Remainder(..)) => {
                let term = Term::value(self.leaves(place.path.clone()));
                if !super::places::is_number(self.kind(&term.path)) {
                    return Err(misfit("a number"));
                }
                return self.apply(claim, &(Operand::Number(Expr::Term(term)), *start), leaves);
            }
            _ => place_of(subject).ok_or_else(|| misfit("a parameter or its items"))?,
        };
        match claim {
            Claim::OneOf(values, wanted) => {
                self.one_of(&place, values.clone(), *wanted, *start).map(|test| vec![test])
            }
            _ => self.apply_to_place(claim, place, leaves).map_err(misfit),
        }
    }

    /// The error says what the claim needs.
    fn apply_to_place(&self, claim: &Claim, place: Place, leaves: bool) -> Result<Vec<Test>, &str> {
        let Place { path, is_letter, position } = place;
        let (kind, is_many) = (self.kind(&path), path.variables().next().is_some());
        let test = match claim {
            Claim::Distinct { names_letters }
                if *kind == Type::String && (*names_letters || !is_many) =>
            {
                Test::DistinctLetters(path)
            }
            Claim::Distinct { .. } if is_letter => return Err("one string, or a list,"),
            Claim::Distinct { .. } if leaves && (is_many || is_list(kind)) => {
                Test::Distinct(self.leaves(path))
            }
            Claim::Distinct { .. } if is_many => Test::Distinct(path),
            Claim::Distinct { .. } if is_list(kind) => Test::Distinct(path.each()),
            &Claim::Sorted { descending, strictly } if is_list(kind) && *kind != Type::TREE => {
                if strictly && is_many {
                    let most = Expr::Term(Term { measure: Measure::Repeats, path: path.clone() });
                    let distinct = Test::Compare(most, Relation::AtMost, Expr::int(1));
                    return Ok(vec![distinct, Test::Sorted { list: path, descending }]);
                }
                let distinct = strictly.then(|| Test::Distinct(path.each()));
                return Ok(distinct
                    .into_iter()
                    .chain([Test::Sorted { list: path, descending }])
                    .collect());
            }
            &Claim::Sorted { descending, strictly }
                if let [Index::Each { .. }, Index::Fixed(column)] = path.indices[..] =>
            {
                let sorted = Test::Is(path.prefix(0), Property::SortedBy { column, descending });
                return Ok(strictly
                    .then_some(Test::Distinct(path))
                    .into_iter()
                    .chain([sorted])
                    .collect());
            }
            Claim::Rectangular
                if kind.item().is_some_and(|row| is_list(row) || *row == Type::String) =>
            {
                let first = length_of(path.then(Index::Fixed(0)));
                Test::Compare(length_of(path.each()), Relation::Equal, first)
            }
            Claim::Rectangular => return Err("a list of rows"),
            Claim::SearchTree if *kind == Type::TREE && !is_many => {
                return Ok(vec![Test::Distinct(path.each()), Test::SearchTree(path)]);
            }
            Claim::SearchTree => return Err("a `TreeNode`"),
            Claim::Letters(letters) if let Some(position) = position => {
                Test::LetterAt { text: path, position, letters: letters.clone(), wanted: true }
            }
            Claim::Letters(alphabet) if matches!(kind.leaf(), Type::String | Type::Char) => {
                Test::Letters(self.leaves(path), alphabet.clone())
            }
            Claim::Letters(_) => return Err("strings or characters"),
            Claim::Member(list, wanted) => {
                let listed = self.kind(&list.each());
                let is_integer = |kind: &Type| matches!(kind, Type::Int | Type::Long);
                let names_a_node = *kind == Type::TREE && self.kind(list) == kind;
                if is_letter
                    || !(kind == listed || is_integer(kind) && is_integer(listed) || names_a_node)
                {
                    return Err("a value of the list's item type");
                }
                Test::Member { item: path, list: list.clone(), wanted: *wanted }
            }
            _ => return Err("a list"),
        };
        Ok(vec![test])
    }

    pub(super) fn one_of(
        &self,
        place: &Place,
        mut values: Vec<Value>,
        wanted: bool,
        start: usize,
    ) -> Parsed<Test> {
        let path = self.leaves(place.path.clone());
        let kind = if place.is_letter { &Type::Char } else { self.kind(&path) };
        let mut letters = Vec::new();
        for value in &mut values {
            if let (Type::Char, Value::Int(digit)) = (kind, &*value) {
                *value = Value::Str(digit.to_string());
            }
            conform(value, kind, Grids::Distinct).map_err(|mismatch| {
                Error::new(start, format!("{value} {mismatch}"), "mend the value or the signature")
            })?;
            if let Value::Str(text) = value {
                letters.extend(text.chars());
            }
        }
        letters.sort_unstable();
        match kind {
            _ if let Some(position) = place.position.clone() => {
                Ok(Test::LetterAt { text: path, position, letters, wanted })
            }
            Type::Char if wanted => Ok(Test::Letters(path, letters)),
            _ if place.is_letter => {
                let remedy = "list the letters that it may hold, with `consists of`";
                Err(Error::new(start, "a string's letters cannot be ruled out one by one", remedy))
            }
            _ => Ok(Test::OneOf { path, values, wanted }),
        }
    }
}

fn place_of(subject: &Operand) -> Option<Place> {
    match subject {
        Operand::Number(Expr::Term(Term { measure: Measure::Value, path })) => {
            Some(Place::at(path.clone()))
        }
        Operand::Other(place) => Some(place.clone()),
        _ => None,
    }
}
