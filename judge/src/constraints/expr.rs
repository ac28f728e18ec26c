//! The numbers that can be read off an input, and arithmetic on them.

use super::number::{Number, Operator};
use super::path::{Binding, Index, Path};
use super::tree::Tree;
use crate::value::{Type, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Value,
    /// Of a list or a string, or the number of a tree's nodes.
    Length,
    Depth,
    Sum,
    /// The sum of the items' lengths.
    TotalLength,
}

/// A number that is read off the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub measure: Measure,
    pub path: Path,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(Number),
    Term(Term),
    Binary(Operator, Box<Expr>, Box<Expr>),
}

impl Measure {
    pub fn of(self, value: &Value) -> Option<Number> {
        let count = |count: usize| Some(Number::Int(count as i128));
        let total = |measure: Measure| {
            let parts = value.as_list()?.iter().filter_map(|item| measure.of(item));
            Some(parts.fold(Number::Int(0), |sum, part| Operator::Add.apply(sum, part)))
        };
        match (self, value) {
            (Measure::Value, _) => Number::of(value),
            (Measure::Length, Value::Str(text)) => count(text.chars().count()),
            (Measure::Length, _) => {
                count(value.as_list()?.iter().filter(|item| !matches!(item, Value::Null)).count())
            }
            (Measure::Depth, _) => count(Tree::read(value.as_list()?).depth()),
            (Measure::Sum, _) => total(Measure::Value),
            (Measure::TotalLength, _) => total(Measure::Length),
        }
    }
}

impl Term {
    pub fn read(&self, arguments: &[Value], binding: &Binding) -> Option<Number> {
        self.measure.of(self.path.get(arguments, binding)?)
    }

    /// The same, of the first item alone.
    pub fn first(&self) -> Term {
        let mut first = self.clone();
        for index in &mut first.path.indices {
            if let Index::Each { offset, .. } = *index {
                *index = Index::Fixed(offset.max(0) as usize);
            }
        }
        first
    }

    pub fn covers(&self, other: &Term) -> bool {
        self.measure == other.measure && self.path.covers(&other.path)
    }

    pub fn is_whole(&self, parameters: &[(String, Type)]) -> bool {
        !matches!(self.measure, Measure::Value | Measure::Sum)
            || !matches!(self.path.kind(parameters).leaf(), Type::Float | Type::Any)
    }

    pub fn show(&self, binding: Option<&Binding>, parameters: &[(String, Type)]) -> String {
        let path = self.path.show(binding, parameters);
        match self.measure {
            Measure::Value => path,
            Measure::Length => format!("len({path})"),
            Measure::Depth => format!("depth({path})"),
            Measure::Sum => format!("sum({path})"),
            Measure::TotalLength => format!("sum(len({path}[i]))"),
        }
    }
}

impl Expr {
    pub fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
        match (left, right) {
            (Expr::Number(left), Expr::Number(right)) => Expr::Number(operator.apply(left, right)),
            (left, right) => Expr::Binary(operator, Box::new(left), Box::new(right)),
        }
    }

    /// None where an item that it names does not exist.
    pub fn evaluate(&self, read: &dyn Fn(&Term) -> Option<Number>) -> Option<Number> {
        match self {
            Expr::Number(number) => Some(*number),
            Expr::Term(term) => read(term),
            Expr::Binary(operator, left, right) => {
                Some(operator.apply(left.evaluate(read)?, right.evaluate(read)?))
            }
        }
    }

    pub fn terms(&self) -> Vec<&Term> {
        match self {
            Expr::Number(_) => Vec::new(),
            Expr::Term(term) => vec![term],
            Expr::Binary(_, left, right) => [left.terms(), right.terms()].concat(),
        }
    }

    pub fn map(&self, replace: &dyn Fn(&Term) -> Option<Expr>) -> Expr {
        match self {
            Expr::Number(_) => self.clone(),
            Expr::Term(term) => replace(term).unwrap_or_else(|| self.clone()),
            Expr::Binary(operator, left, right) => {
                Expr::binary(*operator, left.map(replace), right.map(replace))
            }
        }
    }

    pub fn show(&self, parameters: &[(String, Type)]) -> String {
        let inner = |expr: &Expr| match expr {
            Expr::Binary(..) => format!("({})", expr.show(parameters)),
            _ => expr.show(parameters),
        };
        match self {
            Expr::Number(number) => number.to_string(),
            Expr::Term(term) => term.show(None, parameters),
            Expr::Binary(operator @ (Operator::Min | Operator::Max), left, right) => {
                format!("{operator}({}, {})", left.show(parameters), right.show(parameters))
            }
            Expr::Binary(operator, left, right) => {
                format!("{} {operator} {}", inner(left), inner(right))
            }
        }
    }

    /// Reads the terms without an index letter now, so that they are not read for every item.
    pub fn settled(&self, arguments: &[Value]) -> Expr {
        self.map(&|term| match term.path.variables().next() {
            None => term.read(arguments, &Binding::default()).map(Expr::Number),
            Some(_) => None,
        })
    }

    pub fn is_whole(&self, parameters: &[(String, Type)]) -> bool {
        match self {
            Expr::Number(number) => matches!(number, Number::Int(_)),
            Expr::Term(term) => term.is_whole(parameters),
            Expr::Binary(Operator::Divide | Operator::Power, ..) => false,
            Expr::Binary(_, left, right) => left.is_whole(parameters) && right.is_whole(parameters),
        }
    }
}
