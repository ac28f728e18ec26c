//! Which parameter a Korean phrase means. Programmers often bounds "the number of runners" and
//! names only once, in the statement, the list that holds them.

use super::grammar::is_hangul;
use std::collections::BTreeSet;

const PARTICLES: [&str; 17] = [
    "들", "에서", "에는", "으로", "의", "이", "가", "은", "는", "을", "를", "에", "와", "과", "로",
    "도", "당",
];
/// They describe any parameter.
const COMMON: &str = "각 모든 수 배열 원소 정수 자연 담긴 담고 담은 들어 있 주어 매개 순서 차례 나타 문자 값 개수 길이 크기 때 차원 적힌 하 이 한 번 의미";

pub struct Nouns(Vec<(String, BTreeSet<String>)>);

/// Two syllables tell most words apart, whatever ending they have.
fn stems(text: &str) -> BTreeSet<String> {
    let stem = |word: &str| {
        let bare =
            PARTICLES.iter().find_map(|it| word.strip_suffix(it).filter(|rest| !rest.is_empty()));
        bare.unwrap_or(word).trim_end_matches('들').chars().take(2).collect::<String>()
    };
    let stems = text.split(|letter| !is_hangul(letter)).map(stem);
    stems
        .filter(|stem| !stem.is_empty() && !COMMON.split(' ').any(|common| common == stem))
        .collect()
}

impl Nouns {
    /// A parameter is described by the words before its name, or after it where it starts a line.
    pub fn of(prose: &[String], names: &[&str]) -> Nouns {
        let mut described: Vec<_> =
            names.iter().map(|name| ((*name).to_owned(), BTreeSet::new())).collect();
        for sentence in prose.iter().flat_map(|line| line.split(". ")) {
            let words = pattern!(r"[A-Za-z_]\w*").find_iter(sentence);
            let mut done = 0;
            for word in words {
                let Some((_, own)) = described.iter_mut().find(|(name, _)| name == word.as_str())
                else {
                    continue;
                };
                let after = sentence[word.end()..].split(['며', ',']).next().unwrap_or_default();
                own.extend(stems(if word.start() == 0 {
                    after
                } else {
                    &sentence[done..word.start()]
                }));
                done = word.end();
            }
        }
        Nouns(described)
    }

    /// The parameters that share most with a phrase, or the only one there is.
    pub fn meant(&self, phrase: &str) -> Vec<String> {
        let said = stems(phrase);
        let shared = |own: &BTreeSet<String>| own.intersection(&said).count();
        let most = self.0.iter().map(|(_, own)| shared(own)).max().unwrap_or(0);
        let is_telling = most > 0 || self.0.len() == 1;
        let mut best: Vec<_> =
            self.0.iter().filter(|(_, own)| is_telling && shared(own) == most).collect();
        best.sort_by_key(|(_, own)| own.len());
        best.into_iter().map(|(name, _)| name.clone()).collect()
    }
}
