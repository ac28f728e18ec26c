//! Chains such as `1 <= m, n <= 200`, and the names that equalities define.

use super::parser::{Parsed, Parser};
use super::places::{Place, is_list, is_number};
use crate::constraints::expr::{Expr, Term};
use crate::constraints::measure::Measure;
use crate::constraints::path::{Index, Path};
use crate::constraints::property::Property;
use crate::constraints::rule::{Relation, Test};
use crate::notation::Error;
use crate::value::{Type, Value};

#[derive(Clone)]
pub enum Operand<'a> {
    Number(Expr),
    /// A part of the input that is not a number.
    Other(Place),
    Text(&'a str),
    /// A name that an equality may be about to define.
    New(&'a str),
    /// `[from, to]`, which names the items of a short list.
    Columns(Vec<&'a str>),
}

impl Operand<'_> {
    /// How many index letters it has. A constant has None.
    fn variables(&self) -> Option<usize> {
        match self {
            Operand::Number(expr) => {
                expr.terms().iter().map(|it| it.path.variables().count()).max()
            }
            Operand::Other(place) => Some(place.path.variables().count()),
            Operand::Text(_) => None,
            Operand::New(_) | Operand::Columns(_) => Some(usize::MAX),
        }
    }
}

/// With the offset at which it starts.
pub type Located<'a> = (Operand<'a>, usize);

/// A relation, and whether its sides change places.
type Directed = (Relation, bool);

const RELATIONS: [(&[&str], Directed); 6] = [
    (&["<=", "≤", "≦", "⩽"], (Relation::AtMost, false)),
    (&[">=", "≥", "≧", "⩾"], (Relation::AtMost, true)),
    (&["!=", "≠"], (Relation::Unequal, false)),
    (&["==", "="], (Relation::Equal, false)),
    (&["<"], (Relation::Less, false)),
    (&[">"], (Relation::Less, true)),
];

pub fn length_of(path: Path) -> Expr {
    Expr::Term(Term::length(path))
}

