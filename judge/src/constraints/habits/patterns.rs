//! The templates that some strings fit, such as `"{00..23}:{00..59} {IN|OUT}"`.

use crate::constraints::items::text;
use crate::value::Value;
use std::collections::{BTreeMap, BTreeSet};

/// Strings of more layouts or parts than this are prose, and no records.
const MOST_LAYOUTS: usize = 4;
const MOST_PARTS: usize = 24;
/// A field with no more words than this is a choice among them, if they recur.
const MOST_KEYWORDS: usize = 8;

/// Another parameter's strings, from which a field may be drawn.
pub struct Source<'a> {
    pub name: &'a str,
    pub texts: Vec<Value>,
}

/// In the quotes that it does not hold itself.
pub fn quote(text: &str) -> String {
    match (text.contains('"'), text.contains('\'')) {
        (false, _) => format!("\"{text}\""),
        (true, false) => format!("'{text}'"),
        (true, true) => format!("“{text}”"),
    }
}

fn is_numeral(part: &str) -> bool {
    let digits = part.strip_prefix('-').unwrap_or(part);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Words and what divides them, in turn: the first part is a word, which may be empty.
fn parts(sample: &str) -> Vec<&str> {
    let word = pattern!(r"(?:^| )(-\d*)(?: |$)|[A-Za-z0-9_]+");
    let (mut parts, mut done) = (Vec::new(), 0);
    while let Some(found) = word.captures_at(sample, done) {
        let Some(found) = found.get(1).or(found.get(0)) else { break };
        if found.start() > 0 && parts.is_empty() {
            parts.push("");
        }
        parts.extend((!parts.is_empty()).then(|| &sample[done..found.start()]));
        parts.push(found.as_str());
        done = found.end();
    }
    if done < sample.len() {
        parts.extend(parts.is_empty().then_some(""));
        parts.extend([&sample[done..], ""]);
    }
    parts
}

/// In quotes. There are none unless the samples look like records or keywords.
pub fn templates(samples: &[&str], sources: &[Source], has_format: bool) -> Vec<String> {
    let split: Vec<Vec<&str>> = samples.iter().map(|sample| parts(sample)).collect();
    let leads: Vec<&str> = split.iter().filter_map(|parts| parts.first().copied()).collect();
    // A command's first word decides what follows it.
    let is_named = sources
        .iter()
        .any(|it| leads.iter().all(|lead| it.texts.iter().any(|own| text(own) == *lead)));
    let is_command = samples.len() > 2
        && is_choice(&leads)
        && !is_named
        && split.iter().any(|parts| parts.get(1) == Some(&" "));
    let mut layouts: BTreeMap<Vec<&str>, Vec<&[&str]>> = BTreeMap::new();
    for parts in &split {
        let layout = parts.iter().enumerate().map(|(at, part)| match at % 2 {
            0 if at == 0
                && is_command
                && !is_numeral(part)
                && split.iter().any(|it| it.len() == 3) =>
            {
                part
            }
            0 if is_numeral(part) => "0",
            0 if !part.is_empty() => "a",
            _ => part,
        });
        layouts.entry(layout.collect()).or_default().push(parts);
    }
    let is_varied = layouts.len()
        > if is_command {
            MOST_KEYWORDS
        } else if samples.len() > 3 {
            MOST_LAYOUTS
        } else {
            1
        };
    let is_words = |layout: &Vec<&str>| layout.iter().all(|part| ["a", " "].contains(part));

    let is_spaced = layouts.keys().all(|layout| layout.contains(&" "));
    let is_word_list = layouts.keys().all(|layout| layout.len() == 1);
    let is_prose = match layouts.keys().all(is_words) {
        true => {
            !is_word_list
                && (layouts.len() > 1 || samples.len() < 3)
                && !(is_command || is_named || has_format)
        }
        false => layouts.len() > 1 && !is_spaced && !is_choice(&leads) && !has_format,
    };
    let is_plain = is_word_list
        && layouts.len() == 1
        && (!is_choice(&leads) || leads.iter().all(|it| *it == leads[0]));
    if is_varied
        || is_plain
        || is_prose
        || layouts.keys().any(|it| !(1..=MOST_PARTS).contains(&it.len()))
    {
        return Vec::new();
    }
    let template = |(layout, rows): (&Vec<&str>, &Vec<&[&str]>)| {
        let piece = |at: usize| {
            let column: Vec<&str> = rows.iter().map(|row| row[at]).collect();
            match layout[at] {
                "0" if at.is_multiple_of(2) => number(&column, layout, at),
                "a" if at.is_multiple_of(2) => word(&column, sources, at == 0 && is_choice(&leads)),
                plain => plain.replace('{', "{{"),
            }
        };
        quote(&(0..layout.len()).map(piece).collect::<String>())
    };
    layouts.iter().map(template).collect()
}

fn is_choice(words: &[&str]) -> bool {
    let different: BTreeSet<&str> = words.iter().copied().filter(|it| !is_numeral(it)).collect();
    let count = words.iter().filter(|word| !is_numeral(word)).count();
    (1..=MOST_KEYWORDS).contains(&different.len()) && 2 * count >= 3 * different.len()
}

fn number(column: &[&str], layout: &[&str], at: usize) -> String {
    let numbers: Vec<i128> = column.iter().filter_map(|part| part.parse().ok()).collect();
    let (least, most) = (*numbers.iter().min().unwrap_or(&0), *numbers.iter().max().unwrap_or(&0));
    let width = Some(column[0].len()).filter(|width| column.iter().all(|it| it.len() == *width));
    let [before, after] = [at.wrapping_sub(1), at + 1].map(|at| layout.get(at).copied());
    let is_dated = |mark: Option<&str>| {
        matches!(mark, Some("-" | "." | "/")) && !layout.contains(&":")
            || mark == Some("-") && at < 5
    };
    let (low, high) = match width {
        Some(2) if before == Some(":") => (0, 59),
        Some(2) if after == Some(":") => (0, if most < 24 { 23 } else { most }),
        Some(4) if is_dated(after) => (least, most + 1),
        Some(2) if is_dated(before) && before == after && most <= 12 => (1, 12),
        Some(2) if is_dated(before) && at >= 4 && most <= 28 => (1, 28),
        Some(2) if is_dated(before) && at >= 4 && most <= 31 => return "{day}".to_owned(),
        Some(width @ ..=18) if column.iter().any(|it| width > 1 && it.starts_with('0')) => {
            (0, 10i128.pow(width as u32) - 1)
        }
        // A few that recur around 0, such as -1 and 1, stand for kinds of things.
        _ if column.len() > 3
            && least < most
            && numbers.iter().all(|it| it.unsigned_abs() == most.unsigned_abs()) =>
        {
            return format!("{{{least}|{most}}}");
        }
        _ => return format!("{{{}..{}}}", least.min(1), most.max(least.min(1))),
    };
    let width = width.unwrap_or(0);
    format!("{{{low:0width$}..{high:0width$}}}")
}

fn word(column: &[&str], sources: &[Source], is_keyword: bool) -> String {
    for Source { name, texts } in sources {
        let has = |key: fn(&str) -> &str| {
            column.iter().all(|word| texts.iter().any(|own| key(text(own)) == *word))
        };
        if has(|text| text) {
            return format!("{{in {name}}}");
        } else if has(|text| text.split(' ').next().unwrap_or_default()) && !is_choice(&keys(texts))
        {
            return format!("{{key of {name}}}");
        }
    }
    let different = Vec::from_iter(column.iter().copied().collect::<BTreeSet<_>>());
    let is_signed = column.iter().any(|word| word.contains('-'));
    match different[..] {
        [only] if is_keyword || is_signed || column.len() > 2 => return only.to_owned(),
        [_, _, ..] if is_keyword || is_signed || is_choice(column) => {
            return format!("{{{}}}", different.join("|"));
        }
        _ => {}
    }
    let classes =
        [('a', 'z'), ('A', 'Z'), ('0', '9'), ('_', '_')].into_iter().filter(|(first, last)| {
            column.iter().any(|word| word.contains(|letter| (*first..=*last).contains(&letter)))
        });
    let class =
        |(first, last)| if first == last { format!("{first}") } else { format!("{first}-{last}") };
    let lengths = || column.iter().map(|word| word.len());
    let (least, most) = (lengths().min().unwrap_or(1), lengths().max().unwrap_or(1));
    format!("{{{}:{least}..{most}}}", classes.map(class).collect::<String>())
}

fn keys(texts: &[Value]) -> Vec<&str> {
    texts.iter().filter_map(|own| text(own).split(' ').next()).collect()
}
