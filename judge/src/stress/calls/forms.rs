//! Gives a list or a number a property that it lacks.

use super::maker::Maker;
use super::sequence::{as_text, edit, items_mut};
use super::shape::Shape;
use super::trees;
use crate::constraints::{Key, Manner, Property, is_prime, items, order};
use crate::value::Value;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom, index};
use std::collections::HashSet;

impl Maker<'_> {
    pub fn mend_property(&mut self, property: &Property, shape: &Shape, value: &mut Value) {
        let item = shape.item(usize::MAX);
        match *property {
            Property::Palindrome => edit(value, |items| {
                (0..items.len() / 2).for_each(|at| items[at] = items[items.len() - 1 - at].clone());
            }),
            _ if as_text(value).is_some() => self.mend_text(property, shape, value),
            Property::NoLeadingZeros => edit(value, |digits| digits[0] = Value::Int(1)),
            Property::Rotated => edit(value, |items| {
                items.sort_by(order);
                let turns = self.random.random_range(0..items.len());
                items.rotate_left(turns);
            }),
            Property::Mountain => edit(value, |items| *items = self.mountain(item, items)),
            Property::SortedColumns => edit(value, |rows| sort_columns(rows)),
            Property::SortedThrough => {
                edit(value, |rows| sort_in_place(rows.iter_mut().flat_map(items_mut)))
            }
            Property::SortedBy { column, descending } => edit(value, |rows| {
                let key = |row: &Value| {
                    row.as_list().and_then(|it| it.get(column)).cloned().unwrap_or(Value::Null)
                };
                rows.sort_by(|a, b| {
                    if descending { order(&key(b), &key(a)) } else { order(&key(a), &key(b)) }
                });
            }),
            Property::Apart { .. } => edit(value, |rows| self.set_apart(item, rows)),
            Property::Repeated { times, singles } => edit(value, |items| {
                let (count, mut seen) = (items.len(), HashSet::new());
                items.extend((0..count + singles).map(|_| self.variant(item, &Value::Null, 6)));
                items.retain(|own| seen.insert(Key::of(own)));
                items.truncate(singles + count.saturating_sub(singles) / times);
                let repeated = items.get(singles..).unwrap_or_default().to_vec();
                (1..times).for_each(|_| items.extend(repeated.iter().cloned()));
                items.shuffle(self.random);
            }),
            Property::DistinctKeys => edit(value, |items| {
                let mut seen = HashSet::new();
                items.retain(|own| {
                    seen.insert(as_text(own).and_then(|it| it.split(' ').next()).map(str::to_owned))
                });
            }),
            Property::CompleteTree | Property::PerfectTree => edit(value, |items| {
                items.retain(|own| *own != Value::Null);
                if *property == Property::PerfectTree {
                    items.truncate((1 << (items.len() + 1).ilog2()) - 1);
                }
            }),
            Property::FullTree => *value = self.full_tree(shape, trees::read(value).nodes.len()),
            Property::LevelOrder => edit(value, |items| *items = self.level_order(items)),
            Property::Prime => {
                let Some(start) = shape.steps_of(value) else { return };
                let near = (0..2000).flat_map(|by| [start - by, start + by]);
                let mut legal = near.filter(|it| (shape.low..=shape.high).contains(it));
                *value = shape.number(legal.find(|it| is_prime(*it as i64)).unwrap_or(2));
            }
            Property::PowerOf(base) => {
                let (now, base) = (shape.steps_of(value).unwrap_or(1).max(1), i128::from(base));
                let below = base.pow(now.ilog(base));
                *value = shape.number(if below < shape.low { below * base } else { below });
            }
            _ => {}
        }
    }

    fn mountain(&mut self, item: &Shape, items: &[Value]) -> Vec<Value> {
        let mut heights = spread(item, items.iter().filter_map(|own| item.steps_of(own)).collect());
        let Some(peak) = heights.pop() else { return Vec::new() };
        heights.shuffle(self.random);
        let rise = self.random.random_range(1..heights.len().max(2)).min(heights.len());
        let (rising, falling) = heights.split_at_mut(rise);
        rising.sort_unstable();
        falling.sort_unstable_by(|a, b| b.cmp(a));
        [rising, &mut [peak], falling]
            .concat()
            .into_iter()
            .map(|height| item.number(height))
            .collect()
    }

    fn set_apart(&mut self, row: &Shape, rows: &mut Vec<Value>) {
        let (start, end) = (row.item(0), row.item(1));
        let both = Shape { low: start.low, ..end.clone() };
        let ends = rows.iter().flat_map(|own| own.as_list().unwrap_or_default().iter().take(2));
        let ends = spread(&both, ends.filter_map(|own| both.steps_of(own)).collect());
        rows.truncate(ends.len() / 2);
        for (row, ends) in rows.iter_mut().zip(ends.chunks(2)) {
            edit(row, |cells| {
                drop(cells.splice(..cells.len().min(2), ends.iter().map(|it| both.number(*it))))
            });
        }
        if self.random.random() {
            rows.shuffle(self.random);
        }
    }

    /// Each node's children, and then a null.
    fn level_order(&mut self, items: &[Value]) -> Vec<Value> {
        let nulls = [0.1, 0.3, 0.5][self.random.random_range(0..3)];
        let (mut written, mut groups) = (Vec::new(), 0);
        for (nodes, value) in items.iter().filter(|own| **own != Value::Null).enumerate() {
            while groups < nodes && (groups == 0 || self.random.random_bool(nulls)) {
                written.push(Value::Null);
                groups += 1;
            }
            written.push(value.clone());
        }
        written
    }

    pub fn mend_drawn(&mut self, manner: Manner, shape: &Shape, part: &mut Value, whole: &Value) {
        let whole = items(whole);
        let mut offered = Key::tally(&whole);
        let mut take = |item: &Value| {
            offered
                .get_mut(&Key::of(item))
                .filter(|left| **left > 0)
                .map(|left| *left -= 1)
                .is_some()
        };
        edit(part, |own| match manner {
            Manner::Subsequence => {
                let mut picks =
                    index::sample(self.random, whole.len(), own.len().min(whole.len())).into_vec();
                picks.sort_unstable();
                *own = picks.into_iter().map(|at| whole[at].clone()).collect();
            }
            Manner::Stretch => {
                let length = own.len().min(whole.len());
                let start = self.random.random_range(0..=whole.len() - length);
                *own = whole[start..start + length].to_vec();
            }
            Manner::Permutation | Manner::Subset => {
                let count = if manner == Manner::Subset { own.len() } else { whole.len() };
                own.retain(&mut take);
                let mut rest: Vec<Value> =
                    whole.iter().filter(|item| take(item)).cloned().collect();
                rest.shuffle(self.random);
                own.extend(rest);
                own.truncate(count);
            }
            Manner::Spelled | Manner::Disjoint => {
                let (offered, wanted) = (Key::tally(&whole), manner == Manner::Spelled);
                let fits = |item: &Value| offered.contains_key(&Key::of(item)) == wanted;
                own.retain_mut(|item| {
                    if !fits(item) {
                        let other = whole.choose(self.random).filter(|_| wanted).cloned();
                        *item =
                            other.unwrap_or_else(|| self.variant(shape.item(usize::MAX), item, 5));
                    }
                    fits(item)
                });
            }
        });
    }
}

