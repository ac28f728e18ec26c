//! `"{00..23}:{00..59} {IN|OUT}"`: text in quotes, with fields in braces.

use super::parser::{Parsed, Parser};
use crate::constraints::expr::Expr;
use crate::constraints::number::Number;
use crate::constraints::template::{Piece, Pool, Template};
use crate::notation::Error;
use crate::value::Type;
use std::ops::Range;

const FIELDS: &str = "write `{1..100}`, `{00..59}`, `{IN|OUT}`, `{a-z:1..10}`, `{day}`, `{in names}` \
    or `{key of terms}`, and `{{` for a brace";
/// Sums of such numbers cannot overflow.
const FARTHEST: i128 = 1 << 100;

impl Parser<'_, '_> {
    /// Where the insides of some quoted texts are, which commas or `or` join.
    pub(super) fn texts(&mut self) -> Parsed<Vec<Range<usize>>> {
        let mut texts = Vec::new();
        loop {
            let start = self.offset() + self.rest.chars().next().map_or(0, char::len_utf8);
            let text = self.quoted().ok_or_else(|| self.expected("a text in quotes"))?;
            texts.push(start..start + text.len());
            if !(self.eat(",") | self.words("or")) {
                return Ok(texts);
            }
        }
    }

    pub(super) fn templates(&mut self) -> Parsed<Vec<Template>> {
        let texts = self.texts()?;
        texts.into_iter().map(|range| self.within(range, Self::template)).collect()
    }

    fn template(&mut self) -> Parsed<Template> {
        let mut pieces = Vec::new();
        while !self.rest.is_empty() {
            let start = self.text.len() - self.rest.len();
            let plain = self.rest.find('{').unwrap_or(self.rest.len());
            let (piece, length) = if self.rest.starts_with("{{") {
                (Piece::Choice(vec!["{".to_owned()]), 2)
            } else if plain > 0 {
                (Piece::Choice(vec![self.rest[..plain].to_owned()]), plain)
            } else {
                let unknown = || Error::new(start, "the judge does not know this field", FIELDS);
                let end = self.rest.find('}').ok_or_else(unknown)?;
                let field =
                    |parser: &mut Self| parser.field().filter(|_| parser.rest.trim().is_empty());
                (self.within(start + 1..start + end, field).ok_or_else(unknown)?, end + 1)
            };
            pieces.push(piece);
            self.rest = &self.rest[length..];
        }
        Ok(Template(pieces))
    }

    fn field(&mut self) -> Option<Piece> {
        let whole = self.rest;
        if whole.contains('|') {
            self.rest = "";
            return Some(Piece::Choice(whole.split('|').map(str::to_owned).collect()));
        } else if let Some((class, lengths)) = whole.rsplit_once(':') {
            let mut alphabet = super::alphabet::class_letters(class);
            alphabet.sort_unstable();
            alphabet.dedup();
            self.rest = lengths;
            let (least, most) = self.integers()?;
            let (least, most) = (least.try_into().ok()?, most.try_into().ok()?);
            return (!alphabet.is_empty()).then_some(Piece::Letters { alphabet, least, most });
        } else if self.words("day") {
            return Some(Piece::Day);
        }
        let is_keys = self.words("key of");
        if is_keys || self.words("in") {
            let parameter = self.name().and_then(|name| self.parameter(name))?;
            let holds_texts = self.shared.scope.names[parameter].1 == Type::String.array();
            return holds_texts.then_some(Piece::Drawn(Pool { parameter, is_keys }));
        }
        let digits = whole.bytes().take_while(u8::is_ascii_digit).count();
        let width = if whole.starts_with('0') { digits } else { 0 };
        self.integers().map(|(low, high)| Piece::Number { low, high, width })
    }

    /// `1..10`, or one number for both ends.
    fn integers(&mut self) -> Option<(i128, i128)> {
        let integer = |parser: &mut Self| match parser.sum().ok()? {
            Expr::Number(Number::Int(int)) => {
                Some(int).filter(|int| (-FARTHEST..FARTHEST).contains(int))
            }
            _ => None,
        };
        let low = integer(self)?;
        let high = if self.eat("..") { integer(self)? } else { low };
        (low <= high).then_some((low, high))
    }
}
