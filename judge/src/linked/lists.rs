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
fn in_order(table: &Table) -> Result<Vec<usize>, Flaw> {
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
