//! Lengths and numbers on which the page is silent: their ranges, and how they relate.

use super::assumer::{Assumer, Subject};
use crate::constraints::expr::{Expr, Term};
use crate::constraints::measure::Measure;
use crate::constraints::path::{Index, Path};
use crate::constraints::rule::{Relation, Test};
use crate::value::{Type, Value};

/// Longer rows are a grid's, whose columns have no meanings of their own.
const WIDEST_TUPLE: usize = 6;
/// An open end is put this many times beyond what the examples show, and at least at the second.
const REACH: (i128, i128) = (2, 10);

fn is_integer(kind: &Type) -> bool {
    matches!(kind, Type::Int | Type::Long)
}

impl Assumer<'_> {
    fn is_open(&self, term: &Term) -> bool {
        let has_choices = |test: &Test| match test {
            Test::OneOf { path, wanted: true, .. }
            | Test::Member { item: path, wanted: true, .. } => path.covers(&term.path),
            Test::Matches(path, _) | Test::Drawn { part: path, .. } => path.leads_to(&term.path),
            Test::Graph(graph) => term.measure == Measure::Value && graph.path.leads_to(&term.path),
            _ => false,
        };
        self.stated.term(term).high.as_f64().is_infinite() && !self.declares(has_choices)
    }

    fn readings(&self, term: &Term) -> Vec<i128> {
        let seen = self.seen(&term.path);
        seen.iter()
            .filter_map(|value| term.measure.of(value))
            .map(|it| it.as_f64() as i128)
            .collect()
    }

    fn written(&self, term: &Term) -> String {
        term.show(None, &self.declared.scope.names)
    }

    /// The lengths, and the numbers that might be one.
    fn size_terms(&self, subjects: &[Subject]) -> Vec<Term> {
        let mut sizes = Vec::new();
        for Subject { kind, path, .. } in subjects {
            let is_grid =
                kind.item().is_some_and(|row| row.item().is_some() || *row == Type::String);
            match kind {
                _ if is_integer(kind) => sizes.push(Term::value(path.clone())),
                Type::Array(_) | Type::Node(_) | Type::String => {
                    sizes.push(Term::length(path.clone()))
                }
                _ => {}
            }
            let is_rectangular = || self.tuple_width(path).is_none() && self.is_rectangular(path);
            sizes.extend(
                (is_grid && is_rectangular()).then(|| Term::length(path.then(Index::Fixed(0)))),
            );
        }
        sizes
    }

    fn is_rectangular(&self, list: &Path) -> bool {
        self.all.obeyed(&[format!("{} is rectangular", self.shown(list))], self.inputs).is_some()
    }

    /// The width of all rows of all examples, unless the page lets it vary.
    fn tuple_width(&self, list: &Path) -> Option<usize> {
        self.kind(list).item()?.item()?;
        let term = Term::length(list.each());
        let (widths, stated) = (self.readings(&term), self.stated.term(&term));
        let width = *widths.first()?;
        let is_square =
            self.readings(&Term::length(list.clone())).iter().all(|rows| *rows == width);
        let is_fixed = stated.low == stated.high || self.is_open(&term) && !is_square;
        let is_tuple = is_fixed && widths.iter().all(|own| *own == width);
        Some(width as usize).filter(|width| is_tuple && (1..=WIDEST_TUPLE).contains(width))
    }

    pub fn sizes(&mut self, subjects: &[Subject]) {
        for Subject { name, kind, path, said } in subjects {
            let rows = Term::length(path.each());
            let is_tied = |test: &Test| {
                matches!(test, Test::Compare(_, Relation::Equal, _))
                    && test.terms().iter().any(|it| it.covers(&rows))
            };
            let is_grid =
                match kind.item() {
                    Some(Type::String) => said.has(
                        "grid|board|matrix|map|격자|지도|직사각형|보드|same length|equal length",
                    ) || said.is_doubted,
                    row => row.is_some_and(|row| row.item().is_some()),
                };
            match self.tuple_width(path) {
                _ if self.declares(is_tied) || self.readings(&rows).len() < 2 => {}
                Some(width) => drop(self.assume(&format!("len({name}[i]) == {width}"))),
                None if is_grid => drop(self.assume(&format!("{name} is rectangular"))),
                None => {}
            }
        }
        let sizes = self.size_terms(subjects);
        let said =
            |term: &Term| subjects.iter().find(|it| it.path.parameter == term.path.parameter);
        for (position, size) in sizes.iter().enumerate() {
            for other in &sizes[..position] {
                let is_cued = [size, other].into_iter().filter_map(said).any(|it| {
                    it.said.is_doubted
                        || it.said.has("same length|equal length|same size|square|정사각")
                });
                let has_length = [size, other].iter().any(|it| it.measure == Measure::Length);
                let [own, others] = [size, other].map(|term| self.written(term));
                if has_length && (self.is_open(size) || self.is_open(other)) {
                    let shifts = ["", " - 1", " + 1"];
                    let shifts = if self.inputs.len() > 1 { &shifts[..] } else { &shifts[..1] };
                    if self
                        .assume_one(shifts.iter().map(|shift| format!("{own} == {others}{shift}")))
                    {
                        break;
                    }
                } else if has_length && is_cued && self.assume(&format!("{own} == {others}")) {
                    break;
                }
            }
        }
    }

    pub fn numbers(&mut self, subject: &Subject, subjects: &[Subject]) {
        let mut leaf = subject.path.clone();
        while matches!(self.kind(&leaf), Type::Array(_) | Type::Node(_) | Type::String) {
            self.range(&Term::length(leaf.clone()));
            if *self.kind(&leaf) == Type::String {
                return;
            }
            leaf = leaf.each();
        }
        if !is_integer(self.kind(&leaf)) {
            return;
        }
        let width = self.tuple_width(&subject.path).filter(|_| leaf.indices.len() == 2);
        let column = |at| subject.path.each().then(Index::Fixed(at));
        let places: Vec<Path> = width.map_or(vec![leaf], |width| (0..width).map(column).collect());
        let sizes = self.size_terms(subjects);
        for (position, place) in places.iter().enumerate() {
            let (term, own) = (Term::value(place.clone()), self.shown(place));
            let is_open = self.is_open(&term);
            let is_unrelated = !self.declares(|test| {
                test.terms().len() > 1 && test.terms().iter().any(|it| it.covers(&term))
            });
            let is_index = subject.said.has("index|indices|번호|번째|위치|좌표");
            if is_open
                || subject.said.is_doubted && is_unrelated && (is_index || place.indices.is_empty())
            {
                for size in sizes.iter().filter(|size| **size != term) {
                    let is_length = size.measure == Measure::Length;
                    if is_open || is_length == is_index || place.indices.is_empty() {
                        let size = self.written(size);
                        self.assume_one([format!("{own} < {size}"), format!("{own} <= {size}")]);
                    }
                }
            }
            // Rows are often intervals, or two corners.
            for earlier in places[position.saturating_sub(2)..position].iter().rev() {
                if is_open
                    || is_unrelated
                        && (subject.said.is_doubted || subject.said.has("진입|시작|start"))
                {
                    let earlier = self.shown(earlier);
                    self.assume_one(
                        ["<", "<=", ">=", "!="].map(|it| format!("{earlier} {it} {own}")),
                    );
                }
            }
            self.range(&term);
        }
        self.cells(subject);
    }

    /// Bounds the ends that the page leaves open.
    fn range(&mut self, term: &Term) {
        let seen = self.readings(term);
        let (Some(&least), Some(&most)) = (seen.iter().min(), seen.iter().max()) else { return };
        let is_counted = term.measure == Measure::Length;
        let has_floor = match is_counted {
            true => self.stated.term(term).low.as_f64() > 0.0
                || self.declares(
                    |test| matches!(test, Test::Compare(_, _, Expr::Term(own)) if own.covers(term)),
                ),
            false => self.stated.term(term).low.as_f64().is_finite(),
        };
        let is_settled = |test: &Test| match test {
            Test::Compare(_, Relation::Equal, _) => test.terms().iter().any(|own| own.covers(term)),
            Test::OneOf { path, .. } | Test::Matches(path, _) => path.covers(&term.path),
            Test::Member { item, .. } => item.covers(&term.path),
            _ => false,
        };
        let reach = (REACH.0 * most.abs().max(least.abs())).max(REACH.1);
        let reach = if most <= i32::MAX.into() { reach.min(i32::MAX.into()) } else { reach };
        let assumed = &self.all.input_rules()[..];
        let is_assumed_fixed = assumed.iter().any(|rule| match &rule.test {
            Test::Compare(Expr::Term(own), Relation::Equal, Expr::Number(_)) => own.covers(term),
            Test::Compare(..) => false,
            test => is_settled(test),
        });
        let low = if least < 0 && least != -1 { -reach } else { least.min(1) };
        // A few small values that recur are codes.
        let is_code = !is_counted && most <= 3 && seen.len() >= 8;
        let (own, high) = (self.written(term), if is_code { most } else { reach });
        match (has_floor, self.is_open(term)) {
            _ if is_assumed_fixed => false,
            (false, true) => self.assume(&format!("{low} <= {own} <= {high}")),
            (true, true) => self.assume(&format!("{own} <= {high}")),
            (false, false) if !self.declares(is_settled) => self.assume(&format!("{low} <= {own}")),
            _ => false,
        };
    }

    /// A grid's marks that occur once, and its corners, where the page may be speaking of them.
    pub fn cells(&mut self, Subject { name, path, said, .. }: &Subject) {
        const MOST_MARKS: usize = 8;
        let rows = self.seen(&path.each());
        let mut marks: Vec<Value> = Vec::new();
        for cell in rows.iter().flat_map(|row| crate::constraints::items::items(row).into_owned()) {
            marks.extend((!marks.contains(&cell) && marks.len() <= MOST_MARKS).then_some(cell));
        }
        let is_grid = self.tuple_width(path).is_none() && self.is_rectangular(path);
        if !is_grid || marks.len() > MOST_MARKS || rows.len() < 3 {
            return;
        }
        let is_symbolic = self.kind(path).leaf() != &Type::Int;
        for mark in &marks {
            let mark = match mark {
                Value::Str(letter) => super::patterns::quote(letter),
                other => other.to_string(),
            };
            let count = format!("count({name}, {mark})");
            let is_once = (said.is_doubted || is_symbolic) && self.assume(&format!("{count} == 1"));
            if !is_once && said.leaves_unread("at least|적어도|최소|이상|하나") {
                self.assume_one([format!("{count} >= 2"), format!("{count} >= 1")]);
            }
            if said.leaves_unread("top-left|top left|start|empty cell|좌측 상단|왼쪽 위|출발|시작")
            {
                self.assume(&format!("{name}[0][0] == {mark}"));
                self.assume(&format!("{name}[-1][-1] == {mark}"));
            }
        }
    }
}
