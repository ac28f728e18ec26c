//! A C function on Programmers returns an array with no length, and the site reads as many items
//! as it expects. The driver sends the array's whole block instead, in an `unsized` line.

use crate::notation::parse_value;
use crate::text::Blob;
use crate::value::Value;
use std::io;

const LEFTOVERS: &str = "the returned array starts with the answer and holds more after it; \
    it has no length, so allocate exactly the answer's size, or add `int* returnSize`";
const NO_ANSWER: &str =
    "the returned array has no length, so it cannot serve as an answer; add `int* returnSize`";

/// The channel's line as a `return` line, with each array cut to the answer's length. The text is
/// why a match with the answer would then prove nothing.
pub fn settle(
    channel: Vec<u8>,
    answer: Option<&Blob>,
) -> io::Result<(Vec<u8>, Option<&'static str>)> {
    let Some(rest) = channel.strip_prefix(b"unsized ") else { return Ok((channel, None)) };
    let answer = answer.map(|answer| answer.slice(0, u64::MAX)).transpose()?;
    let read = |text: &[u8]| parse_value(std::str::from_utf8(text).ok()?).ok();
    let (time, value) = rest.split_at(rest.iter().position(|byte| *byte == b' ').unwrap_or(0));
    Ok(match (read(value), answer.as_deref().and_then(read)) {
        (Some(mut actual), Some(expected)) => {
            let doubt = cut_to(&mut actual, &expected).then_some(LEFTOVERS);
            ([b"return ", time, format!(" {actual}").as_bytes()].concat(), doubt)
        }
        _ => ([b"return ", rest].concat(), answer.is_none().then_some(NO_ANSWER)),
    })
}

/// Whether anything but unused room was cut off.
fn cut_to(actual: &mut Value, expected: &Value) -> bool {
    let (Value::List(items), Value::List(wanted)) = (actual, expected) else { return false };
    let mut has_leftovers = !items.iter().skip(wanted.len()).all(is_unused);
    items.truncate(wanted.len());
    for (item, wanted) in items.iter_mut().zip(wanted) {
        has_leftovers |= cut_to(item, wanted);
    }
    has_leftovers
}

/// The driver fills every new block with zeros.
fn is_unused(value: &Value) -> bool {
    match value {
        Value::List(items) => items.iter().all(is_unused),
        Value::Str(text) => text.is_empty(),
        other => matches!(other, Value::Null | Value::Bool(false) | Value::Int(0)),
    }
}
