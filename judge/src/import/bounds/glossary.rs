//! The names that a page makes up: for the items of a row, and for the fields of a string.

use crate::constraints::quote;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Glossary {
    /// A row, such as `edges[i]`, and the labels of its items.
    pub tuples: Vec<(String, Vec<String>)>,
    /// The names that stand in a formula somewhere on the page.
    pub symbols: BTreeSet<String>,
    /// Every word of the constraints' section.
    pub bounded: BTreeSet<String>,
    /// The words of the formats that the page quotes, each with its field if a line gives one.
    pub fields: BTreeMap<String, Option<String>>,
}

/// `x_i` and `xi` are one label, as are `cityA_i` and `cityAi`.
pub fn plain_label(label: &str) -> String {
    let label = label.trim().trim_matches(['"', '\'']);
    pattern!(r"_\{?([ij]\d?)\}?$").replace(label, "$1").into_owned()
}

fn format_words(format: &str) -> impl Iterator<Item = regex_lite::Match<'_>> {
    pattern!(r#"[^\s:./,=\-\[\]()<>"']+"#).find_iter(format)
}

impl Glossary {
    pub fn of(story: &[String], section: &[String]) -> Glossary {
        let formula = pattern!(
            r"([A-Za-z_]\w*) *(?:[<>=≤≥≦≧≠*×]|!=|x [a-zA-Z]\b|[-+] ?\d)|(?:[<>=≤≥≦≧≠*×]|\bx |length|size|, ) *([A-Za-z_]\w*)\b(?: *(?:[,.<≤)\]+-]|$))",
            r"|\b([b-zA-HJ-Z])\b"
        );
        let format = pattern!(
            r#"(?i)"([^"]+)" ?(?:[과와] 같은 |의 )?(?:형식|형태|구조|format)|(?:format|form) "([^"]+)"|\b((?:hh|h1|yyyy)[:.\-/][\w:.\-/]+\w)"#
        );
        let mut glossary = Glossary::default();
        let words = section.iter().flat_map(|line| pattern!(r"[A-Za-z_]\w*").find_iter(line));
        glossary.bounded = words.map(|word| word.as_str().to_owned()).collect();
        for line in story.iter().chain(section) {
            let named = formula
                .captures_iter(line)
                .filter_map(|found| found.iter().skip(1).flatten().next());
            glossary.symbols.extend(named.map(|name| name.as_str().to_owned()));
            let formats = format
                .captures_iter(line)
                .filter_map(|found| found.iter().skip(1).flatten().next());
            let words = formats.flat_map(|format| format_words(format.as_str()));
            glossary.fields.extend(words.map(|word| (word.as_str().to_owned(), None)));
        }
        glossary
    }

    /// The items that a label names, one for each row that has it. `uj` is `ui` of another row.
    pub fn items(&self, label: &str) -> Vec<String> {
        let found = |label: &str| -> Vec<String> {
            let item = |(row, labels): &(String, Vec<String>)| {
                labels.iter().position(|own| own == label).map(|column| format!("{row}[{column}]"))
            };
            self.tuples.iter().filter_map(item).collect()
        };
        let label = plain_label(label);
        let mut items = found(&label);
        if let (Some(stem), true) = (label.strip_suffix('j'), items.is_empty()) {
            items =
                found(&format!("{stem}i")).iter().map(|item| item.replace("[i]", "[j]")).collect();
        }
        if let (Some(stem), true) = (label.strip_suffix('i'), items.is_empty()) {
            items = found(&format!("{stem}j"));
        }
        if items.is_empty() && label.len() > 1 {
            items = [found(&format!("{label}i")), found(label.trim_end_matches('i'))].concat();
        }
        items
    }

    /// How many rows share one label at most.
    pub fn views(&self) -> usize {
        let labels = self.tuples.iter().flat_map(|(_, labels)| labels);
        labels.map(|label| self.items(label).len()).max().unwrap_or(1)
    }

    /// A quoted template for a format, if all of its words are known.
    pub fn template(&self, format: &str) -> Option<String> {
        let (mut template, mut done) = (String::new(), 0);
        for word in format_words(format) {
            let is_clock = format[..word.start()].ends_with(':');
            let usual = match word.as_str().to_uppercase().trim_end_matches(['1', '2']) {
                "HH" | "H" if format[word.end()..].starts_with(':') => Some((0, "23")),
                "MM" | "M" | "SS" | "S" if is_clock => Some((0, "59")),
                "MM" => Some((1, "12")),
                "YYYY" => Some((1971, "2100")),
                "DD" => Some((1, "")),
                _ => None,
            };
            let stated = self.fields.get(word.as_str()).cloned().flatten();
            let width = word.len();
            let field = match (stated, usual) {
                (Some(stated), Some(_)) => {
                    let (low, high) = stated.split_once("..")?;
                    format!(
                        "{:0width$}..{:0width$}",
                        low.parse::<u32>().ok()?,
                        high.parse::<u32>().ok()?
                    )
                }
                (None, Some((_, ""))) => "day".to_owned(),
                (None, Some((low, high))) => format!("{low:0width$}..{high}"),
                (stated, None) => stated?,
            };
            template +=
                &format!("{}{{{field}}}", format[done..word.start()].replace(['[', ']'], ""));
            done = word.end();
        }
        (done > 0).then(|| quote(&(template + &format[done..].replace(['[', ']'], ""))))
    }
}
