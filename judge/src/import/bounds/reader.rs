//! Chooses a reading for each line of a page, and assumes the rest from its examples.

use super::glossary::{Glossary, plain_label};
use super::grammar::{Grammar, is_hangul};
use super::lexicon::Lexicon;
use super::lines;
use super::nouns::Nouns;
use super::shorthand::expanded;
use super::translation::{Page, Reading, Translation};
use crate::constraints::{self, Constraints, Expr, Fields, Hints, Relation, Test, assume};
use crate::value::{Type, Value};
use std::borrow::Cow;

/// What a grammar gives for the part of a sentence that it does not understand.
const UNREAD: &str = "?";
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

#[derive(Default)]
struct Line {
    written: String,
    /// With its superscripts restored.
    text: String,
    /// The parameter that it or a line above names last, and the values that the next ones explain.
    topic: Option<String>,
    legend: Vec<String>,
    rules: Vec<String>,
    is_read: bool,
}

struct Reader<'a> {
    known: Constraints,
    examples: (&'a [Vec<Value>], &'a [Value]),
    glossary: Glossary,
    nouns: Nouns,
    /// Whether a phrase may stand for a parameter that it does not name.
    guesses: bool,
    is_two_way: bool,
    grammar: &'static Grammar,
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

impl Line {
    fn all(written: Vec<String>, names: &[&str]) -> Vec<Line> {
        let has_powers = written.iter().any(|line| pattern!(r"10\^|[²³⁴⁵⁶⁹]").is_match(line));
        let mut topic = None;
        let line = |(position, own): (usize, &String)| {
            let words = pattern!(r"[A-Za-z_]\w*").find_iter(own).map(|word| word.as_str());
            let above = topic.clone();
            topic = words
                .filter(|word| names.contains(word))
                .map(str::to_owned)
                .next()
                .or(above.clone());
            Line {
                written: own.clone(),
                text: if has_powers { own.clone() } else { lines::with_powers(own, &written) },
                topic: above,
                legend: lines::legend(&written[position + 1..]),
                rules: Vec::new(),
                is_read: false,
            }
        };
        written.iter().enumerate().map(line).collect()
    }
}

impl Page for (&Reader<'_>, Lexicon<'_>) {
    fn terminal(&self, symbol: &str, texts: [&str; 2]) -> Vec<Reading> {
        self.1.read(symbol, texts).unwrap_or_default()
    }

    fn allows_clause(&self, statements: &[String]) -> bool {
        self.0.with(statements).is_some()
    }
}

