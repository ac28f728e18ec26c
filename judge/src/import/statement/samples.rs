//! Blocks of standard input and output, as Baekjoon, AtCoder and Codeforces lay them out.
//!
//! A sample's own lines may look like labels (`Case 1: 5`), so only these labels divide the page.

use super::example::{Example, Form, Piece};
use super::labelled::{has_notation, is_inline_input};
use super::page::{Line, Page, lines};
use crate::notation::is_blank;

/// No label is longer, and most lines of data need no closer look.
const LONGEST_LABEL: usize = 60;

struct Mark {
    is_input: bool,
    /// `Sample Input 1` or `InputCopy`. A plain `Input` may head the input's description.
    is_explicit: bool,
    is_korean: bool,
    line_start: usize,
    body: usize,
}

/// With `is_certain`, blocks are samples even where they look like a function's arguments.
pub fn read(page: &Page, lines: &[Line], is_certain: bool) -> Vec<Example> {
    let paired = side_by_side(page, lines);
    if paired.is_empty() { one_below_another(page, lines, is_certain) } else { paired }
}

/// Whether the page has a heading for the input, as only stdin/stdout problems do.
pub fn describes_input(lines: &[Line]) -> bool {
    lines.iter().filter_map(mark).any(|mark| mark.is_input)
}

fn one_below_another(page: &Page, lines: &[Line], is_certain: bool) -> Vec<Example> {
    let mut marks: Vec<Mark> = lines.iter().filter_map(mark).collect();
    if let [only] = &marks[..]
        && only.is_explicit
        && !only.is_input
        && !["입력", "输入", "nput"].iter().any(|word| page.text.contains(word))
    {
        // The program reads nothing.
        let (answer, left_out) = block(page, only, page.text.len());
        let sample = Example::new(Form::Sample, piece("", only.body), Some(answer));
        return vec![Example { left_out, ..sample }];
    }
    let is_explicit = marks.iter().any(|mark| mark.is_explicit && mark.is_input);
    let heading = lines.iter().find(|line| is_examples_heading(line.trimmed()));
    if is_explicit {
        let first = marks.iter().position(|mark| mark.is_explicit).unwrap_or(0);
        let has_outputs = marks.iter().any(|mark| mark.is_explicit && !mark.is_input);
        marks.drain(..first);
        marks.retain(|mark| mark.is_explicit || !mark.is_input && !has_outputs);
    } else if lines.iter().any(is_inline_input) {
        return Vec::new();
    } else if let Some(heading) = heading {
        marks.retain(|mark| mark.line_start > heading.start);
    }
    let ends = marks.iter().skip(1).map(|next| next.line_start).chain([page.text.len()]);
    let sections: Vec<(&Mark, usize)> = marks.iter().zip(ends).collect();
    let groups = sections.chunk_by(|_, (next, _)| !next.is_input);
    let mut examples: Vec<Example> = groups
        .filter(|group| group[0].0.is_input)
        .map(|group| example(page, group[0], group.get(1).copied()))
        .collect();
    if !is_explicit && !is_certain {
        let is_description = |example: &Example| match heading {
            Some(_) => example.input.text.lines().any(is_sentence) && !is_block(page, example),
            None => !is_plain_data(&example.input.text),
        };
        examples.retain(|example| !is_description(example) && example.answer.is_some());
    }
    let is_call = examples.first().is_some_and(|first| has_notation(&first.input.text));
    let is_baekjoon = is_explicit && marks[0].is_korean && page.text.contains("예제 입력 1");
    if is_call && !is_certain && !is_baekjoon {
        return Vec::new();
    }
    examples
}

fn mark(line: &Line) -> Option<Mark> {
    let text = line.text.trim_start_matches(|letter| is_blank(letter) || "#*[【".contains(letter));
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let head = &text[..text.floor_char_boundary(LONGEST_LABEL)];
    let found = pattern!(
        r"(?i)^(?<before>sample|example|예제|예시|样例)?\W?",
        r"(?:(?<input>input|입력|输入|入力)|output|출력|输出|出力)",
        r"(?<after>\W?(?:for (?:the )?sample input|sample|example|예제|예시|예|样例|例))?",
        r"[\s\u{a0}#]*(?<number>\d*)[\s\u{a0}*\]】]*(?<colon>[:：])?[\s\u{a0}*]*(?<copy>(?:copy|복사|复制)\s*)*"
    )
    .captures(head)?;
    let has = |name| found.name(name).is_some_and(|part| !part.is_empty());
    let is_worded = has("before") || has("after");
    let rest = &text[found[0].len()..];
    let is_alone = rest.chars().all(is_blank);
    (is_alone || is_worded && has("colon")).then(|| Mark {
        is_input: has("input"),
        is_explicit: is_worded || has("copy") || has("number") && head.contains('#'),
        is_korean: head.contains(is_hangul),
        line_start: line.start,
        body: line.end() - if is_alone { 0 } else { rest.len() },
    })
}

fn is_examples_heading(line: &str) -> bool {
    line.len() < LONGEST_LABEL
        && pattern!(
            r"(?i)^(examples?|samples?( tests?| cases?)?|예제( 입출력)?|예시|입출력 ?예[제시]?|(输入输出)?样例|示例)",
            r"[\s#]*\d*\s*[:：]?$"
        )
        .is_match(line)
}

