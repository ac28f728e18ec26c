//! Every shape: its class, and how its notation is read and written.

use super::class::{Class, Field, Holds};
use super::table::{Built, Table, Written};
use super::{graphs, lists, quads, records, trees};
use crate::value::{Shape, Type, Value};

pub struct Layout {
    class: Class,
    pub build: fn(&mut Table, &[Value]) -> Built,
    /// From the table's first node.
    write: fn(&Table) -> Written,
    /// Brings an answer into one of the several notations that mean the same.
    settle: fn(&mut [Value]),
}

const VAL: Field = number("val");

const fn number(name: &'static str) -> Field {
    Field { name, holds: Holds::Int }
}

const fn flag(name: &'static str) -> Field {
    Field { name, holds: Holds::Bool }
}

const fn link(name: &'static str) -> Field {
    Field { name, holds: Holds::Link }
}

const fn links(name: &'static str) -> Field {
    Field { name, holds: Holds::Links }
}

static LAYOUTS: &[Layout] = &[
    Layout {
        class: Class { shape: Shape::List, name: "ListNode", fields: &[VAL, link("next")] },
        build: lists::build,
        write: lists::write,
        settle: |_| {},
    },
    Layout {
        class: Class {
            shape: Shape::Tree,
            name: "TreeNode",
            fields: &[VAL, link("left"), link("right")],
        },
        build: trees::build,
        write: trees::write,
        settle: |_| {},
    },
    Layout {
        class: Class { shape: Shape::Graph, name: "Node", fields: &[VAL, links("neighbors")] },
        build: graphs::build,
        write: graphs::write,
        settle: graphs::settle,
    },
    Layout {
        class: Class {
            shape: Shape::RandomList,
            name: "Node",
            fields: &[VAL, link("next"), link("random")],
        },
        build: lists::build_random,
        write: lists::write_random,
        settle: |_| {},
    },
    Layout {
        class: Class { shape: Shape::NaryTree, name: "Node", fields: &[VAL, links("children")] },
        build: trees::build_nary,
        write: trees::write_nary,
        settle: |_| {},
    },
    Layout {
        class: Class {
            shape: Shape::NextTree,
            name: "Node",
            fields: &[VAL, link("left"), link("right"), link("next")],
        },
        build: trees::build,
        write: trees::write_by_next,
        settle: |_| {},
    },
    Layout {
        class: Class {
            shape: Shape::ParentTree,
            name: "Node",
            fields: &[VAL, link("left"), link("right"), link("parent")],
        },
        build: trees::build_with_parents,
        write: trees::write_with_parents,
        settle: |_| {},
    },
    Layout {
        class: Class {
            shape: Shape::QuadTree,
            name: "Node",
            fields: &[
                flag("val"),
                flag("isLeaf"),
                link("topLeft"),
                link("topRight"),
                link("bottomLeft"),
                link("bottomRight"),
            ],
        },
        build: quads::build,
        write: quads::write,
        settle: quads::settle,
    },
    Layout {
        class: Class {
            shape: Shape::DoublyList,
            name: "Node",
            fields: &[VAL, link("prev"), link("next")],
        },
        build: lists::build_doubly,
        write: lists::write_doubly,
        settle: |_| {},
    },
    Layout {
        class: Class {
            shape: Shape::MultilevelList,
            name: "Node",
            fields: &[VAL, link("prev"), link("next"), link("child")],
        },
        build: lists::build_multilevel,
        write: lists::write_multilevel,
        settle: |_| {},
    },
    Layout {
        class: Class { shape: Shape::Ring, name: "Node", fields: &[VAL, link("next")] },
        build: lists::build_ring,
        write: lists::write_ring,
        settle: |_| {},
    },
    Layout {
        class: Class {
            shape: Shape::TreeRing,
            name: "Node",
            fields: &[VAL, link("left"), link("right")],
        },
        build: trees::build,
        write: lists::write_tree_ring,
        settle: |_| {},
    },
    Layout {
        class: Class {
            shape: Shape::Polynomial,
            name: "PolyNode",
            fields: &[number("coefficient"), number("power"), link("next")],
        },
        build: records::build_list,
        write: records::write_list,
        settle: |_| {},
    },
    Layout {
        class: Class {
            shape: Shape::Employee,
            name: "Employee",
            fields: &[
                number("id"),
                number("importance"),
                Field { name: "subordinates", holds: Holds::Ints },
            ],
        },
        build: records::build,
        write: records::write,
        settle: |_| {},
    },
];

pub fn layout_of(shape: Shape) -> &'static Layout {
    let layout = LAYOUTS.iter().find(|layout| layout.class.shape == shape);
    layout.expect("every shape has a layout")
}

pub fn class_of(shape: Shape) -> &'static Class {
    &layout_of(shape).class
}

pub fn classes() -> impl Iterator<Item = &'static Class> {
    LAYOUTS.iter().map(|layout| &layout.class)
}

pub fn class_tagged(tag: &str) -> Option<&'static Class> {
    classes().find(|class| class.tag() == tag)
}

/// Dumped nodes in the sites' notation.
pub fn write(table: &Table) -> Written {
    (layout_of(table.class.shape).write)(table)
}

pub fn settle(answer: &mut Value, kind: &Type) {
    match (kind, answer) {
        (Type::Node(shape), Value::List(items)) => (layout_of(*shape).settle)(items),
        (Type::Array(item), Value::List(items)) if item.shape().is_some() => {
            items.iter_mut().for_each(|answer| settle(answer, item));
        }
        _ => {}
    }
}
