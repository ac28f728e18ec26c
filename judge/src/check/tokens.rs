//! Compares a program's output with the answer token by token, in flat memory.

use super::difference::{Difference, is_close};
use super::excerpt;
use super::spool::{Captured, common_prefix};
use super::values::compare_values;
use crate::problem::{Compare, Spacing, TextRules, Tolerance};
use crate::text::lossless;
use crate::value::Value;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, Read};

/// A longer token is compared in pieces, and is never a number.
const PIECE: usize = 1024;

/// The first difference, or `None` if the output is right.
pub fn compare_text(
    output: &Captured,
    compare: Compare,
    rules: TextRules,
) -> io::Result<Option<Difference>> {
    if output.is_identical() {
        return Ok(None);
    } else if compare != Compare::Exact {
        let tolerance = rules.tolerance.map(|tolerance| match tolerance {
            Tolerance::Rounding(bound) | Tolerance::Bounds { absolute: bound, .. } => bound,
        });
        let lines = |reader: &mut dyn Read| read_lines(reader, rules);
        let (expected, actual) =
            (lines(&mut output.answer.reader(0))?, lines(&mut output.reader(0))?);
        return Ok(compare_values(expected, actual, compare, tolerance));
    }
    let (lines, offset) = output.same_lines;
    let mut expected = Tokens::new(output.answer.reader(offset), offset, lines);
    let mut actual = Tokens::new(output.reader(offset), offset, lines);
    let mut is_whole = true;
    loop {
        skip_identical(&mut expected, &mut actual)?;
        let (starts, line) = ([expected.offset, actual.offset], actual.line);
        let gaps = [expected.skip_gap(rules.spacing)?, actual.skip_gap(rules.spacing)?];
        let is_spaced_alike = gaps[0] == gaps[1];
        let (wanted, given) = (expected.next()?, actual.next()?);
        if wanted.0.is_empty()
            && given.0.is_empty()
            && (is_spaced_alike || rules.spacing != Spacing::Exact)
        {
            return Ok(None);
        }
        let is_number = is_whole && wanted.1 && given.1;
        let is_same = wanted == given
            || rules.ignores_case && wanted.1 == given.1 && wanted.0.eq_ignore_ascii_case(given.0)
            || is_number && numbers_agree(wanted.0, given.0, rules.tolerance);
        if !is_same {
            let same = common_prefix(wanted.0, given.0) as u64;
            let line = if actual.piece.is_empty() { expected.line } else { actual.line };
            return excerpt::of_tokens(output, [expected.start + same, actual.start + same], line)
                .map(Some);
        } else if let [Some((wanted, _)), Some((given, _))] = gaps
            && !is_spaced_alike
        {
            let alike_lines = if rules.spacing == Spacing::Lines { wanted.min(given) } else { 0 };
            return excerpt::of_spacing(output, starts, line, alike_lines).map(Some);
        }
        is_whole = wanted.1;
    }
}

fn number(token: &[u8]) -> Option<f64> {
    std::str::from_utf8(token).ok()?.parse().ok().filter(|number: &f64| {
        // Digits too many for a float are not infinity.
        number.is_finite() || !token.iter().any(u8::is_ascii_digit)
    })
}

fn is_integer(token: &[u8]) -> bool {
    token.strip_prefix(b"-").unwrap_or(token).iter().all(u8::is_ascii_digit)
}

fn numbers_agree(expected: &[u8], actual: &[u8], tolerance: Option<Tolerance>) -> bool {
    match (tolerance, number(expected), number(actual)) {
        (Some(Tolerance::Bounds { absolute, relative }), Some(wanted), Some(given)) => {
            wanted.is_finite() && (wanted - given).abs() <= absolute.max(relative * wanted.abs())
        }
        (Some(Tolerance::Rounding(tolerance)), Some(wanted), Some(given))
            if !(is_integer(expected) && is_integer(actual)) =>
        {
            is_close(wanted, given, tolerance)
        }
        _ => false,
    }
}

/// The lines that hold tokens, each as a list of them.
fn read_lines(reader: &mut dyn Read, rules: TextRules) -> io::Result<Value> {
    let token = |token: &[u8]| match number(token).filter(|_| rules.tolerance.is_some()) {
        Some(_) if is_integer(token) => Value::integer(&lossless(token)),
        Some(float) => Value::Float(float),
        None if rules.ignores_case => Value::Str(lossless(token).to_ascii_lowercase()),
        None => Value::Str(lossless(token)),
    };
    let mut lines = Vec::new();
    for line in BufReader::new(reader).split(b'\n') {
        let line = line?;
        let tokens: Vec<Value> =
            line.split(is_space).filter(|piece| !piece.is_empty()).map(token).collect();
        if !tokens.is_empty() {
            lines.push(Value::List(tokens));
        }
    }
    Ok(Value::List(lines))
}

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

struct Tokens<R> {
    reader: BufReader<R>,
    offset: u64,
    /// Counted from 0.
    line: u64,
    /// The last piece, and its offset.
    piece: Vec<u8>,
    start: u64,
}

impl<R: Read> Tokens<R> {
    fn new(reader: R, offset: u64, line: u64) -> Self {
        Tokens {
            reader: BufReader::with_capacity(32 << 10, reader),
            offset,
            line,
            piece: Vec::new(),
            start: offset,
        }
    }

    fn consume(&mut self, length: usize) {
        self.line += memchr::memchr_iter(b'\n', &self.reader.buffer()[..length]).count() as u64;
        self.offset += length as u64;
        self.reader.consume(length);
    }

    /// Passes the spaces before a token, and returns what matters of them: their line breaks, and
    /// a hash of the rest, since there may be any number.
    fn skip_gap(&mut self, spacing: Spacing) -> io::Result<Option<(u64, u64)>> {
        let (first_line, mut hasher) = (self.line, DefaultHasher::new());
        while let spaces @ 1.. =
            self.reader.fill_buf()?.iter().take_while(|byte| is_space(byte)).count()
        {
            for space in self.reader.buffer()[..spaces].iter().filter(|_| spacing != Spacing::Any) {
                hasher.write_u8(*space);
                if spacing == Spacing::Lines && *space == b'\n' {
                    hasher = DefaultHasher::new();
                }
            }
            self.consume(spaces);
        }
        Ok((spacing != Spacing::Any).then(|| (self.line - first_line, hasher.finish())))
    }

    /// The next piece, empty at the end, and whether its token ends with it.
    fn next(&mut self) -> io::Result<(&[u8], bool)> {
        self.piece.clear();
        self.start = self.offset;
        loop {
            let buffer = self.reader.fill_buf()?;
            let has_ended = buffer.first().is_none_or(is_space);
            if has_ended || self.piece.len() == PIECE {
                return Ok((&self.piece, has_ended));
            }
            let length = buffer
                .iter()
                .take(PIECE - self.piece.len())
                .take_while(|byte| !is_space(byte))
                .count();
            self.piece.extend_from_slice(&buffer[..length]);
            self.offset += length as u64;
            self.reader.consume(length);
        }
    }
}

/// Passes over the whole tokens that both buffers start with.
fn skip_identical(
    expected: &mut Tokens<impl Read>,
    actual: &mut Tokens<impl Read>,
) -> io::Result<()> {
    let (wanted, given) = (expected.reader.fill_buf()?, actual.reader.fill_buf()?);
    let whole = wanted[..common_prefix(wanted, given)].iter().rposition(is_space).unwrap_or(0);
    expected.consume(whole);
    actual.consume(whole);
    Ok(())
}
