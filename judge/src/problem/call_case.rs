//! A function problem's case: its texts become values of the signature's types.

use super::{AnswerFrom, Signature};
use crate::notation::{self, Error, Located};
use crate::value::{Grids, Type, Value, conform};

impl Signature {
    /// The arguments in an input's text, and the answer if the text has one too.
    pub fn read_input(&self, text: &str) -> Result<(Vec<Value>, Option<Located>), Error> {
        let notation::Input { mut arguments, answer } = notation::parse_input(text, &self.names())?;
        self.conform_arguments(&mut arguments)?;
        Ok((arguments.into_iter().map(|argument| argument.value).collect(), answer))
    }

    /// Brings one argument for each parameter into the parameter's type.
    pub fn conform_arguments(&self, arguments: &mut [Located]) -> Result<(), Error> {
        let mut has_tree = false;
        for (argument, parameter) in arguments.iter_mut().zip(&self.parameters) {
            let is_tree = parameter.kind == Type::TREE;
            let names_a_node = is_tree && has_tree && matches!(argument.value, Value::Int(_));
            if !names_a_node {
                conform(&mut argument.value, &parameter.kind, Grids::Interchangeable).map_err(
                    |mismatch| {
                        let remedy =
                            format!("the signature is `{self}`; mend the value or the signature");
                        Error::new(
                            argument.offset,
                            format!("`{}` {mismatch}", parameter.name),
                            remedy,
                        )
                    },
                )?;
            }
            has_tree |= is_tree;
        }
        let length = |argument: &Located| argument.value.as_list().map_or(0, <[Value]>::len);
        match arguments {
            [operations, lists]
                if self.is_design()
                    && (length(operations) != length(lists) || length(lists) == 0) =>
            {
                let message = format!(
                    "{} operations have {} lists of arguments",
                    length(operations),
                    length(lists)
                );
                Err(Error::new(
                    lists.offset,
                    message,
                    "give each operation its list, the constructor first",
                ))
            }
            _ => Ok(()),
        }
    }

    pub fn read_answer(&self, text: &str) -> Result<Located, Error> {
        if let (AnswerFrom::Prefix(_), Some(items)) = (self.answer_from, read_prefix_answer(text)) {
            return self.conform_answer(items);
        }
        self.conform_answer(notation::parse_answer(text, self.answers_with_text())?)
    }

    pub fn conform_answer(&self, mut answer: Located) -> Result<Located, Error> {
        let kind = self.answer_type();
        // Such an answer names a node by its value.
        if *kind == Type::TREE && matches!(answer.value, Value::Int(_)) {
            return Ok(answer);
        }
        conform(&mut answer.value, kind, Grids::Interchangeable).map_err(|mismatch| {
            let remedy = format!("the signature is `{self}`; mend the answer or the signature");
            Error::new(answer.offset, format!("the answer {mismatch}"), remedy)
        })?;
        Ok(answer)
    }

    /// Whether an answer may go without its quotes.
    pub fn answers_with_text(&self) -> bool {
        matches!(self.answer_type(), Type::String | Type::Char)
    }

    /// The `name = JSON` form of one value for each parameter.
    pub fn format_input(&self, arguments: &[Value]) -> String {
        notation::format_input(self.names(), arguments)
    }
}

/// Reads LeetCode's `2, nums = [1,2,_]` as `[1,2]`.
fn read_prefix_answer(text: &str) -> Option<Located> {
    let (before, list) = text.split_once('[')?;
    let (items, after) =
        list.rsplit_once(']').filter(|(items, _)| !items.contains(']')).or(list.split_once(']'))?;
    let items = items
        .trim_end_matches(|letter: char| matches!(letter, '_' | ',') || letter.is_whitespace());
    let (length, _) = before.split_once(',')?;
    let Value::Int(length) = notation::parse_answer(length, false).ok()?.value else { return None };
    let mut answer = notation::parse_answer(&format!("[{items}]{after}"), false).ok()?;
    let Value::List(items) = &mut answer.value else { return None };
    items.truncate(usize::try_from(length).ok().filter(|length| *length <= items.len())?);
    Some(Located { offset: before.len(), ..answer })
}
