//! Problems that other tools and the sites lay out: folders to grade, and statements to read.

mod archive;
mod bounds;
pub mod draft;
mod found;
mod kattis;
mod oj;
pub mod paste;
mod search;
mod statement;

pub use found::{Imported, Search};
