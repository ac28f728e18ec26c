//! The numbers that can be read off an input, and arithmetic on them.

use super::measure::Measure;
use super::number::{Number, Operator};
use super::path::{Binding, Index, Path};
use crate::value::{Type, Value};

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

impl Term {
    pub fn length(path: Path) -> Term {
        Term { measure: Measure::Length, path }
    }

    pub fn value(path: Path) -> Term {
        Term { measure: Measure::Value, path }
    }

    pub fn read(&self, arguments: &[Value], binding: &Binding) -> Option<Number> {
        if self.measure == Measure::Position {
            return Some(Number::Int(self.path.indices.last()?.at(binding)? as i128));
        }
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
        self.measure.is_count()
            || !matches!(self.path.kind(parameters).leaf(), Type::Float | Type::Any)
    }

    pub fn show(&self, binding: Option<&Binding>, parameters: &[(String, Type)]) -> String {
        let path = self.path.show(binding, parameters);
        match self.measure {
            Measure::Value => path,
            Measure::TotalLength => format!("sum(len({path}[i]))"),
            Measure::Count(token) => format!("count({path}, {})", token.to_value()),
            Measure::Position => "its position".to_owned(),
            measure => {
                let named = Measure::FUNCTIONS.iter().find(|(_, own)| *own == measure);
                let name = named.and_then(|(names, _)| names.split('|').next());
                format!("{}({path})", name.unwrap_or_default())
            }
        }
    }
}

impl Expr {
    pub fn int(int: i128) -> Expr {
        Expr::Number(Number::Int(int))
    }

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
            Expr::Binary(Operator::Factorial, number, _) => format!("{}!", inner(number)),
            Expr::Binary(Operator::Quotient, left, right) => {
                format!("floor({} / {})", inner(left), inner(right))
            }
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
