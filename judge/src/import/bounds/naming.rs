//! Learns what the names that a page makes up stand for.

use super::glossary::plain_label;
use super::lines;
use super::reader::{Line, Reader};
use super::shorthand::expanded;
use crate::value::Type;

impl Reader<'_> {
    /// Fills the glossary from `row := label|label` and `field :~ what it holds`.
    pub fn learn_names(&mut self, sentences: &[String]) {
        for (position, sentence) in sentences.iter().enumerate() {
            let (sentence, _) = if sentence.is_ascii() {
                (sentence.clone(), Vec::new())
            } else {
                lines::without_asides(sentence)
            };
            let line =
                Line { legend: lines::legend(&sentences[position + 1..]), ..Line::default() };
            let found = self.translate(&sentence, Some(&line), 0, |it| it.anywhere("definition"));
            for definition in
                found.into_iter().filter_map(|readings| readings.into_iter().next()).flatten()
            {
                if let Some((field, holds)) = definition.split_once(" :~ ") {
                    let holds = Some(holds.replace("\", \"", "|").replace('"', ""));
                    self.glossary
                        .fields
                        .entry(field.to_owned())
                        .and_modify(|own| *own = own.take().or(holds));
                } else if let Some(tuple) =
                    self.tuple(&definition).filter(|it| !self.glossary.tuples.contains(it))
                {
                    self.glossary.tuples.push(tuple);
                }
            }
        }
    }

    /// The row and its labels, if the examples' rows are that long.
    pub fn tuple(&self, definition: &str) -> Option<(String, Vec<String>)> {
        let (row, labels) = definition.split_once(" := ")?;
        let labels: Vec<String> = labels.split('|').map(plain_label).collect();
        // `rows = [3, 8]` is an instance, and defines nothing.
        if labels.iter().all(|label| label.parse::<f64>().is_ok()) {
            return None;
        }
        let rows = [format!("{row}[_]"), row.to_owned()]
            .map(|row| expanded(&row, &self.known, &[], false).concat());
        let fits = |row: &String| {
            let statements = [
                format!("len({row}) == {}", labels.len()),
                format!("{row} is sorted if len({row}) < 0"),
            ];
            self.known.obeyed(&statements, self.examples.0).is_some()
        };
        rows.into_iter().find(fits).zip(Some(labels))
    }

    /// Where `n` and `m` are bounded and never defined, they are the lengths that nothing bounds.
    pub fn unnamed_sizes(&self, lines: &[Line]) -> Vec<Vec<Vec<String>>> {
        let is_used = |name: &str| {
            let word = |line: &Line| {
                line.text.split(|it: char| !it.is_ascii_alphanumeric()).any(|own| own == name)
            };
            lines.iter().any(|line| !line.is_read && line.text.contains(['<', '≤']) && word(line))
                && !self.glossary.fields.contains_key(name)
                && self.known.extended(&[format!("{name} > 0")]).is_err()
        };
        let scope = &self.known.scope;
        let is_open =
            |size: &String| self.known.obeyed(&[format!("{size} >= 10^18")], &[]).is_some();
        let lists = scope.names[scope.data()]
            .iter()
            .filter(|(_, kind)| !matches!(kind, Type::Int | Type::Long));
        let lengths =
            lists.flat_map(|(name, _)| [format!("len({name})"), format!("len({name}[i])")]);
        let is_edges = |size: &String| size.contains("edge") && self.is_two_way;
        let open =
            lengths.filter(is_open).map(|size| if is_edges(&size) { size + " + 1" } else { size });
        let open: Vec<String> = open.collect();
        let mut names: Vec<&str> = ["n", "m"].into_iter().filter(|name| is_used(name)).collect();
        if open.get(1).is_some_and(|second| second.contains("[i]")) {
            names.reverse();
        }
        names.iter().zip(open).map(|(name, size)| vec![vec![format!("{name} == {size}")]]).collect()
    }

    /// Whether it only gives fields the ranges or the words that a template now has.
    pub fn is_about_used_fields(&self, line: &Line) -> bool {
        let is_used = |definition: &String| {
            let field = definition
                .split_once(" :~ ")
                .and_then(|(field, _)| self.glossary.fields.get(field)?.as_ref());
            let last = field.and_then(|holds| holds.rsplit(['.', '|']).next());
            last.is_some_and(|last| {
                self.known.statements.iter().any(|it| it.contains(&format!("{last}}}")))
            })
        };
        lines::sentences(&line.text).iter().all(|sentence| {
            let readings =
                self.translate(&lines::without_asides(sentence).0, Some(line), 0, |it| {
                    it.whole("field-line")
                });
            readings.iter().any(|definitions| definitions.iter().all(is_used))
        })
    }
}
