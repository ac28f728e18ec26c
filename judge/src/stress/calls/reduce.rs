//! The ways to make an input smaller or plainer.

use super::sequence::{at, edit, length};
use super::shape::Shape;
use super::space::Space;
use super::trees;
use crate::constraints::{Binding, Graph, Measure, Notation, Piece, Pools};
use crate::value::{Type, Value};
use std::collections::BTreeSet;
use std::ops::Range;

/// Values are made plainer one by one only where there are no more than this.
const MOST_SINGLED_OUT: usize = 400;
/// A graph may count far more nodes than its edges name.
const MOST_NODE_CUTS: usize = 2000;

type Trail = Vec<usize>;

pub enum Reduction {
    Remove(Trail, Range<usize>),
    /// From every sequence of a tie.
    RemoveTied(usize, Range<usize>),
    /// From the graph at this position. Later nodes take their numbers.
    RemoveNodes(usize, Range<usize>),
    /// Puts a child in a node's place, or with no side removes the node's subtree.
    Hoist {
        tree: Trail,
        node: usize,
        side: Option<usize>,
    },
    Set(Trail, Value),
    /// Wherever the first value occurs, so that equal values stay equal.
    Replace(Value, Value),
    ReplaceLetter(char, char),
}

/// Fewer parts weigh less; among as many, smaller numbers and earlier letters do.
pub fn weight(values: &[Value]) -> (usize, u128) {
    values.iter().fold((0, 0), |(parts, size), value| {
        let (more, own) = match value {
            Value::Null => return (parts, size + 1),
            Value::List(items) => weight(items),
            Value::Str(text) => (text.chars().count(), text.chars().map(u128::from).sum()),
            Value::Bool(flag) => (0, u128::from(*flag)),
            Value::Int(int) => (0, 2 * u128::from(int.unsigned_abs()) + u128::from(*int < 0)),
            _ => (0, (value.as_f64().unwrap_or(0.0).abs() * 1e5) as u128),
        };
        (parts + 1 + more, size.saturating_add(own))
    })
}

impl Space {
    /// Those that remove `grain` items at once. With a grain of 0, those that change values.
    pub fn reductions(&self, arguments: &[Value], grain: usize) -> Vec<Reduction> {
        if grain == 0 {
            return self.simplifications(arguments);
        }
        let (mut reductions, mut ties) = (Vec::new(), BTreeSet::new());
        for (position, graph) in self.graphs.iter().enumerate() {
            let nodes = graph
                .node_count(arguments)
                .filter(|it| *it > grain && it / grain <= MOST_NODE_CUTS);
            let nodes = nodes.unwrap_or(0);
            let ranges =
                (0..nodes).step_by(grain).rev().map(|start| start..nodes.min(start + grain));
            reductions.extend(ranges.map(|range| Reduction::RemoveNodes(position, range)));
        }
        self.walk(arguments, |trail, shape, value| {
            let count = length(value);
            if shape.kind == Type::TREE {
                let nodes = 0..trees::read(value).nodes.len() / grain;
                let hoists =
                    nodes.flat_map(|node| [None, Some(0), Some(1)].map(|side| (node, side)));
                let hoist = |(node, side)| Reduction::Hoist { tree: trail.to_vec(), node, side };
                reductions.extend(hoists.map(hoist));
            } else if shape.is_sequence()
                && shape.templates.is_empty()
                && count >= grain + shape.lengths().0
                && shape.tie.is_none_or(|tie| ties.insert(tie))
            {
                let ranges = (0..count).step_by(grain).map(|start| start..count.min(start + grain));
                reductions.extend(ranges.map(|range| match shape.tie {
                    Some(tie) => Reduction::RemoveTied(tie, range),
                    None => Reduction::Remove(trail.to_vec(), range),
                }));
            }
        });
        reductions
    }

