//! Lists: `[1,2,3]`, and pairs of a value and the index that `random` points to.

use super::table::{Built, Flaw, Table, Written, index_in, link_to, wrong};
use crate::value::Value;

pub fn build(table: &mut Table, values: &[Value]) -> Built {
    let first = table.count();
    for value in values {
        let node = table.add(value);
        if node > first {
            table.set_link(node - 1, "next", Some(node));
        }
    }
    Ok((!values.is_empty()).then_some(first))
}

/// The nodes of a returned list, in order.
pub fn in_order(table: &Table) -> Result<Vec<usize>, Flaw> {
    let nodes: Vec<usize> = table.chain(Some(0), "next").take(table.count() + 1).collect();
    if nodes.len() > table.count() {
        return Err(Flaw::Cycle("the returned list has a cycle"));
    }
    Ok(nodes)
}

pub fn write(table: &Table) -> Written {
    Ok(in_order(table)?.into_iter().map(|node| table.value(node).clone()).collect())
}

pub fn build_random(table: &mut Table, pairs: &[Value]) -> Built {
    let pairs = pairs.iter().map(|pair| match pair.as_list() {
        Some([value @ Value::Int(_), target]) => Ok((value.clone(), target)),
        _ => Err("a node is not a pair of a value and an index"),
    });
    let (values, targets): (Vec<Value>, Vec<&Value>) = pairs.collect::<Result<_, _>>()?;
    let Some(first) = build(table, &values)? else { return Ok(None) };
    for (node, target) in (first..).zip(targets).filter(|(_, target)| **target != Value::Null) {
        let index = index_in(target).filter(|index| *index < values.len());
        table.set_link(node, "random", Some(first + index.ok_or("an index is outside the list")?));
    }
    Ok(Some(first))
}

pub fn write_random(table: &Table) -> Written {
    let Ok(nodes) = in_order(table) else { return wrong("the returned list has a cycle") };
    if nodes.len() < table.count() {
        return wrong("a `random` points outside the returned list");
    }
    let mut places = vec![0; nodes.len()];
    nodes.iter().enumerate().for_each(|(place, node)| places[*node] = place);
    let pair = |node: usize| {
        let target = table.link(node, "random").map(|target| link_to(Some(places[target])));
        Value::List(vec![table.value(node).clone(), target.unwrap_or(Value::Null)])
    };
    Ok(nodes.into_iter().map(pair).collect())
}

pub fn build_doubly(table: &mut Table, values: &[Value]) -> Built {
    let first = build(table, values)?;
    for node in first.map_or(0..0, |first| first + 1..table.count()) {
        table.set_link(node, "prev", Some(node - 1));
    }
    Ok(first)
}

pub fn write_doubly(table: &Table) -> Written {
    let nodes = in_order(table)?;
    let before = [None].into_iter().chain(nodes.iter().copied().map(Some));
    if !nodes.iter().map(|node| table.link(*node, "prev")).eq(before.take(nodes.len())) {
        return wrong("a `prev` does not point to the node before its own");
    }
    write(table)
}

/// A null ends each level, and one more for each node that the next level's parent comes after.
pub fn build_multilevel(table: &mut Table, values: &[Value]) -> Built {
    let mut levels = values.split(|value| *value == Value::Null);
    let head = build_doubly(table, levels.next().unwrap_or_default())?;
    let mut parent = head;
    for level in levels {
        let above = parent.ok_or("a level has no parent")?;
        parent = build_doubly(table, level)?;
        match parent {
            Some(_) => table.set_link(above, "child", parent),
            None => parent = table.link(above, "next"),
        }
    }
    Ok(head)
}

pub fn write_multilevel(table: &Table) -> Written {
    if (0..table.count()).any(|node| table.link(node, "child").is_some()) {
        return wrong("the returned list is not flat: a `child` is still set");
    }
    write_doubly(table)
}

pub fn build_ring(table: &mut Table, values: &[Value]) -> Built {
    let first = build(table, values)?;
    if first.is_some() {
        table.set_link(table.count() - 1, "next", first);
    }
    Ok(first)
}

/// The nodes of a ring that one field leads around, from its first.
fn around(table: &Table, field: &str) -> Result<Vec<usize>, Flaw> {
    let mut nodes: Vec<usize> = table.chain(Some(0), field).take(table.count() + 1).collect();
    let Some(end) = nodes.iter().skip(1).position(|node| *node == 0) else {
        return wrong("the returned list does not lead back to its first node");
    };
    nodes.truncate(end + 1);
    Ok(nodes)
}

pub fn write_ring(table: &Table) -> Written {
    Ok(around(table, "next")?.into_iter().map(|node| table.value(node).clone()).collect())
}

/// A tree's nodes, relinked so that `right` leads around and `left` leads back.
pub fn write_tree_ring(table: &Table) -> Written {
    let nodes = around(table, "right")?;
    let leads_back = |node: &usize| {
        table.link(*node, "right").and_then(|next| table.link(next, "left")) == Some(*node)
    };
    if !nodes.iter().all(leads_back) {
        return wrong("a `left` does not point to the node before its own");
    }
    Ok(nodes.into_iter().map(|node| table.value(node).clone()).collect())
}
