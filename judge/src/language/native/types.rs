//! The types that C and C++ write, as a signature would.

use super::source::Source;
use crate::language::scan;
use std::collections::HashMap;

const MOST_EXPANSIONS: usize = 6;
const LONGEST_TYPE: usize = 1000;

pub const INTS: &[&str] = &[
    "int",
    "short",
    "signed",
    "signed char",
    "unsigned char",
    "int8_t",
    "int16_t",
    "int32_t",
    "uint8_t",
    "uint16_t",
];
pub const LONGS: &[&str] = &[
    "long long",
    "long",
    "unsigned",
    "unsigned int",
    "int64_t",
    "uint32_t",
    "uint64_t",
    "size_t",
    "ssize_t",
    "__int128",
    "uint",
];
pub const FLOATS: &[&str] = &["double", "float", "long double"];

/// A file's own names for types: `typedef`, `using` and `#define`.
pub struct Aliases<'a>(HashMap<&'a str, &'a str>);

impl<'a> Aliases<'a> {
    pub fn of(source: &'a Source) -> Self {
        let statements =
            || source.masked.split_inclusive([';', '{']).filter_map(|own| own.strip_suffix(';'));
        let after = |keyword: &'static str| {
            statements().filter_map(move |own| {
                Some(&own[scan::find_word(own, keyword).next()? + keyword.len()..])
            })
        };
        let typedefs = after("typedef").filter_map(|own| {
            let name = scan::last_identifier(own);
            Some((name, own.trim_end().strip_suffix(name)?))
        });
        let usings = after("using").filter_map(|own| own.split_once('='));
        let macros = source.each("define").filter_map(|own| own.split_once(char::is_whitespace));
        let all = typedefs.chain(usings).chain(macros).map(|(name, own)| (name.trim(), own.trim()));
        Aliases(all.filter(|(name, own)| !name.is_empty() && !scan::has_word(own, name)).collect())
    }

    pub fn renames(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn expand(&self, written: &str) -> String {
        let mut text = written.to_owned();
        for _ in 0..MOST_EXPANSIONS {
            let pieces = text.split_inclusive(|letter| !scan::is_identifier(letter));
            let expanded = pieces.flat_map(|piece| {
                let word = scan::first_identifier(piece);
                let meaning = self.0.get(word).filter(|own| own.len() < LONGEST_TYPE);
                [meaning.copied().unwrap_or(word), &piece[word.len()..]]
            });
            let expanded: String = expanded.collect();
            if expanded.len() > LONGEST_TYPE {
                break;
            }
            text = expanded;
        }
        text
    }
}
