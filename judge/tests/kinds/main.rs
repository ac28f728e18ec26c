//! Every kind of function problem, by every path.

#[path = "../support/mod.rs"]
mod support;

mod keys;
mod large;
mod millions;
mod pages;
mod samples;
mod starters;
