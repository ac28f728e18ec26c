//! Matches an example's values with a function's parameters.

use super::example::{Example, parse_example};
use super::located::{Error, Located};
use crate::value::Value;

/// One argument for each parameter, in their order, and the answer if the text gave one.
#[derive(Debug)]
pub struct Input {
    pub arguments: Vec<Located>,
    pub answer: Option<Located>,
}

/// Parses arguments, binding them by name or, where no name is a parameter's, by position.
pub fn parse_input(text: &str, parameters: &[&str]) -> Result<Input, Error> {
    let Example { header, mut values, mut answer } = parse_example(text)?;
    let end = text.trim_end().len();
    if answer.is_none() && ends_in_result_column(text, &values, parameters.len()) {
        answer = values.pop();
    }
    if let Some((columns, offset)) = header {
        if columns.len() < values.len().min(parameters.len()) {
            let remedy = "remove this line, or name every column in it";
            return Err(Error::new(offset, "this line is neither values nor a header", remedy));
        }
        for (value, column) in values.iter_mut().zip(columns) {
            value.name.get_or_insert(column);
        }
    }
    let index_of =
        |value: &Located| parameters.iter().position(|name| Some(*name) == value.name.as_deref());
    let by_name = values.iter().any(|value| index_of(value).is_some());
    let expected = || format!("the parameters are {}", parameters.join(", "));

    let mut slots: Vec<Option<Located>> = vec![None; parameters.len()];
    for (position, value) in values.into_iter().enumerate() {
        let index = match (&value.name, index_of(&value)) {
            (_, Some(index)) => index,
            (Some(name), None) if by_name => {
                let message = format!("`{name}` is not a parameter");
                return Err(Error::new(value.offset, message, expected()));
            }
            _ => position,
        };
        match slots.get_mut(index) {
            Some(slot @ None) => *slot = Some(value),
            Some(Some(_)) => {
                let message = format!("`{}` is given twice", parameters[index]);
                return Err(Error::new(value.offset, message, "keep one example in each file"));
            }
            None => {
                let remedy = format!("{}; keep one example in each file", expected());
                return Err(Error::new(value.offset, "this is one value too many", remedy));
            }
        }
    }
    let arguments = slots.into_iter().zip(parameters).map(|(slot, name)| {
        slot.ok_or_else(|| {
            let remedy = format!("add `{name} = …`; {}", expected());
            Error::new(end, format!("the argument `{name}` is missing"), remedy)
        })
    });
    Ok(Input { arguments: arguments.collect::<Result<_, _>>()?, answer })
}

/// Whether the values are a table row with one cell more than there are parameters.
fn ends_in_result_column(text: &str, values: &[Located], parameters: usize) -> bool {
    let [.., before, last] = values else { return false };
    let between = &text[before.offset..last.offset];
    values.len() == parameters + 1
        && values.iter().all(|value| value.name.is_none())
        && !between.trim_end().ends_with(',')
        && !between[between.trim_end().len()..].contains('\n')
}

/// The `name = JSON` form: what a program reads, and what the judge stores.
pub fn format_input<'a>(names: impl IntoIterator<Item = &'a str>, values: &[Value]) -> String {
    names.into_iter().zip(values).map(|(name, value)| format!("{name} = {value}\n")).collect()
}
