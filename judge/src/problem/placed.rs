//! An error at a place in a manifest's text.

use crate::error::Error;
use crate::notation;
use toml::Spanned;

/// An error, and its offset in the manifest.
pub type Placed = (usize, Error);

pub fn refuse<T, R>(key: &Spanned<T>, message: &str, remedy: &str) -> Result<R, Placed> {
    Err((key.span().start, Error::input(message, remedy)))
}

/// An error at an offset of one of the manifest's strings.
pub fn inside(text: &str, written: &Spanned<String>, error: notation::Error) -> Placed {
    let quotes = text[written.span()].find(written.get_ref().as_str());
    let offset = written.span().start + quotes.map_or(0, |quotes| quotes + error.offset);
    (offset, Error::input(error.message, error.remedy))
}
