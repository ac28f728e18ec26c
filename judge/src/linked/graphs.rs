//! A graph: each node's neighbours, with the nodes numbered from 1.

use super::table::{Built, Table, Written, index_in, wrong};
use crate::value::Value;

pub fn build(table: &mut Table, rows: &[Value]) -> Built {
    let first = table.count();
    for (row, number) in rows.iter().zip(1..) {
        let node = table.add(&Value::Int(number));
        for neighbor in row.as_list().unwrap_or_default() {
            let number = index_in(neighbor).filter(|number| (1..=rows.len()).contains(number));
            let number = number.ok_or("a neighbour is not the number of a node, from 1")?;
            table.add_link(node, "neighbors", first + number - 1);
        }
    }
    Ok((!rows.is_empty()).then_some(first))
}

pub fn write(table: &Table) -> Written {
    let mut rows = vec![Value::Null; table.count()];
    for node in 0..table.count() {
        let value = |other: Option<usize>| other.map_or(Value::Null, |it| table.value(it).clone());
        let place = index_in(table.value(node)).and_then(|number| number.checked_sub(1));
        match place.and_then(|place| rows.get_mut(place)) {
            Some(row @ Value::Null) if node > 0 || place == Some(0) => {
                *row = Value::List(table.links(node, "neighbors").map(value).collect());
            }
            _ => return wrong("the returned nodes are not numbered from 1, once each"),
        }
    }
    Ok(rows)
}

/// A node's neighbours have no order.
pub fn settle(rows: &mut [Value]) {
    for row in rows {
        if let Value::List(neighbors) = row {
            neighbors.sort_by_key(index_in);
        }
    }
}
