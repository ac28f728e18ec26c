//! One value: JSON, and the spellings of Python and of web pages.

use super::cursor::{Cursor, is_word};
use super::located::Error;
use crate::value::Value;

/// How deep lists may nest.
pub const MAX_DEPTH: usize = 128;

/// Above this, a float no longer holds every integer.
const EXACT_FLOATS: f64 = 9_007_199_254_740_992.0;

const KEYWORDS: [(&str, Value); 9] = [
    ("true", Value::Bool(true)),
    ("false", Value::Bool(false)),
    ("null", Value::Null),
    ("none", Value::Null),
    ("nil", Value::Null),
    ("nullptr", Value::Null),
    ("inf", Value::Float(f64::INFINITY)),
    ("infinity", Value::Float(f64::INFINITY)),
    ("nan", Value::Float(f64::NAN)),
];

/// Parses a text that holds one value and nothing else.
pub fn parse_value(text: &str) -> Result<Value, Error> {
    let mut cursor = Cursor::new(text);
    cursor.skip_blanks();
    let value = read_value(&mut cursor, 0)?;
    cursor.skip_blanks();
    if cursor.peek().is_some() {
        let message = format!("`{}` follows the value", cursor.excerpt());
        return Err(Error::new(cursor.offset, message, "keep one value only"));
    }
    Ok(value)
}

pub fn keyword(word: &str) -> Option<Value> {
    let found = KEYWORDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    found.map(|(_, value)| value.clone())
}

pub fn read_value(cursor: &mut Cursor, depth: usize) -> Result<Value, Error> {
    match cursor.peek() {
        Some('[') => read_list(cursor, depth),
        Some('"') => read_string(cursor, &['"']),
        Some('\'') => read_string(cursor, &['\'']),
        Some('“' | '”') => read_string(cursor, &['”', '“']),
        Some('‘' | '’') => read_string(cursor, &['’', '‘']),
        Some('0'..='9' | '-' | '−' | '+' | '.') => read_number(cursor),
        Some(_) => read_keyword(cursor),
        None => Err(Error::new(cursor.offset, "a value is missing", "write it here")),
    }
}

fn read_keyword(cursor: &mut Cursor) -> Result<Value, Error> {
    let start = *cursor;
    keyword(cursor.take_while(is_word)).ok_or_else(|| not_a_value(start))
}

fn not_a_value(start: Cursor) -> Error {
    let what = if start.peek().is_some_and(char::is_alphabetic) { "prose, not" } else { "not" };
    Error::new(
        start.offset,
        format!("`{}` is {what} a value", start.excerpt()),
        "write a number, a \"quoted string\", true, false, null or a [list]",
    )
}

fn read_list(cursor: &mut Cursor, depth: usize) -> Result<Value, Error> {
    let start = cursor.offset;
    if depth >= MAX_DEPTH {
        let message = format!("lists nest more than {MAX_DEPTH} levels deep");
        return Err(Error::new(start, message, "flatten the value"));
    }
    cursor.advance();
    let mut items = Vec::new();
    let mut may_add = true;
    loop {
        cursor.skip_blanks();
        if cursor.eat(']') {
            return Ok(Value::List(items));
        } else if cursor.peek().is_none() {
            return Err(Error::new(start, "this list is never closed", "add the missing `]`"));
        } else if !may_add {
            let message = format!("expected `,` or `]` before `{}`", cursor.excerpt());
            return Err(Error::new(cursor.offset, message, "add the comma, or close the list"));
        }
        while let Some(int) = take_integer_and_comma(cursor) {
            items.push(Value::Int(int));
        }
        cursor.skip_blanks();
        if matches!(cursor.peek(), None | Some(']')) {
            continue;
        }
        items.push(read_value(cursor, depth + 1)?);
        cursor.skip_blanks();
        may_add = cursor.eat(',') || cursor.eat('，');
    }
}

/// A shortcut for what large cases mostly hold. Anything unusual is left to `read_number`.
fn take_integer_and_comma(cursor: &mut Cursor) -> Option<i64> {
    const MOST_DIGITS: usize = 18;
    let bytes = &cursor.text.as_bytes()[cursor.offset..];
    let start = usize::from(bytes.first() == Some(&b'-'));
    let (mut end, mut int) = (start, 0);
    while end - start < MOST_DIGITS && bytes.get(end)?.is_ascii_digit() {
        int = int * 10 + i64::from(bytes[end] - b'0');
        end += 1;
    }
    if end == start || bytes.get(end) != Some(&b',') || bytes[start] == b'0' && end > start + 1 {
        return None;
    }
    cursor.offset += end + 1;
    Some(if start == 1 { -int } else { int })
}

fn read_string(cursor: &mut Cursor, closers: &[char]) -> Result<Value, Error> {
    let start = cursor.offset;
    cursor.advance();
    let mut text = String::new();
    loop {
        text += cursor
            .take_while(|letter| !matches!(letter, '\\' | '\n') && !closers.contains(&letter));
        match cursor.advance() {
            Some('\\') => text.push(read_escape(cursor)?),
            Some('\n') | None => {
                let remedy = "add the closing quote, and write a line break as \\n";
                return Err(Error::new(start, "this string is not closed on its line", remedy));
            }
            Some(_) => return Ok(Value::Str(text)),
        }
    }
}

