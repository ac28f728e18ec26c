//! Proposes small inputs, smallest first, and builds on those that have given a rare answer.
//!
//! It takes no notice of time, so a seed always gives the same series.

use super::input::Input;
use super::inputs::Inputs;
use super::random::{Random, Size};
use crate::error::Result;
use crate::notation::parse_value;
use crate::value::Value;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use std::collections::BTreeMap;

const KEPT_PER_KIND: usize = 12;
/// A larger input is not built on, or mutation would let inputs grow without end.
const MOST_PARTS: usize = 250;

pub struct Explorer {
    random: Random,
    proposed: usize,
    by_kind: BTreeMap<String, Vec<Input>>,
}

/// Answers of one kind are taken to come from like inputs.
pub fn kind_of(answer: &str) -> String {
    fn magnitude(size: u64) -> String {
        if size <= 16 { size.to_string() } else { format!("2^{}", size.ilog2()) }
    }
    match parse_value(answer.trim()) {
        Ok(Value::Int(int)) => {
            format!("{}{}", if int < 0 { "-" } else { "" }, magnitude(int.unsigned_abs()))
        }
        Ok(Value::Float(float)) => {
            format!("{}.{}", kind_of(&(float as i64).to_string()), float.fract() == 0.0)
        }
        Ok(Value::List(items)) => format!("[{}]", magnitude(items.len() as u64)),
        _ if answer.len() <= 6 => answer.trim().to_owned(),
        _ => format!("{} bytes", magnitude(answer.len() as u64)),
    }
}

impl Explorer {
    pub fn new(random: Random) -> Explorer {
        Explorer { random, proposed: 0, by_kind: BTreeMap::new() }
    }

    pub fn propose(&mut self, inputs: &mut Inputs) -> Result<Option<Input>> {
        self.proposed += 1;
        let random = &mut self.random;
        let parent = self.by_kind.values().choose(random).and_then(|kept| kept.choose(random));
        match parent.filter(|_| inputs.kit.can_change() && random.random_bool(0.5)) {
            Some(parent) => inputs.mutated(parent, random),
            None => {
                // A language that is slow to start gets through few inputs, so the sizes rise soon.
                let reach =
                    (3 + self.proposed / 3).min(if random.random_bool(0.1) { 30 } else { 8 });
                inputs.fresh(Size::Small(random.random_range(1..=reach)), random)
            }
        }
    }

    pub fn record(&mut self, input: &Input, answer: &str) {
        if input.weight().0 <= MOST_PARTS || self.by_kind.is_empty() {
            let kept = self.by_kind.entry(kind_of(answer)).or_default();
            if kept.len() == KEPT_PER_KIND {
                kept.swap_remove(self.random.random_range(0..KEPT_PER_KIND));
            }
            kept.push(input.clone());
        }
    }
}
