//! The ways in which one list or string is made of another's items.

use super::items::{Key, items};
use crate::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Permutation,
    Subsequence,
    /// Of neighbours.
    Stretch,
    /// No item is used more often than the other has it.
    Subset,
    /// Items may be used any number of times.
    Spelled,
    /// It has none of the other's items.
    Disjoint,
}

impl Manner {
    pub fn holds(self, part: &Value, whole: &Value) -> bool {
        let (part, whole) = (items(part), items(whole));
        if self == Manner::Subsequence {
            let mut rest = whole.iter();
            return part.iter().all(|item| rest.any(|own| own == item));
        } else if self == Manner::Stretch {
            return part.is_empty() || whole.windows(part.len()).any(|stretch| *stretch == *part);
        }
        let (used, offered) = (Key::tally(&part), Key::tally(&whole));
        let mut supplies = used.iter().map(|(key, count)| (*count, offered.get(key).copied()));
        match self {
            Manner::Subset => supplies.all(|(used, offered)| Some(used) <= offered),
            Manner::Spelled => supplies.all(|(_, offered)| offered.is_some()),
            Manner::Disjoint => supplies.all(|(_, offered)| offered.is_none()),
            _ => used == offered,
        }
    }
}
