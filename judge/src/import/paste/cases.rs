//! The cases in a paste, for a problem that already says what they must look like.

use super::source::Paste;
use crate::error::{Error, Result};
use crate::import::draft::Draft;
use crate::import::statement::{Example, Expect, Form, Statement, has_named_values};
use crate::notation::{self, is_blank};
use crate::problem::{Problem, Signature};

use std::ops::Range;

pub struct Pasted {
    /// In the form that a case stores them in.
    pub input: String,
    pub answer: Option<String>,
    /// Where it starts, for `Statement::place`.
    pub offset: usize,
    /// How it breaks the constraints, once someone has checked.
    pub violation: Option<String>,
}

/// The cases, of which there is at least one, and the text that they stand in.
pub fn read_cases(problem: &Problem, paste: Paste) -> Result<(Statement, Vec<Pasted>)> {
    let expect = if problem.signature().is_some() { Expect::Calls } else { Expect::Samples };
    let page = Statement::from_bytes(&paste.path, paste.bytes, expect)?;
    if page.prose().chars().all(is_blank) {
        let remedy = "paste an example, such as `Input: n = 1` and `Output: 2`";
        return Err(Error::input("there is no case here", remedy).in_file(&paste.path));
    }
    let cases = match problem.signature() {
        Some(signature) if page.examples.is_empty() => unlabelled(page.prose(), signature),
        Some(signature) => page.examples.iter().map(|example| call(example, signature)).collect(),
        None if problem.cases.is_empty() && holds_calls(&page) => {
            return Err(lacks_signature(&page, problem));
        }
        None => Ok(samples(&page)),
    };
    cases.map_err(|error| page.locate(error)).map(|cases| (page, cases))
}

fn holds_calls(page: &Statement) -> bool {
    page.examples.first().map_or(has_named_values(page.prose()), |first| {
        first.form == Form::Row || has_named_values(&first.input.text)
    })
}

fn lacks_signature(page: &Statement, problem: &Problem) -> Error {
    let draft = Draft::of_statement(&problem.name, &problem.folder, page, &|| &[]).ok();
    let guess = draft.and_then(|draft| draft.problem.signature().map(ToString::to_string));
    let guess = guess.unwrap_or_else(|| "solution(n: int) -> int".into());
    let message =
        format!("these are a function's arguments, and `{}` has no signature", problem.name);
    let remedy = format!("add a line such as `signature = \"{guess}\"` to its problem.toml");
    page.place(Error::input(message, remedy), page.examples.first().map_or(0, |e| e.input.offset))
}

/// Without labels, the whole text is one input.
fn samples(page: &Statement) -> Vec<Pasted> {
    let lines = |text: &str| match text.replace('\u{a0}', " ").replace('\u{200b}', "").trim_end() {
        "" => String::new(),
        text => format!("{text}\n"),
    };
    let sample = |input: &str, answer: Option<&str>, offset| Pasted {
        input: lines(input),
        answer: answer.map(lines),
        offset,
        violation: None,
    };
    if page.examples.is_empty() {
        return vec![sample(page.prose().trim_start_matches('\n'), None, 0)];
    }
    let samples = page.examples.iter().map(|Example { input, answer, .. }| {
        sample(&input.text, answer.as_ref().map(|answer| answer.text.as_str()), input.offset)
    });
    samples.collect()
}

type Parsed<T> = std::result::Result<T, notation::Error>;

fn call(example: &Example, signature: &Signature) -> Parsed<Pasted> {
    let offset = example.input.offset;
    let arguments = match example.arguments_for(signature) {
        Ok(arguments) => arguments,
        // The last column of a table of inputs is no result.
        Err(error) => {
            let last = example.answer.as_ref().filter(|_| example.form == Form::Row);
            let row = format!("{}{}", example.input.text, last.map_or("", |last| &last.text));
            let has_result = last.is_none_or(|_| example.has_result_column);
            return block(&row, offset, signature).ok().filter(|_| !has_result).ok_or(error);
        }
    };
    let answer = example.answer.as_ref().map(|_| example.answer_for(signature)).transpose()?;
    let (input, answer) = (signature.format_input(&arguments), answer.map(|it| it.to_string()));
    Ok(Pasted { input, answer, offset, violation: None })
}

fn block(text: &str, offset: usize, signature: &Signature) -> Parsed<Pasted> {
    let (arguments, answer) = signature.read_input(text)?;
    let answer = answer.map(|answer| signature.conform_answer(answer)).transpose()?;
    let answer = answer.map(|answer| answer.value.to_string());
    Ok(Pasted { input: signature.format_input(&arguments), answer, offset, violation: None })
}

/// Tries each way in which cases may follow one another. If none reads the whole text, the error
/// is that of the one which read most.
fn unlabelled(text: &str, signature: &Signature) -> Parsed<Vec<Pasted>> {
    let mut failure = match block(text, 0, signature) {
        Ok(only) => return Ok(vec![only]),
        Err(error) => (0, error),
    };
    let mut rows = filled_lines(text);
    let is_header = |line: &str| {
        let row = format!("{line}\n0");
        notation::parse_example(&row).is_ok_and(|example| example.header.is_some())
    };
    let header = rows.first().map(|first| &text[first.clone()]).filter(|line| is_header(line));
    rows.drain(..usize::from(header.is_some()));
    let header = header.map_or_else(String::new, |line| format!("{line}\n"));
    for starts in ways_to_split(text, &rows, signature.parameters.len()) {
        let ends = starts.iter().skip(1).copied().chain([text.len()]);
        let mut cases = Vec::new();
        let outcome = starts.iter().zip(ends).try_for_each(|(&start, end)| {
            let read = block(&format!("{header}{}", &text[start..end]), start, signature);
            read.map(|case| cases.push(case)).map_err(|error| notation::Error {
                offset: start + error.offset.saturating_sub(header.len()),
                ..error
            })
        });
        match outcome {
            Ok(()) if !cases.is_empty() => return Ok(cases),
            Err(error) if cases.len() > failure.0 => failure = (cases.len(), error),
            _ => {}
        }
    }
    Err(failure.1)
}

/// The lines that hold more than blanks or a Markdown table's rule.
fn filled_lines(text: &str) -> Vec<Range<usize>> {
    let mut next = 0;
    let lines = text.split('\n').filter_map(|line| {
        let range = next..next + line.len();
        next = range.end + 1;
        line.contains(|letter| !is_blank(letter) && !"|-:".contains(letter)).then_some(range)
    });
    lines.collect()
}

/// Where cases start: at the first name, on each line, after a gap, or after one value for each
/// parameter.
fn ways_to_split(text: &str, rows: &[Range<usize>], arity: usize) -> [Vec<usize>; 4] {
    let name = |row: &Range<usize>| text[row.clone()].split_once('=').map(|(name, _)| name.trim());
    let starts = |is_start: &dyn Fn(usize) -> bool| {
        let indices = (0..rows.len()).filter(|index| *index == 0 || is_start(*index));
        indices.map(|index| rows[index].start).collect()
    };
    [
        starts(&|index| name(&rows[0]).is_some() && name(&rows[index]) == name(&rows[0])),
        starts(&|_| true),
        starts(&|index| rows[index].start > rows[index - 1].end + 1),
        starts(&|index| index % arity.max(1) == 0),
    ]
}
