//! Recognises the kinds of `kinds.toml` on a page.

use super::calls::Calls;
use crate::import::statement::Statement;
use crate::problem::{Signature, signature_in};
use regex_lite::Regex;
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Deserialize)]
struct Catalogue {
    kind: Vec<Kind>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Kind {
    values: Vec<Pattern>,
    says: Option<Pattern>,
    answer: Option<Pattern>,
    keys: String,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Pattern(Regex);

impl TryFrom<String> for Pattern {
    type Error = regex_lite::Error;

    fn try_from(text: String) -> Result<Pattern, Self::Error> {
        Regex::new(&text).map(Pattern)
    }
}

static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| toml::from_str(include_str!("kinds.toml")).expect("kinds.toml is valid"));

pub fn recognise(statement: &Statement, calls: &Calls) -> Option<Signature> {
    let names: Vec<&str> = (0..calls.arity()).map(|index| calls.name(index)).collect();
    let answer = statement.examples[0].answer.as_ref().map_or("", |answer| &answer.text);
    let is_named = |(Pattern(wanted), name): (&Pattern, &&str)| {
        wanted.find(name).is_some_and(|found| found.len() == name.len())
    };
    let holds = |pattern: &Option<Pattern>, text| pattern.iter().all(|it| it.0.is_match(text));
    let kind = CATALOGUE.kind.iter().find(|kind| {
        kind.values.len() == names.len()
            && kind.values.iter().zip(&names).all(is_named)
            && holds(&kind.answer, answer)
            && holds(&kind.says, statement.prose())
    })?;
    signature_in(&kind.keys_for(&names)).ok()?
}

impl Kind {
    fn keys_for(&self, names: &[&str]) -> String {
        let numbered = names.iter().zip(1..);
        numbered.fold(self.keys.clone(), |keys, (name, at)| keys.replace(&format!("${at}"), name))
    }
}

#[cfg(test)]
#[test]
fn each_kind_is_a_manifest_that_is_written_back_as_it_is_read() {
    for kind in &CATALOGUE.kind {
        let keys = kind.keys_for(&["one", "two", "three", "four", "five"]);
        let signature = signature_in(&keys).unwrap().unwrap();
        let written = super::manifest::call_keys(&signature) + &super::manifest::api(&signature);
        assert_eq!(signature_in(&written).unwrap(), Some(signature), "{written}");
    }
}
