//! Changes a list or a string until something is in it so many times.

use super::maker::Maker;
use super::sequence::{as_text, edit};
use super::shape::Shape;
use crate::constraints::{Key, Measure, Relation, Test, Token};
use crate::value::{Type, Value};
use rand::RngExt;
use rand::seq::{SliceRandom, index};
use std::collections::{HashMap, HashSet};

/// Visits the numbers and letters at any depth.
fn each_cell(shape: &Shape, value: &mut Value, visit: &mut dyn FnMut(&Shape, &mut Value)) {
    if shape.is_sequence() {
        edit(value, |items| {
            let numbered = items.iter_mut().enumerate().filter(|(_, item)| **item != Value::Null);
            numbered.for_each(|(position, item)| each_cell(shape.item(position), item, visit));
        });
    } else {
        visit(shape, value);
    }
}

impl Maker<'_> {
    pub fn set_count(&mut self, token: Token, shape: &Shape, value: &mut Value, wanted: usize) {
        let (counted, (mut present, mut others)) = (token.to_value(), (0, 0));
        each_cell(shape, value, &mut |_, cell| {
            *(if *cell == counted { &mut present } else { &mut others }) += 1
        });
        let adds = present < wanted;
        let among = if adds { others } else { present };
        let changed = index::sample(self.random, among, wanted.abs_diff(present).min(among));
        let (changed, mut position): (HashSet<usize>, _) = (changed.into_iter().collect(), 0);
        let scarce = self.scarce_tokens();
        each_cell(shape, value, &mut |shape, cell| {
            if (*cell == counted) != adds {
                if changed.contains(&position) {
                    let mut others =
                        (0..12).map(|boldness| self.variant(shape, &counted, boldness / 2));
                    let is_plentiful = |other: &Value| *other != counted && !scarce.contains(other);
                    *cell = if adds { None } else { others.find(is_plentiful) }
                        .unwrap_or(counted.clone());
                }
                position += 1;
            }
        });
    }

    /// Those that may occur only so often.
    fn scarce_tokens(&self) -> Vec<Value> {
        let capped = self.space.rules.iter().flat_map(|rule| match &rule.test {
            Test::Compare(_, Relation::Equal, _) => rule.test.terms(),
            Test::Compare(left, ..) => left.terms(),
            _ => Vec::new(),
        });
        let token = |measure| {
            if let Measure::Count(token) = measure { Some(token.to_value()) } else { None }
        };
        capped.filter_map(|term| token(term.measure)).collect()
    }

    pub fn set_unique(&mut self, shape: &Shape, value: &mut Value, wanted: usize) {
        edit(value, |items| {
            let (mut kept, mut seen): (Vec<Value>, _) = (Vec::new(), HashSet::new());
            let mut missing = wanted.saturating_sub(Key::tally(items).len());
            for item in items.iter_mut().filter(|item| **item != Value::Null) {
                if seen.contains(&Key::of(item)) && missing > 0 {
                    *item = self.variant(shape.item(usize::MAX), item, 5);
                    missing -= 1;
                } else if !seen.contains(&Key::of(item)) && kept.len() >= wanted.max(1) {
                    *item = kept[self.random.random_range(0..kept.len())].clone();
                }
                kept.extend(seen.insert(Key::of(item)).then(|| item.clone()));
            }
        });
    }

    pub fn set_repeats(&mut self, shape: &Shape, value: &mut Value, wanted: usize) {
        edit(value, |items| {
            let tally = Key::tally(items);
            let present = items.iter().filter(|item| **item != Value::Null);
            let Some(commonest) = present.max_by_key(|item| tally[&Key::of(item)]).cloned() else {
                return;
            };
            let missing = wanted.saturating_sub(tally[&Key::of(&commonest)]);
            let mut others: Vec<&mut Value> = items
                .iter_mut()
                .filter(|item| **item != commonest && **item != Value::Null)
                .collect();
            others.shuffle(self.random);
            others.into_iter().take(missing).for_each(|item| item.clone_from(&commonest));
            let mut counts: HashMap<Key, usize> = HashMap::new();
            items.retain_mut(|item| {
                let has_room = *item == Value::Null
                    || (3..9).any(|boldness| {
                        let count = counts.entry(Key::of(item)).or_default();
                        *count += 1;
                        *count <= wanted || {
                            *item = self.variant(shape.item(usize::MAX), item, boldness);
                            false
                        }
                    });
                has_room || shape.kind == Type::TREE
            });
        });
    }

    pub fn set_words(&mut self, shape: &Shape, value: &mut Value, wanted: usize) {
        let mut words: Vec<String> =
            as_text(value).unwrap_or_default().split_whitespace().map(str::to_owned).collect();
        words.resize_with(wanted, || {
            self.letter_that(shape, |letter| letter != ' ').into_iter().collect()
        });
        *value = Value::Str(words.join(" "));
    }

    /// Makes a number the greatest or the least.
    pub fn set_extreme(
        &mut self,
        is_greatest: bool,
        shape: &Shape,
        value: &mut Value,
        extreme: &Value,
    ) {
        let (mut is_first, bound) = (true, extreme.as_f64());
        each_cell(shape, value, &mut |_, cell| {
            if std::mem::take(&mut is_first) || (cell.as_f64() > bound) == is_greatest {
                cell.clone_from(extreme);
            }
        });
    }
}
