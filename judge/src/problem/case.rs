//! One input and its answer.

use crate::text::Content;

/// With a signature, `input` is in the `name = JSON` form and `answer` is JSON.
#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub hidden: bool,
    pub input: Content,
    pub answer: Content,
}

impl Case {
    /// A statement's example, numbered from 1.
    pub fn example(number: usize, input: String, answer: String) -> Case {
        let (input, answer) = (Content::Text(input), Content::Text(answer));
        Case { name: format!("visible/{number}"), hidden: false, input, answer }
    }
}
