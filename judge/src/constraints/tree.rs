//! A binary tree, from and to its level order with nulls. Nothing here recurses, since a legal
//! tree may be one long chain.

use crate::value::Value;
use std::collections::VecDeque;

#[derive(Clone, Default)]
pub struct Tree {
    /// The root is first. A node that no link reaches is not part of the tree.
    pub nodes: Vec<Node>,
}

#[derive(Clone)]
pub struct Node {
    pub value: Value,
    pub children: [Option<usize>; 2],
}

impl Tree {
    /// The nodes keep their level order.
    pub fn read(items: &[Value]) -> Tree {
        let mut tree = Tree::default();
        for (position, item) in items.iter().enumerate() {
            let place = position.checked_sub(1).map(|below| (below / 2, below % 2));
            if *item != Value::Null && place.is_none_or(|(parent, _)| parent < tree.nodes.len()) {
                tree.attach(place, item.clone());
            }
        }
        tree
    }

    /// Adds a node as a parent's left (0) or right (1) child, or as the root.
    pub fn attach(&mut self, place: Option<(usize, usize)>, value: Value) {
        if let Some((parent, side)) = place {
            self.nodes[parent].children[side] = Some(self.nodes.len());
        }
        self.nodes.push(Node { value, children: [None; 2] });
    }

    /// The level order of the subtree at a node.
    pub fn write(&self, root: usize) -> Value {
        let mut items = Vec::new();
        let mut queue = VecDeque::from([Some(root)]);
        while let Some(next) = queue.pop_front() {
            let node = next.and_then(|index| self.nodes.get(index));
            items.push(node.map_or(Value::Null, |node| node.value.clone()));
            queue.extend(node.iter().flat_map(|node| node.children));
        }
        while items.last() == Some(&Value::Null) {
            items.pop();
        }
        Value::List(items)
    }

    /// The number of nodes on the longest path down.
    pub fn depth(&self) -> usize {
        self.levels().count()
    }

    /// How many nodes each level has, from the root down.
    pub fn levels(&self) -> impl Iterator<Item = usize> {
        let below = |level: &Vec<usize>| {
            Some(level.iter().flat_map(|node| self.nodes[*node].children).flatten().collect())
        };
        let levels = std::iter::successors(Some((0..self.nodes.len().min(1)).collect()), below);
        levels.map(|level| level.len()).take_while(|count| *count > 0)
    }

    /// The nodes from left to right.
    pub fn in_order(&self) -> Vec<usize> {
        let (mut ordered, mut above) = (Vec::new(), Vec::new());
        let mut next = (!self.nodes.is_empty()).then_some(0);
        loop {
            while let Some(node) = next {
                above.push(node);
                next = self.nodes[node].children[0];
            }
            let Some(node) = above.pop() else { return ordered };
            ordered.push(node);
            next = self.nodes[node].children[1];
        }
    }
}
