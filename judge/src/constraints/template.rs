//! Strings by pattern: `"{00..23}:{00..59} {IN|OUT}"`.

use super::items::text;
use crate::value::Value;
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// No drawn word is longer, which keeps the search for its end short.
const LONGEST_DRAWN: usize = 200;
/// A sign, and the digits of any `i128`.
const LONGEST_NUMBER: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Template(pub Vec<Piece>);

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// Plain text is a choice of one.
    Choice(Vec<String>),
    /// Zeros fill it up to the width.
    Number {
        low: i128,
        high: i128,
        width: usize,
    },
    /// Two digits: a day of the year and the month that the last two numbers before it are.
    Day,
    Letters {
        alphabet: Vec<char>,
        least: usize,
        most: usize,
    },
    Drawn(Pool),
}

/// A parameter's strings, or their first words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pool {
    pub parameter: usize,
    pub is_keys: bool,
}

/// The words of each pool, sorted.
#[derive(Default)]
pub struct Pools(BTreeMap<Pool, Vec<String>>);

impl Pools {
    pub fn of(templates: &[Template], arguments: &[Value]) -> Pools {
        let words = |pool: Pool| {
            let texts = arguments[pool.parameter].as_list().unwrap_or_default().iter().map(text);
            let word = |text: &str| match text.split_once(' ') {
                Some((key, _)) if pool.is_keys => key.to_owned(),
                _ => text.to_owned(),
            };
            (pool, Vec::from_iter(texts.map(word).collect::<BTreeSet<_>>()))
        };
        Pools(templates.iter().flat_map(Template::pools).map(words).collect())
    }

    pub fn words(&self, pool: Pool) -> &[String] {
        self.0.get(&pool).map_or(&[], Vec::as_slice)
    }
}

impl Piece {
    /// The days in the month that the last two numbers among the parts name.
    pub fn days(parts: &[impl AsRef<str>]) -> i128 {
        let digits = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
        let numerals = parts.iter().rev().map(AsRef::as_ref).filter(digits);
        let mut numbers = numerals.filter_map(|part| part.parse::<u32>().ok());
        match (numbers.next(), numbers.next().unwrap_or(0)) {
            (Some(2), year) => 28 + i128::from(year % 4 == 0 && year % 100 != 0 || year % 400 == 0),
            (Some(4 | 6 | 9 | 11), _) => 30,
            _ => 31,
        }
    }

    /// The lengths, in bytes, of the starts of a text that it fits.
    fn fits(&self, text: &str, before: &[&str], pools: &Pools) -> Vec<usize> {
        let starts = |most: usize| {
            (1..=most.min(text.len())).filter_map(|end| text.get(..end).map(|start| (end, start)))
        };
        match self {
            Piece::Choice(words) => {
                words.iter().filter(|word| text.starts_with(*word)).map(String::len).collect()
            }
            &Piece::Number { low, high, width } => {
                let is_spelled = |start: &str| {
                    let number = start.parse().ok().filter(|it| (low..=high).contains(it));
                    number.is_some_and(|number: i128| format!("{number:0width$}") == start)
                };
                starts(LONGEST_NUMBER)
                    .filter(|(_, it)| is_spelled(it))
                    .map(|(end, _)| end)
                    .collect()
            }
            Piece::Day => {
                Piece::Number { low: 1, high: Piece::days(before), width: 2 }.fits(text, &[], pools)
            }
            Piece::Letters { alphabet, least, most } => {
                let letters = text.char_indices();
                let run = letters.take_while(|(_, letter)| alphabet.binary_search(letter).is_ok());
                let ends = [0].into_iter().chain(run.map(|(at, letter)| at + letter.len_utf8()));
                ends.take(most.saturating_add(1)).skip(*least).collect()
            }
            Piece::Drawn(pool) => {
                let words = pools.words(*pool);
                let is_word = |start: &str| words.binary_search_by(|it| (**it).cmp(start)).is_ok();
                starts(LONGEST_DRAWN).filter(|(_, it)| is_word(it)).map(|(end, _)| end).collect()
            }
        }
    }
}

impl Template {
    pub fn pools(&self) -> impl Iterator<Item = Pool> {
        self.0.iter().filter_map(|it| if let Piece::Drawn(pool) = it { Some(*pool) } else { None })
    }

    /// The text of each piece, if the whole fits.
    pub fn split<'a>(&self, text: &'a str, pools: &Pools) -> Option<Vec<&'a str>> {
        let mut parts = Vec::new();
        self.goes_on(text, &mut parts, pools, &mut HashSet::new()).then_some(parts)
    }

    fn goes_on<'a>(
        &self,
        rest: &'a str,
        parts: &mut Vec<&'a str>,
        pools: &Pools,
        dead_ends: &mut HashSet<(usize, usize)>,
    ) -> bool {
        let Some(piece) = self.0.get(parts.len()) else { return rest.is_empty() };
        if dead_ends.contains(&(parts.len(), rest.len())) {
            return false;
        }
        for end in piece.fits(rest, parts, pools).into_iter().rev() {
            parts.push(&rest[..end]);
            if self.goes_on(&rest[end..], parts, pools, dead_ends) {
                return true;
            }
            parts.pop();
        }
        dead_ends.insert((parts.len(), rest.len()));
        false
    }
}
