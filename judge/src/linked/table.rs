//! Nodes of one class, as one column for each field. A link is a node's index, or -1.

use super::class::{Class, Holds};
use crate::value::Value;
use std::collections::BTreeSet;

const NO_NODE: Value = Value::Int(-1);

#[derive(Clone, Debug)]
pub struct Table {
    pub class: &'static Class,
    columns: Vec<Vec<Value>>,
    /// In a dump of watched nodes: the index that each had in the input, or -1.
    origins: Vec<Value>,
}

/// Why returned nodes are no answer.
#[derive(Debug, PartialEq)]
pub enum Flaw {
    /// They cannot be written at all, so the site's own code would never end.
    Cycle(&'static str),
    Wrong(String),
}

/// The first node of what was built, or why the notation describes nothing.
pub type Built = Result<Option<usize>, &'static str>;
pub type Written = Result<Vec<Value>, Flaw>;

pub fn wrong<T>(reason: &str) -> Result<T, Flaw> {
    Err(Flaw::Wrong(reason.to_owned()))
}

pub fn link_to(node: Option<usize>) -> Value {
    node.map_or(NO_NODE, |node| Value::Int(node as i64))
}

pub fn index_in(value: &Value) -> Option<usize> {
    if let Value::Int(index) = value { usize::try_from(*index).ok() } else { None }
}

impl Table {
    pub fn new(class: &'static Class) -> Table {
        Table { class, columns: vec![Vec::new(); class.fields.len()], origins: Vec::new() }
    }

    /// From a dump's lists: the origins, and then the columns. Every link must lead to a node.
    pub fn from_dump(class: &'static Class, lists: Vec<Value>) -> Option<Table> {
        let items = |list| if let Value::List(items) = list { Some(items) } else { None };
        let mut columns: Vec<Vec<Value>> = lists.into_iter().map(items).collect::<Option<_>>()?;
        let count = columns.get(1).filter(|first| !first.is_empty())?.len();
        let origins = columns.remove(0);
        let is_node = |link: &Value| index_in(link).is_some_and(|index| index < count);
        let is_sound = |holds: Holds, cell: &Value| match holds {
            Holds::Int | Holds::Bool | Holds::Ints => true,
            Holds::Link => *cell == NO_NODE || is_node(cell),
            Holds::Links => cell
                .as_list()
                .is_some_and(|links| links.iter().all(|link| *link == NO_NODE || is_node(link))),
        };
        let is_whole = columns.len() == class.fields.len()
            && class.fields.iter().zip(&columns).all(|(field, column)| {
                column.len() == count && column.iter().all(|cell| is_sound(field.holds, cell))
            });
        is_whole.then_some(Table { class, columns, origins })
    }

    pub fn columns(&self) -> impl Iterator<Item = &[Value]> {
        self.columns.iter().map(Vec::as_slice)
    }

    pub fn count(&self) -> usize {
        self.columns[0].len()
    }

    /// A node with this value in its first field, and no links.
    pub fn add(&mut self, value: &Value) -> usize {
        self.columns[0].push(value.clone());
        for (field, column) in self.class.fields.iter().zip(&mut self.columns).skip(1) {
            column.push(match field.holds {
                Holds::Int => Value::Int(0),
                Holds::Bool => Value::Bool(false),
                Holds::Link => NO_NODE,
                Holds::Ints | Holds::Links => Value::List(Vec::new()),
            });
        }
        self.count() - 1
    }

    fn column(&self, field: &str) -> usize {
        let column = self.class.fields.iter().position(|own| own.name == field);
        column.expect("a layout names the fields of its own class")
    }

    pub fn get(&self, node: usize, field: &str) -> &Value {
        &self.columns[self.column(field)][node]
    }

    pub fn set(&mut self, node: usize, field: &str, value: Value) {
        let column = self.column(field);
        self.columns[column][node] = value;
    }

    pub fn value(&self, node: usize) -> &Value {
        &self.columns[0][node]
    }

    pub fn link(&self, node: usize, field: &str) -> Option<usize> {
        index_in(self.get(node, field))
    }

    pub fn set_link(&mut self, node: usize, field: &str, target: Option<usize>) {
        self.set(node, field, link_to(target));
    }

    pub fn links(&self, node: usize, field: &str) -> impl Iterator<Item = Option<usize>> {
        self.get(node, field).as_list().unwrap_or_default().iter().map(index_in)
    }

    pub fn add_link(&mut self, node: usize, field: &str, target: usize) {
        let column = self.column(field);
        if let Value::List(links) = &mut self.columns[column][node] {
            links.push(link_to(Some(target)));
        }
    }

    /// Where all the links of a node lead.
    pub fn targets(&self, node: usize) -> impl Iterator<Item = Option<usize>> {
        let cells = self.class.fields.iter().zip(&self.columns);
        let cells = cells.flat_map(move |(field, column)| match field.holds {
            Holds::Int | Holds::Bool | Holds::Ints => &[],
            Holds::Link => &column[node..=node],
            Holds::Links => column[node].as_list().unwrap_or_default(),
        });
        cells.map(index_in)
    }

    /// A node and all that it leads to.
    pub fn reach(&self, first: Option<usize>) -> Vec<usize> {
        let (mut pending, mut reached) = (Vec::from_iter(first), BTreeSet::new());
        while let Some(node) = pending.pop() {
            if reached.insert(node) {
                pending.extend(self.targets(node).flatten());
            }
        }
        reached.into_iter().collect()
    }

    /// The nodes that one field leads through. On a cycle it never ends.
    pub fn chain(&self, first: Option<usize>, field: &str) -> impl Iterator<Item = usize> {
        std::iter::successors(first, move |node| self.link(*node, field))
    }

    /// The index that a dumped node had in the input, unless the solution made it.
    pub fn origin(&self, node: usize) -> Option<usize> {
        index_in(self.origins.get(node)?)
    }
}
