//! The symbols of the grammars that depend on the page, or that are letters and not words.

use super::glossary::Glossary;
use super::grammar::is_hangul;
use super::nouns::Nouns;
use super::translation::Reading;
use crate::constraints::{Named, Scope, quote};
use crate::text::fold_name;
use crate::value::Type;

/// In bytes. A longer phrase is a clause, and no name for a parameter.
const LONGEST_PHRASE: usize = 110;

pub struct Lexicon<'a> {
    pub scope: &'a Scope,
    pub glossary: &'a Glossary,
    /// Which of the rows that share a label it stands for.
    pub view: usize,
    /// None until the lines that name their parameters have been read.
    pub nouns: Option<&'a Nouns>,
    /// The parameter that the lines above spoke of last.
    pub topic: Option<&'a str>,
    /// The values that the lines below explain.
    pub legend: &'a [String],
    /// Whether the page says that its edges go both ways.
    pub is_two_way: bool,
}

fn one(length: usize, text: impl Into<String>) -> Reading {
    (length, vec![text.into()])
}

fn is_grid(kind: &Type) -> bool {
    kind.item().is_some_and(|row| row.item().is_some() || *row == Type::String)
}

impl Lexicon<'_> {
    /// None if there is no such symbol.
    pub fn read(&self, symbol: &str, [before, text]: [&str; 2]) -> Option<Vec<Reading>> {
        let start = |pattern: &regex_lite::Regex| pattern.find(text).map(|found| found.as_str());
        let word = start(pattern!(r"^[A-Za-z_]\w*"));
        let as_is =
            |found: Option<&str>| Vec::from_iter(found.map(|found| one(found.len(), found)));
        let quoted =
            |found: Option<&str>| Vec::from_iter(found.map(|found| one(found.len(), quote(found))));
        Some(match symbol {
            "numeral" => {
                let found = start(pattern!(r"^(\d{1,3}([,']\d{3})+\b|\d+)(\.\d+)?(e-?\d+)?"));
                Vec::from_iter(found.map(|found| one(found.len(), found.replace([',', '\''], ""))))
            }
            "quoted" => {
                let found = start(pattern!(r#"^('.'|"[^"]*"|'[^']*')"#));
                let inside = |found: &str| {
                    found[1..found.len() - 1].replace("\\n", "\n").replace("\\t", "\t")
                };
                Vec::from_iter(found.map(|found| one(found.len(), quote(&inside(found)))))
            }
            "token" => quoted(start(pattern!(r"^([A-Za-z0-9]+|[-+*#._?@%/])"))),
            "character" => quoted(start(pattern!(r"^([A-Za-z0-9]\b|[-+*#_?@%/!])"))),
            "signs" => quoted(start(pattern!(r"^[!-/:-@\[-`{-~]{3,}"))),
            "label" => as_is(start(pattern!(r#"^[^\[\](),=]{1,40}"#)).map(str::trim_end)),
            "letter" => as_is(
                word.filter(|word| ["i", "j", "k"].contains(word) && self.slot(word).is_none()),
            ),
            "parameter" => word.map(|word| self.parameters(word, text)).unwrap_or_default(),
            "one-string" => as_is(word.filter(|word| self.is_of(word, &[Type::String]))),
            "one-integer" => as_is(word.filter(|word| self.is_of(word, &[Type::Int, Type::Long]))),
            "item" => self.items(text, word),
            "symbol" => as_is(word.filter(|word| self.is_symbol(word))),
            "method" => {
                as_is(word.filter(|word| self.scope.methods.iter().any(|(own, _)| own == word)))
            }
            "field" => self
                .glossary
                .fields
                .keys()
                .filter(|it| text.starts_with(*it))
                .map(|it| one(it.len(), it))
                .collect(),
            "format" => {
                let found = start(pattern!(r#"^("[^"]+"|(?i:hh|h1|yyyy)[:.\-/][\w:.\-/]+\w)"#));
                let template =
                    found.and_then(|found| self.glossary.template(found.trim_matches('"')));
                Vec::from_iter(
                    found.zip(template).map(|(found, template)| one(found.len(), template)),
                )
            }
            "hangul" => as_is(start(pattern!(r"^[가-힣][가-힣 ]*"))),
            "thing" => self.things(text),
            "topic" => {
                let named = pattern!(r"[A-Za-z_]\w*").find_iter(before).map(|word| word.as_str());
                let only = self
                    .data()
                    .next()
                    .filter(|_| self.data().count() == 1)
                    .map(|(name, _)| name.as_str());
                let topic =
                    named.filter(|name| self.slot(name).is_some()).last().or(self.topic).or(only);
                Vec::from_iter(topic.map(|name| one(0, name)))
            }
            "legend" => {
                let keys = self
                    .legend
                    .iter()
                    .map(|key| quote(key))
                    .reduce(|all, key| format!("{all}, {key}"));
                Vec::from_iter(keys.map(|keys| one(0, keys)))
            }
            "two-lists" => {
                let (_, lists) = self.by_type("all-list")?.pop().unwrap_or_default();
                let [first, second] = &lists[..] else { return Some(Vec::new()) };
                vec![one(0, format!("len({first}) == len({second})"))]
            }
            "a-method" => self.scope.methods.iter().skip(1).map(|(name, _)| one(0, name)).collect(),
            "gap" => Vec::from_iter(
                (before.ends_with(' ') || !text.starts_with(is_hangul)).then(Default::default),
            ),
            // A grammar's own `|` divides choices.
            "bar" => Vec::from_iter(text.starts_with('|').then(|| (1, Vec::new()))),
            "two-way" => Vec::from_iter(self.is_two_way.then(Default::default)),
            "rest" => vec![(text.len(), Vec::new())],
            "end" => Vec::from_iter(text.is_empty().then(Default::default)),
            _ => return self.by_type(symbol),
        })
    }

    fn data(&self) -> impl Iterator<Item = &Named> {
        self.scope.names[self.scope.data()].iter()
    }

    fn slot(&self, name: &str) -> Option<usize> {
        self.data().position(|(own, _)| own == name)
    }

    fn is_of(&self, word: &str, kinds: &[Type]) -> bool {
        self.data().any(|(name, kind)| name == word && kinds.contains(kind))
    }

    fn is_symbol(&self, word: &str) -> bool {
        let is_taken = self.slot(word).is_some() || !self.glossary.items(word).is_empty();
        self.glossary.symbols.contains(word) && !is_taken
    }

    /// `<a-grid>` is one of the grids, and `<all-grid>` all of them. They take no text.
    fn by_type(&self, symbol: &str) -> Option<Vec<Reading>> {
        let (amount, noun) =
            symbol.split_once('-').filter(|(amount, _)| ["a", "all"].contains(amount))?;
        let fits: fn(&Type) -> bool = match noun {
            "any" => |_| true,
            "integer" => |kind| matches!(kind, Type::Int | Type::Long),
            "string" => |kind| *kind == Type::String,
            "text" => |kind| matches!(kind.leaf(), Type::String | Type::Char),
            "list" => |kind| kind.item().is_some(),
            "grid" => is_grid,
            "rows" => |kind| kind.item().and_then(Type::item).is_some(),
            "linked" => |kind| matches!(kind, Type::Node(_)),
            _ => return None,
        };
        let mut names: Vec<String> =
            self.data().filter(|(_, kind)| fits(kind)).map(|(name, _)| name.clone()).collect();
        if amount == "all" {
            return Some(Vec::from_iter((!names.is_empty()).then_some((0, names))));
        }
        names.sort_by_key(|name| {
            (name.contains("quer"), !name.contains("edge"), Some(name.as_str()) != self.topic)
        });
        Some(names.into_iter().map(|name| one(0, name)).collect())
    }

    /// Pages misspell their own parameters, and flatten `nums_i`.
    fn parameters(&self, word: &str, text: &str) -> Vec<Reading> {
        if self.slot(word).is_some() {
            return vec![one(word.len(), word)];
        }
        let after = &text[word.len()..];
        let is_code = after.starts_with('[')
            || after.starts_with(".l")
            || after.trim_start().starts_with(is_hangul);
        let (folded, is_label) = (fold_name(word), !self.glossary.items(word).is_empty());
        let is_usable = (is_code || self.glossary.symbols.contains(word)) && !is_label;
        let near = self.data().filter(|_| is_usable).filter_map(|(name, kind)| {
            let own = fold_name(name);
            let singular = |name: &str| name.replace("ies", "y").trim_end_matches('s').to_owned();
            let is_unnamed = !self.glossary.bounded.contains(name);
            let shorter = own.len().min(folded.len());
            let is_only_list = kind.item().is_some()
                && self.data().filter(|it| it.1.item().is_some()).count() == 1;
            let is_near = singular(&own) == singular(&folded)
                || is_unnamed
                    && shorter >= 2
                    && (own.starts_with(&folded) || folded.starts_with(&own))
                || (is_unnamed && is_only_list || shorter >= 3 && own.starts_with(&folded))
                    && after.starts_with(['[', '.'])
                || shorter >= 5 && strsim::damerau_levenshtein(&own, &folded) == 1;
            match folded.strip_prefix(&own) {
                Some("i") if kind.item().is_some() => Some(format!("{name}[i]")),
                _ => is_near.then(|| name.clone()),
            }
        });
        near.map(|name| one(word.len(), name)).collect()
    }

    fn items(&self, text: &str, word: Option<&str>) -> Vec<Reading> {
        let labels = self.glossary.tuples.iter().flat_map(|(_, labels)| labels);
        let phrases = labels
            .filter(|label| !label.is_ascii())
            .flat_map(|label| [label.clone(), format!("\"{label}\"")]);
        let written = phrases
            .filter(|phrase| text.starts_with(phrase))
            .chain(word.filter(|it| self.slot(it).is_none()).map(str::to_owned));
        let mut readings = self.by_last_words(text);
        for label in written {
            let items = self.glossary.items(&label);
            let Some(item) = items.get(self.view).or(items.first()) else { continue };
            // `end_i < start_{i+1}` is copied as `endi < starti+1`.
            if let Some(shift) = pattern!(r"^[+-]1\b").find(&text[label.len()..]) {
                let shifted = pattern!(r"\[([ij])\]")
                    .replace(item, format!("[${{1}} {} 1]", &shift.as_str()[..1]));
                readings.push(one(label.len() + 2, shifted));
                if label.ends_with(['i', 'j']) {
                    continue;
                }
            }
            readings.push(one(label.len(), item));
        }
        readings
    }

    /// `노드 번호` is both items of `[부모 노드 번호, 자식 노드 번호]`.
    fn by_last_words(&self, text: &str) -> Vec<Reading> {
        let Some(phrase) = pattern!(r"^[가-힣]+( [가-힣]+)*").find(text) else {
            return Vec::new();
        };
        let ending = format!(" {}", phrase.as_str());
        let meant = |(row, labels): &(String, Vec<String>)| {
            let is_shared = labels.iter().all(|label| label.ends_with(&ending));
            is_shared.then(|| one(phrase.len(), format!("{row}[_]")))
        };
        self.glossary.tuples.iter().filter_map(meant).collect()
    }

    fn things(&self, text: &str) -> Vec<Reading> {
        let Some(nouns) = self.nouns else { return Vec::new() };
        let phrase = text.char_indices().take_while(|(at, letter)| {
            (is_hangul(*letter) || *letter == ' ') && *at < LONGEST_PHRASE
        });
        let ends =
            phrase.filter(|(_, letter)| *letter != ' ').map(|(at, letter)| at + letter.len_utf8());
        let is_noun_end = |end: &usize| {
            pattern!(r"^($|[^가-힣]|[은는의이가와과에도]([^가-힣]|$))").is_match(&text[*end..])
        };
        // A condition or a whole clause is no noun.
        let is_clause = pattern!("경우|[없않]|(며|[하되있이]고|으나)( |$)");
        ends.filter(|end| is_noun_end(end) && !is_clause.is_match(&text[..*end]))
            .flat_map(|end| nouns.meant(&text[..end]).into_iter().map(move |name| one(end, name)))
            .collect()
    }
}
