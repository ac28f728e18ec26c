//! Brings an input back within the rules, one rule at a time, until none objects.

use super::maker::Maker;
use super::sequence::{as_text, edit};
use super::shape::Shape;
use super::trees;
use crate::constraints::{Binding, Key, Number, Path, Test, order};
use crate::value::{Type, Value};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use std::collections::HashSet;

/// One repair may undo another, and rules that contradict each other would do so for ever.
const ROUNDS: usize = 16;
const MOST_BOLDNESS: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// Spread the mended values over what is legal.
    Anywhere,
    /// Change as little as possible, and rather downwards.
    Nearest,
}

impl Maker<'_> {
    pub fn repaired(&mut self, mut arguments: Vec<Value>, aim: Aim) -> Option<Vec<Value>> {
        for round in 0..ROUNDS {
            let mut is_legal = true;
            for rule in &self.space.rules {
                let breaches = rule.test.breaches(&arguments, usize::MAX);
                if !breaches.is_empty() {
                    is_legal = false;
                    self.mend(&rule.test, &breaches, &mut arguments, aim, round);
                }
                if self.is_exhausted() {
                    return None;
                }
            }
            if is_legal {
                return Some(arguments);
            }
        }
        None
    }

    fn mend(
        &mut self,
        test: &Test,
        breaches: &[Binding],
        arguments: &mut [Value],
        aim: Aim,
        round: usize,
    ) {
        match test {
            Test::Compare(..) => self.mend_comparison(test, breaches, arguments, aim, round),
            Test::Distinct(path) => self.mend_repeats(path, breaches, arguments),
            Test::DistinctTogether(paths) if round > 2 || aim == Aim::Nearest => {
                self.remove_items(&paths[0], breaches, arguments);
            }
            Test::Graph(graph) => self.mend_graph(graph, arguments, aim == Aim::Anywhere),
            Test::When { then, .. } => self.mend(then, breaches, arguments, aim, round),
            Test::Somewhere(test) => {
                let place = Vec::from_iter(breaches.choose(self.random).copied());
                self.mend(test, &place, arguments, aim, round);
            }
            Test::Any(alternatives) => {
                for test in alternatives.choose(self.random).into_iter().flatten() {
                    let mut passes = test.tester(arguments);
                    let own: Vec<Binding> =
                        breaches.iter().filter(|it| !passes(it)).copied().collect();
                    drop(passes);
                    if !own.is_empty() {
                        self.mend(test, &own, arguments, aim, round);
                    }
                }
            }
            _ => {
                if let Test::Matches(..) = test {
                    self.pools = self.space.pools(arguments);
                }
                for binding in breaches {
                    self.mend_value(test, binding, arguments, round);
                }
            }
        }
    }

    fn mend_value(
        &mut self,
        test: &Test,
        binding: &Binding,
        arguments: &mut [Value],
        round: usize,
    ) -> Option<()> {
        let mut paths = test.paths();
        if let Test::Same { .. } | Test::DistinctTogether(_) = test {
            paths.shuffle(self.random);
        }
        let shape = self.space.shape(paths[0], binding);
        let model = match test {
            Test::Same { wanted: true, .. } => paths[1].get(arguments, binding).cloned(),
            Test::Drawn { whole, .. } => whole.get(arguments, binding).cloned(),
            Test::LetterAt { position, .. } => {
                position.evaluate(&|term| term.read(arguments, binding)).map(Number::to_value)
            }
            Test::Earlier { left, right, .. } => {
                let earlier = left.get(arguments, binding)?.clone();
                let later = std::mem::replace(right.get_mut(arguments, binding)?, earlier.clone());
                Some(later).filter(|later| *later != earlier)
            }
            Test::OneOf { values, wanted: true, .. } => values.choose(self.random).cloned(),
            Test::Member { list, wanted: true, .. } => {
                let items = list.get_mut(arguments, binding)?;
                if items.as_list()?.is_empty() {
                    self.resize(self.space.shape(list, binding), items, 1);
                }
                let mut onwards = items
                    .as_list()?
                    .iter()
                    .skip(self.random.random_range(0..items.as_list()?.len().max(1)));
                onwards.find(|item| **item != Value::Null).cloned()
            }
            _ => None,
        };
        let value = paths[0].get_mut(arguments, binding)?;
        match test {
            Test::Letters(_, alphabet) => edit(value, |letters| {
                let is_foreign =
                    |text: &str| text.chars().any(|own| alphabet.binary_search(&own).is_err());
                for letter in
                    letters.iter_mut().filter(|letter| as_text(letter).is_some_and(is_foreign))
                {
                    let other = self.letter_that(shape, |own| alphabet.binary_search(&own).is_ok());
                    *letter = Value::Str(other.or(alphabet.first().copied()).into_iter().collect());
                }
            }),
            Test::LetterAt { letters, wanted, .. } => {
                let other = self.letter_that(shape, |own| letters.contains(&own) == *wanted);
                let other = other.or(letters.choose(self.random).copied().filter(|_| *wanted))?;
                let position = model?.as_f64()? as usize;
                edit(value, |all| {
                    all.iter_mut()
                        .skip(position)
                        .take(1)
                        .for_each(|it| *it = Value::Str(other.into()))
                });
            }
            Test::Is(_, property) => self.mend_property(property, shape, value),
            Test::Matches(_, templates) => *value = self.templated(templates, shape),
            Test::Drawn { manner, .. } => self.mend_drawn(*manner, shape, value, &model?),
            Test::DistinctTogether(_) => *value = self.variant(shape, value, 3 + 2 * round),
            Test::DistinctLetters(_) => {
                let mut letters: Vec<char> = as_text(value)?.chars().collect();
                let (count, mut seen) = (letters.len(), HashSet::new());
                letters.extend(&shape.alphabet);
                *value = Value::Str(
                    letters.into_iter().filter(|own| seen.insert(*own)).take(count).collect(),
                );
            }
            Test::Sorted { descending, .. } => edit(value, |items| {
                items.sort_by(|a, b| if *descending { order(b, a) } else { order(a, b) });
            }),
            Test::SearchTree(_) => {
                let mut tree = trees::read(value);
                let mut values: Vec<Value> =
                    tree.nodes.iter().map(|node| node.value.clone()).collect();
                values.sort_by(order);
                for (node, value) in tree.in_order().into_iter().zip(values) {
                    tree.nodes[node].value = value;
                }
                *value = tree.write(0);
            }
            _ => *value = model.unwrap_or_else(|| self.variant(shape, value, round)),
        }
        Some(())
    }

    fn mend_repeats(&mut self, path: &Path, repeats: &[Binding], arguments: &mut [Value]) {
        let shape = self.space.shape(path, &repeats[repeats.len() - 1]);
        let (mut taken, mut integers) = (HashSet::new(), Vec::new());
        path.visit(arguments, &mut |_, value| {
            integers.extend(shape.steps_of(value));
            taken.insert(Key::of(value));
            true
        });
        let is_counted = matches!(shape.kind, Type::Int | Type::Long) && shape.choices.is_empty();
        let mut spare = if is_counted { self.spare_integers(shape, &integers) } else { Vec::new() };
        // Where the near variants of one value are used up, those of the next mostly are too.
        let mut start = 0;
        for (mended, binding) in repeats.iter().enumerate() {
            let Some(value) = path.get_mut(arguments, binding) else { continue };
            let unused = spare.pop().or_else(|| {
                (start..MOST_BOLDNESS).filter(|_| !is_counted).find_map(|boldness| {
                    let variant = self.variant(shape, value, boldness / 2);
                    start = boldness.saturating_sub(4);
                    taken.insert(Key::of(&variant)).then_some(variant)
                })
            });
            match unused {
                Some(unused) => *value = unused,
                None => return self.remove_items(path, &repeats[mended..], arguments),
            }
        }
    }

    /// Unused integers, from as narrow a window around the used ones as holds them all. It widens
    /// downwards first, since an upper bound often depends on the input, as in a permutation.
    fn spare_integers(&mut self, shape: &Shape, used: &[i128]) -> Vec<Value> {
        let (count, distinct) = (used.len() as i128, used.iter().copied().collect::<HashSet<_>>());
        let (least, most) = (used.iter().min().unwrap_or(&0), used.iter().max().unwrap_or(&0));
        let low = (*least).min(most - count + 1).max(shape.low);
        let high = (*most).max(low + count - 1).min(shape.high).max(low);
        let mut spare: Vec<i128> = match high - low < 4 * count {
            true => (low..=high).collect(),
            false => (0..2 * count).map(|_| self.random.random_range(low..=high)).collect(),
        };
        let mut seen = distinct;
        spare.retain(|integer| seen.insert(*integer));
        spare.shuffle(self.random);
        spare.into_iter().map(|integer| shape.number(integer)).collect()
    }

    /// For when there are too few different values to go round.
    fn remove_items(&mut self, path: &Path, items: &[Binding], arguments: &mut [Value]) {
        let Some(depth) = path.indices.iter().rposition(|index| index.variable().is_some()) else {
            return;
        };
        let list = path.prefix(depth);
        let shape = self.space.shape(&list, &items[0]);
        for binding in items.iter().rev() {
            match (list.get_mut(arguments, binding), path.indices[depth].at(binding)) {
                (Some(tree), _) if shape.kind == Type::TREE => {
                    let nodes = trees::read(tree).nodes.len().saturating_sub(items.len());
                    return self.resize(shape, tree, nodes);
                }
                (Some(Value::List(all)), Some(position)) if position < all.len() => {
                    all.swap_remove(position);
                }
                _ => {}
            }
        }
    }
}
