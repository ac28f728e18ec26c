//! A function's examples under labels: `Input:` and `Output:`.

use super::example::{Example, Form, Piece};
use super::page::{Line, Page};
use crate::notation::{self, Label, is_blank, split_label};

/// A line that starts with a label.
#[derive(Clone, Copy)]
pub struct Mark {
    pub label: Label,
    line_start: usize,
    /// Where the text after the label starts.
    body: usize,
    /// Nothing follows it on its line.
    is_alone: bool,
    has_colon: bool,
}

/// A label counts only where it is set apart; `Input is a list` is prose.
pub fn mark(line: &Line) -> Option<Mark> {
    let text = line.text.trim_start_matches(|letter| is_blank(letter) || "•>-".contains(letter));
    let (label, length) = split_label(text)?;
    let (head, rest) = text.split_at(length);
    let has_colon = head.contains([':', '：', '〉', '\u{232a}', '>']);
    // `Input 2` is numbered, but `Output 2` gives the answer.
    let is_numbered = (head.contains('#') && !head.starts_with('#') || head.trim().contains(' '))
        && !has_colon
        && rest.trim_matches(is_blank).bytes().all(|byte| byte.is_ascii_digit());
    let is_alone = rest.chars().all(is_blank) || is_numbered && label != Label::Expected;
    let starts_value = || pattern!(r#"^(\w+\s*=|[\["'\d-]|(true|false|null)\s*$)"#).is_match(rest);
    let body = line.end() - if is_alone { 0 } else { rest.len() };
    let mark = Mark { label, line_start: line.start, body, is_alone, has_colon };
    (has_colon || is_alone || label != Label::Title && starts_value()).then_some(mark)
}

/// `Input: n = 1`, with the arguments on the label's line.
pub fn is_inline_input(line: &Line) -> bool {
    mark(line).is_some_and(|mark| {
        let rest = line.text[mark.body - line.start..].trim_matches(is_blank);
        mark.label == Label::Input && !mark.is_alone && !rest.starts_with("standard")
    })
}

/// Whether a text starts with the sites' names, lists or quotes.
pub fn has_notation(text: &str) -> bool {
    let start = text.trim_start_matches(is_blank);
    start.starts_with(['[', '"', '“', '\'']) || has_named_values(start)
}

pub fn has_named_values(text: &str) -> bool {
    let start = text.trim_start_matches(is_blank);
    let start = start[..start.floor_char_boundary(200)].replace(is_blank, " ");
    pattern!(r#"(?i)^\w+ *= *([\["'“‘\d-]|true|false|null)"#).is_match(&start)
}

pub fn read(page: &Page, lines: &[Line]) -> Vec<Example> {
    let marks: Vec<Mark> = lines.iter().filter_map(mark).collect();
    // What comes before the examples' heading describes the input and the output.
    let is_input = |mark: &Mark| mark.label == Label::Input;
    let heading = marks.iter().position(|mark| mark.label == Label::Title);
    let heading = heading.filter(|index| marks[*index..].iter().any(is_input));
    let first_example = heading.map_or(0, |index| marks[index].line_start);
    let ends = marks.iter().skip(1).map(|next| next.line_start).chain([page.text.len()]);
    let sections: Vec<Section> =
        marks.iter().zip(ends).map(|(&mark, end)| Section { page, mark, end }).collect();
    let groups = sections.chunk_by(|_, next| !is_input(&next.mark));
    let groups = groups.filter(|group| is_input(&group[0].mark));
    groups.filter_map(|group| read_example(group, group[0].mark.body < first_example)).collect()
}

fn read_example(sections: &[Section], may_describe: bool) -> Option<Example> {
    let input = &sections[0];
    let own = || sections.iter().take_while(|section| section.mark.label != Label::Title);
    let is_answer =
        |section: &&Section| matches!(section.mark.label, Label::Output | Label::Expected);
    let mut from_answer = own().skip_while(|section| !is_answer(section));
    let first = from_answer.next();
    // A results panel follows the user's output with the expected one. Later ones are prose.
    let answer = from_answer.next().filter(|next| next.mark.label == Label::Expected).or(first);
    let mut example = Example::new(Form::Labelled, input.values(), answer.map(Section::values));
    if answer.is_none() {
        split_run_on_answer(&mut example);
    }
    let is_heading = (may_describe || !input.mark.has_colon)
        && !has_notation(&example.input.text)
        && !example.arguments().is_ok_and(|arguments| !arguments.is_empty());
    let is_illustration = may_describe && example.answer.is_none();
    (!is_heading && !is_illustration).then_some(example)
}

/// `Input: n = 1 Output: 2`, on one line.
fn split_run_on_answer(example: &mut Example) {
    let Piece { text, offset } = &example.input;
    if let Ok(notation::Example { answer: Some(answer), .. }) = notation::parse_example(text) {
        let text = text[answer.offset..].to_owned();
        example.answer = Some(Piece { text, offset: offset + answer.offset });
    }
}

/// A label, and the text up to the next one.
struct Section<'a> {
    page: &'a Page,
    mark: Mark,
    end: usize,
}

impl Section<'_> {
    /// The text after the label, up to the end of the preformatted block that it starts in.
    fn values(&self) -> Piece {
        let text = &self.page.text;
        let offset = self.end - text[self.mark.body..self.end].trim_start_matches(is_blank).len();
        let block = self.page.block_from(offset).filter(|block| block.contains(&offset));
        let end = block.map_or(self.end, |block| block.end.min(self.end));
        Piece { text: text[offset..end].trim_end_matches(is_blank).to_owned(), offset }
    }
}
