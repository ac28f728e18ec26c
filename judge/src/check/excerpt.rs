//! What stands around the first difference of two texts. Each pair has the answer's side first.

use super::difference::Difference;
use super::spool::Captured;
use crate::text::lossless;
use std::io::{self, BufRead, BufReader, Read};

/// How many bytes a difference shows on each side of itself.
const CONTEXT: u64 = 40;

/// Where the tokens differ at these offsets. Lines are counted from 0.
pub fn of_tokens(output: &Captured, offsets: [u64; 2], line: u64) -> io::Result<Difference> {
    let spell = |text: String| text.trim_end_matches('\n').to_owned();
    difference(output, offsets, format!("on line {}", line + 1), spell)
}

/// Where only the white space from these offsets on differs, once `alike_lines` line breaks have
/// passed. It is drawn, since both sides would look the same.
pub fn of_spacing(
    output: &Captured,
    mut offsets: [u64; 2],
    line: u64,
    alike_lines: u64,
) -> io::Result<Difference> {
    let mut expected = BufReader::new(output.answer.reader(offsets[0]));
    let mut actual = BufReader::new(output.reader(offsets[1]));
    for _ in 0..alike_lines {
        offsets[0] += expected.skip_until(b'\n')? as u64;
        offsets[1] += actual.skip_until(b'\n')? as u64;
    }
    let mut line = line + alike_lines;
    for (wanted, given) in expected.bytes().zip(actual.bytes()) {
        let wanted = wanted?;
        if wanted != given? {
            break;
        }
        offsets = offsets.map(|offset| offset + 1);
        line += u64::from(wanted == b'\n');
    }
    let draw = |text: String| text.replace(' ', "·").replace('\t', "→").replace('\n', "⏎");
    difference(output, offsets, format!("in the spacing on line {}", line + 1), draw)
}

fn difference(
    output: &Captured,
    offsets: [u64; 2],
    place: String,
    spell: fn(String) -> String,
) -> io::Result<Difference> {
    let expected = window(offsets[0], |offset, length| output.answer.slice(offset, length))?;
    let actual = window(offsets[1], |offset, length| output.slice(offset, length))?;
    let [expected, actual] = [expected, actual].map(|side| side.map_or("(the end)".into(), spell));
    Ok(Difference::new(place, &expected, &actual))
}

/// The part of a line around an offset, with its line break.
fn window(
    offset: u64,
    slice: impl Fn(u64, u64) -> io::Result<Vec<u8>>,
) -> io::Result<Option<String>> {
    let start = offset.saturating_sub(CONTEXT);
    let (before, after) = (slice(start, offset - start)?, slice(offset, CONTEXT + 1)?);
    if after.is_empty() && before.last().is_none_or(|byte| *byte == b'\n') {
        return Ok(None);
    }
    let line_start = before.iter().rposition(|byte| *byte == b'\n').map(|newline| newline + 1);
    let line_end = after.iter().position(|byte| *byte == b'\n').map(|newline| newline + 1);
    let mut line =
        [&before[line_start.unwrap_or(0)..], &after[..line_end.unwrap_or(after.len())]].concat();
    let (is_cut_before, is_cut_after) =
        (line_start.is_none() && start > 0, line_end.is_none() && after.len() as u64 > CONTEXT);
    // A cut must not leave half a character, which would show as invalid bytes.
    if is_cut_before {
        line.drain(..line.iter().take(3).take_while(|byte| **byte & 0xc0 == 0x80).count());
    }
    if is_cut_after {
        line.truncate(line.iter().rposition(|byte| byte & 0xc0 != 0x80).unwrap_or(0));
    }
    let mark = |is_cut| if is_cut { "…" } else { "" };
    Ok(Some(format!("{}{}{}", mark(is_cut_before), lossless(&line), mark(is_cut_after))))
}
