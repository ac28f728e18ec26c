//! Graphs in the four ways that the sites write them, and what they may have to be.

use super::expr::Expr;
use super::number::Number;
use super::path::{Binding, Path};
use crate::value::Value;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

/// From one node to another, both counted from 0.
pub type Link = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Each row starts with its two nodes.
    Edges,
    Adjacency,
    /// Any cell but 0 is a link. The diagonal is left to other rules.
    Matrix,
    /// A root has a number below the first node's.
    Parents,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits {
    /// Otherwise `[0, 1]` and `[1, 0]` are one edge, and lists and matrices are symmetric.
    pub directed: bool,
    /// No loops, and no edge twice.
    pub simple: bool,
    /// Whichever way the edges point.
    pub connected: bool,
    pub acyclic: bool,
    /// A tree whose edges point away from the first node.
    pub rooted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub path: Path,
    pub notation: Notation,
    /// The numbers of the first node and the last.
    pub first: i64,
    pub last: Expr,
    pub traits: Traits,
}

/// Which nodes are joined so far.
pub struct Components(Vec<usize>);

impl Components {
    pub fn new(count: usize) -> Components {
        Components((0..count).collect())
    }

    pub fn leader(&mut self, mut node: usize) -> usize {
        while self.0[node] != node {
            self.0[node] = self.0[self.0[node]];
            node = self.0[node];
        }
        node
    }

    /// Whether the two were apart.
    pub fn join(&mut self, (from, to): Link) -> bool {
        let (from, to) = (self.leader(from), self.leader(to));
        self.0[from] = to;
        from != to
    }
}

impl Traits {
    /// What two links have in common if they are one edge.
    pub fn identity(self, (from, to): Link) -> Link {
        if self.directed { (from, to) } else { (from.min(to), from.max(to)) }
    }

    /// What a graph must be to have the traits of both.
    pub fn and(self, other: Traits) -> Traits {
        let is_direction_needed = |own: Traits| own.directed && own.acyclic;
        Traits {
            directed: self.directed && other.directed
                || is_direction_needed(self) && !other.acyclic
                || is_direction_needed(other) && !self.acyclic,
            simple: self.simple || other.simple,
            connected: self.connected || other.connected,
            acyclic: self.acyclic || other.acyclic,
            rooted: self.rooted || other.rooted,
        }
    }
}

impl Graph {
    pub fn node_count(&self, arguments: &[Value]) -> Option<usize> {
        let last = self.last.evaluate(&|term| term.read(arguments, &Binding::default()))?;
        let Number::Int(last) = last else { return None };
        usize::try_from((last + 1 - i128::from(self.first)).max(0)).ok()
    }

    /// As they are written, so that a symmetric list has each edge twice. None stands for a link
    /// that names no node.
    pub fn written_links(&self, value: &Value, count: usize) -> Vec<Option<Link>> {
        let node = |value: &Value| match value {
            Value::Int(int) => {
                usize::try_from(int.checked_sub(self.first)?).ok().filter(|node| *node < count)
            }
            _ => None,
        };
        let mut links = Vec::new();
        for (position, row) in value.as_list().unwrap_or_default().iter().enumerate() {
            let (cells, own) = (row.as_list().unwrap_or_default(), Some(position));
            let own = own.filter(|own| *own < count);
            match self.notation {
                Notation::Edges => {
                    links.push(cells.get(..2).and_then(|ends| node(&ends[0]).zip(node(&ends[1]))));
                }
                Notation::Adjacency => links.extend(cells.iter().map(|cell| own.zip(node(cell)))),
                Notation::Matrix => {
                    let set = cells.iter().enumerate().filter(|(to, cell)| {
                        *to != position && !matches!(cell, Value::Int(0) | Value::Bool(false))
                    });
                    links.extend(set.map(|(to, _)| own.zip(Some(to).filter(|to| *to < count))));
                }
                Notation::Parents if matches!(row, Value::Int(int) if *int < self.first) => {}
                Notation::Parents => links.push(node(row).zip(own)),
            }
        }
        links
    }

    /// Whether each edge is written from both of its ends.
    pub fn is_mirrored(&self) -> bool {
        !self.traits.directed && matches!(self.notation, Notation::Adjacency | Notation::Matrix)
    }

    /// What keeps a value from being such a graph.
    pub fn flaw(&self, value: &Value, arguments: &[Value]) -> Option<&'static str> {
        let count = self.node_count(arguments)?;
        let Some(mut links) =
            self.written_links(value, count).into_iter().collect::<Option<Vec<_>>>()
        else {
            return Some("names a node that does not exist");
        };
        if self.is_mirrored() {
            let all: HashSet<Link> = links.iter().copied().collect();
            if links.iter().any(|(from, to)| !all.contains(&(*to, *from))) {
                return Some("is not symmetric");
            }
            links.retain(|(from, to)| from <= to);
        }
        let (traits, mut seen) = (self.traits, HashSet::new());
        let mut is_plain = |link: &Link| link.0 != link.1 && seen.insert(traits.identity(*link));
        let mut entered = HashSet::from([0]);
        if traits.simple && !links.iter().all(&mut is_plain) {
            return Some("has a loop or a repeated edge");
        } else if traits.rooted && !links.iter().all(|(_, to)| entered.insert(*to)) {
            return Some("has an edge that points towards the root");
        }
        let touched = renumber(&mut links);
        let mut components = Components::new(touched);
        let joins = links.iter().filter(|link| components.join(**link)).count();
        let has_cycle = || match traits.directed {
            true => topological_order(touched, &links).len() < touched,
            false => joins < links.len(),
        };
        if traits.connected && joins + 1 < count {
            Some("is not connected")
        } else {
            (traits.acyclic && has_cycle()).then_some("has a cycle")
        }
    }
}

/// Numbers the nodes that have links from 0, since a graph may have far more. Returns their count.
fn renumber(links: &mut [Link]) -> usize {
    let mut numbers = HashMap::new();
    for node in links.iter_mut().flat_map(|(from, to)| [from, to]) {
        let next = numbers.len();
        *node = *numbers.entry(*node).or_insert(next);
    }
    numbers.len()
}

/// The nodes that no cycle leads to, each before those that it links to.
pub fn topological_order(count: usize, links: &[Link]) -> Vec<usize> {
    let (mut onward, mut waiting) = (vec![Vec::new(); count], vec![0; count]);
    for &(from, to) in links {
        onward[from].push(to);
        waiting[to] += 1;
    }
    let mut ready: BinaryHeap<_> =
        (0..count).filter(|node| waiting[*node] == 0).map(Reverse).collect();
    let mut ordered = Vec::new();
    while let Some(Reverse(node)) = ready.pop() {
        ordered.push(node);
        for &next in &onward[node] {
            waiting[next] -= 1;
            ready.extend((waiting[next] == 0).then_some(Reverse(next)));
        }
    }
    ordered
}
