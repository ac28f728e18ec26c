//! Links that the site adds to its lists and trees, and that their notation does not show.

use super::forest::Forest;
use super::table::{index_in, link_to};
use crate::value::{Shape, Value};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

fn nodes_from(forest: &mut Forest, head: &Value) -> Vec<usize> {
    let table = forest.table(Shape::List);
    table.chain(index_in(head), "next").take(table.count()).collect()
}

/// Leads a list's tail back to the node at a position, unless that is -1.
pub fn close(forest: &mut Forest, head: &Value, position: &Value) -> Result<(), &'static str> {
    if *position == Value::Int(-1) {
        return Ok(());
    }
    let nodes = nodes_from(forest, head);
    let target = index_in(position).and_then(|position| nodes.get(position));
    let (target, tail) = target.zip(nodes.last()).ok_or("it is neither -1 nor in the list")?;
    forest.table(Shape::List).set_link(*tail, "next", Some(*target));
    Ok(())
}

/// Makes two lists share what follows their skipped nodes. Returns the head of the first.
pub fn join(
    forest: &mut Forest,
    [head, skip]: [&Value; 2],
    [other, other_skip]: [&Value; 2],
) -> Result<Value, &'static str> {
    let (own, others) = (nodes_from(forest, head), nodes_from(forest, other));
    let split = index_in(skip).and_then(|skip| own.split_at_checked(skip));
    let shared = index_in(other_skip).and_then(|skip| others.get(skip..));
    let ((kept, replaced), shared) = split.zip(shared).ok_or("a skip is longer than its list")?;
    let table = forest.table(Shape::List);
    let value = |node: &usize| table.value(*node);
    if !replaced.iter().map(value).eq(shared.iter().map(value)) {
        return Err("the lists differ after their skipped nodes");
    }
    let Some(last) = kept.last() else { return Ok(link_to(shared.first().copied())) };
    table.set_link(*last, "next", shared.first().copied());
    Ok(head.clone())
}

/// Leads the `right` of the tree's node with one value to the node with another.
pub fn link(forest: &mut Forest, root: &Value, ends: [&Value; 2]) -> Result<(), &'static str> {
    let table = forest.table(Shape::Tree);
    let nodes = table.reach(index_in(root));
    let [from, to] = ends.map(|end| nodes.iter().copied().find(|node| table.value(*node) == end));
    let (from, to) = from.zip(to).ok_or("the tree lacks one of the two values")?;
    table.set_link(from, "right", Some(to));
    Ok(())
}

/// Links to all the nodes that one leads to, in an order that tells nothing and never changes.
pub fn scatter(forest: &mut Forest, shape: Shape, first: &Value) -> Value {
    let mut nodes = forest.table(shape).reach(index_in(first));
    let mut order = ChaCha8Rng::seed_from_u64(nodes.len() as u64);
    nodes.shuffle(&mut order);
    Value::List(nodes.into_iter().map(|node| link_to(Some(node))).collect())
}
