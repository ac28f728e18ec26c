//! What C and C++ share: their compilers, their syntax, and a runtime that is written in C.

mod compiler;

pub use compiler::{probe, program};
