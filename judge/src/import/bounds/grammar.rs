//! The format of the `.grammar` files.
//!
//! `[name]` heads the rules of a symbol, each `pattern => output`. A pattern is words and
//! `<symbols>`. `a|b` is either, `a?` may be absent, and `_` is a space within one choice. Letter
//! case, and spaces between the elements, do not matter.
//!
//! A symbol gives a list of texts. In an output, `$1` is each text of the pattern's first symbol,
//! `$2{text}` is each of the second's with `text` for its `@`, and ` ;; ` divides the list. A rule
//! with no arrow gives all that its symbols give.

use std::collections::HashMap;
use std::sync::LazyLock;

/// Stands for an output's `@`, which a page's own text may hold too.
pub const SUBJECT: &str = "\u{1}";

#[derive(Default)]
pub struct Grammar(HashMap<&'static str, Vec<Production>>);

pub struct Production {
    pub pattern: Vec<Element>,
    outputs: Option<Vec<String>>,
}

pub struct Element {
    pub choices: Vec<Choice>,
    pub is_optional: bool,
}

pub enum Choice {
    Words(String),
    Symbol(&'static str),
}

const COMMON: &str = include_str!("common.grammar");
pub static ENGLISH: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::of([include_str!("english.grammar"), COMMON]));
pub static KOREAN: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::of([include_str!("korean.grammar"), COMMON]));

impl Grammar {
    fn of(files: [&'static str; 2]) -> Grammar {
        let (mut grammar, mut symbol) = (Grammar::default(), "");
        let lines = files.into_iter().flat_map(str::lines);
        for line in lines.filter(|line| !line.is_empty() && !line.starts_with("# ")) {
            match line
                .strip_prefix('[')
                .and_then(|rest| rest.strip_suffix(']'))
                .filter(|it| is_name(it))
            {
                Some(name) => symbol = name,
                None => grammar.0.entry(symbol).or_default().push(Production::of(line)),
            }
        }
        grammar
    }

    /// The grammar of the language that a text is in.
    pub fn for_text(text: &str) -> &'static Grammar {
        if text.contains(is_hangul) { &KOREAN } else { &ENGLISH }
    }

    pub fn productions(&self, symbol: &str) -> Option<&[Production]> {
        self.0.get(symbol).map(Vec::as_slice)
    }

    #[cfg(test)]
    pub fn symbols_used(&self) -> impl Iterator<Item = &'static str> {
        let elements = self.0.values().flatten().flat_map(|production| &production.pattern);
        elements.flat_map(|element| &element.choices).filter_map(|choice| match choice {
            Choice::Symbol(name) => Some(*name),
            Choice::Words(_) => None,
        })
    }
}

pub fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-')
}

impl Element {
    fn of(written: &'static str) -> Element {
        let bare = written.strip_suffix('?').filter(|bare| !bare.is_empty());
        let choice = |text: &'static str| match text
            .strip_prefix('<')
            .and_then(|rest| rest.strip_suffix('>'))
            .filter(|it| is_name(it))
        {
            Some(name) => Choice::Symbol(name),
            None => Choice::Words(text.replace('_', " ")),
        };
        Element {
            choices: bare.unwrap_or(written).split('|').map(choice).collect(),
            is_optional: bare.is_some(),
        }
    }

    /// Whether outputs can refer to it.
    pub fn is_slot(&self) -> bool {
        self.choices.iter().any(|choice| matches!(choice, Choice::Symbol(_)))
    }
}

impl Production {
    fn of(line: &'static str) -> Production {
        let (pattern, output) =
            line.split_once(" =>").map_or((line, None), |(own, rest)| (own, Some(rest)));
        let outputs = output.map(|output| {
            let texts = output.trim().split(" ;; ").filter(|text| !text.is_empty());
            texts.map(|text| text.replace('@', SUBJECT)).collect()
        });
        Production { pattern: pattern.split(' ').map(Element::of).collect(), outputs }
    }

    /// An absent symbol has one text, the empty one.
    pub fn output(&self, slots: &[&[String]]) -> Vec<String> {
        let Some(outputs) = &self.outputs else {
            return slots.concat().into_iter().filter(|text| !text.is_empty()).collect();
        };
        let each = |output: &String| {
            let mut picks = vec![Vec::new()];
            for (number, texts) in (1..).zip(slots) {
                let is_used = output.contains(&format!("${number}"));
                let texts: Vec<&str> =
                    if is_used { texts.iter().map(String::as_str).collect() } else { vec![""] };
                picks = picks
                    .iter()
                    .flat_map(|pick| texts.iter().map(move |text| [&pick[..], &[*text]].concat()))
                    .collect();
            }
            picks.iter().map(|pick| filled(output, pick)).collect::<Vec<_>>()
        };
        outputs.iter().flat_map(each).collect()
    }
}

fn filled(output: &str, texts: &[&str]) -> String {
    let Some((before, after)) = output.split_once('$') else { return output.to_owned() };
    let (text, after) = (texts[usize::from(after.as_bytes()[0] - b'1')], &after[1..]);
    match after.strip_prefix('{').and_then(|inside| inside.split_once('}')) {
        Some((subject, after)) => {
            format!(
                "{before}{}{}",
                text.replace(SUBJECT, &filled(subject, texts)),
                filled(after, texts)
            )
        }
        None => format!("{before}{text}{}", filled(after, texts)),
    }
}
