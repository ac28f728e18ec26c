//! Whether the samples of a stdin/stdout problem show that its spacing matters.

use crate::problem::{Case, Spacing};
use crate::text::Content;

/// `Lines` if an answer is laid out with spaces, and no sample may have gained some from its page.
pub fn spacing_of(cases: &[Case]) -> Spacing {
    let samples = cases.iter().filter_map(|case| match (&case.input, &case.answer) {
        (Content::Text(input), Content::Text(answer)) => Some((input.as_str(), answer.as_str())),
        _ => None,
    });
    let is_shifted = |(input, answer): (&str, &str)| {
        let starts_blank = answer.lines().next().is_some_and(|first| first.trim().is_empty());
        !answer.trim().is_empty() && (starts_blank || is_indented(input) && is_indented(answer))
    };
    let is_shown = samples.clone().any(|(_, answer)| is_laid_out(answer));
    if is_shown && !samples.clone().any(is_shifted) { Spacing::Lines } else { Spacing::Any }
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty())
}

fn is_indented(text: &str) -> bool {
    filled_lines(text).all(|line| indent(line) > 0)
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn is_laid_out(answer: &str) -> bool {
    let lines: Vec<&str> = filled_lines(answer).collect();
    let has_gap = lines.iter().any(|line| line.trim_start().contains("  "));
    let [first, second, rest @ ..] = &lines[..] else { return has_gap };
    // A page may indent its first line alone, or all but that one.
    let is_first_placed = first.len() == second.len() || !first.contains(char::is_alphanumeric);
    has_gap
        || is_first_placed && indent(first) != indent(second)
        || rest.iter().any(|line| indent(line) != indent(second))
}
