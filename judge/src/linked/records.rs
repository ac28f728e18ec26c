//! Nodes that are written as the values of their fields, alone or in a list.

use super::class::{Field, Holds};
use super::lists::in_order;
use super::table::{Built, Table, Written};
use crate::value::Value;

fn written_fields(table: &Table) -> Vec<&'static Field> {
    table.class.fields.iter().filter(|field| field.holds != Holds::Link).collect()
}

pub fn build(table: &mut Table, values: &[Value]) -> Built {
    let fields = written_fields(table);
    let fits = |(field, value): (&&Field, &Value)| value.fits(&table.class.type_of(field));
    if fields.len() != values.len() || !fields.iter().zip(values).all(fits) {
        return Err("a node does not have one value for each of its fields");
    }
    let node = table.add(&values[0]);
    for (field, value) in fields.iter().zip(values) {
        table.set(node, field.name, value.clone());
    }
    Ok(Some(node))
}

fn values(table: &Table, node: usize) -> Vec<Value> {
    written_fields(table).iter().map(|field| table.get(node, field.name).clone()).collect()
}

pub fn write(table: &Table) -> Written {
    Ok(values(table, 0))
}

pub fn build_list(table: &mut Table, records: &[Value]) -> Built {
    let mut next = None;
    let nodes = records.iter().map(|record| build(table, record.as_list().unwrap_or_default()));
    for node in nodes.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().rev() {
        table.set_link(node, "next", next.replace(node));
    }
    Ok(next)
}

pub fn write_list(table: &Table) -> Written {
    Ok(in_order(table)?.into_iter().map(|node| Value::List(values(table, node))).collect())
}
