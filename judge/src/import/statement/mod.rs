//! Reads a problem's page: its examples, and what its wording says about answers.

mod example;
mod labelled;
mod page;
mod samples;
mod table;
pub mod types;
mod wording;

use crate::error::{Error, Result};
use crate::notation;
use crate::text::{composed, decode, read_bytes};
use page::{Markup, Page};
use std::path::{Path, PathBuf};

pub use example::{Example, Form};

/// Far above any real page, and small enough to read at once.
pub const MAX_STATEMENT_BYTES: u64 = 16 << 20;

pub struct Statement {
    path: PathBuf,
    source: String,
    markup: Markup,
    pub title: Option<String>,
    /// The page as plain text. Examples' offsets point into it.
    text: String,
    /// Where the problem ends, and an editorial or someone's solution starts.
    end: usize,
    pub examples: Vec<Example>,
}

impl Statement {
    pub fn load(path: &Path) -> Result<Statement> {
        Statement::from_bytes(path, read_bytes(path, MAX_STATEMENT_BYTES)?)
    }

    pub fn from_bytes(path: &Path, bytes: Vec<u8>) -> Result<Statement> {
        let source = decode(bytes).map_err(|_| {
            Error::input("this is not UTF-8, UTF-16 or CP949 text", "save it as UTF-8")
                .in_file(path)
        })?;
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        // doocs/leetcode marks the end of the problem, and most of its page comes after that.
        let marked = source.split("<!-- description:end -->").next().unwrap_or_default();
        let markup = Markup::of(&extension, marked);
        let page = Page::read(marked, markup);
        let examples = find_examples(&page);
        let end = problem_end(&page.text, examples.first().map_or(0, |first| first.input.offset));
        let examples = examples.into_iter().filter(|example| example.input.offset < end).collect();
        let Page { text, first_heading, .. } = page;
        let title = first_heading.map(composed);
        Ok(Statement { path: path.to_owned(), source, markup, title, text, end, examples })
    }

    /// The problem's own part of the page, as plain text.
    pub fn prose(&self) -> &str {
        &self.text[..self.end]
    }

    /// Places an error, whose offset is in the plain text, in the file.
    pub fn locate(&self, error: notation::Error) -> Error {
        let offset = match self.markup {
            Markup::Text => error.offset,
            _ => self.offset_in_source(error.offset),
        };
        Error::notation(&self.path, &self.source, notation::Error { offset, ..error })
    }

    /// Markup has no map back to its source, so this finds the same occurrence of the same text.
    fn offset_in_source(&self, offset: usize) -> usize {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(offset));
        let after = after.split(['\n', '\t']).next().unwrap_or_default();
        let ends: Vec<usize> =
            after.char_indices().take(40).map(|(at, letter)| at + letter.len_utf8()).collect();
        let found = ends.iter().rev().find_map(|end| {
            let excerpt = &after[..*end];
            self.source.match_indices(excerpt).nth(before.matches(excerpt).count())
        });
        found.map_or(0, |(offset, _)| offset)
    }
}

fn find_examples(page: &Page) -> Vec<Example> {
    let lines = page::lines(&page.text);
    let readers: [&dyn Fn() -> Vec<Example>; 4] = [
        &|| table::under_heading(&lines),
        &|| samples::read(page, &lines, false),
        &|| labelled::read(page, &lines),
        &|| table::with_result_column(&lines),
    ];
    readers.iter().map(|read| read()).find(|examples| !examples.is_empty()).unwrap_or_default()
}

fn problem_end(text: &str, first_example: usize) -> usize {
    let heading = pattern!(
        r"(?i)^(solutions?|editorial|approach|(나의 |내 |문제 )?(풀이|접근)|코드|解法|题解)",
        r"( *([-:(]|\d|과정|방법).{0,30})?$"
    );
    let mut later = page::lines(text).into_iter().filter(|line| line.start > first_example);
    let found = later.find(|line| line.text.len() < 80 && heading.is_match(line.trimmed()));
    found.map_or(text.len(), |line| line.start)
}
