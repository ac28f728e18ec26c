//! The way LeetCode and Programmers write arguments and answers, parsed in one place for the
//! judge and for the Rust runtime. Like `value`, it uses only `std` and the 2021 edition.

// Rust 1.70 lacks the newer forms that these lints ask for.
#![allow(clippy::collapsible_if, clippy::unnecessary_map_or, clippy::manual_is_multiple_of)]

mod bind;
mod cursor;
mod example;
mod labels;
mod literal;
mod located;
mod unicode;

pub use bind::{Input, format_input, parse_input};
pub use cursor::is_blank;
pub use example::{Example, parse_answer, parse_example};
pub use labels::{Label, split_label};
pub use literal::{MAX_DEPTH, parse_value};
pub use located::{Error, Located, position};
pub use unicode::decode_unicode;
