//! The parser's state, and the tokens that it takes from a statement.

use crate::constraints::expr::Expr;
use crate::constraints::fields::Scope;
use crate::constraints::rule::Test;
use crate::notation::{Error, is_blank};
use std::ops::Range;

pub const FORMS: &str = "write it like `1 <= len(nums) <= 10^5`, `nums is distinct` or \
    `s consists of lowercase letters`; a `predicate` can check anything else";

pub type Parsed<T> = Result<T, Error>;

/// The names that all of a problem's statements share.
pub struct Shared<'a> {
    pub scope: &'a Scope,
    /// Such as `n`, after `n == len(nums)`.
    pub aliases: Vec<(String, Expr)>,
    pub index_letters: Vec<String>,
    /// Names that are known to be defined somewhere, and so are no index letters.
    pub reserved: Vec<String>,
}

impl<'a> Shared<'a> {
    pub fn new(scope: &'a Scope, reserved: Vec<String>) -> Self {
        Shared { scope, aliases: Vec::new(), index_letters: Vec::new(), reserved }
    }
}

pub struct Parser<'a, 'b> {
    pub text: &'a str,
    pub rest: &'a str,
    pub shared: &'b mut Shared<'a>,
    /// Whether `1,000` is one number here.
    pub groups_digits: bool,
    pub nesting: usize,
    /// The index letters that this statement has used, as numbers.
    pub positions: Vec<(&'a str, Expr)>,
    /// The variables that stand for this clause's computed indices, and what each must equal.
    pub computed: Vec<(usize, Test)>,
}

fn is_name_letter(letter: char) -> bool {
    letter.is_alphabetic() || letter.is_ascii_digit() || letter == '_'
}

impl<'a, 'b> Parser<'a, 'b> {
    pub fn new(text: &'a str, shared: &'b mut Shared<'a>) -> Self {
        let (positions, computed) = Default::default();
        Parser { text, rest: text, shared, groups_digits: true, nesting: 0, positions, computed }
    }

    /// Reads a part of the text as if it were all, and then goes on where it was.
    pub fn within<T>(&mut self, part: Range<usize>, parse: impl FnOnce(&mut Self) -> T) -> T {
        let (text, rest) = (self.text, self.rest);
        (self.text, self.rest) = (&text[..part.end], &text[part]);
        (self.groups_digits, self.nesting) = (true, 0);
        let parsed = parse(self);
        (self.text, self.rest) = (text, rest);
        parsed
    }

    /// Where the next token starts. Backticks come along from Markdown, and mean nothing.
    pub fn offset(&mut self) -> usize {
        self.rest = self.rest.trim_start_matches(|letter| is_blank(letter) || letter == '`');
        self.text.len() - self.rest.len()
    }

    pub fn is_at_end(&mut self) -> bool {
        self.offset();
        self.rest.trim_matches(|letter| is_blank(letter) || letter == '.').is_empty()
    }

    pub fn expected(&mut self, what: &str) -> Error {
        Error::new(self.offset(), format!("the constraint should have {what} here"), FORMS)
    }

    pub fn eat(&mut self, symbol: &str) -> bool {
        self.offset();
        self.rest.strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    pub fn eat_any(&mut self, symbols: &[&str]) -> bool {
        symbols.iter().any(|symbol| self.eat(symbol))
    }

    pub fn require(&mut self, symbol: &str) -> Parsed<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    pub fn name(&mut self) -> Option<&'a str> {
        self.offset();
        let end = self.rest.find(|letter| !is_name_letter(letter)).unwrap_or(self.rest.len());
        let (name, rest) = self.rest.split_at(end);
        name.starts_with(|first: char| !first.is_ascii_digit()).then(|| {
            self.rest = rest;
            name
        })
    }

    /// Takes nothing from the text unless `parse` succeeds.
    pub fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.rest;
        let parsed = parse(self);
        if parsed.is_none() {
            self.rest = start;
        }
        parsed
    }

    /// Takes English words in any letter case. `a|b` is either word, and `a?` may be absent.
    pub fn words(&mut self, pattern: &str) -> bool {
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
    pub fn quoted(&mut self) -> Option<&'a str> {
        const QUOTES: [(&str, char); 4] = [("\"", '"'), ("'", '\''), ("“", '”'), ("‘", '’')];
        self.attempt(|parser| {
            let (_, close) = QUOTES.into_iter().find(|(open, _)| parser.eat(open))?;
            let (inside, rest) = parser.rest.split_once(close)?;
            parser.rest = rest;
            Some(inside)
        })
    }
}
