//! Reads all of a page's lines, and assumes the rest from its examples.

use super::glossary::Glossary;
use super::grammar::Grammar;
use super::lines;
use super::nouns::Nouns;
use super::reader::{Line, Reader};
use crate::constraints::{Constraints, Fields, Hints, assume};
use crate::value::Value;

const MOST_STORY_BYTES: usize = 20_000;

/// What a page says of its inputs.
#[derive(Default)]
pub struct Bounds {
    /// Of a stdin/stdout problem.
    pub input_format: Vec<String>,
    pub lines: Vec<Bound>,
    pub assumed: Vec<String>,
}

pub enum Bound {
    /// With the page's line, where that is worded otherwise.
    Read { rule: String, source: Option<String> },
    /// Left for the user to declare.
    Unread(String),
}

/// An example is an input, and its answer.
pub fn read(prose: &str, fields: &Fields, examples: (&[Vec<Value>], &[Value])) -> Bounds {
    let Ok(known) = Constraints::parse(&[""; 0], fields) else { return Bounds::default() };
    read_lines(known, prose, lines::section(prose), examples)
}

/// `known` holds what needs no saying.
pub fn read_lines(
    known: Constraints,
    prose: &str,
    section: Vec<String>,
    examples: (&[Vec<Value>], &[Value]),
) -> Bounds {
    let told = &prose[..prose.floor_char_boundary(MOST_STORY_BYTES)];
    let told: Vec<String> = Hints::before_examples(told)
        .lines()
        .map(lines::plain)
        .filter(|it| !section.contains(it))
        .collect();
    let sentences: Vec<String> =
        told.iter().flat_map(|line| lines::sentences(line)).map(str::to_owned).collect();
    let all = [&sentences[..], &section].concat();
    let names: Vec<&str> =
        known.scope.names[known.scope.data()].iter().map(|(name, _)| name.as_str()).collect();
    let two_way = pattern!(r"(?i)undirected|bi-?directional|two-way|양방향|왕복|무방향");
    let mut reader = Reader {
        examples,
        glossary: Glossary::of(&sentences, &section),
        nouns: Nouns::of(&all, &names),
        guesses: false,
        is_two_way: all.iter().any(|line| two_way.is_match(line)),
        grammar: Grammar::for_text(&all.concat()),
        known: known.clone(),
    };
    let is_new = |(at, sentence): &(usize, &String)| {
        !sentences[..*at].contains(sentence) && !section.iter().any(|line| line.contains(*sentence))
    };
    let promises = sentences.iter().enumerate().filter(is_new).map(|(_, sentence)| sentence);
    let promises = promises.filter(|sentence| lines::is_promise(sentence)).cloned();
    let mut lines = Line::all(section.iter().cloned().chain(promises).collect(), &names);
    reader.learn_names(&all);
    let rules = reader.read_all(&mut lines, &sentences);
    let unread: Vec<String> =
        lines.iter().filter(|line| !line.is_read).map(|line| line.written.clone()).collect();
    let story = Hints::sentences(&told.join("\n"));
    let mut assumed = reader.read_story(&sentences, &names);
    assumed.extend(assume(&reader.known, examples, &Hints { unread, story, read: section }));
    let mut bounds: Vec<Bound> =
        rules.into_iter().map(|rule| Bound::Read { rule, source: None }).collect();
    for Line { written, rules, is_read, .. } in lines {
        let mut source = Some(written.clone())
            .filter(|_| is_read && rules[..] != [written.trim_end_matches('.')]);
        bounds.extend(rules.into_iter().map(|rule| Bound::Read { rule, source: source.take() }));
        bounds.extend((!is_read).then_some(Bound::Unread(written)));
    }
    Bounds { input_format: Vec::new(), lines: bounds, assumed }
}

impl Reader<'_> {
    /// Returns the rules that come from the story and from no line.
    fn read_all(&mut self, lines: &mut [Line], story: &[String]) -> Vec<String> {
        let mut facts = Vec::new();
        // A line may use a name that a later line defines, or only the story, or nothing at all.
        for turn in 0..6 {
            self.guesses = turn >= 4;
            let known_before = self.known.statements.len();
            let stated: Vec<Vec<Vec<String>>> = match turn {
                2 => story
                    .iter()
                    .flat_map(|it| self.translate(it, None, 0, |it| it.anywhere("fact")))
                    .collect(),
                3 => self.unnamed_sizes(lines),
                _ => Vec::new(),
            };
            for readings in stated {
                facts.extend(
                    readings.iter().find_map(|reading| self.accept(reading)).unwrap_or_default(),
                );
            }
            for line in lines.iter_mut().filter(|line| !line.is_read) {
                let rules;
                (rules, line.is_read) = self.read_line(line);
                line.rules.extend(rules);
            }
            // Guessing again helps only where a guess has defined something.
            if self.guesses && self.known.statements.len() == known_before {
                break;
            }
        }
        let has_template =
            self.known.statements.iter().any(|statement| statement.contains(" matches "));
        for line in lines.iter_mut().filter(|line| !line.is_read && has_template) {
            line.is_read = self.is_about_used_fields(line);
        }
        facts
    }

    /// Programmers describes some parameters only in the story. A sentence there may as well be a
    /// condition to test for, so what it says is assumed and not declared.
    fn read_story(&mut self, sentences: &[String], names: &[&str]) -> Vec<String> {
        let mut rules = Vec::new();
        for sentence in sentences.iter().filter(|sentence| sentence.contains("중 하나")) {
            let starts = names.iter().filter_map(|name| sentence.find(name));
            let about = &sentence[starts.min().unwrap_or(sentence.len())..];
            self.read_text(about, &Line::default(), "line", &mut rules);
        }
        rules
    }
}
