//! One example as a page writes it, and its values.

use crate::notation::{self, Error, Located, is_blank};
use crate::problem::Signature;
use crate::value::{Type, Value};

#[derive(Clone, Debug)]
pub struct Example {
    pub form: Form,
    pub input: Piece,
    pub answer: Option<Piece>,
    /// The line after a sample's output that was taken for the start of prose.
    pub left_out: Option<String>,
    /// Its table names the last column as a result is named.
    pub has_result_column: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `Input: …` and `Output: …`.
    Labelled,
    /// A table's row, rewritten as `name = JSON` lines.
    Row,
    /// Blocks of text for standard input and output.
    Sample,
}

/// Text, and where it starts in the page.
#[derive(Clone, Debug)]
pub struct Piece {
    pub text: String,
    pub offset: usize,
}

impl Example {
    pub fn new(form: Form, input: Piece, answer: Option<Piece>) -> Example {
        Example { form, input, answer, left_out: None, has_result_column: false }
    }

    /// The arguments in the order of the page, with offsets in the page.
    pub fn arguments(&self) -> Result<Vec<Located>, Error> {
        let parsed = before_prose(&self.input.text, notation::parse_example);
        let mut values = parsed.map_err(|error| self.place(&self.input, error))?.values;
        values.iter_mut().for_each(|value| value.offset = self.offset(&self.input, value.offset));
        Ok(values)
    }

    /// One argument for each parameter, bound by name or position and in its type.
    pub fn arguments_for(&self, signature: &Signature) -> Result<Vec<Value>, Error> {
        let place = |error| self.place(&self.input, error);
        let bind = |text: &str| notation::parse_input(text, &signature.names());
        let mut arguments = before_prose(&self.input.text, bind).map_err(place)?.arguments;
        self.conform(&mut arguments, signature).map_err(place)?;
        Ok(arguments.into_iter().map(|argument| argument.value).collect())
    }

    /// Brings arguments that are in the signature's order into its types.
    pub fn conform(&self, arguments: &mut [Located], signature: &Signature) -> Result<(), Error> {
        for (argument, parameter) in arguments.iter_mut().zip(&signature.parameters) {
            if self.form == Form::Row {
                argument.value = unquoted(argument.value.clone(), &parameter.kind);
            }
        }
        signature.conform_arguments(arguments)
    }

    /// The answer, of whatever type it is written in. A lone word is a string without its quotes.
    pub fn written_answer(&self) -> Result<Value, Error> {
        let answer = self.answer_piece()?;
        let parsed = before_prose(&answer.text, |text| notation::parse_answer(text, false));
        parsed.map(|answer| answer.value).or_else(|error| {
            let word = answer.text.lines().next().unwrap_or_default().trim_matches(is_blank);
            let is_word = !word.is_empty() && word.chars().all(char::is_alphanumeric);
            if is_word { Ok(Value::Str(word.to_owned())) } else { Err(self.place(answer, error)) }
        })
    }

    /// The `nums` of LeetCode's `2, nums = [1,2,_]`.
    pub fn prefix_name(&self) -> Option<&str> {
        let found = pattern!(r"^\d+\s*,\s*(\w+)\s*=\s*\[").captures(&self.answer.as_ref()?.text)?;
        Some(found.get(1)?.as_str())
    }

    /// The answer in the signature's type.
    pub fn answer_for(&self, signature: &Signature) -> Result<Value, Error> {
        let piece = self.answer_piece()?;
        let answer = if self.prefix_name().is_some() || signature.has_worded_answers() {
            before_prose(&piece.text, |text| signature.read_answer(text))
        } else {
            let value = unquoted(self.written_answer()?, signature.answer_type());
            signature.conform_answer(Located { name: None, value, offset: 0 })
        };
        answer.map(|answer| answer.value).map_err(|error| self.place(piece, error))
    }

    fn answer_piece(&self) -> Result<&Piece, Error> {
        self.answer.as_ref().ok_or_else(|| {
            Error::new(self.input.offset, "this example has no answer", "add `Output: …` after it")
        })
    }

    fn offset(&self, piece: &Piece, inner: usize) -> usize {
        piece.offset + if self.form == Form::Row { 0 } else { inner }
    }

    fn place(&self, piece: &Piece, error: Error) -> Error {
        Error { offset: self.offset(piece, error.offset), ..error }
    }
}

/// A page that leaves its strings unquoted writes `"12"` as `12`.
fn unquoted(value: Value, kind: &Type) -> Value {
    match (kind, &value) {
        (Type::String, Value::Int(_) | Value::BigInt(_)) => Value::Str(value.to_string()),
        _ => value,
    }
}

/// Parses a text, without the unlabelled prose that may follow its values on later lines.
fn before_prose<T>(text: &str, parse: impl Fn(&str) -> Result<T, Error>) -> Result<T, Error> {
    parse(text).or_else(|error| {
        let line_start = text[..error.offset.min(text.len())].rfind('\n').ok_or(error.clone())?;
        let line = text[line_start + 1..].lines().next().unwrap_or_default();
        let is_data = pattern!(r#"^\s*(\w+\s*=|[\["'])"#).is_match(line);
        if is_data || !line.contains(char::is_alphabetic) || notation::parse_value(line).is_ok() {
            return Err(error);
        }
        parse(&text[..line_start]).map_err(|_| error)
    })
}
