//! Reads `problem.toml` and `judge.toml`, with errors that say where and what to write.

use super::files::read_text;
use crate::error::{Error, Result, suggest};
use crate::notation::is_blank;
use serde::de::DeserializeOwned;
use std::path::Path;

/// Returns the settings, and the text that their spans point into.
pub fn parse_toml<T: DeserializeOwned>(path: &Path) -> Result<(T, String)> {
    let mut text = read_text(path)?;
    loop {
        let error = match toml::from_str(&text) {
            Ok(settings) => return Ok((settings, text)),
            Err(error) => error,
        };
        let offset = error.span().map_or(0, |span| span.start);
        if !mend_invisible_spaces(&mut text, offset) {
            return Err(explain(error.message()).at(path, &text, offset));
        }
    }
}

/// Text copied from a page brings no-break and zero-width spaces, which TOML does not skip.
/// Only the line that fails is touched, so strings elsewhere keep theirs.
fn mend_invisible_spaces(text: &mut String, offset: usize) -> bool {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let end = text[offset..].find('\n').map_or(text.len(), |newline| offset + newline);
    let line = &text[start..end];
    let mended = line.replace(|letter: char| is_blank(letter) && !letter.is_ascii(), " ");
    let changed = mended != line;
    text.replace_range(start..end, &mended);
    changed
}

/// Serde's messages quote the unknown word first and the known ones after it.
fn explain(message: &str) -> Error {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let unknown = [("unknown field", "key"), ("unknown variant", "value")];
    let kind = unknown.iter().find(|(start, _)| message.starts_with(start));
    match (kind, quoted.next()) {
        (Some((_, noun)), Some(word)) => {
            Error::input(format!("unknown {noun} `{word}`"), suggest(word, quoted))
        }
        _ => Error::input(message.trim(), "write `key = value`, with text in \"straight quotes\""),
    }
}
