//! A stdin/stdout page's format. Its samples show the lines, and its prose names their values in
//! the order in which they come.

use super::glossary::Glossary;
use super::grammar::is_hangul;
use super::lines;
use super::page::{Bound, Bounds, read_lines};
use crate::constraints::{Constraints, Fields, Hints};
use crate::problem::InputFormat;
use crate::value::Value;
use regex_lite::Captures;

/// There are none unless a constraint could be read with the format.
pub fn read_stdin(prose: &str, samples: &[&str]) -> Option<Bounds> {
    let (_, guessed) = InputFormat::guess(samples)?;
    let described = description(prose);
    let mut bounding = lines::section(prose);
    for sentence in described.iter().flat_map(|line| lines::sentences(line)) {
        let (bare, asides) = lines::without_asides(sentence);
        let restricts = pattern!(
            r"[<≤≦]|이상|이하|보다|넘지|않|없|at most|at least|distinct|guaranteed|exceed"
        );
        let parts =
            [bare.as_str()].into_iter().chain(asides).filter(|part| restricts.is_match(part));
        bounding.extend(
            parts.map(str::to_owned).filter(|part| !bounding.contains(part)).collect::<Vec<_>>(),
        );
    }
    let (entries, rows) = renamed(&guessed, &names(&described, &bounding))?;
    let mut format = InputFormat::default();
    entries.iter().try_for_each(|entry| format.add_line(entry)).ok()?;
    let inputs =
        samples.iter().map(|sample| format.read(sample).ok()).collect::<Option<Vec<_>>>()?;
    let story = format!("{rows}{}", Hints::before_examples(prose));
    let fields = Fields { parameters: format.fields.clone(), ..Fields::default() };
    let known = Constraints::parse(&format.implied(), &fields).ok()?;
    let bounds = read_lines(known, &story, bounding, (&inputs, &vec![Value::Null; inputs.len()]));
    let is_useful = bounds
        .lines
        .iter()
        .any(|bound| matches!(bound, Bound::Read { rule, .. } if rule.contains(['<', '≤'])));
    is_useful.then_some(Bounds { input_format: entries, ..bounds })
}

/// The lines under the heading `Input`, or without one the whole story.
fn description(prose: &str) -> Vec<String> {
    let all: Vec<String> = Hints::before_examples(prose).lines().map(lines::plain).collect();
    let [start, end] = [
        pattern!(r"(?i)^(입력|input)( ?형식| format)?:?$"),
        pattern!(r"(?i)^\[?(출력|output|제한|constraints)"),
    ];
    let start = all.iter().position(|line| start.is_match(line)).map_or(0, |heading| heading + 1);
    all.into_iter().skip(start).take_while(|line| !end.is_match(line)).collect()
}

/// `A_1`, `Ai` and `AN` all name the list `A`.
fn names(described: &[String], bounding: &[String]) -> Vec<String> {
    let (glossary, mut names) = (Glossary::of(&[], bounding), Vec::new());
    let is_known = |name: &str| {
        glossary.bounded.contains(name) && (name.len() <= 2 || glossary.symbols.contains(name))
    };
    for sentence in described.iter().flat_map(|line| lines::sentences(line)) {
        let (bare, _) = lines::without_asides(sentence);
        let articles = pattern!(
            r"\b[Aa]n? (single|positive|non|integer|number|line|string|array|list|sequence|pair)"
        );
        let bare = articles.replace_all(&bare, "$1");
        for word in pattern!(r"[A-Za-z]\w*").find_iter(&bare).map(|word| word.as_str()) {
            let is_plain_word = pattern!(r"^[A-Za-z][a-hk-z]$").is_match(word);
            let stem = word.get(..word.len() - 1).filter(|_| !is_plain_word);
            let stem = stem.map(|stem| stem.trim_end_matches('_'));
            let stem = stem
                .filter(|stem| ["i", "_i"].iter().any(|index| is_known(&format!("{stem}{index}"))));
            let name = stem.filter(|stem| !stem.is_empty()).unwrap_or(word);
            let is_name = name != "i"
                && (name != word || is_known(word) || !is_plain_word && bare.contains(is_hangul));
            names
                .extend((is_name && !names.iter().any(|own| own == name)).then(|| name.to_owned()));
        }
    }
    names
}

/// The entries with the page's names, and a line for each table that labels its columns.
fn renamed(entries: &[String], names: &[String]) -> Option<(Vec<String>, String)> {
    let (mut unused, mut given, mut rows) =
        (names.iter(), Vec::<(String, String)>::new(), String::new());
    let fields = entries.iter().flat_map(|entry| {
        let (heading, fields) = entry.split_once(" lines: ").unwrap_or(("", entry));
        let field = pattern!(r"\b([a-z])\b(\[[^\]]*\])?(?:\[(\d+)\]|\[[^\]]*\])?");
        field.captures_iter(fields).map(move |found| (found, !heading.is_empty()))
    });
    for (found, is_column) in fields {
        let spare = format!("values{}", given.len());
        let name = match found.get(3).and_then(|width| width.as_str().parse().ok()) {
            Some(width) => {
                let labels = Vec::from_iter(unused.by_ref().take(width).cloned());
                rows += &format!("{spare}[i] = [{}]\n", labels.join(", "));
                spare
            }
            None if found.get(2).is_some() || is_column => unused.next().cloned().unwrap_or(spare),
            None => unused.next()?.clone(),
        };
        given.push((found[1].to_owned(), name));
    }
    let rename = |found: &Captures| {
        given
            .iter()
            .find(|(old, _)| *old == found[0])
            .map_or(found[0].to_owned(), |(_, new)| new.clone())
    };
    Some((
        entries
            .iter()
            .map(|entry| pattern!(r"\b[a-z]\b").replace_all(entry, &rename).into_owned())
            .collect(),
        rows,
    ))
}
