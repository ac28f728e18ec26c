//! Alphabets: `lowercase English letters`, `digits and '+'`, `a-z`, `[A-Za-z0-9_]`.

use super::parser::{Parsed, Parser};
use crate::notation::Error;
use std::collections::BTreeSet;

/// Room for every Hangul syllable.
const MAX_LETTERS: usize = 1 << 16;
const FILLERS: &str = "a|an|the|only|either|and|or|english|character|characters";

impl Parser<'_, '_> {
    /// Reads to the end of the statement.
    pub(super) fn alphabet(&mut self) -> Parsed<Vec<char>> {
        let mut letters = BTreeSet::new();
        // In `lowercase letters`, the noun adds nothing; alone, it means both cases.
        let (mut names_letters, mut names_case) = (false, false);
        while !self.is_at_end() {
            let start = self.offset();
            if let Some(range) =
                self.attempt(Self::letter_range).or_else(|| self.attempt(Self::class))
            {
                letters.extend(range);
            } else if let Some(text) = self.quoted() {
                letters.extend(text.chars());
            } else if let Some(first) = self.letter_case() {
                let case = Vec::from_iter((first..).take(26));
                let is_narrowed = self.is_narrowed(&case);
                letters.extend(case.into_iter().filter(|_| !is_narrowed));
                names_case = true;
            } else if self.words("letter|letters") {
                names_letters |= !self.is_narrowed(&Vec::from_iter('A'..='z'));
            } else if self.words("digit|digits") {
                let is_narrowed = self.is_narrowed(&Vec::from_iter('0'..='9'));
                letters.extend(('0'..='9').filter(|_| !is_narrowed));
            } else if self.words("space|spaces") {
                letters.insert(' ');
            } else if self.words("printable ascii") {
                letters.extend(' '..='~');
            } else if !(self.words(FILLERS) || self.eat_any(&[",", "/"])) {
                let remedy = "use `distinct`, `sorted`, `rectangular`, or an alphabet: `lowercase \
                    letters`, `digits`, `a-z`, `\"()\"`; a `predicate` can check anything else";
                return Err(Error::new(start, "the judge does not know this phrase", remedy));
            }
            if letters.len() > MAX_LETTERS {
                let message = format!("this alphabet has more than {MAX_LETTERS} letters");
                return Err(Error::new(start, message, "narrow it, or leave it out"));
            }
        }
        if names_letters && !names_case {
            letters.extend(('A'..='Z').chain('a'..='z'));
        }
        if letters.is_empty() {
            return Err(self.expected("an alphabet"));
        }
        Ok(letters.into_iter().collect())
    }

    /// Whether what follows a class says which of it are meant, as in `digits 1-9`.
    fn is_narrowed(&mut self, class: &[char]) -> bool {
        let start = self.rest;
        self.words("english? letter|letters|character|characters?");
        let range = self.attempt(Self::letter_range);
        let listed = range.or_else(|| self.quoted().map(|text| text.chars().collect()));
        self.rest = start;
        listed.is_some_and(|listed| listed.iter().all(|letter| class.contains(letter)))
    }

    /// The first letter of the case that the next word names.
    fn letter_case(&mut self) -> Option<char> {
        let cases = [("lower|lowercase", 'a'), ("upper|uppercase", 'A')];
        let (_, first) = cases.into_iter().find(|(words, _)| self.words(words))?;
        self.eat("-");
        self.words("case");
        Some(first)
    }

    /// `a-z` or `'a'-'z'`.
    fn letter_range(&mut self) -> Option<Vec<char>> {
        let end = |parser: &mut Self| {
            let text = parser.quoted().unwrap_or_else(|| {
                let ahead = parser.rest.trim_start();
                let length = ahead.find(|next: char| !next.is_alphanumeric());
                let (word, rest) = ahead.split_at(length.unwrap_or(ahead.len()));
                parser.rest = rest;
                word
            });
            text.parse::<char>().ok()
        };
        let first = end(self)?;
        let last = (self.eat_any(&["-", "~"]) || self.words("to")).then(|| end(self))??;
        (first < last).then(|| (first..=last).collect())
    }

    /// `[A-Za-z_]`. Quotes inside would make it a list, and negation is not read.
    fn class(&mut self) -> Option<Vec<char>> {
        let (inside, rest) = self.rest.strip_prefix('[')?.split_once(']')?;
        if inside.starts_with('^') || inside.contains(['\'', '"', '\\']) {
            return None;
        }
        self.rest = rest;
        Some(class_letters(inside))
    }
}

/// Of `A-Za-z_`.
pub fn class_letters(class: &str) -> Vec<char> {
    let (written, mut letters) = (class.chars().collect::<Vec<_>>(), Vec::new());
    let mut written = &written[..];
    while letters.len() <= MAX_LETTERS {
        written = match written {
            [first, '-', last, rest @ ..] if first < last => {
                letters.extend(*first..=*last);
                rest
            }
            [letter, rest @ ..] => {
                letters.push(*letter);
                rest
            }
            [] => break,
        };
    }
    letters
}
