//! A problem's page, divided into its title, its prose and its examples.

use super::example::{Example, Form};
use super::page::{self, Markup, Page};
use super::rule::{Rule, sentences};
use super::surround::Surround;
use super::{binary, labelled, samples, table};
use crate::error::{Error, Result};
use crate::notation::{self, is_blank};
use crate::problem::Study;
use crate::text::{composed, cut, decode, read_bytes};
use std::path::{Path, PathBuf};

/// Far above any real page, and small enough to read at once.
pub const MAX_STATEMENT_BYTES: u64 = 16 << 20;
/// Of a page's text, which patterns read many times. Cases for a known problem may be larger.
const MOST_TEXT_BYTES: usize = 1 << 20;
const MOST_EXAMPLES: usize = 1000;
const MOST_ARGUMENTS: usize = 100;
const LONGEST_TITLE: usize = 100;

pub struct Statement {
    path: PathBuf,
    pub(super) source: String,
    pub(super) markup: Markup,
    pub title: Option<String>,
    /// Examples' offsets point into its plain text.
    pub(super) page: Page,
    /// Where the problem ends, and an editorial or someone's solution starts.
    pub(super) end: usize,
    pub(super) surround: Surround,
    sentences: Vec<String>,
    pub examples: Vec<Example>,
}

/// What a text is known to hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expect {
    /// A problem of either kind.
    Page,
    Calls,
    Samples,
}

impl Statement {
    pub fn load(path: &Path) -> Result<Statement> {
        Statement::from_bytes(path, read_bytes(path, MAX_STATEMENT_BYTES)?, Expect::Page)
    }

    pub fn from_bytes(path: &Path, bytes: Vec<u8>, expect: Expect) -> Result<Statement> {
        let source = decode(bytes).ok().filter(|text| !text.contains('\0')).ok_or_else(|| {
            Error::input("this is not UTF-8, UTF-16 or CP949 text", "save it as UTF-8")
                .in_file(path)
        })?;
        let source = page::with_composed_hangul(source);
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let markup = Markup::of(&extension, described(&source));
        let page = Page::read(described(&source), markup)
            .map_err(|error| Error::notation(path, &source, error))?;
        let too_large = |message: String| {
            Error::input(message, "copy only the problem, and add large cases with `judge add`")
                .in_file(path)
        };
        if expect == Expect::Page && page.text.len() > MOST_TEXT_BYTES {
            let megabytes = MOST_TEXT_BYTES >> 20;
            return Err(too_large(format!("the page has more than {megabytes} MB of text")));
        }
        let mut examples = find_examples(&page, expect);
        if expect == Expect::Page && examples.len() > MOST_EXAMPLES {
            return Err(too_large(format!("the page has more than {MOST_EXAMPLES} examples")));
        } else if expect != Expect::Samples && examples.iter().any(has_too_many_arguments) {
            let message = format!("an example has more than {MOST_ARGUMENTS} arguments");
            return Err(Error::input(message, "give the values as one list").in_file(path));
        }
        let first = examples.first().map(|first| page.text.floor_char_boundary(first.input.offset));
        let surround = first.filter(|_| expect == Expect::Page);
        let surround = surround.map(|first| Surround::of(&page.text, first)).unwrap_or_default();
        let own = &page.text[..surround.footer.unwrap_or(page.text.len())];
        let end = first.map_or(own.len(), |first| problem_end(own, first));
        examples.retain(|example| example.input.offset < end || end == page.text.len());
        drop_follow_ups(&mut examples, &page.text);
        let sentences =
            sentences(&page.text[..page.text.floor_char_boundary(end.min(MOST_TEXT_BYTES))]);
        let (path, title) = (path.to_owned(), title(&page));
        binary::rewrite_in_decimal(&mut examples, &sentences);
        Ok(Statement { path, source, markup, title, page, end, surround, sentences, examples })
    }

    /// The problem's own part of the page, as plain text.
    pub fn prose(&self) -> &str {
        &self.page.text[..self.end]
    }

    /// The difficulty, topics and hints that the site shows around the problem.
    pub fn study(&self) -> &Study {
        &self.surround.study
    }

    /// The sentences of the prose that fit a rule, in lower case.
    pub fn saying(&self, rule: &'static Rule) -> impl Iterator<Item = &str> {
        self.sentences.iter().map(String::as_str).filter(|sentence| rule.fits(sentence))
    }

    pub fn says(&self, rule: &'static Rule) -> bool {
        self.saying(rule).next().is_some()
    }

    /// Whether the task itself says so, before its examples and their explanations.
    pub fn asks(&self, rule: &'static Rule) -> bool {
        let first =
            self.examples.first().map_or(self.end, |first| first.input.offset.min(self.end));
        sentences(&self.page.text[..first]).iter().any(|sentence| rule.fits(sentence))
    }

    /// Its tables are a database's, and no function's arguments.
    pub fn asks_for_a_query(&self) -> bool {
        pattern!(r"SQL ?(문|쿼리|Schema)|(?i:write an? SQL)|(?m:^(Table|表) ?[:：] ?\w+\s+\+---)")
            .is_match(self.prose())
    }