    fn simplifications(&self, arguments: &[Value]) -> Vec<Reduction> {
        let (mut everywhere, mut singly) = (Vec::new(), Vec::new());
        let (mut letters, mut earliest) = (BTreeSet::new(), BTreeSet::new());
        let (mut seen, pools): (Vec<&Value>, _) = (Vec::new(), self.pools(arguments));
        self.walk(arguments, |trail, shape, value| {
            if let (Value::Str(text), []) = (value, &shape.templates[..]) {
                letters.extend(text.chars());
                earliest.extend(shape.alphabet.iter().take(6));
            }
            if seen.len() < MOST_SINGLED_OUT && value.as_list().is_none() {
                let is_first_repeat = seen.iter().filter(|earlier| **earlier == value).count() == 1;
                for plainer in plainer(shape, value, &pools) {
                    everywhere.extend(
                        is_first_repeat.then(|| Reduction::Replace(value.clone(), plainer.clone())),
                    );
                    singly.push(Reduction::Set(trail.to_vec(), plainer));
                }
                seen.push(value);
            }
        });
        let renames = letters.iter().rev().take(MOST_SINGLED_OUT).flat_map(|&letter| {
            let in_its_case = (if letter.is_ascii_lowercase() { 'a' } else { 'A' }..letter).take(6);
            let earlier: BTreeSet<char> =
                earliest.range(..letter).copied().chain(in_its_case).collect();
            earlier.into_iter().map(move |earlier| Reduction::ReplaceLetter(letter, earlier))
        });
        renames.chain(everywhere).chain(singly).collect()
    }
}

/// The plainest first. For a number, each halves the distance that is left to it.
fn plainer(shape: &Shape, value: &Value, pools: &Pools) -> Vec<Value> {
    const LONGEST_TEXT: usize = 40;
    match (value, shape.steps_of(value)) {
        _ if !shape.choices.is_empty() => {
            shape.choices.iter().take_while(|choice| *choice != value).cloned().collect()
        }
        (_, Some(steps)) => {
            let plainest = 0.clamp(shape.low, shape.high);
            let distance = steps - plainest;
            let few = (0..3).map(|by| plainest + by * distance.signum());
            let halves = (1..127).map(|shift| distance / (1 << shift)).take_while(|by| *by != 0);
            let nearer = few.chain(halves.map(|by| steps - by)).chain([steps.abs()]);
            nearer.filter(|other| *other != steps).map(|other| shape.number(other)).collect()
        }
        (Value::Bool(true), _) => vec![Value::Bool(false)],
        (Value::Str(text), _) if !shape.templates.is_empty() => {
            with_plainer_field(shape, text, pools)
        }
        (Value::Str(text), _) => {
            let first = shape.alphabet[0];
            let later =
                text.char_indices().take(LONGEST_TEXT).filter(|(_, letter)| *letter > first);
            let lowered = |(at, letter): (usize, char)| {
                Value::Str(format!("{}{first}{}", &text[..at], &text[at + letter.len_utf8()..]))
            };
            later.map(lowered).collect()
        }
        _ => Vec::new(),
    }
}

fn with_plainer_field(shape: &Shape, text: &str, pools: &Pools) -> Vec<Value> {
    let mut splits = shape.templates.iter().map(|own| own.split(text, pools).zip(Some(own)));
    let Some((parts, template)) = splits.find_map(|split| split) else { return Vec::new() };
    let plainer = template.0.iter().zip(&parts).enumerate().flat_map(|(at, (piece, part))| {
        let others: Vec<String> = match *piece {
            Piece::Number { low, high, width } => {
                let (plainest, now) = (0.clamp(low, high), part.parse().unwrap_or(low));
                let nearer = [plainest, plainest.midpoint(now), now - (now - plainest).signum()];
                nearer.map(|number| format!("{number:0width$}")).into()
            }
            Piece::Day => vec!["01".to_owned()],
            Piece::Letters { ref alphabet, least, .. } => {
                vec![
                    alphabet[0].to_string().repeat(least.min(part.len())),
                    part.chars().skip(1).collect(),
                ]
            }
            Piece::Choice(ref words) => words[..1].to_vec(),
            Piece::Drawn(pool) => pools.words(pool).iter().take(1).cloned().collect(),
        };
        let parts = &parts;
        others
            .into_iter()
            .map(move |other| [&parts[..at], &[&other], &parts[at + 1..]].concat().concat())
    });
    plainer.filter(|other| other != text).map(Value::Str).collect()
}

