//! Lengths and numbers on which the page is silent: their ranges, and how they relate.

use super::assumer::{Assumer, Subject};
use super::hints::Said;
use crate::constraints::bounds::Bounds;
use crate::constraints::expr::{Expr, Term};
use crate::constraints::items::items;
use crate::constraints::measure::Measure;
use crate::constraints::path::{Index, Path};
use crate::constraints::rule::{Relation, Test};
use crate::value::{Type, Value};

/// Longer rows are a grid's, whose columns have no meanings of their own.
const WIDEST_TUPLE: usize = 6;
/// An open end is put this many times beyond what the examples show, and at least at the second.
const REACH: (i128, i128) = (2, 10);

const GRID: &str = "grid|board|matrix|maze|격자|지도|직사각형|보드|미로|맵|게임판";

const MOST_MARKS: usize = 8;

fn is_integer(kind: &Type) -> bool {
    matches!(kind, Type::Int | Type::Long)
}

impl Assumer<'_> {
    fn is_open(&self, term: &Term) -> bool {
        let is_bounded = |test: &Test| match test {
            Test::OneOf { path, wanted: true, .. }
            | Test::Member { item: path, wanted: true, .. } => path.covers(&term.path),
            Test::Matches(path, _) | Test::Drawn { part: path, .. } => path.leads_to(&term.path),
            Test::Graph(graph) => {
                let is_weight = matches!(term.path.indices.last(), Some(Index::Fixed(2..)));
                term.measure == Measure::Value && graph.path.leads_to(&term.path) && !is_weight
            }
            Test::Compare(lower, Relation::Less | Relation::AtMost, upper) => {
                let has = |side: &Expr| {
                    side.terms().iter().any(|own| {
                        own.covers(term) || term.covers(own) && own.measure == Measure::Length
                    })
                };
                has(lower)
                    && !has(upper)
                    && (lower.terms().len() > 1
                        || upper.terms().iter().all(|own| own.measure != Measure::Value))
            }
            _ => false,
        };
        self.stated.term(term).high.as_f64().is_infinite() && !self.settles(is_bounded)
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

    pub fn stated_width(&self, list: &Path) -> Option<usize> {
        let stated = self.stated.term(&Term::length(list.each()));
        (stated.low == stated.high).then_some(stated.low.as_f64() as usize)
    }

    /// The different cells, if it is a grid of few kinds of them.
    pub fn marks(&self, Subject { path, said, .. }: &Subject) -> Option<Vec<Value>> {
        let (rows, mut marks) = (self.seen(&path.each()), Vec::new());
        for cell in rows.iter().flat_map(|row| items(row).into_owned()) {
            marks.extend((!marks.contains(&cell) && marks.len() <= MOST_MARKS).then_some(cell));
        }
        let is_plain = marks.len() <= MOST_MARKS && !marks.contains(&Value::Str(" ".to_owned()));
        let is_grid =
            said.is_near(GRID) && self.tuple_width(path).is_none() && self.is_rectangular(path);
        (is_plain && is_grid && rows.len() >= 3).then_some(marks)
    }

    /// A design problem's parameters meet only where one method, or the constructor, has them.
    fn meet(&self, one: &Term, other: &Term) -> bool {
        let has = |row: &Vec<Value>, term: &Term| row[term.path.parameter] != Value::Null;
        self.rows.iter().any(|row| has(row, one) && (has(row, other) || has(&self.rows[0], other)))
    }

    /// The width of all rows of all examples, unless the page lets it vary.
    fn tuple_width(&self, list: &Path) -> Option<usize> {
        self.kind(list).item()?.item()?;
        let term = Term::length(list.each());
        let (widths, stated) = (self.readings(&term), self.stated.term(&term));
        let width = *widths.first()?;
        let is_square =
            self.readings(&Term::length(list.clone())).iter().all(|rows| *rows == width);
        let is_fixed = stated.low == stated.high
            || self.is_open(&term) && !(is_square && (width > 2 || self.inputs.len() > 1));
        let is_tuple = is_fixed && widths.iter().all(|own| *own == width);
        Some(width as usize).filter(|width| is_tuple && (1..=WIDEST_TUPLE).contains(width))
    }

    pub fn sizes(&mut self, subjects: &[Subject]) {
        for subject @ Subject { name, kind, path, said } in subjects {
            let rows = Term::length(path.each());
            let is_tied = |test: &Test| {
                matches!(test, Test::Compare(_, Relation::Equal, _))
                    && test.terms().iter().any(|it| it.covers(&rows))
            };
            let is_grid = match kind.item() {
                Some(Type::String) => {
                    self.marks(subject).is_some()
                        || said.has(GRID)
                        || said.has("same length|equal length")
                }
                row => row.is_some_and(|row| row.item().is_some()),
            };
            match self.tuple_width(path) {
                _ if self.declares(is_tied) => {}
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
                if !self.meet(size, other) {
                    continue;
                }
                let is_cued = [size, other].into_iter().filter_map(said).any(|it| {
                    it.said.is_suspect
                        || it.said.has("same length|equal length|same size|square")
                        || it.said.is_near("정사각|크기가 같|길이가 같")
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
            self.range(&Term::length(leaf.clone()), &subject.said);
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
        let own = self.stated.term(&Term::length(subject.path.clone()));
        let is_tuple = leaf.indices.len() == 1
            && own.low == own.high
            && own.high.as_f64() <= WIDEST_TUPLE as f64;
        let places: Vec<Path> = match width {
            Some(width) => (0..width).map(column).collect(),
            None if is_tuple => (0..own.high.as_f64() as usize)
                .map(|at| subject.path.then(Index::Fixed(at)))
                .collect(),
            None => vec![leaf],
        };
        let sizes = self.size_terms(subjects);
        let is_graph = |test: &Test| matches!(test, Test::Graph(own) if own.path == subject.path);
        let node_columns = if width.is_some() && self.settles(is_graph) { 2 } else { 0 };
        for (position, place) in places.iter().enumerate().skip(node_columns) {
            let (term, own) = (Term::value(place.clone()), self.shown(place));
            let is_open = self.is_open(&term);
            let is_unrelated = !self.declares(|test| {
                test.terms().len() > 1 && test.terms().iter().any(|it| it.covers(&term))
            });
            let is_index = subject.said.is_near("index|indices|번호|번째|위치|좌표");
            let is_doubted = if place.indices.is_empty() {
                subject.said.is_suspect
            } else {
                subject.said.is_doubted && is_index
            };
            if is_open && (is_index || width.is_some() || place.indices.is_empty())
                || is_doubted && is_unrelated && !self.is_code(&term)
            {
                for size in sizes.iter().filter(|size| **size != term) {
                    let is_length = size.measure == Measure::Length;
                    if (is_open || is_length == is_index || place.indices.is_empty())
                        && self.meet(&term, size)
                    {
                        let size = self.written(size);
                        self.assume_one([format!("{own} < {size}"), format!("{own} <= {size}")]);
                    }
                }
            }
            // Rows are often intervals, or two corners.
            for earlier in places[position.saturating_sub(2)..position].iter().rev() {
                if is_open
                    || subject.said.is_doubted
                    || is_unrelated && subject.said.is_near("진입|구간")
                {
                    let earlier = self.shown(earlier);
                    let relations =
                        if is_open { &["<", "<=", ">=", "!="][..] } else { &["<", "<="] };
                    self.assume_one(relations.iter().map(|it| format!("{earlier} {it} {own}")));
                }
            }
            // A position within such an interval.
            if let ([.., start, end], true) = (&places[..position], is_open) {
                let [start, end] = [start, end].map(|it| self.shown(it));
                self.assume(&format!("{own} <= {end} - {start} + 1"));
            }
            self.range(&term, &subject.said);
        }
        self.cells(subject);
    }

    /// A few small values that recur stand for kinds of things.
    fn is_code(&self, term: &Term) -> bool {
        let seen = self.readings(term);
        seen.len() >= 8 && seen.iter().all(|value| (-1..=3).contains(value))
    }

    /// Bounds the ends that the page leaves open.
    fn range(&mut self, term: &Term, said: &Said) {
        let seen = self.readings(term);
        let (Some(&least), Some(&most)) = (seen.iter().min(), seen.iter().max()) else { return };
        let is_counted = term.measure == Measure::Length;
        let has_floor = match is_counted {
            true => {
                self.stated.term(term).low.as_f64() > 0.0
                    || self.declares(|test| match test {
                        Test::Compare(_, Relation::Equal, _) if said.is_doubted => false,
                        Test::Compare(_, _, Expr::Term(own)) => own.covers(term),
                        _ => false,
                    })
            }
            false => self.stated.term(term).low.as_f64().is_finite(),
        };
        let is_settled = |test: &Test| match test {
            Test::Compare(_, Relation::Equal, _) => {
                test.terms().iter().any(|own| own.covers(term)) && !(is_counted && said.is_doubted)
            }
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
        let (below, above) = said.numbers_around(least, most);
        let (low, reach) = (low.max(below.unwrap_or(low)), reach.min(above.unwrap_or(reach)));
        let is_code = !is_counted && self.is_code(term);
        let (own, high) = (self.written(term), if is_code { most } else { reach });
        let is_tied = is_counted
            && Bounds::usual(assumed, &self.all.scope.names).term(term).high.as_f64().is_finite();
        // A page without code writes a character just as it writes a string.
        let is_letter = most == 1 && *self.kind(&term.path) == Type::String;
        let enough = match term.path.indices.is_empty() {
            _ if is_letter => 1,
            true => 3,
            false => 6,
        };
        match (has_floor, self.is_open(term) && !is_tied) {
            _ if is_assumed_fixed => false,
            (_, true) if is_counted && least == most && seen.len() >= enough => {
                self.assume(&format!("{own} == {most}"))
            }
            (false, true) => self.assume(&format!("{low} <= {own} <= {high}")),
            (true, true) => self.assume(&format!("{own} <= {high}")),
            (false, false) if !self.declares(is_settled) => self.assume(&format!("{low} <= {own}")),
            _ => false,
        };
    }

    /// A grid's marks that occur once, and its corners, where the page may be speaking of them.
    pub fn cells(&mut self, subject: &Subject) {
        let (Subject { name, path, said, .. }, Some(marks)) = (subject, self.marks(subject)) else {
            return;
        };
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
