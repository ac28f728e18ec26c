//! Makes a solution's text safe and short enough to show.

use std::borrow::Cow;
use std::fmt::Write;

/// Text for any bytes: those that are not UTF-8 are written as `\x80`.
pub fn lossless(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        for byte in chunk.invalid() {
            let _ = write!(text, "\\x{byte:02x}");
        }
    }
    text
}

/// Spells out whatever a terminal would obey or hide. Line breaks and tabs stay.
pub fn escape(text: &str) -> Cow<'_, str> {
    let is_unsafe = |letter: char| {
        letter.is_control() && !matches!(letter, '\n' | '\t')
            || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
            || matches!(letter, '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let mut escaped = String::new();
    for letter in text.chars() {
        let _ = match letter {
            _ if !is_unsafe(letter) => escaped.write_char(letter),
            '\r' => escaped.write_str("\\r"),
            '\0'..='\x7f' => write!(escaped, "\\x{:02x}", letter as u32),
            _ => write!(escaped, "{}", letter.escape_unicode()),
        };
    }
    escaped.into()
}

const MARK: &str = "\n… cut …\n";

/// Whether `cut` has taken something out of it.
#[cfg(feature = "server")]
pub fn is_cut_short(text: &str) -> bool {
    text.contains(MARK)
}

/// Keeps the start and the end of a text, in at most `limit` bytes.
pub fn cut(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        return text.to_owned();
    }
    let half = limit.saturating_sub(MARK.len()) / 2;
    let (head, tail) = (text.floor_char_boundary(half), text.ceil_char_boundary(text.len() - half));
    format!("{}{MARK}{}", &text[..head], &text[tail..])
}

/// `1 case`, `2 cases`.
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
