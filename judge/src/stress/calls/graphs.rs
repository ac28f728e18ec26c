//! Making and mending graphs, in whichever notation a parameter has.

use super::families::Family;
use super::maker::Maker;
use super::sequence::items_mut;
use super::shape::{MOST_ATOMS, Shape};
use super::wiring::{orient, rewire};
use crate::constraints::{Binding, Expr, Graph, Index, Link, Notation, Relation, Test};
use crate::stress::random::Size;
use crate::value::Value;
use rand::RngExt;
use rand::seq::IteratorRandom;

impl Maker<'_> {
    /// Gives the new input's graphs a family's shape.
    pub fn shape_graphs(&mut self, arguments: &mut [Value]) {
        for graph in &self.space.graphs {
            let is_declared = graph.traits != Default::default();
            let is_shaped = is_declared || self.random.random_bool(0.6);
            let Some((nodes @ 1.., value)) = self.nodes_and_value(graph, arguments) else {
                continue;
            };
            if !is_shaped {
                continue;
            }
            let is_forest = graph.traits.acyclic && !graph.traits.directed;
            let family = match self.style.size {
                Size::Typical(_) if is_forest => Family::RandomTree,
                Size::Typical(_) => Family::Random,
                _ => Family::any(is_forest, self.random),
            };
            let shape = self.space.shape(&graph.path, &Binding::default());
            let (usual, most) = match graph.notation {
                Notation::Edges => (items_mut(value).len(), shape.lengths().1.min(MOST_ATOMS / 2)),
                _ => (self.random.random_range(0..=2 * nodes), MOST_ATOMS / 2),
            };
            let links = family.make(nodes, usual, most, self.random);
            self.write_graph(graph, value, nodes, links.into_iter().map(Some).collect(), true);
        }
    }

    /// Where there are more nodes than an input may hold, only the first are used.
    fn nodes_and_value<'v>(
        &self,
        graph: &Graph,
        arguments: &'v mut [Value],
    ) -> Option<(usize, &'v mut Value)> {
        let nodes = graph.node_count(arguments)?.min(MOST_ATOMS);
        let value = graph.path.get_mut(arguments, &Binding::default())?;
        let written = value.as_list()?.len();
        Some((if graph.notation == Notation::Edges { nodes } else { nodes.min(written) }, value))
    }

    pub fn mend_graph(&mut self, broken: &Graph, arguments: &mut [Value], refills: bool) {
        let graph = self.space.graphs.iter().find(|own| own.path == broken.path).unwrap_or(broken);
        match self.nodes_and_value(graph, arguments) {
            Some((0, value)) => *value = Value::List(Vec::new()),
            Some((nodes, value)) => {
                let mut links = graph.written_links(value, nodes);
                links.retain(|link| {
                    !graph.is_mirrored() || link.is_some_and(|(from, to)| from <= to)
                });
                self.write_graph(graph, value, nodes, links, refills);
            }
            None => {}
        }
    }

    fn write_graph(
        &mut self,
        graph: &Graph,
        value: &mut Value,
        nodes: usize,
        links: Vec<Option<Link>>,
        refills: bool,
    ) {
        let mut links = rewire(&links, nodes, graph.traits, refills, self.random);
        let shape = self.space.shape(&graph.path, &Binding::default());
        let label = |node: usize| Value::Int(node as i64 + graph.first);
        if graph.notation == Notation::Parents {
            let is_root = |row: &&mut Value| matches!(**row, Value::Int(int) if int < graph.first);
            let roots =
                items_mut(value).iter_mut().take(nodes).enumerate().filter(|(_, row)| is_root(row));
            let (root, mark) = match roots.choose(self.random) {
                Some((root, mark)) => (root, mark.clone()),
                None => (0, Value::Int(graph.first - 1)),
            };
            orient(&mut links, nodes, root);
            items_mut(value).fill(mark);
            return links
                .into_iter()
                .flatten()
                .for_each(|(from, to)| items_mut(value)[to] = label(from));
        } else if graph.traits.rooted {
            orient(&mut links, nodes, 0);
        } else if self.is_ascending(graph) {
            links
                .iter_mut()
                .flatten()
                .for_each(|link| *link = (link.0.min(link.1), link.0.max(link.1)));
        }
        if graph.notation == Notation::Edges {
            let mut old =
                items_mut(value).iter_mut().map(|row| std::mem::replace(row, Value::Null));
            let new = links.into_iter().filter_map(|link| {
                let row = old.next().unwrap_or_else(|| self.value(shape.item(usize::MAX), 4));
                let ((from, to), others) = (link?, row.as_list()?.iter().skip(2).cloned());
                Some(Value::List([label(from), label(to)].into_iter().chain(others).collect()))
            });
            *value = Value::List(new.collect());
            return;
        }
        let links = links.into_iter().flatten();
        let mirrored = links.clone().filter(|(from, to)| graph.is_mirrored() && from != to);
        let mut onward = vec![Vec::new(); items_mut(value).len()];
        links
            .chain(mirrored.map(|(from, to)| (to, from)))
            .for_each(|(from, to)| onward[from].push(to));
        for (node, (row, onward)) in items_mut(value).iter_mut().zip(onward).enumerate() {
            match graph.notation {
                Notation::Matrix => write_cells(items_mut(row), node, &onward, shape.item(node)),
                _ => *row = Value::List(onward.into_iter().map(label).collect()),
            }
        }
    }

    /// Whether a rule has each edge written from its lower node.
    fn is_ascending(&self, graph: &Graph) -> bool {
        self.space.rules.iter().any(|rule| match &rule.test {
            Test::Compare(Expr::Term(from), Relation::Less | Relation::AtMost, Expr::Term(to)) => {
                let end = |column| graph.path.each().then(Index::Fixed(column));
                end(0).covers(&from.path) && end(1).covers(&to.path)
            }
            _ => false,
        })
    }
}

/// A link that was there keeps its weight.
fn write_cells(cells: &mut [Value], node: usize, onward: &[usize], row: &Shape) {
    let old = cells.to_vec();
    cells
        .iter_mut()
        .enumerate()
        .filter(|(to, _)| *to != node)
        .for_each(|(_, cell)| *cell = Value::Int(0));
    for &to in onward.iter().filter(|to| **to < old.len() && **to != node) {
        cells[to] = if old[to] == Value::Int(0) { row.item(to).number(1) } else { old[to].clone() };
    }
}
