//! Gives some links a graph's traits, while it keeps as many of them as it can.

use crate::constraints::{Components, Link, Traits, topological_order};
use crate::stress::random::Random;
use rand::RngExt;
use std::collections::{HashSet, VecDeque};

/// How many random links are tried in the place of one that had to go.
const TRIES: usize = 8;

struct Wiring {
    traits: Traits,
    components: Components,
    taken: HashSet<Link>,
    /// Of an acyclic directed graph: each link leads to a node of a higher rank.
    ranks: Vec<usize>,
}

impl Wiring {
    /// The link as it may be added, and whether it joins two components.
    fn admit(&mut self, (from, to): Link) -> Option<(Link, bool)> {
        let Traits { simple, acyclic, directed, .. } = self.traits;
        let is_backward = acyclic && directed && self.ranks[from] > self.ranks[to];
        let link = if is_backward { (to, from) } else { (from, to) };
        if (simple || acyclic) && from == to
            || simple && !self.taken.insert(self.traits.identity(link))
        {
            return None;
        }
        let joins = self.components.join(link);
        (joins || directed || !acyclic).then_some((link, joins))
    }
}

/// Each link keeps its position, and more may follow. None is where one was dropped; with
/// `refills`, another takes its place if any can.
pub fn rewire(
    links: &[Option<Link>],
    nodes: usize,
    traits: Traits,
    refills: bool,
    random: &mut Random,
) -> Vec<Option<Link>> {
    let ranks = if traits.acyclic && traits.directed { ranks(links, nodes) } else { Vec::new() };
    let mut wiring =
        Wiring { traits, components: Components::new(nodes), taken: HashSet::new(), ranks };
    let admitted: Vec<_> = links.iter().map(|link| wiring.admit((*link)?)).collect();
    let mut links: Vec<Option<Link>> =
        admitted.iter().map(|own| own.map(|(link, _)| link)).collect();
    if traits.connected {
        // Gaps are filled first, and then the links that close a cycle are moved.
        let mut spare: Vec<usize> =
            (0..links.len()).filter(|at| admitted[*at].is_none_or(|it| !it.1)).collect();
        spare.sort_by_key(|at| admitted[*at].is_none());
        for node in 1..nodes {
            if wiring.components.leader(node) != wiring.components.leader(0) {
                let link = wiring.admit((random.random_range(0..node), node)).map(|(link, _)| link);
                match spare.pop() {
                    Some(position) => links[position] = link,
                    None => links.push(link),
                }
            }
        }
    }
    let is_full = traits.connected && traits.acyclic && !traits.directed;
    for gap in links.iter_mut().filter(|link| link.is_none() && refills && !is_full) {
        let mut attempt =
            |_| wiring.admit((random.random_range(0..nodes), random.random_range(0..nodes)));
        *gap = (0..TRIES).find_map(&mut attempt).map(|(link, _)| link);
    }
    links
}

/// In an order that the links follow, as far as they have no cycle.
fn ranks(links: &[Option<Link>], nodes: usize) -> Vec<usize> {
    let mut ranks: Vec<usize> = (nodes..2 * nodes).collect();
    let ordered = topological_order(nodes, &Vec::from_iter(links.iter().flatten().copied()));
    ordered.into_iter().enumerate().for_each(|(rank, node)| ranks[node] = rank);
    ranks
}

/// Turns a tree's links away from its root.
pub fn orient(links: &mut [Option<Link>], nodes: usize, root: usize) {
    let mut touching = vec![Vec::new(); nodes];
    for (position, link) in links.iter().enumerate() {
        link.iter().flat_map(|(from, to)| [from, to]).for_each(|end| touching[*end].push(position));
    }
    let mut queue = VecDeque::from([(root, usize::MAX)]);
    while let Some((node, arrival)) = queue.pop_front() {
        for position in std::mem::take(&mut touching[node]).into_iter().filter(|it| *it != arrival)
        {
            let Some((from, to)) = links[position] else { continue };
            links[position] = Some((node, from + to - node));
            queue.push_back((from + to - node, position));
        }
    }
}
