//! A value, and its JSON.

use std::fmt::{self, Write};

/// One argument or answer. `==` is structural; `check` decides which answers count as equal.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    /// An integer outside `i64`, as its sign and digits with no leading zero.
    BigInt(String),
    Float(f64),
    Str(String),
    List(Vec<Value>),
}

impl Value {
    /// An integer from an optional `-` and digits with no leading zero.
    pub fn integer(digits: &str) -> Value {
        digits.parse().map_or_else(|_| Value::BigInt(digits.to_owned()), Value::Int)
    }

    /// The integer that a float equals exactly, if it is whole.
    pub fn whole(float: f64) -> Option<Value> {
        (float.fract() == 0.0).then(|| Value::integer(&format!("{float:.0}")))
    }

    /// The nearest float, for any number.
    pub fn as_f64(&self) -> Option<f64> {
        match self {
            Value::Int(int) => Some(*int as f64),
            Value::BigInt(digits) => digits.parse().ok(),
            Value::Float(float) => Some(*float),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        match self {
            Value::List(items) => Some(items),
            _ => None,
        }
    }

    /// What the value is, as a message words it.
    pub fn kind(&self) -> &'static str {
        match self {
            Value::Null => "null",
            Value::Bool(_) => "a boolean",
            Value::Int(_) | Value::BigInt(_) => "an integer",
            Value::Float(_) => "a decimal number",
            Value::Str(_) => "a string",
            Value::List(_) => "a list",
        }
    }
}

/// Compact JSON on one line, with `Infinity` and `NaN` as Python and JavaScript spell them.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Null => out.write_str("null"),
            Value::Bool(flag) => write!(out, "{flag}"),
            Value::Int(int) => int.fmt(out),
            Value::BigInt(digits) => out.write_str(digits),
            Value::Float(float) if float.is_infinite() => {
                out.write_str(if *float < 0.0 { "-Infinity" } else { "Infinity" })
            }
            Value::Float(float) => write!(out, "{float:?}"),
            Value::Str(text) => write_quoted(text, out),
            Value::List(items) => List(items).fmt(out),
        }
    }
}

/// Shows items as a list.
pub struct List<'a>(pub &'a [Value]);

impl fmt::Display for List<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_char('[')?;
        for (index, item) in self.0.iter().enumerate() {
            if index > 0 {
                out.write_char(',')?;
            }
            item.fmt(out)?;
        }
        out.write_char(']')
    }
}

fn write_quoted(text: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    out.write_char('"')?;
    for letter in text.chars() {
        match letter {
            '"' => out.write_str("\\\"")?,
            '\\' => out.write_str("\\\\")?,
            '\n' => out.write_str("\\n")?,
            '\r' => out.write_str("\\r")?,
            '\t' => out.write_str("\\t")?,
            // Some line readers also split at U+0085, U+2028 and U+2029.
            _ if letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') => {
                write!(out, "\\u{:04x}", letter as u32)?
            }
            _ => out.write_char(letter)?,
        }
    }
    out.write_char('"')
}
