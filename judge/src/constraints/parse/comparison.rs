//! Chains such as `1 <= m, n <= 200`, and the names that equalities define.

use super::parser::{Parsed, Parser};
use super::places::{Place, is_list, is_number};
use crate::constraints::expr::{Expr, Measure, Term};
use crate::constraints::number::Number;
use crate::constraints::path::{Index, Path};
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
    Expr::Term(Term { measure: Measure::Length, path })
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
                Some(paths) => operands.extend(paths.into_iter().map(|path| {
                    (Operand::Number(Expr::Term(Term { measure: Measure::Value, path })), start)
                })),
                None => operands.push((self.operand()?, start)),
            }
            if !(self.eat(",") | self.words("and")) {
                return Ok(operands);
            }
        }
    }

    /// Whether what was just read is only the start of a number.
    fn goes_on(&mut self) -> bool {
        !self.is_at_end() && self.rest.starts_with(|next| "+-−*×/%^.([".contains(next))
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
        if links.iter().all(|(relation, _)| *relation == Relation::Equal) {
            self.define(&mut groups);
        }
        let mut tests = Vec::new();
        for (sides, (relation, is_reversed)) in groups.windows(2).zip(links) {
            let (lefts, rights) =
                (&sides[usize::from(is_reversed)], &sides[usize::from(!is_reversed)]);
            for (left, right) in lefts.iter().flat_map(|l| rights.iter().map(move |r| (l, r))) {
                tests.extend(self.compare(left, relation, right)?);
            }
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
                self.scope.aliases.push(((*name).to_owned(), meaning.clone()));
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
            let term = Term { measure: Measure::Value, path: row.then(Index::Fixed(position)) };
            self.scope.aliases.push(((*name).to_owned(), Expr::Term(term)));
        }
        let count = Expr::Number(Number::Int(names.len() as i128));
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
    let ([Index::Each { variable, offset }], [Index::Each { variable: other, offset: next }]) =
        (&first.path.indices[..], &second.path.indices[..])
    else {
        return None;
    };
    let are_neighbours = is_value && variable == other && (offset - next).abs() == 1;
    let list = first.path.prefix(0);
    let sorted = Test::Sorted { list: list.clone(), descending: offset > next };
    match relation {
        _ if !are_neighbours || list != second.path.prefix(0) => None,
        Relation::AtMost => Some(vec![sorted]),
        Relation::Less => Some(vec![Test::Distinct(list.each()), sorted]),
        _ => None,
    }
}