impl<'a> Parser<'a, '_> {
    pub(super) fn relation(&mut self) -> Option<Directed> {
        RELATIONS.into_iter().find(|(symbols, _)| self.eat_any(symbols)).map(|(_, found)| found)
    }

    /// One or more, joined by commas or `and`.
    pub(super) fn operands(&mut self) -> Parsed<Vec<Located<'a>>> {
        let mut operands = Vec::new();
        loop {
            let start = self.offset();
            let alone = |parser: &mut Self| parser.node_values().filter(|_| !parser.goes_on());
            match self.attempt(alone) {
                Some(paths) => operands.extend(
                    paths
                        .into_iter()
                        .map(|path| (Operand::Number(Expr::Term(Term::value(path))), start)),
                ),
                None => operands.push((self.operand()?, start)),
            }
            if !(self.eat(",") | self.words("and")) {
                return Ok(operands);
            }
        }
    }

    /// Whether what was just read is only the start of a number.
    fn goes_on(&mut self) -> bool {
        !self.is_at_end() && self.rest.starts_with(|next| "+-−*×/%^.([⁰¹²³⁴⁵⁶⁷⁸⁹".contains(next))
    }

    fn operand(&mut self) -> Parsed<Operand<'a>> {
        let new_name = |parser: &mut Self| {
            let name = parser.name()?;
            (parser.parameter(name).is_none() && parser.alias(name).is_none()).then_some(name)
        };
        let columns = |parser: &mut Self| {
            let mut names = vec![parser.eat("[").then(|| new_name(parser))??];
            while parser.eat(",") {
                names.push(new_name(parser)?);
            }
            parser.eat("]").then_some(Operand::Columns(names))
        };
        let other = |parser: &mut Self| {
            let place = parser.place().ok()?;
            (!is_number(parser.kind(&place.path)) && !parser.goes_on()).then_some(place)
        };
        let simple = (self.quoted().map(Operand::Text))
            .or_else(|| self.attempt(columns))
            .or_else(|| self.attempt(|p| new_name(p).filter(|_| !p.goes_on())).map(Operand::New))
            .or_else(|| self.attempt(other).map(Operand::Other));
        simple.map_or_else(|| self.sum().map(Operand::Number), Ok)
    }

    pub(super) fn chain(&mut self, first: Vec<Located<'a>>, link: Directed) -> Parsed<Vec<Test>> {
        let (mut groups, mut links) = (vec![first, self.operands()?], vec![link]);
        while let Some(link) = self.relation() {
            links.push(link);
            groups.push(self.operands()?);
        }
        let is_constant =
            |group: &[Located]| group.iter().all(|(own, _)| own.variables().is_none());
        let ends = [&groups[0], &groups[groups.len() - 1]];
        // `a < b and c < d` is two comparisons, and `1 <= m and n <= 9` is one.
        let middle = &self.text[groups[1][0].1..groups[groups.len() - 1][0].1];
        if middle.contains(" and ") && !ends.iter().all(|group| is_constant(group)) {
            return Err(Error::new(groups[1][0].1, "this is ambiguous", "write two constraints"));
        }
        let is_run = |a: &Directed, b: &Directed| a.0 == Relation::Equal && b.0 == Relation::Equal;
        let mut start = 0;
        for run in links.chunk_by(is_run) {
            if run[0].0 == Relation::Equal {
                self.define(&mut groups[start..=start + run.len()]);
            }
            start += run.len();
        }
        let (mut tests, mut start) = (Vec::new(), 0);
        for run in links.chunk_by(is_run) {
            let ((relation, is_reversed), sides) = (run[0], &groups[start..=start + run.len()]);
            // In `a[i] == b[j] == 2`, each is compared with the plainest.
            let plainest = (0..sides.len()).min_by_key(|at| sides[*at][0].0.variables());
            let anchor = plainest.filter(|_| run.len() > 1).unwrap_or(usize::from(!is_reversed));
            for side in (0..sides.len()).filter(|side| *side != anchor) {
                for left in &sides[side] {
                    for right in &sides[anchor] {
                        tests.extend(self.compare(left, relation, right)?);
                    }
                }
            }
            start += run.len();
        }
        Ok(tests)
    }

    /// Gives the new names in a chain of equalities their meaning. `n == len(grid[i])` makes `n`
    /// the first row's length, and so says that all rows are as long.
    fn define(&mut self, groups: &mut [Vec<Located<'a>>]) {
        let meaning = groups.iter().flatten().find_map(|(operand, _)| match operand {
            Operand::Number(expr) if !expr.terms().is_empty() => Some(expr.map(&first_item)),
            _ => None,
        });
        for (operand, _) in groups.iter_mut().flatten() {
            if let (Operand::New(name), Some(meaning)) = (&operand, &meaning) {
                self.shared.aliases.push(((*name).to_owned(), meaning.clone()));
                *operand = Operand::Number(meaning.clone());
            }
        }
    }

    fn compare(
        &mut self,
        left: &Located,
        relation: Relation,
        right: &Located,
    ) -> Parsed<Vec<Test>> {
        let is_order = matches!(relation, Relation::Less | Relation::AtMost);
        let wanted = relation == Relation::Equal;
        Ok(match (left, right) {
            ((Operand::New(name), start), _) | (_, (Operand::New(name), start)) => {
                return Err(self.unknown(name, *start));
            }
            ((Operand::Number(left), _), (Operand::Number(right), _)) => {
                between_items(left, relation, right)
                    .unwrap_or_else(|| vec![Test::Compare(left.clone(), relation, right.clone())])
            }
            ((Operand::Other(left), _), (Operand::Other(right), _))
                if !(is_order || left.is_letter || right.is_letter)
                    && self.kind(&left.path) == self.kind(&right.path) =>
            {
                let (left, right) = (left.path.clone(), right.path.clone());
                let is_pairwise = !wanted && is_any_two(&left, &right);
                vec![if is_pairwise {
                    Test::Distinct(left)
                } else {
                    Test::Same { left, right, wanted }
                }]
            }
            ((Operand::Other(left), _), (Operand::Other(right), _))
                if [left, right]
                    .iter()
                    .all(|it| *self.kind(&it.path) == Type::String && !it.is_letter) =>
            {
                let (left, right) = (left.path.clone(), right.path.clone());
                vec![Test::Earlier { left, right, may_equal: relation == Relation::AtMost }]
            }
            ((Operand::Other(place), start), (Operand::Text(text), _)) if !is_order => {
                vec![self.one_of(place, vec![Value::Str((*text).to_owned())], wanted, *start)?]
            }
            ((Operand::Other(Place { path, .. }), _), (Operand::Columns(names), _))
                if wanted && is_list(self.kind(path)) && is_number(self.kind(&path.each())) =>
            {
                self.name_columns(path, names)
            }
            ((Operand::Other(Place { path, .. }), start), _)
            | (_, (Operand::Other(Place { path, .. }), start)) => {
                let (name, kind) = (self.shown(path), self.kind(path));
                let remedy = match kind {
                    Type::String => format!("write `len({name})`, or `{name} consists of a-z`"),
                    _ if is_list(kind) => {
                        format!("write `len({name})`, or `{}`", self.shown(&path.each()))
                    }
                    _ => format!("list its values: `{name} in {{'a', 'b'}}`"),
                };
                let message = format!("`{name}` is `{kind}`, which cannot be compared like this");
                return Err(Error::new(*start, message, remedy));
            }
            _ => return Err(Error::new(left.1, "these cannot be compared", super::parser::FORMS)),
        })
    }

    fn name_columns(&mut self, row: &Path, names: &[&str]) -> Vec<Test> {
        for (position, name) in names.iter().enumerate() {
            let term = Term::value(row.then(Index::Fixed(position)));
            self.shared.aliases.push(((*name).to_owned(), Expr::Term(term)));
        }
        let count = Expr::int(names.len() as i128);
        vec![Test::Compare(length_of(row.clone()), Relation::Equal, count)]
    }
}

