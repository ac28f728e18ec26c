//! Finds every way in which a grammar reads a text.

use super::grammar::{Choice, Grammar, Production, is_hangul};
use std::collections::HashMap;
use std::rc::Rc;

/// No more readings of one stretch of text are kept, and no more beginnings of one rule.
const MOST_READINGS: usize = 16;
const MOST_BEGINNINGS: usize = 600;

/// Where a reading ends, and what it gives.
pub type Reading = (usize, Vec<String>);

/// The symbols that only a page can define, such as its parameters' names. Is given the text
/// before the place and the text from there on, in which the readings' ends are.
pub type Terminals<'a> = &'a dyn Fn(&str, [&str; 2]) -> Vec<Reading>;

pub struct Translation<'a> {
    grammar: &'a Grammar,
    terminals: Terminals<'a>,
    text: &'a str,
    known: HashMap<(&'static str, usize), Rc<Vec<Reading>>>,
}

impl<'a> Translation<'a> {
    pub fn new(text: &'a str, terminals: Terminals<'a>) -> Self {
        Translation { grammar: Grammar::for_text(text), terminals, text, known: HashMap::new() }
    }

    pub fn in_grammar(self, grammar: &'a Grammar) -> Self {
        Translation { grammar, ..self }
    }

    /// The readings of the whole text, in the order of the rules.
    pub fn whole(&mut self, symbol: &'static str) -> Vec<Vec<String>> {
        let readings = self.readings(symbol, 0);
        let whole = readings.iter().filter(|(end, _)| self.text[*end..].trim().is_empty());
        whole.map(|(_, texts)| texts.clone()).collect()
    }

    /// For each word at which readings start, those that reach farthest first.
    pub fn anywhere(&mut self, symbol: &'static str) -> Vec<Vec<Vec<String>>> {
        let starts: Vec<usize> = self.word_starts(0).collect();
        let at = |start| {
            let mut readings = Vec::clone(&self.readings(symbol, start));
            readings.sort_by_key(|(end, _)| std::cmp::Reverse(*end));
            Vec::from_iter(readings.into_iter().map(|(_, texts)| texts))
        };
        starts.into_iter().map(at).filter(|readings| !readings.is_empty()).collect()
    }

    fn word_starts(&self, from: usize) -> impl Iterator<Item = usize> + use<'a> {
        let text = self.text;
        let starts = text.char_indices().filter(move |(at, letter)| {
            *at >= from && *letter != ' ' && !is_within_word(text, *at)
        });
        starts.map(|(at, _)| at)
    }

    fn readings(&mut self, symbol: &'static str, at: usize) -> Rc<Vec<Reading>> {
        let at = self.text.len() - self.text[at..].trim_start().len();
        if let Some(known) = self.known.get(&(symbol, at)) {
            return Rc::clone(known);
        }
        // A rule that starts with its own symbol then finds nothing, and does not loop.
        self.known.insert((symbol, at), Rc::default());
        let mut readings: Vec<Reading> = Vec::new();
        let all = match self.grammar.productions(symbol) {
            Some(productions) => productions.iter().flat_map(|own| self.apply(own, at)).collect(),
            None if symbol == "free" => self.free(at),
            None => {
                let found = (self.terminals)(symbol, self.text.split_at(at).into());
                found.into_iter().map(|(length, texts)| (at + length, texts)).collect()
            }
        };
        for reading in all {
            let rivals = readings.iter().filter(|(end, _)| *end == reading.0).count();
            if rivals < MOST_READINGS && !readings.contains(&reading) {
                readings.push(reading);
            }
        }
        Rc::clone(self.known.entry((symbol, at)).insert_entry(Rc::new(readings)).into_mut())
    }

    /// Any stretch in which no `<restriction>` starts.
    fn free(&mut self, at: usize) -> Vec<Reading> {
        let starts: Vec<usize> = self.word_starts(at).chain([self.text.len()]).collect();
        let restricted =
            starts.iter().position(|start| !self.readings("restriction", *start).is_empty());
        let ends = starts[..=restricted.unwrap_or(starts.len() - 1)].iter().skip(1);
        ends.map(|end| (*end, Vec::new())).collect()
    }

    fn apply(&mut self, production: &Production, at: usize) -> Vec<Reading> {
        let mut beginnings: Vec<(usize, Vec<Vec<String>>)> = vec![(at, Vec::new())];
        for element in &production.pattern {
            let mut longer = Vec::new();
            for (at, slots) in &beginnings {
                let mut found: Vec<Reading> = Vec::new();
                for choice in &element.choices {
                    match choice {
                        Choice::Symbol(symbol) => {
                            found.extend(self.readings(symbol, *at).iter().cloned())
                        }
                        Choice::Words(words) => found
                            .extend(self.words(words, *at).map(|end| (end, vec![String::new()]))),
                    }
                }
                found.extend(element.is_optional.then(|| (*at, vec![String::new()])));
                longer.extend(found.into_iter().map(|(end, texts)| {
                    (end, slots.iter().cloned().chain(element.is_slot().then_some(texts)).collect())
                }));
            }
            longer.truncate(MOST_BEGINNINGS);
            beginnings = longer;
        }
        let output = |(end, slots): (usize, Vec<Vec<String>>)| {
            (end, production.output(&Vec::from_iter(slots.iter().map(Vec::as_slice))))
        };
        beginnings.into_iter().map(output).collect()
    }

    /// Korean is spaced in many ways, so a space may stand before any of its syllables.
    fn words(&self, words: &str, at: usize) -> Option<usize> {
        let mut rest = self.text[at..].trim_start();
        for letter in words.chars() {
            if letter == ' ' || is_hangul(letter) {
                rest = rest.trim_start();
            }
            if letter != ' ' {
                rest = rest.strip_prefix(|own: char| own.eq_ignore_ascii_case(&letter))?;
            }
        }
        Some(self.text.len() - rest.len()).filter(|end| !is_within_word(self.text, *end))
    }
}

fn is_within_word(text: &str, at: usize) -> bool {
    let is_letter = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    text[..at].ends_with(is_letter) && text[at..].starts_with(is_letter)
}
