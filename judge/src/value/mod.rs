//! The values that cases hold and solutions return, and the types that describe them.
//!
//! This module and `notation` are also compiled into the Rust runtime, by whichever `rustc` the
//! user has. They therefore use only `std` and the 2021 edition.

mod conform;
mod data;
mod types;

pub use conform::{Grids, conform};
pub use data::{List, Value};
pub use types::{Shape, Type};
