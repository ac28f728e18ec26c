//! What can be said of one value alone.

use super::items::{Key, items, order, text};
use super::tree::Tree;
use super::wording::{Neighbours, is_balanced, numerals};
use crate::value::Value;
use std::cmp::Ordering;
use std::collections::HashSet;

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// Of each number in a string, or of a list of digits. Zero itself has none.
    NoLeadingZeros,
    /// No space at either end.
    Trimmed,
    SingleSpaced,
    /// No letter follows itself.
    Changing,
    Balanced,
    Palindrome,
    /// It has at least one of these letters.
    Includes(Vec<char>),
    ShapedLike(Neighbours),
    /// It is some of these words, with nothing between them.
    Joined(Vec<String>),
    /// The same, with one space between them.
    Spaced(Vec<String>),
    /// Sorted, and then turned by any number of places.
    Rotated,
    /// It rises strictly, and then falls strictly.
    Mountain,
    SortedColumns,
    /// Read row after row, its cells never fall.
    SortedThrough,
    SortedBy {
        column: usize,
        descending: bool,
    },
    /// Rows are intervals, from their first item to their second.
    Apart {
        may_touch: bool,
    },
    /// Each item occurs so many times, but for so many that occur once.
    Repeated {
        times: usize,
        singles: usize,
    },
    /// No two strings have one first word.
    DistinctKeys,
    CompleteTree,
    /// No node has one child.
    FullTree,
    PerfectTree,
    /// An n-ary tree's notation, where a null ends each node's children.
    LevelOrder,
    Prime,
    PowerOf(i64),
    /// It is none of the values by which a function says that it found nothing.
    Found,
    /// It is the only right answer. No value can show that.
    Sole,
}

impl Property {
    pub fn holds(&self, value: &Value) -> bool {
        let (text, list) = (text(value), value.as_list().unwrap_or_default());
        let falls = |pair: &&[Value]| order(&pair[0], &pair[1]).is_gt();
        match *self {
            Property::NoLeadingZeros => {
                !matches!(list, [Value::Int(0), _, ..])
                    && numerals(text).all(|numeral| numeral == "0" || !numeral.starts_with('0'))
            }
            Property::Trimmed => !text.starts_with(' ') && !text.ends_with(' '),
            Property::SingleSpaced => !text.contains("  "),
            Property::Changing => text.chars().zip(text.chars().skip(1)).all(|(a, b)| a != b),
            Property::Balanced => is_balanced(text),
            Property::Palindrome => {
                let items = items(value);
                items.iter().eq(items.iter().rev())
            }
            Property::Includes(ref letters) => text.contains(&letters[..]),
            Property::ShapedLike(ref neighbours) => neighbours.allow(text),
            Property::Joined(ref words) => {
                let mut is_end = vec![false; text.len() + 1];
                is_end[0] = true;
                for at in 0..text.len() {
                    for word in words
                        .iter()
                        .filter(|word| text.as_bytes()[at..].starts_with(word.as_bytes()))
                    {
                        is_end[at + word.len()] |= is_end[at];
                    }
                }
                is_end[text.len()]
            }
            Property::Spaced(ref words) => {
                text.split(' ').all(|word| words.iter().any(|own| own == word))
            }
            Property::Rotated => match list.windows(2).filter(falls).count() {
                0 => true,
                falls => falls == 1 && order(&list[list.len() - 1], &list[0]).is_le(),
            },
            Property::Mountain => {
                let rising = list.windows(2).take_while(|two| order(&two[0], &two[1]).is_lt());
                let peak = rising.count();
                peak > 0 && peak + 1 < list.len() && list[peak..].windows(2).all(|two| falls(&two))
            }
            Property::SortedColumns => list.windows(2).all(|rows| {
                let (upper, lower) = (items(&rows[0]), items(&rows[1]));
                upper.iter().zip(lower.iter()).all(|(upper, lower)| order(upper, lower).is_le())
            }),
            Property::SortedThrough => list
                .iter()
                .flat_map(|row| row.as_list().unwrap_or_default())
                .is_sorted_by(|a, b| order(a, b).is_le()),
            Property::SortedBy { column, descending } => {
                let wrong = if descending { Ordering::Less } else { Ordering::Greater };
                let keys = list.iter().filter_map(|row| row.as_list()?.get(column));
                keys.is_sorted_by(|a, b| order(a, b) != wrong)
            }
            Property::Apart { may_touch } => are_apart(list, may_touch),
            Property::Repeated { times, singles } => {
                let counts: Vec<usize> = Key::tally(list).into_values().collect();
                counts.iter().all(|count| [1, times].contains(count))
                    && counts.iter().filter(|count| **count == 1).count() == singles
            }
            Property::DistinctKeys => {
                let mut seen = HashSet::new();
                list.iter().all(|item| seen.insert(super::items::text(item).split(' ').next()))
            }
            Property::CompleteTree => !list.contains(&Value::Null),
            Property::FullTree => (Tree::read(list).nodes.iter())
                .all(|node| node.children[0].is_some() == node.children[1].is_some()),
            Property::PerfectTree => {
                !list.contains(&Value::Null) && (list.len() + 1).is_power_of_two()
            }
            Property::LevelOrder => {
                let mut waiting = 0;
                let has_parents = list.iter().all(|item| {
                    waiting += if *item == Value::Null { -1 } else { 1 };
                    waiting >= 0
                });
                has_parents && list.get(1).is_none_or(|second| *second == Value::Null)
            }
            Property::Prime => matches!(value, Value::Int(int) if is_prime(*int)),
            Property::PowerOf(base) => {
                matches!(*value, Value::Int(int @ 1..) if base.pow(int.ilog(base)) == int)
            }
            Property::Found => is_found(value),
            Property::Sole => true,
        }
    }
}