/// Sorted and all different, as near to where they were as the range allows. It may hold fewer.
fn spread(shape: &Shape, mut numbers: Vec<i128>) -> Vec<i128> {
    numbers.truncate((shape.high - shape.low + 1).try_into().unwrap_or(usize::MAX));
    numbers.sort_unstable();
    let (mut floor, count) = (shape.low, numbers.len() as i128);
    for (position, number) in (0..).zip(&mut numbers) {
        *number = (*number).max(floor).min(shape.high - (count - 1 - position));
        floor = *number + 1;
    }
    numbers
}

/// Rows that were sorted stay so.
fn sort_columns(rows: &mut [Value]) {
    let width = rows.iter().map(|row| row.as_list().map_or(0, <[Value]>::len)).max().unwrap_or(0);
    for column in 0..width {
        sort_in_place(rows.iter_mut().filter_map(|row| items_mut(row).get_mut(column)));
    }
}

fn sort_in_place<'a>(cells: impl Iterator<Item = &'a mut Value>) {
    let cells: Vec<&mut Value> = cells.collect();
    let mut sorted: Vec<Value> = cells.iter().map(|cell| (**cell).clone()).collect();
    sorted.sort_by(order);
    cells.into_iter().zip(sorted).for_each(|(cell, value)| *cell = value);
}
