//! A function problem's case: its texts become values of the signature's types.

use super::feed::Unbuilt;
use super::parameter::Parameter;
use super::signature::{AnswerFrom, Identity, Signature};
use crate::linked::Forest;
use crate::notation::{self, Error, Located};
use crate::value::{Grids, Shape, Type, Value, conform};

impl Signature {
    /// The arguments in an input's text, and the answer if the text has one too.
    pub fn read_input(&self, text: &str) -> Result<(Vec<Value>, Option<Located>), Error> {
        let notation::Input { mut arguments, answer } = notation::parse_input(text, &self.names())?;
        self.conform_arguments(&mut arguments)?;
        Ok((arguments.into_iter().map(|argument| argument.value).collect(), answer))
    }

    /// Brings one argument for each parameter into the parameter's type.
    pub fn conform_arguments(&self, arguments: &mut [Located]) -> Result<(), Error> {
        for (index, (argument, parameter)) in arguments.iter_mut().zip(&self.parameters).enumerate()
        {
            let has_nodes = |own: &Parameter| own.kind == *parameter.kind.leaf();
            let names_nodes = parameter.kind.shape().is_some()
                && self.parameters[..index].iter().any(has_nodes)
                && argument.value.fits(&parameter.kind.with_leaf(Type::Int));
            if !names_nodes {
                let conformed =
                    conform(&mut argument.value, &parameter.kind, Grids::Interchangeable);
                conformed
                    .map_err(|mismatch| self.misfit(argument, index, &mismatch.to_string()))?;
            }
        }
        if self.may_fail_to_build() {
            let values = arguments.iter().map(|argument| argument.value.clone()).collect();
            self.check_built(values).map_err(|(index, reason)| {
                self.misfit(&arguments[index], index, &format!("cannot be built: {reason}"))
            })?;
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

    fn misfit(&self, argument: &Located, index: usize, how: &str) -> Error {
        let remedy = format!("the signature is `{self}`; mend the value or the signature");
        Error::new(argument.offset, format!("`{}` {how}", self.parameters[index].name), remedy)
    }

    /// Whether values of the right types can still describe nothing. A plain list or tree cannot.
    pub fn may_fail_to_build(&self) -> bool {
        let is_plain = |shape: &Shape| matches!(shape, Shape::List | Shape::Tree);
        self.feed.is_some() || !self.shapes().iter().all(is_plain)
    }

    /// Whether the site could build the function's arguments from these values.
    pub fn check_built(&self, mut values: Vec<Value>) -> Result<(), Unbuilt> {
        let mut forest = Forest::default();
        self.plant(&self.called(), &mut values, &mut forest)?;
        self.supply(&mut values, &mut forest).map(drop)
    }

    /// The type in which a value of the case goes to a function that is `called` so.
    pub fn travels_as<'a>(&'a self, value: usize, called: &'a Signature) -> &'a Type {
        let passed = self.position_of(value).map(|position| &called.parameters[position]);
        &passed.unwrap_or(&self.parameters[value]).kind
    }

    /// Builds the nodes in a case's values, and leaves links in their places.
    pub fn plant(
        &self,
        called: &Signature,
        values: &mut [Value],
        forest: &mut Forest,
    ) -> Result<(), Unbuilt> {
        values.iter_mut().enumerate().try_for_each(|(index, value)| {
            forest.plant(value, self.travels_as(index, called)).map_err(|reason| (index, reason))
        })
    }

    /// The function's arguments, from a case's planted values.
    pub fn supply(&self, values: &mut [Value], forest: &mut Forest) -> Result<Vec<Value>, Unbuilt> {
        let Some(feed) = &self.feed else { return Ok(values.to_vec()) };
        feed.iter().map(|fed| fed.make(values, forest)).collect()
    }

    /// Whether the site writes its answers in a way of their own, and not as plain values.
    pub fn has_worded_answers(&self) -> bool {
        matches!(self.identity, Identity::NodeIndex | Identity::NodeValue)
            || *self.answer_type() == Type::Node(Shape::NextTree)
    }

    pub fn read_answer(&self, text: &str) -> Result<Located, Error> {
        if matches!(self.identity, Identity::NodeIndex | Identity::NodeValue) {
            return read_node_answer(text, self.identity);
        } else if *self.answer_type() == Type::Node(Shape::NextTree) {
            // The site ends each level with `#`.
            return self.conform_answer(notation::parse_answer(&text.replace('#', "null"), false)?);
        }
        if let (AnswerFrom::Prefix(_), Some(items)) = (self.answer_from, read_prefix_answer(text)) {
            return self.conform_answer(items);
        }
        self.conform_answer(notation::parse_answer(text, self.answers_with_text())?)
    }

    pub fn conform_answer(&self, mut answer: Located) -> Result<Located, Error> {
        let kind = self.answer_type();
        // Such an answer names a node by its value.
        if matches!(kind, Type::Node(_)) && matches!(answer.value, Value::Int(_)) {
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

/// The site words it: `tail connects to node index 1`, `Intersected at '8'` or `no cycle`.
fn read_node_answer(text: &str, identity: Identity) -> Result<Located, Error> {
    let line = text.trim_start().lines().next().unwrap_or_default();
    let numbers: Vec<_> = pattern!(r"-?\d+").find_iter(line).collect();
    let value = match numbers[..] {
        [number] => notation::parse_value(number.as_str())?,
        [] if pattern!(r"(?i)\b(no|none|null|nil)\b|없").is_match(line) => identity.no_node(),
        _ => return Err(Error::new(0, "this names no node", "write one number, or null for none")),
    };
    Ok(Located { name: None, value, offset: 0 })
}
