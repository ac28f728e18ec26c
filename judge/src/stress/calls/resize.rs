//! Brings an input to another size, while keeping what makes it costly.

use super::maker::Maker;
use super::sequence::edit;
use super::shape::Shape;
use crate::value::{Type, Value};
use rand::RngExt;

impl Maker<'_> {
    /// The shape must allow one length only. Anything but a list or a string is left to repair.
    pub fn rescale(&mut self, shape: &Shape, sequence: &mut Value) {
        if !shape.is_sequence() || shape.kind == Type::TREE {
            return;
        }
        let (wanted, _) = shape.lengths();
        edit(sequence, |items| {
            let count = items.len();
            let start = self.random.random_range(0..=count.min(wanted));
            let picked = |source: &dyn Fn(usize) -> usize| -> Vec<Value> {
                (0..wanted).map(|position| items[source(position)].clone()).collect()
            };
            match self.random.random_range(0..5) {
                _ if count == 0 => {}
                // Stretching keeps an order, and repeating keeps a period.
                0 => *items = picked(&|position| position * count / wanted),
                1 => *items = picked(&|position| position % count),
                _ if wanted < count => drop(items.drain(start..start + count - wanted)),
                _ => {
                    let added = self.new_items(shape, items, wanted - count);
                    items.splice(start..start, added);
                }
            }
        });
    }
}
