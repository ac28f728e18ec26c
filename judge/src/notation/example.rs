//! One example: its labels, its table header, and the values between them.

use super::cursor::{Cursor, is_blank, is_word};
use super::labels::{Label, is_set_apart, read_label};
use super::literal::{keyword, read_grouped_number, read_value};
use super::located::{Error, Located};
use crate::value::Value;

/// An example as written, before its values are matched with a signature.
#[derive(Debug, Default)]
pub struct Example {
    /// The column names of a Programmers table, and their offset.
    pub header: Option<(Vec<String>, usize)>,
    /// Every value that no label marks as the answer. A table row's last may be the answer.
    pub values: Vec<Located>,
    pub answer: Option<Located>,
}

pub fn parse_example(text: &str) -> Result<Example, Error> {
    read_example(text, false)
}

/// Parses a text that holds an answer, with or without a label. Where the answer is a string,
/// `bare_string` lets it go without quotes.
pub fn parse_answer(text: &str, bare_string: bool) -> Result<Located, Error> {
    let parsed = read_example(text, true).and_then(|mut example| match example.answer {
        Some(answer) => Ok(answer),
        None if example.values.len() > 1 => Err(Error::new(
            example.values[1].offset,
            "a second value follows the answer",
            "keep one value, and write several as a [list]",
        )),
        None => example.values.pop().ok_or_else(|| {
            Error::new(0, "there is no answer here", "write the value that the function returns")
        }),
    });
    match parsed {
        Ok(Located { value: Value::Str(_), .. }) => parsed,
        _ if bare_string => read_bare_string(text).map_or(parsed, Ok),
        _ => parsed,
    }
}

fn read_bare_string(text: &str) -> Option<Located> {
    let mut cursor = Cursor::new(text);
    cursor.skip_blanks();
    let mut labelled = cursor;
    if matches!(read_label(&mut labelled), Some(Label::Output | Label::Expected))
        && is_set_apart(labelled)
        && !labelled.rest().chars().all(is_blank)
    {
        cursor = labelled;
        cursor.skip_blanks();
    }
    let offset = cursor.offset;
    let line = cursor.take_line().trim_end_matches(is_blank);
    cursor.skip_blanks();
    let alone = cursor.peek().is_none() || read_label(&mut cursor) == Some(Label::Explanation);
    let bare = alone && !line.is_empty() && !line.starts_with(['"', '\'', '“', '‘']);
    bare.then(|| Located { name: None, value: Value::Str(line.to_owned()), offset })
}

fn read_example(text: &str, lone_value: bool) -> Result<Example, Error> {
    let mut cursor = Cursor::new(text);
    let mut example = Example::default();
    let mut answer_label = None;
    // In a row with tabs or bars, commas do not separate values.
    let mut in_table = false;
    loop {
        skip_separators(&mut cursor);
        let start = cursor;
        if cursor.peek().is_none() {
            return Ok(example);
        }
        let nothing_yet = example.values.is_empty() && example.answer.is_none();
        if nothing_yet && example.header.is_none() {
            if let Some(columns) = read_header(&mut cursor) {
                example.header = Some((columns, start.offset));
                continue;
            }
        }
        match read_label(&mut cursor) {
            Some(Label::Title | Label::Input) if nothing_yet => {}
            Some(Label::Title | Label::Input) => {
                let remedy = "keep one example in each file";
                return Err(Error::new(start.offset, "a second example starts here", remedy));
            }
            Some(Label::Explanation) => skip_prose(&mut cursor, example.answer.is_some()),
            Some(label) if answer_label == Some(label) => {
                let remedy = "keep one example in each file";
                return Err(Error::new(start.offset, "a second answer starts here", remedy));
            }
            Some(Label::Output) if answer_label.is_some() => skip_prose(&mut cursor, true),
            Some(label) => {
                skip_separators(&mut cursor);
                answer_label = Some(label);
                example.answer = Some(read_item(&mut cursor, true)?);
            }
            None if example.answer.is_some() => {
                let message = format!("`{}` follows the answer", start.excerpt());
                let remedy = "remove it, or put `Explanation:` before it";
                return Err(Error::new(start.offset, message, remedy));
            }
            None => {
                if nothing_yet {
                    let row = { start }.take_line().trim_end();
                    in_table = ['\t', '|'].into_iter().any(|divider| row.contains(divider));
                }
                example.values.push(read_item(&mut cursor, lone_value || in_table)?);
            }
        }
    }
}

