//! Reads statements. Each is a chain of comparisons, or a phrase such as `words is distinct`.

mod alphabet;
mod arithmetic;
mod comparison;
mod phrase;
mod places;

use super::{Expr, Rule, Test, Unreadable};
use crate::notation::{Error, is_blank};
use crate::value::Type;

const MAX_STATEMENTS: usize = 100;
const MAX_STATEMENT_BYTES: usize = 500;
const FORMS: &str = "write it like `1 <= len(nums) <= 10^5`, `nums is distinct` or \
    `s consists of lowercase letters`; a `validator` program can check anything else";

type Parsed<T> = Result<T, Error>;

/// The names that all of a problem's statements share.
struct Scope<'a> {
    parameters: &'a [(String, Type)],
    /// Such as `n`, after `n == len(nums)`.
    aliases: Vec<(String, Expr)>,
    index_letters: Vec<String>,
}

struct Parser<'a, 'b> {
    text: &'a str,
    rest: &'a str,
    scope: &'b mut Scope<'a>,
    /// Whether `1,000` is one number here.
    groups_digits: bool,
    nesting: usize,
}

pub fn rules(
    statements: &[String],
    parameters: &[(String, Type)],
) -> Result<Vec<Rule>, Unreadable> {
    if statements.len() > MAX_STATEMENTS {
        let message = format!("there are more than {MAX_STATEMENTS} constraints");
        let error = Error::new(0, message, "use a `validator` program for the rest");
        return Err(Unreadable { statement: MAX_STATEMENTS, error });
    }
    let mut scope = Scope { parameters, aliases: Vec::new(), index_letters: Vec::new() };
    let mut rules = Vec::new();
    let mut pending: Vec<usize> = (0..statements.len()).collect();
    // A statement that fails may only be waiting for a name that a later one defines.
    loop {
        let mut failures = Vec::new();
        for &statement in &pending {
            let text = &statements[statement];
            let mut parser =
                Parser { text, rest: text, scope: &mut scope, groups_digits: true, nesting: 0 };
            match parser.statement() {
                Ok(tests) => rules.extend(tests.into_iter().map(|test| Rule { statement, test })),
                Err(error) => failures.push(Unreadable { statement, error }),
            }
        }
        if failures.is_empty() {
            rules.sort_by_key(|rule| rule.statement);
            return Ok(rules);
        } else if failures.len() == pending.len() {
            // A broken definition is the cause of the unknown names elsewhere.
            let is_cause = |failure: &Unreadable| statements[failure.statement].contains("==");
            return Err(failures.swap_remove(failures.iter().position(is_cause).unwrap_or(0)));
        }
        pending = failures.iter().map(|failure| failure.statement).collect();
    }
}

fn is_name_letter(letter: char) -> bool {
    letter.is_alphabetic() || letter.is_ascii_digit() || letter == '_'
}

impl<'a> Parser<'a, '_> {
    fn statement(&mut self) -> Parsed<Vec<Test>> {
        if self.text.len() > MAX_STATEMENT_BYTES {
            let message = format!("this constraint is longer than {MAX_STATEMENT_BYTES} bytes");
            return Err(Error::new(0, message, "split it into several"));
        }
        let tests = match self.node_count()? {
            Some(tests) => tests,
            None => {
                let names_leaves = self.quantifier();
                let subjects = self.operands()?;
                match self.relation() {
                    Some(relation) => self.chain(subjects, relation)?,
                    None => self.phrase(subjects, names_leaves)?,
                }
            }
        };
        if !self.is_at_end() {
            return Err(self.expected("its end"));
        }
        match tests.iter().find(|test| test.leading_path().is_none()) {
            Some(test) if test.paths().is_empty() => {
                Err(Error::new(0, "this compares two constants", "name a parameter on one side"))
            }
            Some(_) => Err(Error::new(
                0,
                "this compares every item with every other",
                "use one index letter on both sides, `is distinct`, or a `validator` program",
            )),
            None => Ok(tests),
        }
    }

    /// Where the next token starts. Backticks come along from Markdown, and mean nothing.
    fn offset(&mut self) -> usize {
        self.rest = self.rest.trim_start_matches(|letter| is_blank(letter) || letter == '`');
        self.text.len() - self.rest.len()
    }

    fn is_at_end(&mut self) -> bool {
        self.offset();
        self.rest.trim_matches(|letter| is_blank(letter) || letter == '.').is_empty()
    }

    fn expected(&mut self, what: &str) -> Error {
        Error::new(self.offset(), format!("the constraint should have {what} here"), FORMS)
    }

    fn eat(&mut self, symbol: &str) -> bool {
        self.offset();
        self.rest.strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn eat_any(&mut self, symbols: &[&str]) -> bool {
        symbols.iter().any(|symbol| self.eat(symbol))
    }

    fn require(&mut self, symbol: &str) -> Parsed<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    fn name(&mut self) -> Option<&'a str> {
        self.offset();
        let end = self.rest.find(|letter| !is_name_letter(letter)).unwrap_or(self.rest.len());
        let (name, rest) = self.rest.split_at(end);
        name.starts_with(|first: char| !first.is_ascii_digit()).then(|| {
            self.rest = rest;
            name
        })
    }

    /// Takes nothing from the text unless `parse` succeeds.
    fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.rest;
        let parsed = parse(self);
        if parsed.is_none() {
            self.rest = start;
        }
        parsed
    }

    /// Takes English words in any letter case. `a|b` is either word, and `a?` may be absent.
    fn words(&mut self, pattern: &str) -> bool {
        let all = |parser: &mut Self| {
            let mut matches = |choices: &str| {
                let word = |parser: &mut Self| {
                    let name = parser.name()?;
                    let mut choices = choices.trim_end_matches('?').split('|');
                    choices.find(|choice| choice.eq_ignore_ascii_case(name)).map(drop)
                };
                parser.attempt(word).is_some() || choices.ends_with('?')
            };
            pattern.split(' ').all(&mut matches).then_some(())
        };
        self.attempt(all).is_some()
    }

    /// Text in straight or curly quotes.
    fn quoted(&mut self) -> Option<&'a str> {
        const QUOTES: [(&str, char); 4] = [("\"", '"'), ("'", '\''), ("“", '”'), ("‘", '’')];
        self.attempt(|parser| {
            let (_, close) = QUOTES.into_iter().find(|(open, _)| parser.eat(open))?;
            let (inside, rest) = parser.rest.split_once(close)?;
            parser.rest = rest;
            Some(inside)
        })
    }
}
