//! Examples under labels: `Input:` and `Output:`, or `예제 입력 1` and `예제 출력 1`.

use super::example::{Example, Form, Piece};
use super::page::{Line, Page, lines};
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
    /// It is worded as the judges of stdin/stdout problems word it: `Sample Input 1`, `입력 #1`.
    is_sample: bool,
}

/// A label counts only where it is set apart; `Input is a list` is prose.
pub fn mark(line: &Line) -> Option<Mark> {
    let text = line.text.trim_start_matches(|letter| is_blank(letter) || "•>-".contains(letter));
    let (label, length) = split_label(text)?;
    let (head, rest) = text.split_at(length);
    let has_colon = head.contains([':', '：', '〉', '\u{232a}', '>']);
    let is_sample = label != Label::Title
        && pattern!(r"(?i)sample|example|예제|예시|样例|[^#\s]\s*#\s*(\d|$)").is_match(head);
    let numbering = pattern!(r"(?i)^\d*\s*(복사|copy|复制)?\s*$");
    let is_alone =
        rest.chars().all(is_blank) || is_sample && !has_colon && numbering.is_match(rest);
    let starts_value = || pattern!(r#"^(\w+\s*=|[\["'\d-]|(true|false|null)\s*$)"#).is_match(rest);
    let body = line.end() - if is_alone { 0 } else { rest.len() };
    (has_colon || is_alone || label != Label::Title && starts_value()).then_some(Mark {
        label,
        line_start: line.start,
        body,
        is_alone,
        has_colon,
        is_sample,
    })
}

pub fn read(page: &Page, lines: &[Line]) -> Vec<Example> {
    let mut marks: Vec<Mark> = lines.iter().filter_map(mark).collect();
    // What comes before the examples' heading describes the input and the output.
    let is_input = |mark: &Mark| mark.label == Label::Input;
    let heading = marks.iter().position(|mark| mark.label == Label::Title || mark.is_sample);
    let has_heading = heading.is_some_and(|index| marks[index..].iter().any(is_input));
    let description_ends = heading.filter(|_| has_heading).unwrap_or(0);
    let ends: Vec<usize> =
        marks.iter().skip(1).map(|next| next.line_start).chain([page.text.len()]).collect();
    let mut sections: Vec<Section> =
        marks.drain(..).zip(ends).map(|(mark, end)| Section { page, mark, end }).collect();
    let mut index = 0;
    sections.retain(|section| {
        index += 1;
        index > description_ends || section.has_named_values()
    });
    let groups = sections.chunk_by(|_, next| !is_input(&next.mark));
    groups.filter(|group| is_input(&group[0].mark)).filter_map(read_example).collect()
}

fn read_example(sections: &[Section]) -> Option<Example> {
    let input = &sections[0];
    let own = || sections.iter().take_while(|section| section.mark.label != Label::Title);
    let labelled = |label| own().find(|section| section.mark.label == label);
    let answer = labelled(Label::Expected).or(labelled(Label::Output));
    if input.is_sample() {
        let answer = answer.map(|answer| answer.sample(true));
        return Some(Example { form: Form::Sample, input: input.sample(false), answer });
    }
    let mut example = Example {
        form: Form::Labelled,
        input: input.values(),
        answer: answer.map(Section::values),
    };
    if answer.is_none() {
        split_run_on_answer(&mut example);
    }
    // Without a colon, `Input` over prose is a heading.
    let is_heading = !input.mark.has_colon && !input.has_named_values() && input.is_prose();
    (!is_heading).then_some(example)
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
    fn text(&self) -> &str {
        &self.page.text[self.mark.body..self.end]
    }

    fn has_named_values(&self) -> bool {
        let is_input = self.mark.label == Label::Input;
        pattern!(r#"^\s*\w+\s*=\s*([\["'\d-]|true|false)"#).is_match(self.text())
            || !is_input && self.mark.has_colon
    }

    fn is_prose(&self) -> bool {
        self.text().trim_start_matches(is_blank).starts_with(char::is_alphabetic)
    }

    /// Standard input is a block under its label, with none of the sites' names, lists or quotes.
    fn is_sample(&self) -> bool {
        let text = self.sample(false).text;
        let has_notation = text.trim_start().starts_with(['[', '"']) || self.has_named_values();
        let is_sentence = pattern!(r"(?m)^\S+( \S+){3,}[.:]\s*$|다\.\s*$").is_match(&text);
        self.mark.is_alone
            && (self.mark.is_sample && !self.has_named_values() || !has_notation && !is_sentence)
    }

    /// The text after the label, up to the end of the preformatted block that it starts in.
    fn values(&self) -> Piece {
        let offset = self.end - self.text().trim_start_matches(is_blank).len();
        let block = self.page.blocks.iter().find(|block| block.contains(&offset));
        let end = block.map_or(self.end, |block| block.end.min(self.end));
        Piece { text: self.page.text[offset..end].trim_end_matches(is_blank).to_owned(), offset }
    }

    /// Standard input or output. Without a preformatted block, prose may follow an output.
    fn sample(&self, is_output: bool) -> Piece {
        let is_filler = |line: &&Line| ["", "Copy", "복사", "复制"].contains(&line.trimmed());
        let all = lines(self.text());
        let start =
            all.iter().find(|line| !is_filler(line)).map_or(self.text().len(), |line| line.start);
        let offset = self.mark.body + start;
        let block =
            self.page.blocks.iter().find(|block| (self.mark.body..=offset).contains(&block.start));
        let text = match block {
            Some(block) => &self.page.text[block.clone()],
            None if is_output => leading_data(&self.text()[start..]),
            None => &self.text()[start..],
        };
        let text = text.replace('\u{a0}', " ").replace(['\u{200b}', '\u{feff}'], "");
        let text = text.trim_end_matches(is_blank);
        Piece { text: if text.is_empty() { String::new() } else { format!("{text}\n") }, offset }
    }
}

/// The lines before a known heading, or before a paragraph that is unlike the first one.
fn leading_data(text: &str) -> &str {
    let heading = pattern!(
        r"(?i)^(힌트|출처|노트|알고리즘 분류|제한( ?사항)?|hints?|source|constraints|提示|-{3,}):?$"
    );
    let first_word = |line: &str| line.split_whitespace().next().map(str::to_owned);
    let is_data = |line: &Line| {
        !line.text.contains(char::is_alphabetic) || first_word(line.text) == first_word(text)
    };
    let all = lines(text);
    let mut pairs = all.iter().zip(&all[1..]);
    let last = pairs.find(|(before, line)| {
        let starts_paragraph = before.trimmed().is_empty();
        let is_rule = line.trimmed().starts_with('-');
        heading.is_match(line.trimmed()) && (starts_paragraph || !is_rule)
            || starts_paragraph && !is_data(line)
    });
    last.map_or(text, |(before, _)| &text[..before.end()])
}