fn remove(sequence: &mut Value, range: &Range<usize>) {
    edit(sequence, |items| {
        drop(items.drain(range.start.min(items.len())..range.end.min(items.len())))
    });
}

fn remove_nodes(space: &Space, graph: &Graph, nodes: &Range<usize>, arguments: &mut [Value]) {
    let [start, end] = [nodes.start, nodes.end].map(|node| node as i64 + graph.first);
    let is_kept = |cell: &mut Value| match cell {
        Value::Int(node) if *node >= end => {
            *node -= end - start;
            true
        }
        Value::Int(node) => *node < start,
        _ => true,
    };
    let Some(value) = graph.path.get_mut(arguments, &Binding::default()) else { return };
    edit(value, |rows| match graph.notation {
        Notation::Edges => rows.retain_mut(|row| match row {
            Value::List(cells) => cells.iter_mut().take(2).all(is_kept),
            _ => false,
        }),
        Notation::Adjacency => {
            rows.iter_mut().for_each(|row| edit(row, |all| all.retain_mut(is_kept)))
        }
        // An orphan goes under the first node.
        Notation::Parents => rows.iter_mut().for_each(|it| {
            if !is_kept(it) {
                *it = Value::Int(graph.first);
            }
        }),
        Notation::Matrix => {}
    });
    let Some(size) = graph.last.terms().first().copied() else { return };
    let tie = space.shape(&size.path, &Binding::default()).tie;
    match (size.path.get_mut(arguments, &Binding::default()), size.measure, tie) {
        (Some(Value::Int(count)), ..) => *count -= end - start,
        (Some(list), Measure::Length, None)
            if size.path != graph.path || graph.notation != Notation::Edges =>
        {
            remove(list, nodes);
        }
        _ => {}
    }
    tie.into_iter()
        .for_each(|tie| Reduction::RemoveTied(tie, nodes.clone()).apply(space, arguments));
}

impl Reduction {
    pub(super) fn apply(&self, space: &Space, arguments: &mut [Value]) {
        match self {
            Reduction::RemoveNodes(graph, nodes) => {
                remove_nodes(space, &space.graphs[*graph], nodes, arguments)
            }
            Reduction::Remove(trail, range) => {
                at(arguments, trail).into_iter().for_each(|it| remove(it, range))
            }
            Reduction::RemoveTied(tie, range) => space.walk_mut(arguments, |shape, value| {
                if shape.tie == Some(*tie) && shape.kind != Type::TREE {
                    remove(value, range);
                }
            }),
            Reduction::Hoist { tree, node, side } => {
                at(arguments, tree).into_iter().for_each(|tree| hoist(tree, *node, *side));
            }
            Reduction::Set(trail, new) => {
                at(arguments, trail).into_iter().for_each(|old| old.clone_from(new))
            }
            Reduction::Replace(old, new) => space.walk_mut(arguments, |_, value| {
                if value == old {
                    value.clone_from(new);
                }
            }),
            Reduction::ReplaceLetter(old, new) => space.walk_mut(arguments, |shape, value| {
                if let Value::Str(text) = value
                    && shape.alphabet.binary_search(new).is_ok()
                {
                    *text = text.replace(*old, &new.to_string());
                }
            }),
        }
    }
}

fn hoist(value: &mut Value, node: usize, side: Option<usize>) {
    let mut tree = trees::read(value);
    let heir = side.and_then(|side| tree.nodes[node].children[side]);
    let mut links = tree.nodes.iter_mut().flat_map(|node| &mut node.children);
    *value = match links.find(|link| **link == Some(node)) {
        Some(link) => {
            *link = heir;
            tree.write(0)
        }
        None => heir.map_or(Value::List(Vec::new()), |root| tree.write(root)),
    };
}