/// What code writes for a cost that nothing has lowered.
const INFINITIES: [u64; 7] =
    [987_654_321, 1_000_000_000, 0x3f3f_3f3f, (1 << 31) - 1, 1 << 31, 10u64.pow(18), (1 << 63) - 1];

fn is_found(answer: &Value) -> bool {
    match answer {
        Value::Null | Value::Int(-1) => false,
        Value::Int(int) => !INFINITIES.contains(&int.unsigned_abs()),
        Value::Float(float) => float.is_finite(),
        Value::Str(text) => !text.is_empty(),
        Value::List(items) => items.iter().any(is_found),
        _ => true,
    }
}

fn are_apart(rows: &[Value], may_touch: bool) -> bool {
    let mut spans: Vec<&[Value]> = rows.iter().filter_map(|row| row.as_list()?.get(..2)).collect();
    spans.sort_by(|a, b| order(&a[0], &b[0]).then(order(&a[1], &b[1])));
    let is_before = |by: Ordering| by.is_lt() || may_touch && by.is_eq();
    spans.iter().all(|span| order(&span[0], &span[1]).is_le())
        && spans.windows(2).all(|two| is_before(order(&two[0][1], &two[1][0])))
}

/// Miller and Rabin's test, with bases that leave no doubt below 2^64.
pub fn is_prime(number: i64) -> bool {
    const BASES: [i128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    let number = i128::from(number);
    if number < 2 || BASES.iter().any(|base| number % base == 0) {
        return BASES.contains(&number);
    }
    let twos = (number - 1).trailing_zeros();
    let odd = (number - 1) >> twos;
    BASES.iter().all(|base| {
        let power = (0..=odd.ilog2()).rev().fold(1, |power, bit| {
            power * power % number * (if odd >> bit & 1 == 1 { *base } else { 1 }) % number
        });
        let squares = std::iter::successors(Some(power), |power| Some(power * power % number));
        power == 1 || squares.take(twos as usize).any(|square| square == number - 1)
    })
}
