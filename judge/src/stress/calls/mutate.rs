//! Small random changes to an input.

use super::maker::Maker;
use super::sequence::{at, edit, length};
use super::shape::{MOST_ATOMS, Shape};
use super::style::other_case;
use crate::constraints::{items, order};
use crate::value::{Type, Value};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

impl<'a> Maker<'a> {
    pub fn mutate(&mut self, arguments: &mut [Value]) {
        while !arguments.is_empty() {
            let (trail, shape) = self.site(arguments);
            let Some(value) = at(arguments, &trail) else { return };
            match self.random.random_range(0..10) {
                _ if shape.kind == Type::TREE => self.mutate_tree(shape, value),
                _ if !shape.templates.is_empty() => self.nudge(shape, value),
                0..2 if value.as_list().is_none() => {
                    let boldness = self.random.random_range(0..7);
                    let (old, new) = (value.clone(), self.variant(shape, value, boldness));
                    self.replace_everywhere(arguments, &old, &new, shape);
                }
                0..4 if shape.is_sequence() => {
                    let count = length(value);
                    self.change_length(arguments, &trail, shape, count);
                }
                4..6 if shape.is_sequence() => edit(value, |items| self.rearrange(items)),
                6 if shape.kind != Type::Array(Box::new(shape.item(0).kind.clone())) => {
                    *value = self.value(shape, MOST_ATOMS);
                }
                _ if shape.is_sequence() && shape.choices.is_empty() => edit(value, |items| {
                    if !items.is_empty() {
                        let position = self.random.random_range(0..items.len());
                        self.nudge(shape.item(position), &mut items[position]);
                    }
                }),
                _ => self.nudge(shape, value),
            }
            if self.random.random_bool(0.55) {
                return;
            }
        }
    }

    /// Some part of the input, at any depth. A long parameter gets more of the attention.
    fn site(&mut self, arguments: &[Value]) -> (Vec<usize>, &'a Shape) {
        let share = |value: &Value| (length(value) + 2).ilog2() as usize;
        let tickets: Vec<usize> = (arguments.iter().enumerate())
            .flat_map(|(parameter, value)| std::iter::repeat_n(parameter, share(value)))
            .collect();
        let parameter = tickets[self.random.random_range(0..tickets.len())];
        let (mut trail, mut shape) = (vec![parameter], &self.space.shapes[parameter]);
        let mut value = &arguments[parameter];
        while let Some(items) = value.as_list().filter(|items| !items.is_empty()) {
            let position = self.random.random_range(0..items.len());
            if items[position] == Value::Null || self.random.random_bool(0.5) {
                break;
            }
            trail.push(position);
            (shape, value) = (shape.item(position), &items[position]);
        }
        (trail, shape)
    }

    fn nudge(&mut self, shape: &Shape, value: &mut Value) {
        let choice = self.random.random_range(0..8);
        *value = match (&*value, shape.steps_of(value)) {
            (_, Some(steps)) if shape.choices.is_empty() && choice < 6 => shape
                .number([steps + 1, steps - 1, steps * 2, steps / 2, -steps, steps + 2][choice]),
            (Value::Str(text), _) if shape.kind == Type::Char && choice == 0 => {
                Value::Str(text.chars().map(other_case).collect())
            }
            _ => self.variant(shape, value, choice / 2),
        };
    }

    /// Keeps the equalities among parameters, which a change to one copy would break.
    fn replace_everywhere(&self, arguments: &mut [Value], old: &Value, new: &Value, like: &Shape) {
        self.space.walk_mut(arguments, |shape, value| {
            if value == old && shape.kind == like.kind {
                value.clone_from(new);
            }
        });
    }

    /// Inserts or removes at one position, in every sequence that must stay as long as this one.
    fn change_length(
        &mut self,
        arguments: &mut [Value],
        trail: &[usize],
        shape: &Shape,
        count: usize,
    ) {
        let (low, high) = shape.lengths();
        let most = if self.random.random_bool(0.7) { 1 } else { count.max(2) };
        let by = self.random.random_range(1..=most);
        let grows = count <= low || count < high && self.random.random_bool(0.6);
        let by = by.min(if grows { high.saturating_sub(count) } else { count - low });
        let start = self.random.random_range(0..=if grows { count } else { count - by });
        let space = self.space;
        let mut change = |shape: &Shape, sequence: &mut Value| {
            edit(sequence, |items| match start.min(items.len()) {
                start if grows => {
                    let added = self.new_items(shape, items, by);
                    items.splice(start..start, added);
                }
                start => drop(items.drain(start..items.len().min(start + by))),
            });
        };
        match shape.tie {
            None => at(arguments, trail).into_iter().for_each(|value| change(shape, value)),
            tie => space.walk_mut(arguments, |other, value| {
                if other.tie == tie && other.kind != Type::TREE {
                    change(other, value);
                }
            }),
        }
    }

    /// Either new values, or variants of one item: more of whatever that item does.
    pub fn new_items(&mut self, shape: &Shape, items: &[Value], count: usize) -> Vec<Value> {
        let item = shape.item(usize::MAX);
        let model = items.get(self.random.random_range(0..2 * items.len().max(1)));
        let copies = self.random.random_bool(0.4);
        let other = items.choose(self.random).filter(|_| self.random.random_bool(0.7));
        let varying = model.zip(other).and_then(|(model, other)| self.difference(model, other));
        let mut make = || match model {
            _ if self.is_exhausted() => None,
            Some(model) if copies && !item.is_sequence() => Some(model.clone()),
            Some(model) => Some(match varying {
                Some(position) => self.varied_at(item, model, position),
                None => self.variant(item, model, 0),
            }),
            None => Some(self.value(item, MOST_ATOMS / count)),
        };
        (0..count).map_while(|_| make()).collect()
    }

    /// A position at which two sequences differ.
    fn difference(&mut self, one: &Value, other: &Value) -> Option<usize> {
        let (one, other) = (items(one), items(other));
        let pairs = one.iter().zip(other.iter()).enumerate();
        pairs.filter(|(_, (one, other))| one != other).map(|(at, _)| at).choose(self.random)
    }

    /// Items that differ at one position are a family, which a new value there enlarges.
    fn varied_at(&mut self, shape: &Shape, model: &Value, position: usize) -> Value {
        let mut variant = model.clone();
        if !shape.templates.is_empty() {
            return self.variant(shape, model, 0);
        }
        edit(&mut variant, |parts| {
            parts[position] = self.variant(shape.item(position), &parts[position], 3);
        });
        variant
    }

    fn rearrange(&mut self, items: &mut [Value]) {
        if items.is_empty() {
            return;
        }
        let [one, other] = [(); 2].map(|()| self.random.random_range(0..items.len()));
        let is_whole = self.random.random_bool(0.3);
        let part = if is_whole { items } else { &mut items[one.min(other)..=one.max(other)] };
        match self.random.random_range(0..6) {
            0 => part.reverse(),
            1 => part.sort_by(order),
            2 => part.rotate_left(1),
            3 => part.rotate_right(1),
            4 => part.fill(part[0].clone()),
            _ => part.swap(0, part.len() - 1),
        }
    }
}
