//! Making and reshaping binary trees.

use super::maker::Maker;
use super::shape::Shape;
use crate::constraints::Tree;
use crate::stress::random::Size;
use crate::value::Value;
use rand::RngExt;
use std::collections::VecDeque;

/// Where the next node goes.
#[derive(Clone, Copy)]
enum Growth {
    Complete,
    Random,
    /// Under the latest node: on this side, or on either.
    Chain(Option<usize>),
}

pub fn read(value: &Value) -> Tree {
    Tree::read(value.as_list().unwrap_or_default())
}

/// Keeps the first nodes of the level order.
fn truncate(tree: &mut Tree, nodes: usize) {
    tree.nodes.truncate(nodes);
    for child in tree.nodes.iter_mut().flat_map(|node| &mut node.children) {
        child.take_if(|child| *child >= nodes);
    }
}

impl Maker<'_> {
    pub fn tree(&mut self, shape: &Shape, nodes: usize) -> Value {
        let growth = match self.random.random_range(0..8) {
            _ if matches!(self.style.size, Size::Typical(_)) => Growth::Random,
            0 => Growth::Complete,
            side @ 1..=2 => Growth::Chain(Some(side - 1)),
            3 => Growth::Chain(None),
            _ => Growth::Random,
        };
        let mut tree = Tree::default();
        self.grow(shape, &mut tree, nodes, growth);
        tree.write(0)
    }

    /// Every node has two children or none, so an even number of nodes loses one.
    pub fn full_tree(&mut self, shape: &Shape, nodes: usize) -> Value {
        let (mut tree, mut leaves) = (Tree::default(), vec![0]);
        tree.attach(None, self.value(shape.item(usize::MAX), 1));
        while tree.nodes.len() + 2 <= nodes {
            let parent = leaves.swap_remove(self.random.random_range(0..leaves.len()));
            for side in 0..2 {
                leaves.push(tree.nodes.len());
                tree.attach(Some((parent, side)), self.value(shape.item(usize::MAX), 1));
            }
        }
        tree.write(0)
    }

    fn grow(&mut self, shape: &Shape, tree: &mut Tree, nodes: usize, growth: Growth) {
        let places = (0..tree.nodes.len()).flat_map(|node| [(node, 0), (node, 1)]);
        let mut free: VecDeque<(usize, usize)> =
            places.filter(|(node, side)| tree.nodes[*node].children[*side].is_none()).collect();
        for node in tree.nodes.len()..nodes {
            let place = match growth {
                _ if free.is_empty() => None,
                Growth::Complete => free.pop_front(),
                Growth::Random => free.swap_remove_back(self.random.random_range(0..free.len())),
                Growth::Chain(side) => {
                    let side = side.unwrap_or_else(|| self.random.random_range(0..2));
                    free.swap_remove_back(free.len() - 2 + side)
                }
            };
            tree.attach(place, self.value(shape.item(usize::MAX), 1));
            free.extend([(node, 0), (node, 1)]);
        }
    }

    /// New nodes go as high as they can, so that a bound on the depth still holds.
    pub fn resize_tree(&mut self, shape: &Shape, value: &mut Value, nodes: usize) {
        let mut tree = read(value);
        truncate(&mut tree, nodes);
        self.grow(shape, &mut tree, nodes, Growth::Complete);
        *value = tree.write(0);
    }

    pub fn set_depth(&mut self, shape: &Shape, value: &mut Value, depth: usize) {
        let mut tree = read(value);
        // The last node of a level order is a deepest one.
        let nodes = tree.nodes.len() + depth.saturating_sub(tree.depth());
        self.grow(shape, &mut tree, nodes, Growth::Chain(None));
        let kept = tree.levels().take(depth).sum();
        truncate(&mut tree, kept);
        *value = tree.write(0);
    }

    pub fn mutate_tree(&mut self, shape: &Shape, value: &mut Value) {
        let mut tree = read(value);
        let count = tree.nodes.len();
        let (node, side) =
            (self.random.random_range(0..count.max(1)), self.random.random_range(0..2));
        match self.random.random_range(0..5) {
            0 if count > 0 => tree.nodes[node].children[side] = None,
            1 if count > 0 => tree.nodes[node].children.swap(0, 1),
            2 if count > 0 => {
                let displaced = tree.nodes[node].children[side];
                tree.attach(Some((node, side)), self.value(shape.item(usize::MAX), 1));
                tree.nodes[count].children[self.random.random_range(0..2)] = displaced;
            }
            3 => {
                let nodes = count + self.random.random_range(1..=count.max(1));
                self.grow(shape, &mut tree, nodes, Growth::Chain(Some(side)));
            }
            _ => self.grow(shape, &mut tree, count + 1, Growth::Random),
        }
        *value = tree.write(0);
    }
}
