//! Linked structures. The judge turns the sites' notation into tables of nodes and back, so a
//! runtime knows fields and links, and no shape.
//!
//! A new shape is a name in `value::Shape` and a row in `layouts`.

mod class;
mod forest;
mod graphs;
mod layouts;
mod lists;
mod quads;
mod records;
mod splices;
mod table;
mod trees;

pub use class::{Class, Field, Holds};
pub use forest::Forest;
pub use layouts::{class_of, classes, settle, write};
pub use splices::{close, join, link, scatter};
pub use table::{Flaw, Table};
