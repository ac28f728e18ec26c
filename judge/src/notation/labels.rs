//! The words that the sites put around an example's values.

use super::cursor::{Cursor, is_blank, is_word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// `Example 1`, which only numbers an example.
    Title,
    Input,
    Output,
    /// Wins over `Output`: in a results panel, that is what the user's code returned.
    Expected,
    /// Prose, up to the next label.
    Explanation,
}

/// Longer spellings come before their prefixes.
#[rustfmt::skip]
const LABELS: [(Label, &[&str]); 6] = [
    (Label::Title, &["예제 입출력", "입출력 예제", "입출력 예시", "입출력예"]),
    (Label::Input, &[
        "sample input", "example input", "input", "예제 입력", "입력 예시", "입력 예제", "입력값",
        "입력", "样例输入", "输入样例", "输入",
    ]),
    (Label::Expected, &[
        "expected output", "expected", "기댓값", "기대값", "기대 출력", "예상 출력", "预期结果",
    ]),
    (Label::Output, &[
        "sample output", "example output", "output", "예제 출력", "출력 예시", "출력 예제", "출력값",
        "출력", "样例输出", "输出样例", "输出",
    ]),
    (Label::Explanation, &[
        "explanation", "stdout", "note", "입출력 예 설명", "설명", "실행 결과", "解释", "说明",
    ]),
    (Label::Title, &[
        "examples", "example", "test case", "case", "입출력 예", "예제", "예시", "테스트", "케이스",
        "示例",
    ]),
];

/// Reads a label with its colon, if one starts here. `input = 3` is an argument, not a label.
pub fn read_label(cursor: &mut Cursor) -> Option<Label> {
    let mut ahead = *cursor;
    ahead.take_while(is_markup);
    let (label, length) = LABELS.iter().find_map(|(label, spellings)| {
        Some((*label, spellings.iter().find_map(|word| match_length(ahead.rest(), word))?))
    })?;
    ahead.offset += length;
    if ahead
        .peek()
        .is_some_and(|next| is_word(next) && !(label == Label::Title && next.is_numeric()))
    {
        return None;
    }
    ahead.take_while(is_markup);
    let mut numbered = ahead;
    numbered.take_while(|letter| letter.is_ascii_digit());
    numbered.take_while(is_markup);
    if label == Label::Title || numbered.peek().is_some_and(is_colon) {
        ahead = numbered;
    }
    if ahead.peek() == Some('=') {
        return None;
    }
    if ahead.peek().is_some_and(is_colon) {
        ahead.advance();
        ahead.take_while(is_markup);
    }
    *cursor = ahead;
    Some(label)
}

/// The label that a line starts with, and the offset at which the rest of the line starts.
pub fn split_label(line: &str) -> Option<(Label, usize)> {
    let mut cursor = Cursor::new(line);
    read_label(&mut cursor).map(|label| (label, cursor.offset))
}

/// Whether the label that `cursor` has just passed stood alone on its line or had a colon.
pub fn is_set_apart(cursor: Cursor) -> bool {
    cursor.at_line_end()
        || cursor.text[..cursor.offset].trim_end_matches(is_markup).ends_with(is_colon)
}

fn is_colon(letter: char) -> bool {
    matches!(letter, ':' | '：' | '\u{3009}' | '\u{232a}' | '>')
}

/// Markdown's emphasis and headings, and the blanks between them.
fn is_markup(letter: char) -> bool {
    matches!(letter, '*' | '#') || letter != '\n' && is_blank(letter)
}

/// How many bytes of `text` spell `word`, in any letter case and with Hangul composed or not.
fn match_length(text: &str, word: &str) -> Option<usize> {
    let mut rest = text;
    for wanted in word.chars() {
        let mut letters = rest.chars();
        let found = letters.next()?;
        let same = found.eq_ignore_ascii_case(&wanted) || wanted == ' ' && is_markup(found);
        rest = if same { letters.as_str() } else { rest.strip_prefix(&decompose(wanted)?)? };
    }
    Some(text.len() - rest.len())
}

/// A Hangul syllable as the two or three letters that macOS may store for it.
fn decompose(syllable: char) -> Option<String> {
    let index = (syllable as u32).checked_sub(0xac00).filter(|index| *index < 11172)?;
    let tail = Some(index % 28).filter(|tail| *tail > 0).map(|tail| 0x11a7 + tail);
    let codes = [Some(0x1100 + index / 588), Some(0x1161 + index % 588 / 28), tail];
    codes.into_iter().flatten().map(char::from_u32).collect()
}
