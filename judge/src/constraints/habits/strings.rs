//! Strings whose form the page does not state, or states in words that were not understood.

use super::assumer::{Assumer, Subject};
use super::patterns::{Source, quote, templates};
use crate::constraints::items::text;
use crate::constraints::path::{Index, Path};
use crate::constraints::property::Property;
use crate::constraints::rule::Test;
use crate::constraints::wording::{Neighbours, closer_of};
use crate::value::{Type, Value};
use std::collections::BTreeSet;

const FORMAT: &str = "format|form \"|형식|형태|구조";
const GRAMMAR: &str = "valid|expression|formula|equation|balanced|올바른|수식|균형";
/// Samples are left out of `is shaped like` beyond this many bytes.
const MOST_QUOTED: usize = 400;

impl Assumer<'_> {
    pub fn strings(&mut self, subject: &Subject, subjects: &[Subject]) {
        if !matches!(subject.kind.leaf(), Type::String | Type::Char) {
            return;
        }
        let mut leaf = subject.path.clone();
        while self.kind(&leaf).item().is_some() {
            leaf = leaf.each();
        }
        let rows = self.seen(&subject.path.each());
        let width = |row: &Value| row.as_list().map(<[Value]>::len);
        let widths = rows
            .first()
            .and_then(width)
            .filter(|width| *width <= 4 && *subject.kind.leaf() == Type::String);
        let is_tuples = leaf.indices.len() == 2 && rows.iter().all(|row| width(row) == widths);
        let is_lettered = self.seen(&leaf).iter().all(|cell| text(cell).chars().count() == 1);
        let column = |at| subject.path.each().then(Index::Fixed(at));
        let places: Vec<Path> = match widths.filter(|_| is_tuples && !is_lettered) {
            Some(width) => (0..width).map(column).collect(),
            None => vec![leaf],
        };
        places.iter().for_each(|place| self.string(subject, place, subjects));
        self.cells(subject);
    }

    /// What an unread line often says of strings, whatever their form.
    fn cautions(&mut self, own: &str, samples: &[&str]) {
        let Some(first) = samples.first() else { return };
        if pattern!(r"^\d\d(:\d\d)+$").is_match(first) {
            let midnight = pattern!(r"\d").replace_all(first, "0");
            self.assume(&format!("{own} != {}", quote(&midnight)));
        } else if samples.len() >= 3 && first.contains(char::is_alphabetic) {
            let wildcards = ["?", "*"].map(|sign| format!("{own} has some {}", quote(sign)));
            self.assume_one(wildcards);
        }
    }

    fn string(&mut self, subject: &Subject, place: &Path, subjects: &[Subject]) {
        let Subject { name, said, .. } = subject;
        let (own, seen) = (self.shown(place), self.seen(place));
        let samples: Vec<&str> = seen.iter().map(text).collect();
        if said.is_doubted {
            self.cautions(&own, &samples);
        }
        let is_listed = self.declares(|test| match test {
            Test::Matches(path, _) | Test::OneOf { path, .. } => path.covers(place),
            Test::Member { item, wanted, .. } => *wanted && item.covers(place),
            Test::Is(path, Property::Joined(_)) => path.covers(place),
            _ => false,
        });
        let has_alphabet =
            self.declares(|test| matches!(test, Test::Letters(path, _) if path.covers(place)));
        if samples.is_empty() || is_listed || *self.kind(place) != Type::String {
            return;
        }
        let is_open = !has_alphabet || said.is_doubted;
        let has =
            |is_meant: fn(char) -> bool| samples.iter().any(|sample| sample.contains(is_meant));
        let lists =
            subjects.iter().filter(|it| it.name != *name && *it.kind == Type::String.array());
        let sources: Vec<Source> = lists
            .map(|list| Source { name: list.name, texts: self.seen(&list.path.each()) })
            .collect();
        let is_grid = self.marks(subject).is_some();
        let is_nested = has(|letter| closer_of(letter).is_some());
        let is_word = has_alphabet && !has(|letter| !letter.is_alphanumeric());
        let is_spelled_out =
            self.declares(|test| matches!(test, Test::LetterAt { text, .. } if text.covers(place)));
        if (is_open && !is_spelled_out || said.is_suspect || said.has(FORMAT))
            && !is_grid
            && !is_nested
            && !is_word
        {
            let written = templates(&samples, &sources, said.has(FORMAT));
            if !written.is_empty()
                && self.assume(&format!("{own} matches {}", written.join(" or ")))
            {
                if place.indices.len() == 1
                    && has(|letter| letter == ' ')
                    && said.leaves_unread("중복|distinct|unique")
                {
                    self.assume(&format!("{name} has distinct first words"));
                }
                return;
            }
        }
        let has_signs = has(|letter| letter.is_ascii_punctuation());
        let is_numeral =
            samples.iter().all(|sample| sample.bytes().all(|byte| byte.is_ascii_digit()));
        let has_grammar = said.leaves_unread(GRAMMAR) || !has_alphabet && said.has(GRAMMAR);
        let is_mixed =
            has(|letter| letter.is_ascii_digit()) && has(char::is_alphabetic) && said.is_suspect;
        let is_code = has(|letter| letter == ' ') && !has(char::is_alphanumeric);
        if is_code && is_open {
            let words: BTreeSet<&str> =
                samples.iter().flat_map(|sample| sample.split(' ')).collect();
            self.assume(&format!(
                "{own} is words from {}",
                Vec::from_iter(words.into_iter().map(quote)).join(", ")
            ));
        } else if !is_grid && (has_signs && (has_grammar || said.is_doubted) || is_mixed) {
            self.assume(&format!("{own} is shaped like {}", telling(&samples).join(", ")));
        }
        if is_nested && (is_open || said.has("valid parenthes|balanced paren|올바른 괄호 문자열"))
        {
            self.assume_one(
                [format!("{own} is balanced"), format!("count({own}, '(') == count({own}, ')')")]
                    .into_iter()
                    .take(1 + usize::from(said.is_near("균형"))),
            );
        }
        if has(|letter| letter == ' ')
            && (said.is_doubted || said.has("single space|공백 하나|하나의 공백"))
        {
            self.assume(&format!("{own} is trimmed"));
            self.assume(&format!("{own} has single spaces"));
        }
        if has(|letter| letter.is_ascii_digit()) && (said.is_doubted || is_numeral && !has_alphabet)
        {
            self.assume(&format!("{own} has no leading zeros"));
        }
        let is_column = matches!(place.indices.last(), Some(Index::Fixed(_)));
        if !has_alphabet && (is_column || said.is_suspect && !self.declared.is_empty()) {
            self.assume(&format!("{own} consists of {}", alphabet(&samples)));
        }
        if !has_alphabet && !place.indices.is_empty() {
            let drawn = |Source { name: other, .. }: &Source| {
                [format!("{name} is a subset of {other}"), format!("{own} in {other}")]
            };
            self.assume_one(sources.iter().flat_map(drawn));
        }
    }
}

/// As few samples as show all the neighbours.
fn telling(samples: &[&str]) -> Vec<String> {
    let mut kept: Vec<&str> = Vec::new();
    for sample in samples {
        let with = [&kept[..], &[sample]].concat();
        let is_short = with.iter().map(|text| text.len() + 4).sum::<usize>() <= MOST_QUOTED;
        if is_short && Neighbours::of(&with) != Neighbours::of(&kept) {
            kept = with;
        }
    }
    kept.into_iter().map(quote).collect()
}

/// The signs that they hold, and of digits and letters all between the first and the last.
fn alphabet(samples: &[&str]) -> String {
    let letters: BTreeSet<char> = samples.iter().flat_map(|sample| sample.chars()).collect();
    let letters = Vec::from_iter(letters);
    let classes = letters.chunk_by(|a, b| Neighbours::class(*a) == Neighbours::class(*b));
    let ranges = classes.map(|class| match class {
        [first, .., last] => format!("{first}-{last}"),
        _ => quote(&String::from_iter(class)),
    });
    Vec::from_iter(ranges).join(", ")
}