    /// An error that is about the page as a whole.
    pub fn about(&self, error: Error) -> Error {
        error.in_file(&self.path)
    }

    /// Outside its preformatted blocks, markup loses some spaces and gains others.
    pub(super) fn keeps_spacing(&self) -> bool {
        let mut answers = self.examples.iter().filter_map(|example| example.answer.as_ref());
        self.markup == Markup::Text
            || answers.all(|answer| answer.text.is_empty() || self.page.is_in_block(answer.offset))
    }

    /// A warning for each sample whose output was cut where prose seemed to start.
    pub fn left_out(&self) -> impl Iterator<Item = String> {
        self.examples.iter().zip(1..).filter_map(|(example, number)| {
            let line = cut(example.left_out.as_ref()?, 160).replace('\n', " ");
            Some(format!("the output of sample {number} was taken to end before `{line}`"))
        })
    }

    /// Places an error, whose offset is in the plain text, in the file.
    pub fn locate(&self, error: notation::Error) -> Error {
        self.place(Error::input(error.message, error.remedy), error.offset)
    }

    pub fn place(&self, error: Error, offset: usize) -> Error {
        let offset =
            if self.markup == Markup::Text { offset } else { self.offset_in_source(offset) };
        error.at(&self.path, &self.source, self.source.floor_char_boundary(offset))
    }

    /// Markup has no map back to its source, so this finds the same occurrence of the same text.
    pub(super) fn offset_in_source(&self, offset: usize) -> usize {
        let (before, after) = self.page.text.split_at(self.page.text.floor_char_boundary(offset));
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

/// doocs/leetcode marks the end of the problem, and most of its page comes after that.
pub fn described(source: &str) -> &str {
    source.split("<!-- description:end -->").next().unwrap_or_default()
}

fn find_examples(page: &Page, expect: Expect) -> Vec<Example> {
    let lines = page::lines(&page.text);
    let samples = || match expect {
        Expect::Calls => Vec::new(),
        _ => samples::read(page, &lines, expect == Expect::Samples),
    };
    let labelled = || labelled::read(page, &lines);
    // On a stdin/stdout problem's page, such a table only illustrates the story.
    let any_table = || match samples::describes_input(&lines) {
        true => Vec::new(),
        false => table::with_result_column(&lines),
    };
    let readers: [&dyn Fn() -> Vec<Example>; 4] =
        [&|| table::under_heading(&lines), &samples, &labelled, &any_table];
    readers.iter().map(|read| read()).find(|examples| !examples.is_empty()).unwrap_or_default()
}

/// A follow-up's example is of another problem.
fn drop_follow_ups(examples: &mut Vec<Example>, text: &str) {
    let heading = pattern!(r"(?im)^(follow.?up|进阶|拓展) ?(example|示例)");
    let is_before = |index: &usize| {
        let between = examples[index - 1].input.offset..examples[*index].input.offset;
        text.get(between).is_some_and(|text| heading.is_match(text))
    };
    let is_labelled = |index: &usize| examples[*index].form == Form::Labelled;
    let first = (1..examples.len()).filter(is_labelled).find(is_before);
    examples.truncate(first.unwrap_or(examples.len()));
}

fn has_too_many_arguments(example: &Example) -> bool {
    example.form != Form::Sample
        && example.input.text.len() > MOST_ARGUMENTS
        && example.arguments().is_ok_and(|arguments| arguments.len() > MOST_ARGUMENTS)
}

fn problem_end(text: &str, first_example: usize) -> usize {
    let heading = pattern!(
        r"(?i)^(solutions?|editorial|approach|(나의 |내 |문제 )?(풀이|접근)|코드|解法|题解)",
        r"( *([-:(]|\d|과정|방법).{0,30})?$"
    );
    let lines = page::lines(text);
    // A sample's output may say `Solution 1:` too, but not after a gap.
    let found = lines.iter().zip(&lines[1..]).find(|(before, line)| {
        line.start > first_example
            && line.text.len() < 80
            && (before.trimmed().is_empty() || !line.text.is_ascii())
            && heading.is_match(line.trimmed())
    });
    found.map_or(text.len(), |(_, line)| line.start)
}

/// The first heading or, in plain text, a first line that is neither a sentence nor a label.
fn title(page: &Page) -> Option<String> {
    let first_line =
        || page.text.lines().map(|line| line.trim_matches(is_blank)).find(|line| !line.is_empty());
    let title = page.first_heading.as_deref().or_else(first_line)?;
    let is_title = (1..=LONGEST_TITLE).contains(&title.chars().count())
        && !title.ends_with(['.', '。', ':', '：'])
        && !title.contains(['\t', '\n', '='])
        && notation::split_label(title).is_none()
        && !["문제", "문제 설명", "description", "problem"].contains(&&*title.to_lowercase());
    is_title.then(|| composed(title).replace(is_blank, " "))
}
