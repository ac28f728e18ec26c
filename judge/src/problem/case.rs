//! One input and its answer.

use crate::text::{Content, Guarded, Reveal};

/// With a signature, `input` is in the `name = JSON` form and `answer` is JSON.
#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub input: Guarded<Content>,
    pub answer: Guarded<Content>,
}

impl Case {
    pub fn new(name: String, is_hidden: bool, input: Content, answer: Content) -> Case {
        Case {
            name,
            input: Guarded::new(input, is_hidden),
            answer: Guarded::new(answer, is_hidden),
        }
    }

    pub fn visible(name: String, input: String, answer: String) -> Case {
        Case::new(name, false, Content::Text(input), Content::Text(answer))
    }

    /// A statement's example, numbered from 1.
    pub fn example(number: usize, input: String, answer: String) -> Case {
        Case::visible(format!("visible/{number}"), input, answer)
    }

    pub fn is_hidden(&self) -> bool {
        self.input.is_hidden()
    }

    /// The input and the answer. Each is None if the case is hidden, or if it is a file.
    pub fn example_texts(&self) -> (Option<&str>, Option<&str>) {
        let [input, answer] =
            [&self.input, &self.answer].map(|part| part.shown(Reveal::NO)?.as_text());
        (input, answer)
    }

    /// Hides it, for good.
    pub fn hide(&mut self) {
        for part in [&mut self.input, &mut self.answer] {
            *part = Guarded::new(part.peek_never_show().clone(), true);
        }
    }
}
