//! File names, as people read them.

use std::cmp::Ordering;
use std::ffi::OsStr;
use unicode_normalization::UnicodeNormalization;

/// A name with its Hangul composed, which macOS stores in pieces.
pub fn composed(name: impl AsRef<OsStr>) -> String {
    let name = name.as_ref().to_string_lossy();
    if name.is_ascii() { name.into_owned() } else { name.nfc().collect() }
}

/// The runs of letters and digits, in any script, joined by hyphens.
pub fn hyphenated(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
}

/// What editors and file managers leave behind.
pub fn is_stray(name: &str) -> bool {
    const ENDINGS: [&str; 8] =
        ["~", ".bak", ".orig", ".swp", ".swo", ".tmp", ".pyc", ":Zone.Identifier"];
    name.starts_with(['.', '~'])
        || name.starts_with('#') && name.ends_with('#')
        || ENDINGS.iter().any(|ending| name.ends_with(ending))
        || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Orders names so that 2 comes before 10.
pub fn natural_order(left: &str, right: &str) -> Ordering {
    fn pieces(name: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
        let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        runs.map(|run| match run[0] {
            b'0'..=b'9' => {
                let digits = &run[run.iter().take_while(|digit| **digit == b'0').count()..];
                (b'0', digits.len(), digits)
            }
            letter => (letter, 0, run),
        })
    }
    pieces(left).cmp(pieces(right)).then_with(|| left.cmp(right))
}

/// A name without its letter case and underscores.
pub fn fold_name(name: &str) -> String {
    name.chars().filter(|letter| *letter != '_').flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_sort_by_value_at_any_length() {
        let sorted =
            ["1", "02", "2", "10", "99999999999999999999999", "a", "a-2", "a-10", "a2b", "b"];
        let mut names = sorted;
        names.reverse();
        names.sort_by(|a, b| super::natural_order(a, b));
        assert_eq!(names, sorted);
    }
}