/// Reads a value and the `name =` before it, if any.
fn read_item(cursor: &mut Cursor, grouped_digits: bool) -> Result<Located, Error> {
    let name = read_name(cursor);
    let offset = cursor.offset;
    if let (Some(name), Some(_)) = (&name, read_name(&mut { *cursor })) {
        return Err(Error::new(offset, format!("`{name}` has no value"), "write it after the `=`"));
    }
    let grouped = (grouped_digits || name.is_some()).then(|| read_grouped_number(cursor));
    let value = match grouped.flatten() {
        Some(number) => number,
        None => read_value(cursor, 0)?,
    };
    // Values may run into the next name or label, but `1-2` and `"a""b"` are not two values.
    if cursor.peek().is_some_and(|next| !is_separator(next) && !next.is_alphabetic() && next != '_')
    {
        let message = format!("`{}` runs into the value before it", cursor.excerpt());
        let remedy = "separate values with a comma, and write a quote inside a string as \\\"";
        return Err(Error::new(cursor.offset, message, remedy));
    }
    Ok(Located { name, value, offset })
}

fn read_name(cursor: &mut Cursor) -> Option<String> {
    let mut ahead = *cursor;
    let name = ahead.take_while(is_word);
    ahead.skip_blanks();
    if !name.starts_with(|first: char| !first.is_numeric()) || !(ahead.eat('=') || ahead.eat('＝'))
    {
        return None;
    }
    ahead.take_while(|letter| is_blank(letter) || letter == '`');
    *cursor = ahead;
    Some(name.to_owned())
}

/// Reads a line of column names, if one starts here and a row follows it.
fn read_header(cursor: &mut Cursor) -> Option<Vec<String>> {
    let mut labelled = *cursor;
    if read_label(&mut labelled).is_some() && !labelled.peek().is_some_and(char::is_alphabetic) {
        return None;
    }
    let mut ahead = *cursor;
    let line =
        ahead.take_while(|letter| letter != '\n' && (is_word(letter) || is_separator(letter)));
    let columns: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    let is_name = |word: &&str| !word.starts_with(char::is_numeric) && keyword(word).is_none();
    if !ahead.eat('\n') || !columns.iter().all(is_name) {
        return None;
    }
    skip_separators(&mut ahead);
    read_value(&mut { ahead }, 0).ok()?;
    *cursor = ahead;
    Some(columns.into_iter().map(str::to_owned).collect())
}

/// Skips to the next line that starts with a label which still matters.
fn skip_prose(cursor: &mut Cursor, answered: bool) {
    while !cursor.rest().is_empty() {
        cursor.take_line();
        let mut ahead = *cursor;
        let matters = match read_label(&mut ahead) {
            Some(Label::Input | Label::Expected) => true,
            Some(Label::Output) => !answered,
            _ => false,
        };
        if matters && is_set_apart(ahead) {
            return;
        }
    }
}

fn is_separator(letter: char) -> bool {
    is_blank(letter) || matches!(letter, ',' | '，' | ';' | '|' | '`')
}

/// Skips what stands between values, a Markdown table's rule included.
fn skip_separators(cursor: &mut Cursor) {
    loop {
        cursor.take_while(is_separator);
        let mut ahead = *cursor;
        let rule = ahead.take_while(|letter| matches!(letter, '-' | ':' | '|' | ' '));
        ahead.skip_blanks_on_line();
        if !rule.contains("--") || !ahead.at_line_end() {
            return;
        }
        *cursor = ahead;
    }
}
