//! All the nodes of one input, and reading the nodes that come back.

use super::layouts::{class_of, class_tagged, layout_of};
use super::table::{Table, link_to};
use crate::value::{Grids, Shape, Type, Value, conform};

/// One table for each shape, so that arguments can share nodes.
#[derive(Default)]
pub struct Forest {
    tables: Vec<Table>,
}

impl Forest {
    pub fn table(&mut self, shape: Shape) -> &mut Table {
        let known = self.tables.iter().position(|table| table.class.shape == shape);
        let index = known.unwrap_or_else(|| {
            self.tables.push(Table::new(class_of(shape)));
            self.tables.len() - 1
        });
        &mut self.tables[index]
    }

    /// Builds the structures in a value, and leaves a link to each in its place.
    pub fn plant(&mut self, value: &mut Value, kind: &Type) -> Result<(), &'static str> {
        match (kind, &mut *value) {
            (Type::Array(item), Value::List(items)) if item.shape().is_some() => {
                items.iter_mut().try_for_each(|value| self.plant(value, item))
            }
            (Type::Node(shape), Value::Int(_)) => {
                *value = link_to(Some(self.find(*shape, value)?));
                Ok(())
            }
            (Type::Node(shape), _) => {
                conform(value, kind, Grids::Distinct).map_err(|_| "it describes no nodes")?;
                let items = value.as_list().unwrap_or_default();
                *value = link_to((layout_of(*shape).build)(self.table(*shape), items)?);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Whether dumped nodes are all the input's, and lead where they did.
    pub fn has_links_of(&self, dumped: &Table) -> bool {
        let original = self.tables.iter().find(|table| table.class == dumped.class);
        (0..dumped.count()).all(|node| {
            let targets = dumped.targets(node).map(|target| dumped.origin(target?));
            original.zip(dumped.origin(node)).is_some_and(|(original, origin)| {
                origin < original.count() && targets.eq(original.targets(origin))
            })
        })
    }

    /// The first node with this value. One that a binary tree lacks stands for a node outside it.
    fn find(&mut self, shape: Shape, value: &Value) -> Result<usize, &'static str> {
        let table = self.table(shape);
        match (0..table.count()).find(|node| table.value(*node) == value) {
            Some(node) => Ok(node),
            None if shape == Shape::Tree => Ok(table.add(value)),
            None => Err("no node has this value"),
        }
    }
}

impl Table {
    /// Takes the nodes out of a value, if it is a driver's dump.
    pub fn take_dump(value: &mut Value) -> Option<Table> {
        let Value::List(parts) = value else { return None };
        let [Value::Str(tag), Value::List(_), ..] = &parts[..] else { return None };
        let class = class_tagged(Some(tag).filter(|tag| tag.starts_with('@'))?)?;
        Table::from_dump(class, parts.split_off(1))
    }
}
