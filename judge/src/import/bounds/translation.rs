//! Finds every way in which a grammar reads a text.

use super::grammar::{Choice, Grammar, Production, is_hangul};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// No more readings of one stretch of text are kept, and no more beginnings of one rule.
const MOST_READINGS: usize = 200;
const MOST_BEGINNINGS: usize = 5000;
/// A text is given up where its symbols nest deeper, or where it takes more steps.
const MOST_DEPTH: usize = 120;
const MOST_STEPS: usize = 400_000;

/// The symbols that take any words, each up to where another symbol starts.
pub const STRETCHES: [(&str, &str); 5] = [
    ("any", "end"),
    ("loose", "bound"),
    ("free", "restriction"),
    ("plain", "interruption"),
    ("story", "claim"),
];

/// Where a reading ends, and what it gives.
pub type Reading = (usize, Vec<String>);

/// What only a page can say.
pub trait Page {
    /// Reads a symbol that no grammar has, such as a parameter's name. Is given the text before
    /// the place and the text from there on, in which the readings' ends are.
    fn terminal(&self, symbol: &str, texts: [&str; 2]) -> Vec<Reading>;

    /// Most readings of a clause are nonsense, and would multiply with the next clause's.
    fn allows_clause(&self, statements: &[String]) -> bool;
}

pub struct Translation<'a> {
    grammar: &'a Grammar,
    page: &'a dyn Page,
    text: &'a str,
    known: HashMap<(&'static str, usize), Rc<Vec<Reading>>>,
    depth: usize,
    steps: usize,
}

impl<'a> Translation<'a> {
    pub fn new(text: &'a str, grammar: &'a Grammar, page: &'a dyn Page) -> Self {
        Translation { grammar, page, text, known: HashMap::new(), depth: 0, steps: 0 }
    }

    /// The readings of the whole text, in the order of the rules.
    pub fn whole(&mut self, symbol: &'static str) -> Vec<Vec<String>> {
        let readings = self.readings(symbol, 0);
        // Past the limit, a stretch may have run over a word that would have ended it.
        let is_sound = self.steps <= MOST_STEPS;
        let whole = readings.iter().filter(|(end, _)| is_sound && *end == self.text.len());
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

    fn past_spaces(&self, at: usize) -> usize {
        self.text.len() - self.text[at..].trim_start().len()
    }

    fn readings(&mut self, symbol: &'static str, at: usize) -> Rc<Vec<Reading>> {
        let at = self.past_spaces(at);
        if let Some(known) = self.known.get(&(symbol, at)) {
            return Rc::clone(known);
        } else if self.depth == MOST_DEPTH || self.steps > MOST_STEPS {
            return Rc::default();
        }
        self.depth += 1;
        // A rule that starts with its own symbol then finds nothing, and does not loop.
        self.known.insert((symbol, at), Rc::default());
        let mut readings: Vec<Reading> = Vec::new();
        let all = match self.grammar.productions(symbol) {
            Some(productions) => productions.iter().flat_map(|own| self.apply(own, at)).collect(),
            None if let Some((_, stop)) = STRETCHES.iter().find(|(own, _)| *own == symbol) => {
                self.stretches(at, stop)
            }
            None => {
                let found = self.page.terminal(symbol, self.text.split_at(at).into());
                found.into_iter().map(|(length, texts)| (at + length, texts)).collect()
            }
        };
        self.depth -= 1;
        let (mut seen, mut rivals) = (HashSet::new(), HashMap::<usize, usize>::new());
        for (end, texts) in all {
            let end = self.past_spaces(end);
            let count = rivals.entry(end).or_default();
            let is_new = *count < MOST_READINGS && seen.insert((end, texts.clone()));
            if is_new && (symbol != "clause" || self.page.allows_clause(&texts)) {
                *count += 1;
                readings.push((end, texts));
            }
        }
        Rc::clone(self.known.entry((symbol, at)).insert_entry(Rc::new(readings)).into_mut())
    }

    fn stretches(&mut self, at: usize, stop: &'static str) -> Vec<Reading> {
        let starts: Vec<usize> = self.word_starts(at).chain([self.text.len()]).collect();
        let restricted = starts.iter().position(|start| !self.readings(stop, *start).is_empty());
        let ends = starts[..=restricted.unwrap_or(starts.len() - 1)].iter().skip(1);
        ends.map(|end| (*end, Vec::new())).collect()
    }

    fn apply(&mut self, production: &Production, at: usize) -> Vec<Reading> {
        let mut beginnings: Vec<(usize, Vec<Vec<String>>)> = vec![(at, Vec::new())];
        for element in &production.pattern {
            let mut longer = Vec::new();
            for (at, slots) in &beginnings {
                if longer.len() > MOST_BEGINNINGS {
                    break;
                }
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
                    (
                        self.past_spaces(end),
                        slots.iter().cloned().chain(element.is_slot().then_some(texts)).collect(),
                    )
                }));
            }
            self.steps += longer.len();
            if self.steps > MOST_STEPS {
                return Vec::new();
            }
            let mut seen = HashSet::new();
            longer.retain(|beginning: &(usize, Vec<Vec<String>>)| seen.insert(beginning.clone()));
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