fn first_item(term: &Term) -> Option<Expr> {
    Some(Expr::Term(term.first()))
}

/// Such as `words[i]` and `words[j]`.
fn is_any_two(left: &Path, right: &Path) -> bool {
    left.covers(right)
        && right.covers(left)
        && left.variables().count() == 1
        && left.variables().ne(right.variables())
}

/// Comparisons among the items of one list that say it is distinct, uniform or sorted.
fn between_items(left: &Expr, relation: Relation, right: &Expr) -> Option<Vec<Test>> {
    let (Expr::Term(first), Expr::Term(second)) = (left, right) else { return None };
    let is_value = first.measure == Measure::Value;
    if first.measure != second.measure {
        return None;
    } else if is_any_two(&first.path, &second.path) {
        return match relation {
            Relation::Equal => {
                Some(vec![Test::Compare(left.clone(), relation, first_item(first)?)])
            }
            Relation::Unequal if is_value => Some(vec![Test::Distinct(first.path.clone())]),
            _ => None,
        };
    }
    let is_order = matches!(relation, Relation::Less | Relation::AtMost);
    let is_strict = relation == Relation::Less;
    let depth = (first.path.indices.iter().zip(&second.path.indices)).position(|(a, b)| a != b)?;
    let (
        [Index::Each { variable, offset }, rest @ ..],
        [Index::Each { variable: other, offset: next }, later @ ..],
    ) = (&first.path.indices[depth..], &second.path.indices[depth..])
    else {
        return None;
    };
    let (list, descending) = (first.path.prefix(depth), offset > next);
    let are_neighbours = variable == other && (offset - next).abs() == 1;
    if !(is_value && is_order && are_neighbours) || list != second.path.prefix(depth) {
        return None;
    }
    let is = |property| Test::Is(list.clone(), property);
    let (sorted, keys) = match (rest, later) {
        ([], []) => (Test::Sorted { list: list.clone(), descending }, list.each()),
        (&[Index::Fixed(column)], _) if rest == later => {
            (is(Property::SortedBy { column, descending }), list.each().then(rest[0]))
        }
        ([Index::Each { .. }], _) if rest == later && !descending && !is_strict => {
            return Some(vec![is(Property::SortedColumns)]);
        }
        ([Index::Fixed(1)], [Index::Fixed(0)]) if !descending => {
            let apart = is(Property::Apart { may_touch: !is_strict });
            return Some(vec![apart, is(Property::SortedBy { column: 0, descending })]);
        }
        _ => return None,
    };
    match is_strict {
        true => (depth == 0).then(|| vec![Test::Distinct(keys), sorted]),
        false => Some(vec![sorted]),
    }
}
