//! Trees in level order. A null is a missing child or, in an n-ary tree, ends a node's children.

use super::table::{Built, Flaw, Table, Written, wrong};
use crate::value::Value;

const SIDES: [&str; 2] = ["left", "right"];
/// Parents may share a subtree, so only its size shows that a tree has a cycle.
const MOST_PLACES: usize = 8_000_000;
const CYCLE: Flaw = Flaw::Cycle("the returned tree has a cycle");

pub fn build(table: &mut Table, values: &[Value]) -> Built {
    build_levels(table, values, &SIDES, |table, value| Ok(table.add(value)))
}

/// Each node has one place for each of its `children` fields.
pub fn build_levels(
    table: &mut Table,
    values: &[Value],
    children: &[&str],
    add: fn(&mut Table, &Value) -> Result<usize, &'static str>,
) -> Built {
    let first = table.count();
    for (place, value) in values.iter().enumerate().filter(|(_, value)| **value != Value::Null) {
        let node = add(table, value)?;
        let Some(place) = place.checked_sub(1) else { continue };
        let parent = Some(first + place / children.len()).filter(|parent| *parent < node);
        let parent = parent.ok_or("a node has no parent")?;
        table.set_link(parent, children[place % children.len()], Some(node));
    }
    Ok((table.count() > first).then_some(first))
}

pub fn write(table: &Table) -> Written {
    write_levels(table, &SIDES, |node| table.value(node).clone())
}

pub fn write_levels(table: &Table, children: &[&str], value: impl Fn(usize) -> Value) -> Written {
    let places = level_order(table, |node, places| {
        places.extend(children.iter().map(|field| table.link(node, field)));
    })?;
    Ok(places.into_iter().map(|place| place.map_or(Value::Null, &value)).collect())
}

/// The root, and what `expand` adds for each node in turn, up to the last node.
fn level_order(
    table: &Table,
    expand: impl Fn(usize, &mut Vec<Option<usize>>),
) -> Result<Vec<Option<usize>>, Flaw> {
    let (mut places, mut level_start) = (vec![Some(0)], 0);
    // A path without a cycle meets each node once at most.
    for _ in 0..=table.count() {
        let level = level_start..places.len();
        level_start = level.end;
        for index in level {
            places[index].inspect(|node| expand(*node, &mut places));
            if places.len() > MOST_PLACES {
                return Err(CYCLE);
            }
        }
    }
    if level_start < places.len() {
        return Err(CYCLE);
    }
    places.truncate(places.iter().rposition(Option::is_some).unwrap_or(0) + 1);
    Ok(places)
}

pub fn build_nary(table: &mut Table, values: &[Value]) -> Built {
    let first = table.count();
    let mut groups = values.split(|value| *value == Value::Null);
    match groups.next().unwrap_or_default() {
        [] if values.iter().all(|value| *value == Value::Null) => return Ok(None),
        [root] => table.add(root),
        _ => return Err("the root is not one value with a null after it"),
    };
    for (parent, children) in (first..).zip(groups) {
        for child in children {
            if parent >= table.count() {
                return Err("a node has no parent");
            }
            let child = table.add(child);
            table.add_link(parent, "children", child);
        }
    }
    Ok(Some(first))
}

pub fn write_nary(table: &Table) -> Written {
    let places = level_order(table, |node, places| {
        places.push(None);
        places.extend(table.links(node, "children").filter(Option::is_some));
    })?;
    let value = |node: usize| table.value(node).clone();
    Ok(places.into_iter().map(|place| place.map_or(Value::Null, value)).collect())
}

fn children(table: &Table, node: usize) -> impl Iterator<Item = usize> {
    SIDES.into_iter().filter_map(move |side| table.link(node, side))
}

pub fn build_with_parents(table: &mut Table, values: &[Value]) -> Built {
    let root = build(table, values)?;
    for parent in root.map_or(0..0, |root| root..table.count()) {
        for child in children(table, parent).collect::<Vec<_>>() {
            table.set_link(child, "parent", Some(parent));
        }
    }
    Ok(root)
}

pub fn write_with_parents(table: &Table) -> Written {
    let is_parent =
        |node| children(table, node).all(|child| table.link(child, "parent") == Some(node));
    if !(0..table.count()).all(is_parent) {
        return wrong("a `parent` does not point to the node above its own");
    }
    write(table)
}

/// Each level as `next` leads through it from its leftmost node, with a null between levels.
pub fn write_by_next(table: &Table) -> Written {
    write(table)?;
    let (mut level, mut values) = (vec![0], Vec::new());
    while let Some(first) = level.first() {
        let row: Vec<usize> = table.chain(Some(*first), "next").take(table.count() + 1).collect();
        if row.len() > table.count() {
            return Err(Flaw::Cycle("the `next` links have a cycle"));
        }
        values.extend(row.iter().map(|node| table.value(*node).clone()).chain([Value::Null]));
        if values.len() > 2 * table.count() {
            return wrong("a `next` leads to another level");
        }
        level = level.iter().flat_map(|node| children(table, *node)).collect();
    }
    values.pop();
    Ok(values)
}
