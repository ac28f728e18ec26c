//! Tests of the bundled cases and solutions. They run the built binaries, and compare them and the
//! stored answers with naive algorithms.

mod counts;
mod ladder_path;
mod naive;
mod problems;
mod properties;
mod standalone;
mod stored;
