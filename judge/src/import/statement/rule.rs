//! A named test of one sentence of a statement.

use regex_lite::Regex;
use std::sync::OnceLock;

/// In bytes. Anything longer is data.
const LONGEST_SENTENCE: usize = 2000;

/// A sentence fits if it has one of the words, one of the patterns if any, and none of `unless`.
pub struct Rule {
    pub name: &'static str,
    /// They spare most sentences the patterns, and most runs their compilation.
    pub words: &'static [&'static str],
    pub patterns: &'static [&'static str],
    pub unless: &'static [&'static str],
    pub compiled: OnceLock<[Regex; 2]>,
}

/// Declares a table of rules, and `ALL` for its test.
macro_rules! rules {
    ($($(#[$doc:meta])* $name:ident: $words:tt $(patterns [$($pattern:literal),+ $(,)?])?
        $(unless [$($veto:literal),+ $(,)?])?;)+) => {
        $($(#[$doc])* pub static $name: Rule = Rule {
            name: stringify!($name),
            words: &$words,
            patterns: &[$($($pattern),+)?],
            unless: &[$($($veto),+)?],
            compiled: std::sync::OnceLock::new(),
        };)+
        #[cfg(test)]
        static ALL: &[&Rule] = &[$(&$name),+];
    };
}
pub(crate) use rules;

impl Rule {
    pub fn fits(&self, sentence: &str) -> bool {
        let compile = |any: &[&str]| Regex::new(&any.join("|")).expect(self.name);
        self.words.iter().any(|word| sentence.contains(word)) && {
            let [pattern, veto] =
                self.compiled.get_or_init(|| [self.patterns, self.unless].map(compile));
            pattern.is_match(sentence) && (self.unless.is_empty() || !veto.is_match(sentence))
        }
    }
}

/// As rules read them: in lower case, with single spaces.
pub fn sentences(prose: &str) -> Vec<String> {
    let prose = prose.to_lowercase().replace('\u{a0}', " ").replace("etc. ", "etc ");
    let sentences = prose.split(['\n', '。']).flat_map(|line| line.split(". "));
    let sentences = sentences.filter(|sentence| (1..=LONGEST_SENTENCE).contains(&sentence.len()));
    sentences.map(|sentence| sentence.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

/// Runs a file in which `[NAME]` heads a rule's sentences: `+` before each that fits, else `-`.
#[cfg(test)]
pub fn assert_sentences(rules: &[&Rule], file: &str) {
    let sections: Vec<_> =
        file.split("\n[").skip(1).filter_map(|it| it.split_once("]\n")).collect();
    assert_eq!(sections.len(), rules.len(), "each rule has one section");
    let mut misread = Vec::new();
    for rule in rules {
        let (name, lines) = sections.iter().find(|(name, _)| *name == rule.name).expect(rule.name);
        let lines: Vec<&str> = lines.lines().filter(|line| !line.is_empty()).collect();
        for sign in ["+ ", "- "] {
            assert!(lines.iter().any(|line| line.starts_with(sign)), "[{name}] has no `{sign}`");
        }
        for line in lines {
            let fits = sentences(&line[2..]).iter().any(|sentence| rule.fits(sentence));
            if fits != line.starts_with('+') {
                misread.push(format!("[{name}] {line}"));
            }
        }
    }
    assert!(misread.is_empty(), "misread:\n{}", misread.join("\n"));
}