fn read_escape(cursor: &mut Cursor) -> Result<char, Error> {
    let backslash = cursor.offset - 1;
    let letter = match cursor.advance() {
        Some('n') => Some('\n'),
        Some('t') => Some('\t'),
        Some('r') => Some('\r'),
        Some('b') => Some('\u{8}'),
        Some('f') => Some('\u{c}'),
        Some('x') => read_hex(cursor, 2).and_then(char::from_u32),
        Some('U') => read_hex(cursor, 8).and_then(char::from_u32),
        Some('u') => read_utf16(cursor),
        same @ Some('"' | '\'' | '\\' | '/' | '“' | '”' | '‘' | '’') => same,
        _ => None,
    };
    letter.ok_or_else(|| {
        let remedy = "write a backslash as \\\\, and a code point as \\uD55C";
        Error::new(backslash, "this backslash starts no known escape", remedy)
    })
}

fn read_utf16(cursor: &mut Cursor) -> Option<char> {
    let first = read_hex(cursor, 4)?;
    char::from_u32(first).or_else(|| {
        let second = (cursor.eat('\\') && cursor.eat('u')).then(|| read_hex(cursor, 4))??;
        char::decode_utf16([first as u16, second as u16]).next()?.ok()
    })
}

fn read_hex(cursor: &mut Cursor, length: usize) -> Option<u32> {
    (0..length).try_fold(0, |code, _| Some(code << 4 | cursor.advance()?.to_digit(16)?))
}

fn read_number(cursor: &mut Cursor) -> Result<Value, Error> {
    let start = *cursor;
    let negative = cursor.eat('-') || cursor.eat('−');
    if !negative {
        cursor.eat('+');
    }
    if cursor.peek().is_some_and(char::is_alphabetic) {
        return match keyword(cursor.take_while(is_word)) {
            Some(Value::Float(float)) => Ok(Value::Float(if negative { -float } else { float })),
            _ => Err(not_a_value(start)),
        };
    }
    let unsigned = cursor.offset;
    let whole = take_digits(cursor);
    let fraction = cursor.eat('.').then(|| take_digits(cursor));
    let exponent = read_exponent(cursor);
    if whole.is_empty() && fraction.map_or(true, str::is_empty) || cursor.peek() == Some('.') {
        return Err(not_a_value(start));
    }
    if whole.len() > 1 && whole.starts_with('0') {
        let remedy = "drop the zero or the thousands separator before it, or quote a string";
        return Err(Error::new(start.offset, "this number starts with a zero", remedy));
    }
    if fraction.is_none() && exponent.is_none() {
        return Ok(signed_integer(negative, whole));
    }
    let float: f64 =
        cursor.text[unsigned..cursor.offset].parse().map_err(|_| not_a_value(start))?;
    if float.is_infinite() {
        let remedy = "write it as an integer in full, or as inf";
        return Err(Error::new(start.offset, "this number is too large for a float", remedy));
    }
    let exact = (float >= EXACT_FLOATS && exponent.is_none())
        .then_some(whole)
        .filter(|_| fraction.unwrap_or("").bytes().all(|digit| digit == b'0'));
    // `9007199254740993.0` keeps the digit that a float would lose.
    Ok(match exact {
        Some(digits) => signed_integer(negative, digits),
        None => Value::Float(if negative { -float } else { float }),
    })
}

fn take_digits<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    cursor.take_while(|letter| letter.is_ascii_digit())
}

fn read_exponent<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let mut ahead = *cursor;
    if !(ahead.eat('e') || ahead.eat('E')) {
        return None;
    }
    let _ = ahead.eat('-') || ahead.eat('+');
    let digits = Some(take_digits(&mut ahead)).filter(|digits| !digits.is_empty())?;
    *cursor = ahead;
    Some(digits)
}

fn signed_integer(negative: bool, digits: &str) -> Value {
    match digits.parse::<i64>() {
        Ok(int) => Value::Int(if negative { -int } else { int }),
        Err(_) => Value::integer(&format!("{}{digits}", if negative { "-" } else { "" })),
    }
}

/// Reads `150,000` as one number. The caller knows that no other value may follow the comma.
pub fn read_grouped_number(cursor: &mut Cursor) -> Option<Value> {
    let mut ahead = *cursor;
    let negative = ahead.eat('-');
    let mut digits = take_digits(&mut ahead).to_owned();
    let first_group = digits.len();
    if !(1..=3).contains(&first_group) || digits.starts_with('0') {
        return None;
    }
    while ahead.rest().strip_prefix(',').is_some_and(|rest| rest.starts_with(char::is_numeric)) {
        ahead.advance();
        digits += Some(take_digits(&mut ahead)).filter(|group| group.len() == 3)?;
    }
    if digits.len() == first_group || ahead.peek() == Some('.') {
        return None;
    }
    *cursor = ahead;
    Some(signed_integer(negative, &digits))
}
