//! Chooses among the readings of a line: the first that the examples obey.

use super::glossary::Glossary;
use super::grammar::{Grammar, is_hangul};
use super::lexicon::Lexicon;
use super::lines;
use super::nouns::Nouns;
use super::shorthand::expanded;
use super::translation::{Page, Reading, Translation};
use crate::constraints::{self, Constraints, Expr, Relation, Test};
use crate::value::Value;
use std::borrow::Cow;

/// What a grammar gives for the part of a sentence that it does not understand.
const UNREAD: &str = "?";

#[derive(Default)]
pub struct Line {
    pub written: String,
    /// With its superscripts restored.
    pub text: String,
    /// The parameter that it or a line above names last, and the values that the next ones explain.
    pub topic: Option<String>,
    pub legend: Vec<String>,
    pub rules: Vec<String>,
    pub is_read: bool,
}

pub struct Reader<'a> {
    pub known: Constraints,
    pub examples: (&'a [Vec<Value>], &'a [Value]),
    pub glossary: Glossary,
    pub nouns: Nouns,
    /// Whether a phrase may stand for a parameter that it does not name.
    pub guesses: bool,
    pub is_two_way: bool,
    pub grammar: &'static Grammar,
}

impl Line {
    pub fn all(written: Vec<String>, names: &[&str]) -> Vec<Line> {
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
    pub fn translate<T>(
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
            is_two_way: self.is_two_way,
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

    /// The new rules, and whether they are all that the line says.
    pub fn read_line(&mut self, line: &Line) -> (Vec<String>, bool) {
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

    pub fn read_text(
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
            // A guess that adds nothing has probably taken one parameter for another.
            if self.guesses && line.rules.is_empty() {
                readings.sort_by_cached_key(|reading| (is_partial(reading), !self.adds(reading)));
            }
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
    pub fn accept(&mut self, statements: &[String]) -> Option<Vec<String>> {
        let known = self.with(statements)?;
        let new = known.statements[self.known.statements.len()..].to_vec();
        self.known = known;
        Some(new)
    }

    fn adds(&self, statements: &[String]) -> bool {
        self.with(statements)
            .is_some_and(|more| more.statements.len() > self.known.statements.len())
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
        // A phrase that is compared with itself meant another value.
        let is_circular = |statement: &String| {
            let terms = Vec::from_iter(
                statement.split(['<', '>', '=']).map(str::trim).filter(|it| !it.is_empty()),
            );
            terms.windows(2).any(|pair| pair[0] == pair[1])
        };
        let mut new = known.statements[self.known.statements.len()..].iter();
        if self.guesses && (self.rebounds(&known) || new.any(is_circular)) {
            return None;
        }
        let allows =
            |(input, answer): (&Vec<Value>, &Value)| known.allow_answer(input, answer.clone());
        (known.answer_rules.is_empty() || inputs.iter().zip(answers).all(allows))
            .then(|| known.into_owned())
    }
}
