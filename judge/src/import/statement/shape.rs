//! What each line of a page is to its reader: a heading, an item, a row, a sample or prose.

use super::document::Statement;
use super::example::Form;
use super::layout::Role;
use super::page::{Line, Markup, lines};
use crate::notation::is_blank;
use crate::text::composed;

/// A heading is shorter, and so is a line that spaces align.
const LONGEST_SHAPED_LINE: usize = 120;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Blank,
    Prose,
    /// Its spaces matter.
    Verbatim,
    Marked(Role),
}

/// The prose's lines, without their bullets, and with the title's and the badges' left blank.
pub fn shaped_lines(statement: &Statement) -> Vec<(Shape, Line<'_>)> {
    let all = lines(statement.prose());
    let first = all.iter().find(|line| !line.trimmed().is_empty()).map(|line| line.start);
    let is_title = |shape: Shape, line: Line| {
        (Some(line.start) == first || matches!(shape, Shape::Marked(Role::Heading(_))))
            && statement.title == Some(composed(line.trimmed()).replace(is_blank, " "))
    };
    let shaped = all.iter().zip(in_samples(statement, &all)).map(|(&line, is_sample)| {
        match if is_sample { (Shape::Verbatim, line) } else { shape(statement, line) } {
            (shape, _) if is_title(shape, line) => (Shape::Blank, line),
            _ if statement.surround.header.contains(&line.start) => (Shape::Blank, line),
            shaped => shaped,
        }
    });
    shaped.collect()
}

/// For each line, whether it is part of a sample's input or output.
fn in_samples(statement: &Statement, lines: &[Line]) -> Vec<bool> {
    let mut is_sample = vec![false; lines.len()];
    let samples = statement.examples.iter().filter(|example| example.form == Form::Sample);
    for piece in samples.flat_map(|sample| [&sample.input].into_iter().chain(&sample.answer)) {
        let first = lines.partition_point(|line| line.end() < piece.offset);
        is_sample[first..].iter_mut().take(piece.text.lines().count()).for_each(|is| *is = true);
    }
    is_sample
}

fn shape<'a>(statement: &Statement, line: Line<'a>) -> (Shape, Line<'a>) {
    let (text, is_plain) = (line.trimmed(), statement.markup == Markup::Text);
    let is_short = text.len() <= LONGEST_SHAPED_LINE;
    let quotes_a_gap = text.split('"').skip(1).step_by(2).any(|string| string.contains("  "));
    let shape = if statement.page.is_in_block(line.start) {
        Shape::Verbatim
    } else if text.is_empty() {
        Shape::Blank
    } else if let Some(role) = statement.page.layout.roles.get(&line.start) {
        Shape::Marked(*role)
    } else if is_plain && let Some(item) = bulleted(line) {
        return item;
    } else if is_plain && text.contains('\t') {
        Shape::Marked(Role::Row)
    } else if is_short && is_heading(&text.replace(is_blank, " ")) {
        Shape::Marked(Role::Heading(3))
    } else if quotes_a_gap || is_plain && is_short && is_aligned(line.text) {
        Shape::Verbatim
    } else {
        Shape::Prose
    };
    (shape, line)
}

fn bulleted(line: Line) -> Option<(Shape, Line)> {
    let from_bullet = line.text.trim_start_matches(is_blank);
    let text = from_bullet.strip_prefix(['•', '·', '◦', '▪', '-', '*'])?.strip_prefix(is_blank)?;
    let item = Role::Item { indent: line.text.len() - from_bullet.len(), number: None };
    let rest = Line { text, start: line.end() - text.len() };
    text.contains(char::is_alphanumeric).then_some((Shape::Marked(item), rest))
}

/// Columns or a drawing. Some writers put two spaces after a sentence.
fn is_aligned(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    line.match_indices("  ").any(|(offset, _)| !line[..offset].ends_with(['.', '?', '!', ':']))
}

/// Copied text has lost its marks, so only the sites' usual headings are known.
fn is_heading(line: &str) -> bool {
    pattern!(
        r"(?i)^(problem( statement)?|description|(sample )?(input|output)( format)?|examples?",
        r"|constraints|notes?|hints?|follow.up|explanation",
        r"|문제( 설명)?|(예제 )?[입출]력( 형식| 예시)?|제한 ?(사항|조건)?|입출력 예( 설명)?|힌트|출처|노트",
        r"|题目描述|示例|提示|输[入出](格式|样例))[ #]*\d* *(copy|복사)?[:：]?$"
    )
    .is_match(line)
}
