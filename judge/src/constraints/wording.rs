//! Strings with a grammar of their own: brackets, and letters that follow each other as in samples.

use std::collections::BTreeSet;

const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

pub fn closer_of(opener: char) -> Option<char> {
    BRACKETS.iter().find(|(own, _)| *own == opener).map(|(_, closer)| *closer)
}

pub fn is_closer(letter: char) -> bool {
    BRACKETS.iter().any(|(_, closer)| *closer == letter)
}

pub fn is_balanced(text: &str) -> bool {
    let mut awaited = Vec::new();
    let nests = text.chars().all(|letter| {
        awaited.extend(closer_of(letter));
        !is_closer(letter) || awaited.pop() == Some(letter)
    });
    nests && awaited.is_empty()
}

pub fn numerals(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty())
}

/// What some samples show of an unknown grammar, such as an expression's.
#[derive(Clone, Debug, PartialEq)]
pub struct Neighbours {
    /// The classes of letters that stand side by side. None is either end of the string.
    pub pairs: BTreeSet<(Option<char>, Option<char>)>,
    pub is_balanced: bool,
    pub most_digits: usize,
}

impl Neighbours {
    pub fn of(samples: &[&str]) -> Neighbours {
        let numerals = samples.iter().flat_map(|sample| numerals(sample));
        Neighbours {
            pairs: samples.iter().flat_map(|sample| pairs(sample)).collect(),
            is_balanced: samples.iter().all(|sample| is_balanced(sample)),
            most_digits: numerals.map(str::len).max().unwrap_or(0),
        }
    }

    /// Digits are one class, and so are the letters of each case.
    pub fn class(letter: char) -> char {
        match letter {
            '0'..='9' => '0',
            'a'..='z' => 'a',
            'A'..='Z' => 'A',
            other => other,
        }
    }

    pub fn allow(&self, text: &str) -> bool {
        pairs(text).all(|pair| self.pairs.contains(&pair))
            && (!self.is_balanced || is_balanced(text))
            && numerals(text).all(|numeral| numeral.len() <= self.most_digits)
    }
}

fn pairs(text: &str) -> impl Iterator<Item = (Option<char>, Option<char>)> {
    let classes = || text.chars().map(Neighbours::class).map(Some);
    [None].into_iter().chain(classes()).zip(classes().chain([None]))
}