fn is_closing_heading(line: &str) -> bool {
    is_examples_heading(line)
        || line.starts_with(char::is_alphabetic)
            && pattern!(
                r"(?i)^(힌트|출처|노트|알고리즘 분류|채점 및 기타 정보|제한( ?사항)?|서브태스크.{0,12}|hints?|source",
                r"|notes?|constraints|scoring|提示|说明(/提示)?)[:：]?$",
                r"|^((sample )?explanation|(예제 ?\d* ?)?설명|(样例)?解释)[\s#\d]*([:：]|$)"
            )
            .is_match(&line[..line.floor_char_boundary(LONGEST_LABEL)])
}

fn is_block(page: &Page, example: &Example) -> bool {
    page.block_from(example.input.offset).is_some_and(|block| block.start <= example.input.offset)
}

fn example(page: &Page, input: (&Mark, usize), output: Option<(&Mark, usize)>) -> Example {
    let (input, _) = block(page, input.0, input.1);
    let (answer, left_out) = output.map(|(mark, end)| block(page, mark, end)).unzip();
    Example { left_out: left_out.flatten(), ..Example::new(Form::Sample, input, answer) }
}

/// The text under a label, and the line after it that was taken for prose.
fn block(page: &Page, mark: &Mark, end: usize) -> (Piece, Option<String>) {
    let is_filler = |line: &Line| ["", "Copy", "복사", "复制"].contains(&line.trimmed());
    let mut all = lines(&page.text[mark.body..end]);
    all.drain(..all.iter().take_while(|line| is_filler(line)).count());
    let offset = all.first().map_or(end, |line| mark.body + line.start);
    if let Some(block) = page.block_from(mark.body)
        && (mark.body..=offset).contains(&block.start)
    {
        return (piece(&page.text[block.clone()], block.start), None);
    }
    all.truncate(all.iter().take_while(|line| !is_closing_heading(line.trimmed())).count());
    let prose = if mark.is_input { None } else { prose_start(&all, mark.is_korean) };
    let last = all[..prose.unwrap_or(all.len())].last();
    let end = last.map_or(offset, |line| mark.body + line.end());
    let end = page
        .block_from(offset)
        .filter(|block| block.start <= offset)
        .map_or(end, |block| end.min(block.end));
    (piece(&page.text[offset..end], offset), prose.map(|index| all[index].trimmed().to_owned()))
}

fn piece(text: &str, offset: usize) -> Piece {
    let text = text.replace('\u{a0}', " ").replace(['\u{200b}', '\u{feff}'], "");
    let text = text.trim_end_matches(is_blank);
    Piece { text: if text.is_empty() { String::new() } else { format!("{text}\n") }, offset }
}

/// Copied text runs an output into its explanation, which starts where the sentences do.
fn prose_start(lines: &[Line], is_korean: bool) -> Option<usize> {
    let first = lines.first()?.trimmed();
    let first_word = first.split_whitespace().next();
    let (prints_sentences, prints_rules) = (is_sentence(first), first.contains("--"));
    let prints_hangul = first.contains(is_hangul);
    let last_sentence = lines.iter().rposition(|line| is_sentence(line.text));
    (1..lines.len()).find(|index| {
        let line = lines[*index].trimmed();
        let starts_paragraph = lines[index - 1].trimmed().is_empty();
        if starts_paragraph && line.len() > 2 && line.bytes().all(|byte| byte == b'-') {
            return !prints_rules;
        } else if !line.contains(char::is_alphabetic)
            || line.split_whitespace().next() == first_word
        {
            return false;
        } else if is_korean || prints_sentences {
            let is_foreign = line.contains(is_hangul) && !prints_hangul;
            return is_sentence(line) && (is_foreign || starts_paragraph && !prints_sentences);
        }
        // A formula is copied on a line of its own, so a sentence breaks off before it.
        let breaks_off = lines[*index].text.ends_with(' ')
            && line.contains(char::is_lowercase)
            && !lines[0].text.ends_with(' ');
        is_sentence(line) || breaks_off && last_sentence > Some(*index)
    })
}

fn is_sentence(line: &str) -> bool {
    let line = line.trim_end_matches(is_blank);
    let is_word = |word: &&str| word.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
    let words = line.split_whitespace().filter(is_word).count();
    line.ends_with(['。', '：'])
        || line.ends_with("다.")
        || words > 2
            && line.ends_with(['.', ':'])
            && line.contains(|c: char| !c.is_uppercase() && c.is_alphabetic())
}

/// Under no heading of examples, anything wordier may describe the input.
fn is_plain_data(text: &str) -> bool {
    text.is_ascii()
        && text.starts_with(|first: char| first.is_ascii_digit() || first == '-')
        && !text.contains(['<', ',', '('])
        && !text.lines().any(is_sentence)
}

fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

/// A table with both labels in its first row, and the two blocks in the next.
fn side_by_side(page: &Page, lines: &[Line]) -> Vec<Example> {
    let headers = lines.iter().filter(|line| {
        let Some((left, right)) = line.text.split_once('\t') else { return false };
        let [left, right] = [left, right].map(|text| mark(&Line { text, start: 0 }));
        left.zip(right)
            .is_some_and(|(left, right)| left.is_input && left.is_explicit && !right.is_input)
    });
    let examples = headers.filter_map(|header| {
        let input = page.block_from(header.end())?;
        page.text.get(header.end()..input.start).filter(|gap| gap.trim().is_empty())?;
        let answer = page.block_from(input.end + 1)?;
        let [input, answer] = [input, answer].map(|at| piece(&page.text[at.clone()], at.start));
        Some(Example::new(Form::Sample, input, Some(answer)))
    });
    examples.collect()
}
