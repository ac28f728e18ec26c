//! The parts of an input that a statement names, and arithmetic on them.

use super::Tree;
use super::number::{Number, Operator};
use crate::value::{Type, Value};

/// How many different index letters a problem's constraints may use.
pub const MAX_VARIABLES: usize = 8;

/// A value for each index letter.
pub type Binding = [isize; MAX_VARIABLES];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Index {
    Fixed(usize),
    /// `i` or `i + 1`: the statement holds for every `i` at which its items exist.
    Each {
        variable: usize,
        offset: isize,
    },
}

/// A parameter, or items of it: `grid[i][0]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub parameter: usize,
    pub indices: Vec<Index>,
}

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

impl Index {
    pub fn at(self, binding: &Binding) -> Option<usize> {
        match self {
            Index::Fixed(index) => Some(index),
            Index::Each { variable, offset } => usize::try_from(binding[variable] + offset).ok(),
        }
    }

    pub fn variable(self) -> Option<usize> {
        if let Index::Each { variable, .. } = self { Some(variable) } else { None }
    }
}

impl Path {
    pub fn whole(parameter: usize) -> Path {
        Path { parameter, indices: Vec::new() }
    }

    pub fn then(&self, index: Index) -> Path {
        Path { parameter: self.parameter, indices: [&self.indices[..], &[index]].concat() }
    }

    pub fn prefix(&self, depth: usize) -> Path {
        Path { parameter: self.parameter, indices: self.indices[..depth].to_vec() }
    }

    /// Every item of this list.
    pub fn each(&self) -> Path {
        let is_free = |variable: &usize| !self.variables().any(|used| used == *variable);
        let variable = (0..MAX_VARIABLES).find(is_free).unwrap_or(0);
        self.then(Index::Each { variable, offset: 0 })
    }

    pub fn variables(&self) -> impl Iterator<Item = usize> {
        self.indices.iter().filter_map(|index| index.variable())
    }

    /// Whether everything that `other` names is also named by this path.
    pub fn covers(&self, other: &Path) -> bool {
        self.indices.len() == other.indices.len() && self.leads_to(other)
    }

    /// Whether `other` lies at or under what this path names.
    pub fn leads_to(&self, other: &Path) -> bool {
        let mut pairs = self.indices.iter().zip(&other.indices);
        self.parameter == other.parameter
            && self.indices.len() <= other.indices.len()
            && pairs.all(|(own, other)| own.variable().is_some() || own == other)
    }

    pub fn kind<'a>(&self, parameters: &'a [(String, Type)]) -> &'a Type {
        self.indices.iter().fold(&parameters[self.parameter].1, |kind, _| match kind {
            Type::Array(item) => item,
            Type::ListNode | Type::TreeNode => &Type::Int,
            _ => &Type::Any,
        })
    }

    /// A tree's missing children are no values.
    pub fn get<'a>(&self, arguments: &'a [Value], binding: &Binding) -> Option<&'a Value> {
        let step = |value: &'a Value, index: &Index| value.as_list()?.get(index.at(binding)?);
        let value = self.indices.iter().try_fold(&arguments[self.parameter], step);
        value.filter(|value| !matches!(value, Value::Null))
    }

    pub fn get_mut<'a>(
        &self,
        arguments: &'a mut [Value],
        binding: &Binding,
    ) -> Option<&'a mut Value> {
        self.indices.iter().try_fold(&mut arguments[self.parameter], |value, index| match value {
            Value::List(items) => items.get_mut(index.at(binding)?),
            _ => None,
        })
    }

    /// Visits everything that the path names, for as long as `visit` returns true.
    pub fn visit(&self, arguments: &[Value], visit: &mut dyn FnMut(&Binding, &Value) -> bool) {
        self.descend(&arguments[self.parameter], 0, &mut Binding::default(), visit);
    }

    fn descend(
        &self,
        value: &Value,
        depth: usize,
        binding: &mut Binding,
        visit: &mut dyn FnMut(&Binding, &Value) -> bool,
    ) -> bool {
        let Some(index) = self.indices.get(depth) else {
            return matches!(value, Value::Null) || visit(binding, value);
        };
        let items = value.as_list().unwrap_or_default();
        match *index {
            Index::Each { variable, offset }
                if !self.indices[..depth]
                    .iter()
                    .any(|outer| outer.variable() == Some(variable)) =>
            {
                (0..).zip(items).all(|(position, item)| {
                    binding[variable] = position - offset;
                    self.descend(item, depth + 1, binding, visit)
                })
            }
            _ => (index.at(binding).and_then(|position| items.get(position)))
                .is_none_or(|item| self.descend(item, depth + 1, binding, visit)),
        }
    }

    /// With a binding, one item: `grid[2][0]`. Without, all of them: `grid[i][0]`.
    pub fn show(&self, binding: Option<&Binding>, parameters: &[(String, Type)]) -> String {
        let mut shown = parameters[self.parameter].0.clone();
        for (index, letter) in self.indices.iter().zip('i'..) {
            shown += &match (index, binding.and_then(|binding| index.at(binding))) {
                (&Index::Fixed(position), _) | (_, Some(position)) => format!("[{position}]"),
                _ => format!("[{letter}]"),
            };
        }
        shown
    }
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
