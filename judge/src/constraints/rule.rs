//! What a statement demands, and where an input fails to meet it.

use super::expr::{Expr, Term};
use super::number::Number;
use super::path::{Binding, Path};
use super::tree::Tree;
use crate::value::{Type, Value};
use std::cmp::Ordering;
use std::collections::HashSet;

#[derive(Clone, Debug)]
pub struct Rule {
    /// The index of the statement that it comes from.
    pub statement: usize,
    pub test: Test,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    Compare(Expr, Relation, Expr),
    /// Two values that are not numbers are equal, or are not.
    Same {
        left: Path,
        right: Path,
        wanted: bool,
    },
    OneOf {
        path: Path,
        values: Vec<Value>,
        wanted: bool,
    },
    Member {
        item: Path,
        list: Path,
        wanted: bool,
    },
    /// Strings hold only these letters, which are sorted.
    Letters(Path, Vec<char>),
    /// No two of the values that the path names are equal.
    Distinct(Path),
    DistinctLetters(Path),
    /// Equal neighbours are allowed.
    Sorted {
        list: Path,
        descending: bool,
    },
    /// A tree's values never fall from left to right.
    SearchTree(Path),
}

impl Relation {
    pub fn holds(self, left: Number, right: Number) -> bool {
        match self {
            Relation::Less => left < right,
            Relation::AtMost => left <= right,
            Relation::Equal => left == right,
            Relation::Unequal => left != right,
        }
    }
}

/// Numbers by size, and strings and lists as a dictionary has them.
pub fn order(left: &Value, right: &Value) -> Ordering {
    match (left, right) {
        (Value::Int(left), Value::Int(right)) => left.cmp(right),
        (Value::Str(left), Value::Str(right)) => left.cmp(right),
        (Value::Bool(left), Value::Bool(right)) => left.cmp(right),
        (Value::List(left), Value::List(right)) => {
            let first = left.iter().zip(right).map(|(a, b)| order(a, b)).find(|by| by.is_ne());
            first.unwrap_or(left.len().cmp(&right.len()))
        }
        _ => Number::of(left).partial_cmp(&Number::of(right)).unwrap_or(Ordering::Equal),
    }
}

impl Test {
    pub fn paths(&self) -> Vec<&Path> {
        match self {
            Test::Compare(..) => self.terms().into_iter().map(|term| &term.path).collect(),
            Test::Same { left, right, .. } => vec![left, right],
            Test::Member { item, list, .. } => vec![item, list],
            Test::OneOf { path, .. }
            | Test::Letters(path, _)
            | Test::Distinct(path)
            | Test::DistinctLetters(path)
            | Test::Sorted { list: path, .. }
            | Test::SearchTree(path) => vec![path],
        }
    }

    pub fn terms(&self) -> Vec<&Term> {
        match self {
            Test::Compare(left, _, right) => [left.terms(), right.terms()].concat(),
            _ => Vec::new(),
        }
    }

    /// The path that holds every index letter of the test, so that one walk over it suffices.
    pub fn leading_path(&self) -> Option<&Path> {
        let paths = self.paths();
        let all: HashSet<usize> = paths.iter().flat_map(|path| path.variables()).collect();
        paths.into_iter().find(|path| path.variables().collect::<HashSet<_>>() == all)
    }

    /// The first `most` places at which the arguments fail the test.
    pub fn breaches(&self, arguments: &[Value], most: usize) -> Vec<Binding> {
        let mut breaches = Vec::new();
        let mut passes = self.tester(arguments);
        if let Some(path) = self.leading_path() {
            path.visit(arguments, &mut |binding, value| {
                if !passes(binding, value) {
                    breaches.push(*binding);
                }
                breaches.len() < most
            });
        }
        breaches
    }

    fn tester<'a>(&'a self, arguments: &'a [Value]) -> Tester<'a> {
        match self {
            Test::Compare(left, relation, right) => {
                let (left, right) = (left.settled(arguments), right.settled(arguments));
                Box::new(move |binding, _| {
                    let read = |term: &Term| term.read(arguments, binding);
                    let sides = left.evaluate(&read).zip(right.evaluate(&read));
                    sides.is_none_or(|(left, right)| relation.holds(left, right))
                })
            }
            Test::Same { left, right, wanted } => Box::new(move |binding, _| {
                let sides = left.get(arguments, binding).zip(right.get(arguments, binding));
                sides.is_none_or(|(left, right)| (left == right) == *wanted)
            }),
            Test::OneOf { values, wanted, .. } => {
                Box::new(move |_, value| values.contains(value) == *wanted)
            }
            Test::Member { list, wanted, .. } => {
                let items = list.get(arguments, &Binding::default()).and_then(Value::as_list);
                let items: HashSet<String> =
                    items.unwrap_or_default().iter().map(Value::to_string).collect();
                Box::new(move |_, value| items.contains(&value.to_string()) == *wanted)
            }
            Test::Letters(_, alphabet) => Box::new(|_, value| foreign(value, alphabet).is_none()),
            Test::Distinct(_) => {
                let mut seen = HashSet::new();
                Box::new(move |_, value| seen.insert(value.to_string()))
            }
            Test::DistinctLetters(_) => Box::new(|_, value| {
                let mut seen = HashSet::new();
                letters(value).all(|letter| seen.insert(letter))
            }),
            Test::Sorted { descending, .. } => Box::new(move |_, value| {
                let wrong = if *descending { Ordering::Less } else { Ordering::Greater };
                value.as_list().unwrap_or_default().is_sorted_by(|a, b| order(a, b) != wrong)
            }),
            Test::SearchTree(_) => Box::new(|_, value| {
                let tree = Tree::read(value.as_list().unwrap_or_default());
                let value = |node: &usize| &tree.nodes[*node].value;
                tree.in_order().is_sorted_by(|a, b| order(value(a), value(b)).is_le())
            }),
        }
    }

    /// What the arguments hold at a breach.
    pub fn explain(
        &self,
        arguments: &[Value],
        binding: &Binding,
        parameters: &[(String, Type)],
    ) -> String {
        let name = |path: &Path| path.show(Some(binding), parameters);
        let quote = |path: &Path| {
            let value = path.get(arguments, binding).map(Value::to_string).unwrap_or_default();
            format!("{} is {}", name(path), shorten(&value))
        };
        match self {
            Test::Compare(..) => {
                let facts = self.terms().into_iter().filter_map(|term| {
                    let number = term.read(arguments, binding)?;
                    Some(format!("{} is {number}", term.show(Some(binding), parameters)))
                });
                let mut facts: Vec<String> = facts.collect();
                facts.dedup();
                facts.join(" and ")
            }
            Test::Same { left, right, .. } => format!("{} and {}", quote(left), quote(right)),
            Test::Letters(path, alphabet) => {
                let value = path.get(arguments, binding);
                let letter = value.and_then(|value| foreign(value, alphabet)).unwrap_or_default();
                format!("{} holds {letter:?}", name(path))
            }
            Test::Distinct(path) => format!("{}, as an earlier item is", quote(path)),
            _ => self.leading_path().map(quote).unwrap_or_default(),
        }
    }
}

type Tester<'a> = Box<dyn FnMut(&Binding, &Value) -> bool + 'a>;

fn letters(value: &Value) -> std::str::Chars<'_> {
    if let Value::Str(text) = value { text.chars() } else { "".chars() }
}

fn foreign(value: &Value, alphabet: &[char]) -> Option<char> {
    letters(value).find(|letter| alphabet.binary_search(letter).is_err())
}

fn shorten(text: &str) -> String {
    const MOST_CHARACTERS: usize = 60;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
