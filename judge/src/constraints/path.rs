//! The parts of an input that a statement names.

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
            && self.diagonal().is_none_or(|(one, two)| {
                let [own, others] = [self, other].map(|it| (it.indices[one], it.indices[two]));
                own == others || own.0 == own.1 && others.0 == others.1
            })
    }

    /// Two positions that have one letter, as in `grid[i][i]`.
    fn diagonal(&self) -> Option<(usize, usize)> {
        let letter = |position: usize| self.indices[position].variable();
        let mut pairs = (0..self.indices.len()).flat_map(|two| (0..two).map(move |one| (one, two)));
        pairs.find(|(one, two)| letter(*one).is_some() && letter(*one) == letter(*two))
    }

    /// Whether the two can run through the same items, for as far as both go.
    pub fn overlaps(&self, other: &Path) -> bool {
        let mut pairs = self.indices.iter().zip(&other.indices);
        self.parameter == other.parameter
            && pairs
                .all(|(own, other)| own.variable().or(other.variable()).is_some() || own == other)
    }

    pub fn kind<'a>(&self, parameters: &'a [(String, Type)]) -> &'a Type {
        self.indices.iter().fold(&parameters[self.parameter].1, |kind, _| match kind {
            Type::Array(item) => item,
            Type::Node(_) => &Type::Int,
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

    /// All that it names in some inputs.
    pub fn values(&self, inputs: &[Vec<Value>]) -> Vec<Value> {
        let mut values = Vec::new();
        for input in inputs {
            self.visit(input, &mut |_, value| {
                values.push(value.clone());
                true
            });
        }
        values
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