impl Reader<'_> {
    fn translate<T>(
        &self,
        text: &str,
        line: Option<&Line>,
        view: usize,
        run: impl FnOnce(&mut Translation) -> T,
    ) -> T {
        let lexicon = Lexicon {
            scope: &self.known.scope,
            glossary: &self.glossary,
            view,
            nouns: self.guesses.then_some(&self.nouns),
            topic: line.and_then(|line| line.topic.as_deref()),
            legend: line.map_or(&[], |line| &line.legend),
        };
        // A formula alone is in the language of its page.
        let is_formula = !pattern!(r"[a-z]{2,} [a-z]{2,} ").is_match(text);
        let grammar = if is_formula && !text.contains(is_hangul) {
            self.grammar
        } else {
            Grammar::for_text(text)
        };
        run(&mut Translation::new(text, grammar, &(self, lexicon)))
    }

    /// Fills the glossary from `row := label|label` and `field :~ what it holds`.
    fn learn_names(&mut self, sentences: &[String]) {
        for (position, sentence) in sentences.iter().enumerate() {
            let (sentence, _) = if sentence.is_ascii() {
                (sentence.clone(), Vec::new())
            } else {
                lines::without_asides(sentence)
            };
            let line =
                Line { legend: lines::legend(&sentences[position + 1..]), ..Line::default() };
            let found = self.translate(&sentence, Some(&line), 0, |it| it.anywhere("definition"));
            for definition in
                found.into_iter().filter_map(|readings| readings.into_iter().next()).flatten()
            {
                if let Some((field, holds)) = definition.split_once(" :~ ") {
                    let holds = Some(holds.replace("\", \"", "|").replace('"', ""));
                    self.glossary
                        .fields
                        .entry(field.to_owned())
                        .and_modify(|own| *own = own.take().or(holds));
                } else if let Some(tuple) =
                    self.tuple(&definition).filter(|it| !self.glossary.tuples.contains(it))
                {
                    self.glossary.tuples.push(tuple);
                }
            }
        }
    }

    /// The row and its labels, if the examples' rows are that long.
    fn tuple(&self, definition: &str) -> Option<(String, Vec<String>)> {
        let (row, labels) = definition.split_once(" := ")?;
        let labels: Vec<String> = labels.split('|').map(plain_label).collect();
        // `rows = [3, 8]` is an instance, and defines nothing.
        if labels.iter().all(|label| label.parse::<f64>().is_ok()) {
            return None;
        }
        let rows = [format!("{row}[_]"), row.to_owned()]
            .map(|row| expanded(&row, &self.known, &[], false).concat());
        let fits = |row: &String| {
            let statements = [
                format!("len({row}) == {}", labels.len()),
                format!("{row} is sorted if len({row}) < 0"),
            ];
            self.known.obeyed(&statements, self.examples.0).is_some()
        };
        rows.into_iter().find(fits).zip(Some(labels))
    }

    /// Returns the rules that come from the story and from no line.
    fn read_all(&mut self, lines: &mut [Line], story: &[String]) -> Vec<String> {
        let mut facts = Vec::new();
        // A line may use a name that a later line defines, or only the story, or nothing at all.
        for turn in 0..5 {
            self.guesses = turn == 4;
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

    /// Where `n` and `m` are bounded and never defined, they are the lengths that nothing bounds.
    fn unnamed_sizes(&self, lines: &[Line]) -> Vec<Vec<Vec<String>>> {
        let is_used = |name: &str| {
            let word = |line: &Line| {
                line.text.split(|it: char| !it.is_ascii_alphanumeric()).any(|own| own == name)
            };
            lines.iter().any(|line| !line.is_read && line.text.contains(['<', '≤']) && word(line))
                && !self.glossary.fields.contains_key(name)
                && self.known.extended(&[format!("{name} > 0")]).is_err()
        };
        let scope = &self.known.scope;
        let is_open =
            |size: &String| self.known.obeyed(&[format!("{size} >= 10^18")], &[]).is_some();
        let lists = scope.names[scope.data()]
            .iter()
            .filter(|(_, kind)| !matches!(kind, Type::Int | Type::Long));
        let lengths =
            lists.flat_map(|(name, _)| [format!("len({name})"), format!("len({name}[i])")]);
        let is_edges = |size: &String| size.contains("edge") && self.is_two_way;
        let open =
            lengths.filter(is_open).map(|size| if is_edges(&size) { size + " + 1" } else { size });
        let open: Vec<String> = open.collect();
        let mut names: Vec<&str> = ["n", "m"].into_iter().filter(|name| is_used(name)).collect();
        if open.get(1).is_some_and(|second| second.contains("[i]")) {
            names.reverse();
        }
        names.iter().zip(open).map(|(name, size)| vec![vec![format!("{name} == {size}")]]).collect()
    }

    /// Whether it only gives fields the ranges or the words that a template now has.
    fn is_about_used_fields(&self, line: &Line) -> bool {
        let is_used = |definition: &String| {
            let field = definition
                .split_once(" :~ ")
                .and_then(|(field, _)| self.glossary.fields.get(field)?.as_ref());
            let last = field.and_then(|holds| holds.rsplit(['.', '|']).next());
            last.is_some_and(|last| {
                self.known.statements.iter().any(|it| it.contains(&format!("{last}}}")))
            })
        };
        lines::sentences(&line.text).iter().all(|sentence| {
            let readings =
                self.translate(&lines::without_asides(sentence).0, Some(line), 0, |it| {
                    it.whole("field-line")
                });
            readings.iter().any(|definitions| definitions.iter().all(is_used))
        })
    }

    /// The new rules, and whether they are all that the line says.
    fn read_line(&mut self, line: &Line) -> (Vec<String>, bool) {
        let as_written = [line.text.trim_end_matches(['.', '。']).to_owned()];
        // In a constraint, the elements of a grid are its rows. On a page they are its cells.
        let is_plain = self.glossary.views() == 1
            && !line.text.contains(is_hangul)
            && !line.text.contains("elements");
        if is_plain && let Some(rules) = self.accept(&as_written) {
            return (rules, true);
        }
        let (mut rules, mut is_read) = (Vec::new(), true);
        if self.read_text(&line.text, line, "notice", &mut rules) {
            return (rules, true);
        }
        for (position, sentence) in lines::sentences(&line.text).into_iter().enumerate() {
            let (bare, asides) = lines::without_asides(sentence);
            let whole = self.read_text(sentence, line, "line", &mut rules);
            let is_whole = whole
                || bare != sentence && {
                    let main = self.read_text(&bare, line, "line", &mut rules);
                    asides.iter().fold(main, |all, aside| {
                        self.read_text(aside, line, "aside", &mut rules) && all
                    })
                };
            is_read &= is_whole
                || position > 0 && self.read_text(sentence, line, "restatement", &mut rules);
        }
        (rules, is_read)
    }

    fn read_text(
        &mut self,
        text: &str,
        line: &Line,
        symbol: &'static str,
        rules: &mut Vec<String>,
    ) -> bool {
        let mut is_read = false;
        for view in 0..self.glossary.views() {
            let mut readings = self.translate(text, Some(line), view, |it| it.whole(symbol));
            let is_partial =
                |reading: &Vec<String>| reading.iter().any(|statement| statement == UNREAD);
            // What explains may restrict too.
            readings.sort_by_key(|reading| (is_partial(reading), reading.is_empty()));
            // A later turn may understand all of it.
            readings.retain(|reading| self.guesses || !is_partial(reading));
            for reading in readings {
                if let Some(new) = self.accept(&reading) {
                    rules.extend(new);
                    is_read |= !is_partial(&reading);
                    break;
                }
            }
        }
        is_read
    }

    /// Takes all of the statements or none, and returns the new ones.
    fn accept(&mut self, statements: &[String]) -> Option<Vec<String>> {
        let known = self.with(statements)?;
        let new = known.statements[self.known.statements.len()..].to_vec();
        self.known = known;
        Some(new)
    }

    /// Whether the new rules give a second upper bound to a value. The phrase meant another, then.
    fn rebounds(&self, more: &Constraints) -> bool {
        let stated = constraints::Bounds::usual(&self.known.input_rules(), &self.known.scope.names);
        let mut new = more
            .input_rules()
            .into_iter()
            .filter(|rule| rule.statement >= self.known.statements.len());
        new.any(|rule| match &rule.test {
            Test::Compare(Expr::Term(term), Relation::AtMost | Relation::Less, Expr::Number(_)) => {
                stated.term(term).high.as_f64().is_finite()
            }
            _ => false,
        })
    }

    /// An example that breaks a statement shows that its line was misread.
    fn with(&self, statements: &[String]) -> Option<Constraints> {
        let ((inputs, answers), mut known) = (self.examples, Cow::Borrowed(&self.known));
        for statement in statements.iter().filter(|statement| *statement != UNREAD) {
            let candidates = match statement.contains(" := ") {
                true => Vec::from_iter(
                    self.tuple(statement).map(|(row, all)| format!("len({row}) == {}", all.len())),
                ),
                false => expanded(statement, &known, inputs, self.is_two_way),
            };
            if !candidates.iter().any(|candidate| known.statements.contains(candidate)) {
                let more = candidates.iter().find_map(|own| known.obeyed(&[own], inputs))?;
                known = if known.implies(&more) { known } else { Cow::Owned(more) };
            }
        }
        if self.guesses && self.rebounds(&known) {
            return None;
        }
        let allows =
            |(input, answer): (&Vec<Value>, &Value)| known.allow_answer(input, answer.clone());
        (known.answer_rules.is_empty() || inputs.iter().zip(answers).all(allows))
            .then(|| known.into_owned())
    }
}
