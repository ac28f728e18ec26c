//! A quad tree in level order, with `[isLeaf, val]` for each node.

use super::table::{Built, Table, Written};
use super::trees::{build_levels, write_levels};
use crate::value::Value;

const CORNERS: [&str; 4] = ["topLeft", "topRight", "bottomLeft", "bottomRight"];

pub fn build(table: &mut Table, pairs: &[Value]) -> Built {
    build_levels(table, pairs, &CORNERS, |table, pair| {
        let Some([Value::Int(is_leaf @ (0 | 1)), Value::Int(value @ (0 | 1))]) = pair.as_list()
        else {
            return Err("a node is not a pair of 0s and 1s");
        };
        let node = table.add(&Value::Bool(*value == 1));
        table.set(node, "isLeaf", Value::Bool(*is_leaf == 1));
        Ok(node)
    })
}

pub fn write(table: &Table) -> Written {
    // Dynamic languages hold numbers here as often as booleans.
    let bit = |value: &Value| {
        Value::Int((!matches!(value, Value::Bool(false) | Value::Int(0) | Value::Null)).into())
    };
    write_levels(table, &CORNERS, |node| {
        Value::List(vec![bit(table.get(node, "isLeaf")), bit(table.value(node))])
    })
}

/// Only a leaf's value means anything.
pub fn settle(pairs: &mut [Value]) {
    for pair in pairs {
        if let Value::List(pair) = pair
            && let [Value::Int(0), value] = &mut pair[..]
        {
            *value = Value::Int(1);
        }
    }
}
