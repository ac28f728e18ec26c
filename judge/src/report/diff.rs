//! Shows a difference as two lines, with a caret under the first character that differs.

use super::style::{BAD, GOOD, PLAIN, one_line, paint};
use crate::check::Difference;
use similar::{ChangeTag, TextDiff};
use std::time::Duration;
use unicode_width::UnicodeWidthStr;

/// The texts are short windows, so this is only a backstop.
const DIFF_TIMEOUT: Duration = Duration::from_millis(50);

pub fn lines(difference: &Difference) -> [String; 3] {
    let (expected, actual) = (one_line(&difference.expected), one_line(&difference.actual));
    let (old, new) = (pieces(&expected), pieces(&actual));
    let diff = TextDiff::configure().timeout(DIFF_TIMEOUT).diff_slices(&old, &new);
    let (mut removed, mut added) = (paint(GOOD, "- "), paint(BAD, "+ "));
    for change in diff.iter_all_changes() {
        let is_same = change.tag() == ChangeTag::Equal;
        if change.tag() != ChangeTag::Insert {
            removed += &paint(if is_same { PLAIN } else { GOOD.bold() }, change.value());
        }
        if change.tag() != ChangeTag::Delete {
            added += &paint(if is_same { PLAIN } else { BAD }, change.value());
        }
    }
    let same: String =
        expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
    let caret = format!("^ first difference {}", one_line(&difference.place));
    [removed, added, format!("  {}{}", " ".repeat(same.width()), paint(BAD, caret.trim_end()))]
}

/// Whole words and numbers, and every other character alone.
fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|letter: char| !letter.is_alphanumeric()).unwrap_or(rest.len());
        let (piece, after) = rest.split_at(word.max(first.len_utf8()));
        pieces.push(piece);
        rest = after;
    }
    pieces
}
