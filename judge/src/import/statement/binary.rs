//! Integers that older pages write in binary: `n = 00000101`.

use super::example::{Example, Form};
use regex_lite::Captures;

/// Such inputs are a few numbers.
const LONGEST_INPUT: usize = 200;

/// Rewrites them in decimal. `sentences` are the page's, in lower case.
pub fn rewrite_in_decimal(examples: &mut [Example], sentences: &[String]) {
    let says = |words: &str| sentences.iter().any(|sentence| sentence.contains(words));
    if !["binary", "二进制", "이진", "2진"].into_iter().any(says) {
        return;
    }
    let digits = pattern!(r"(?m)(?<head>^|(?<name>\w+) *= *)(?<digits>[01]{8,64})(?<tail> *(,|$))");
    let is_short = |example: &&mut Example| example.input.text.len() <= LONGEST_INPUT;
    let labelled = examples.iter_mut().filter(|example| example.form == Form::Labelled);
    let examples: Vec<&mut Example> = labelled.filter(is_short).collect();
    // No decimal number has a leading zero, and the page pads its other numbers to the same width.
    let is_padded = |digits: &str| digits.starts_with('0') || [32, 64].contains(&digits.len());
    let inputs = examples.iter().map(|example| &example.input.text);
    let padded = inputs
        .flat_map(|text| digits.captures_iter(text))
        .find(|found| is_padded(&found["digits"]));
    let is_integer = |found: &Captures| {
        found.name("name").is_none_or(|name| !is_string(&name.as_str().to_lowercase(), sentences))
    };
    let Some(width) = padded.filter(is_integer).map(|found| found["digits"].len()) else { return };
    let in_decimal = |found: &Captures| match u64::from_str_radix(&found["digits"], 2) {
        // The spaces keep what follows at its offset, for errors.
        Ok(number) if found["digits"].len() == width => {
            format!("{}{number:<width$}{}", &found["head"], &found["tail"])
        }
        _ => found[0].to_owned(),
    };
    for example in examples {
        for piece in [&mut example.input].into_iter().chain(&mut example.answer) {
            let text = without_binary_gloss(&piece.text);
            piece.text = digits.replace_all(text, in_decimal).trim_end().to_owned();
        }
    }
}

/// "A binary string `s`", which its example leaves unquoted.
fn is_string(name: &str, sentences: &[String]) -> bool {
    let phrases = ["string", "字符串", "문자열"].map(|kind| format!("{kind} {name}"));
    phrases.iter().any(|phrase| {
        let mut rests = sentences.iter().flat_map(|sentence| sentence.split(phrase).skip(1));
        rests.any(|rest| !rest.starts_with(|next: char| next.is_ascii_alphanumeric()))
    })
}

/// `5 (00000101)` is `5`.
fn without_binary_gloss(text: &str) -> &str {
    let found = pattern!(r"^(-?\d+)\s*[(（][01]{8,64}[)）]").captures(text);
    found.and_then(|found| found.get(1)).map_or(text, |number| number.as_str())
}
