//! Reads a solution's answer to a function problem, and compares it with the stored one.

use super::ruling::Ruling;
use crate::check::{Difference, compare_values};
use crate::linked;
use crate::notation::parse_value;
use crate::problem::{AnswerFrom, Problem, Signature};
use crate::value::{Grids, Type, Value, conform};
use crate::verdict::Verdict;

/// A whole program returns nothing, and what it printed is its answer.
#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub returned: Option<&'a [u8]>,
    pub printed: &'a [u8],
}

impl Given<'_> {
    /// At least one, or else why there is none.
    fn readings(self, signature: &Signature) -> Result<Vec<Value>, &'static str> {
        let found =
            readings(signature, self.returned.unwrap_or(self.printed), self.returned.is_none());
        match self.returned {
            _ if !found.is_empty() => Ok(found),
            Some(_) => Err("what it returned is not a value that an answer can hold"),
            None if self.printed.trim_ascii().is_empty() => Err("it printed no answer"),
            None => Err("the output is not one value; debug prints belong on standard error"),
        }
    }
}

/// Without a stored answer, the given one is produced.
pub fn rule(
    problem: &Problem,
    signature: &Signature,
    stored: Option<&[u8]>,
    given: Given,
) -> Ruling {
    let text = given.returned.unwrap_or(given.printed).trim_ascii_end();
    if stored == Some(text) && !matches!(signature.answer_from, AnswerFrom::Prefix(_)) {
        return Ruling::default();
    }
    let (readings, stored) = match (given.readings(signature), stored) {
        (Err(reason), _) => return Ruling::failed(Verdict::WA, reason),
        (Ok(readings), None) => return Ruling::produced(readings[0].to_string()),
        (Ok(readings), Some(stored)) => (readings, stored),
    };
    if is_in_doubt(problem, signature, stored, &readings) {
        let message = "only the order differs from the example's, and the statement does not say whether it matters";
        return Ruling::failed(Verdict::SKIP, message);
    }
    Ruling::compared(compare(problem, signature, stored, readings), || {
        let only_printed = given.returned.is_some()
            && (was_printed(problem, signature, stored, given.printed)
                || text == b"null" && !given.printed.is_empty());
        only_printed.then_some("it printed its answer instead of returning it; use `return`")
    })
}

/// The answer for a checker, which may rely on its type.
pub fn typed(signature: &Signature, given: Given) -> Result<Value, String> {
    let (mut value, kind) = (given.readings(signature)?.swap_remove(0), signature.answer_type());
    match conform(&mut value, kind, Grids::Distinct) {
        Ok(()) => Ok(value),
        Err(_) => Err(format!("the answer is not of the type `{kind}`")),
    }
}

/// The values that a text may stand for, the likeliest first. What a driver sent is JSON; what a
/// program `printed` may also be a string without its quotes.
fn readings(signature: &Signature, text: &[u8], printed: bool) -> Vec<Value> {
    let Ok(text) = std::str::from_utf8(text) else { return Vec::new() };
    let mut parsed = parse_value(text).ok();
    if printed && signature.answers_with_text() {
        let line =
            text.strip_suffix('\n').map_or(text, |line| line.strip_suffix('\r').unwrap_or(line));
        let bare =
            [line, text.trim_end_matches(['\r', '\n'])].map(|bare| Value::Str(bare.to_owned()));
        return parsed
            .filter(|value| matches!(value, Value::Str(_)))
            .into_iter()
            .chain(bare)
            .collect();
    }
    if !printed && matches!(signature.answer_from, AnswerFrom::Prefix(_)) {
        parsed = parsed.map(take_prefix);
    }
    parsed.into_iter().map(|value| normalise(signature, value)).collect()
}

/// `[2, [1,2,9]]` as `[1,2]`. A length that is out of range stays, and so is wrong.
fn take_prefix(mut pair: Value) -> Value {
    if let Value::List(parts) = &mut pair
        && let [Value::Int(length), Value::List(items)] = &mut parts[..]
        && let Some(length) = usize::try_from(*length).ok().filter(|length| *length <= items.len())
    {
        items.truncate(length);
        return parts.swap_remove(1);
    }
    pair
}

/// A value that does not fit the type stays as it is, and the comparison shows where.
fn normalise(signature: &Signature, mut value: Value) -> Value {
    let kind = signature.answer_type();
    // A returned list of words is no grid, whatever their lengths.
    let is_grid = signature.answer_from != AnswerFrom::Return || *kind.leaf() == Type::Char;
    let _ =
        conform(&mut value, kind, if is_grid { Grids::Interchangeable } else { Grids::Distinct });
    linked::settle(&mut value, kind);
    value
}

/// The first difference from the likeliest reading, or `None` if any reading is right.
fn compare(
    problem: &Problem,
    signature: &Signature,
    answer: &[u8],
    readings: Vec<Value>,
) -> Option<Difference> {
    let mut first = None;
    for mut actual in readings {
        let expected = stored_value(signature, answer);
        // Such an answer names a node by its value.
        if let (Type::Node(_), Value::Int(_), Value::List(nodes)) =
            (signature.answer_type(), &expected, &mut actual)
            && !nodes.is_empty()
        {
            actual = nodes.swap_remove(0);
        }
        first.get_or_insert(compare_values(
            expected,
            actual,
            problem.answers.compare,
            problem.answers.tolerance,
        )?);
    }
    first
}

/// Whether the answer is right or wrong depending on an order that the problem leaves open.
fn is_in_doubt(
    problem: &Problem,
    signature: &Signature,
    answer: &[u8],
    readings: &[Value],
) -> bool {
    let (Some(lenient), Some(actual)) = (problem.answers.doubtful_order, readings.first()) else {
        return false;
    };
    let accepts = |compare| {
        let expected = stored_value(signature, answer);
        compare_values(expected, actual.clone(), compare, problem.answers.tolerance).is_none()
    };
    !accepts(problem.answers.compare) && accepts(lenient)
}

pub fn stored_value(signature: &Signature, answer: &[u8]) -> Value {
    let text = String::from_utf8_lossy(answer);
    normalise(signature, parse_value(&text).unwrap_or_else(|_| Value::Str(text.into_owned())))
}

/// Whether the last line that a function printed is the answer that it should have returned.
fn was_printed(problem: &Problem, signature: &Signature, answer: &[u8], printed: &[u8]) -> bool {
    let last_line =
        printed.trim_ascii_end().rsplit(|byte| *byte == b'\n').next().unwrap_or_default();
    let readings = readings(signature, last_line, true);
    !last_line.is_empty()
        && !readings.is_empty()
        && compare(problem, signature, answer, readings).is_none()
}
