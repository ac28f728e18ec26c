//! The numbers that can be read off one value.

use super::items::{Key, items, text};
use super::number::{Number, Operator};
use super::tree::Tree;
use crate::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Value,
    /// Of a list or a string, or the number of a tree's nodes.
    Length,
    Depth,
    /// Of the numbers at any depth.
    Sum,
    /// The sum of the items' lengths.
    TotalLength,
    /// How often a number or a letter occurs, at any depth.
    Count(Token),
    /// How many different items there are.
    Unique,
    /// How often the commonest item occurs.
    Repeats,
    Greatest,
    Least,
    Words,
    Digits,
    /// Where an item stands in its list. The value alone cannot tell.
    Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Int(i64),
    Letter(char),
}

impl Token {
    pub fn of(value: &Value) -> Option<Token> {
        match value {
            Value::Int(int) => Some(Token::Int(*int)),
            other => text(other).parse().ok().map(Token::Letter),
        }
    }

    pub fn to_value(self) -> Value {
        match self {
            Token::Int(int) => Value::Int(int),
            Token::Letter(letter) => Value::Str(letter.into()),
        }
    }

    fn count_in(self, value: &Value) -> usize {
        match (self, value) {
            (_, Value::List(items)) => items.iter().map(|item| self.count_in(item)).sum(),
            (Token::Letter(letter), Value::Str(text)) => text.matches(letter).count(),
            (Token::Int(int), Value::Int(own)) => usize::from(int == *own),
            _ => 0,
        }
    }
}

impl Measure {
    /// The measures that are written as a function of one place, each by its first name.
    pub const FUNCTIONS: [(&'static str, Measure); 9] = [
        ("len|length|size|nodes", Measure::Length),
        ("depth|height", Measure::Depth),
        ("unique", Measure::Unique),
        ("repeats", Measure::Repeats),
        ("max", Measure::Greatest),
        ("min", Measure::Least),
        ("words", Measure::Words),
        ("digits", Measure::Digits),
        ("sum", Measure::Sum),
    ];

    /// Whether it is a whole number from 0 up, whatever it measures.
    pub fn is_count(self) -> bool {
        !matches!(self, Measure::Value | Measure::Sum | Measure::Greatest | Measure::Least)
    }

    pub fn of(self, value: &Value) -> Option<Number> {
        let count = |count: usize| Some(Number::Int(count as i128));
        let parts = |measure: Measure| value.as_list().map(|all| measure.of_each(all));
        let total = |measure| Some(parts(measure)?.fold(Number::Int(0), add));
        match (self, value) {
            (Measure::Length, Value::Str(text)) => count(text.chars().count()),
            (Measure::Length, _) => {
                count(value.as_list()?.iter().filter(|item| !matches!(item, Value::Null)).count())
            }
            (Measure::Depth, _) => count(Tree::read(value.as_list()?).depth()),
            (Measure::Sum, Value::List(_)) => total(self),
            (Measure::Greatest, Value::List(_)) => {
                parts(self)?.reduce(|one, other| Operator::Max.apply(one, other))
            }
            (Measure::Least, Value::List(_)) => {
                parts(self)?.reduce(|one, other| Operator::Min.apply(one, other))
            }
            (Measure::Value | Measure::Sum | Measure::Greatest | Measure::Least, _) => {
                Number::of(value)
            }
            (Measure::TotalLength, _) => total(Measure::Length),
            (Measure::Count(token), _) => count(token.count_in(value)),
            (Measure::Unique, _) => count(Key::tally(&items(value)).len()),
            (Measure::Repeats, _) => {
                count(Key::tally(&items(value)).into_values().max().unwrap_or(0))
            }
            (Measure::Words, _) => count(text(value).split_whitespace().count()),
            (Measure::Digits, _) => {
                count(value.to_string().bytes().filter(u8::is_ascii_digit).count())
            }
            (Measure::Position, _) => None,
        }
    }

    fn of_each(self, values: &[Value]) -> impl Iterator<Item = Number> {
        values.iter().filter_map(move |value| self.of(value))
    }
}

fn add(sum: Number, part: Number) -> Number {
    Operator::Add.apply(sum, part)
}
