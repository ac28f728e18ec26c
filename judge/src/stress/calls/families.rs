//! Graphs of the shapes on which solutions go wrong or slow. Random edges are never any of them.

use crate::constraints::Link;
use crate::stress::random::Random;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Path,
    Star,
    BinaryTree,
    RandomTree,
    Cycle,
    Clique,
    /// Each node links to all of the next layer, so that the paths double or triple with each.
    Layered,
    Random,
}

impl Family {
    pub fn any(is_forest: bool, random: &mut Random) -> Family {
        use Family::*;
        let trees = [Path, Path, Star, BinaryTree, RandomTree, RandomTree];
        let all = [Path, Star, RandomTree, Cycle, Clique, Clique, Layered, Random, Random, Random];
        *if is_forest { &trees[..] } else { &all }.choose(random).unwrap_or(&Random)
    }

    /// Its edges lead from lower nodes to higher ones, but for a random graph's and a cycle's last.
    fn edges(self, nodes: usize, usual: usize, most: usize, random: &mut Random) -> Vec<Link> {
        let mut tree = |parent: fn(usize, &mut Random) -> usize| {
            (1..nodes).take(most).map(|node| (parent(node, random), node)).collect()
        };
        match self {
            Family::Path => tree(|node, _| node - 1),
            Family::Star => tree(|_, _| 0),
            Family::BinaryTree => tree(|node, _| (node - 1) / 2),
            Family::RandomTree => tree(|node, random| random.random_range(0..node)),
            Family::Cycle => {
                let length = nodes.min(most);
                (0..length).map(|node| (node, (node + 1) % length)).collect()
            }
            Family::Clique => {
                (1..nodes).flat_map(|to| (0..to).map(move |from| (from, to))).take(most).collect()
            }
            Family::Layered => {
                let width = random.random_range(2..=3);
                let below = move |to: usize| (to / width - 1) * width..to / width * width;
                (width..nodes)
                    .flat_map(|to| below(to).map(move |from| (from, to)))
                    .take(most)
                    .collect()
            }
            Family::Random => {
                let mut node = || random.random_range(0..nodes);
                (0..usual.min(most)).map(|_| (node(), node())).collect()
            }
        }
    }

    /// A random graph has the `usual` number of edges, and none has more than `most`.
    pub fn make(self, nodes: usize, usual: usize, most: usize, random: &mut Random) -> Vec<Link> {
        let mut edges = self.edges(nodes, usual, most, random);
        let mut labels: Vec<usize> = (0..nodes).collect();
        match random.random_range(0..4) {
            0 => labels.shuffle(random),
            1 => labels.reverse(),
            _ => {}
        }
        let turned = [0.0, 0.0, 1.0, 0.5][random.random_range(0..4)];
        for (from, to) in &mut edges {
            (*from, *to) = (labels[*from], labels[*to]);
            if random.random_bool(turned) {
                std::mem::swap(from, to);
            }
        }
        if random.random_bool(0.4) {
            edges.shuffle(random);
        }
        edges
    }
}
