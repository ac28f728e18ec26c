//! The names that a problem's statements may use.

use crate::value::{Type, Value};
use std::ops::Range;

pub type Named = (String, Type);

/// What a problem's inputs are made of.
#[derive(Clone, Debug, Default)]
pub struct Fields {
    pub parameters: Vec<Named>,
    /// A design problem's, with their parameters. The constructor is first.
    pub methods: Vec<(String, Vec<Named>)>,
    pub answer: Option<Type>,
}

/// Every name, at the position that a `Path` gives it: the input's own, a design problem's, and
/// `answer`. A call is a row of values with nulls for the parameters that its method lacks.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    pub names: Vec<Named>,
    /// How many of the names are the input's own.
    pub own: usize,
    /// Each method, and the positions of its parameters. Methods share those of one name and type.
    pub methods: Vec<(String, Vec<usize>)>,
    /// For each method, how often it has been called so far. `call`, the method's name, follows.
    pub counts: Range<usize>,
    pub answer: Option<usize>,
}

impl Scope {
    pub fn of(fields: &Fields) -> Scope {
        let mut names = fields.parameters.clone();
        let own = names.len();
        let mut slot = |named: &Named| {
            let known = names.iter().skip(own).position(|known| known == named);
            known.map(|at| own + at).unwrap_or_else(|| {
                names.push(named.clone());
                names.len() - 1
            })
        };
        let methods: Vec<(String, Vec<usize>)> = (fields.methods.iter())
            .map(|(name, parameters)| (name.clone(), parameters.iter().map(&mut slot).collect()))
            .collect();
        let counts = names.len()..names.len() + methods.len();
        names.extend(methods.iter().map(|(name, _)| (format!("calls({name})"), Type::Int)));
        names.extend((!methods.is_empty()).then(|| ("call".to_owned(), Type::String)));
        let is_free = names.iter().all(|(name, _)| name != "answer");
        let answer = fields.answer.clone().filter(|_| is_free).map(|kind| {
            names.push(("answer".to_owned(), kind));
            names.len() - 1
        });
        Scope { names, own, methods, counts, answer }
    }

    pub fn is_design(&self) -> bool {
        !self.methods.is_empty()
    }

    /// The positions of the names that hold an input's data: a function's parameters, or those of
    /// a design problem's methods.
    pub fn data(&self) -> Range<usize> {
        if self.is_design() { self.own..self.counts.start } else { 0..self.own }
    }

    /// The method that an operation calls. The first operation is the constructor.
    pub fn method(&self, position: usize, name: &Value, arity: usize) -> Option<usize> {
        let fits = |(own, slots): &(String, Vec<usize>)| {
            slots.len() == arity && (position == 0 || matches!(name, Value::Str(it) if it == own))
        };
        self.methods.iter().position(fits).filter(|method| (*method == 0) == (position == 0))
    }

    /// The calls of a design problem's input, as methods and arguments, if it knows their methods.
    pub fn calls<'a>(&self, input: &'a [Value]) -> impl Iterator<Item = (usize, &'a [Value])> {
        let [names, lists] = [0, 1].map(|at| input[at].as_list().unwrap_or_default());
        names.iter().zip(lists).enumerate().filter_map(|(position, (name, list))| {
            let arguments = list.as_list()?;
            Some((self.method(position, name, arguments.len())?, arguments))
        })
    }

    /// An input as the rows that rules read: its own values, or one row for each call.
    pub fn rows(&self, input: &[Value]) -> Vec<Vec<Value>> {
        if !self.is_design() {
            return vec![input.to_vec()];
        }
        self.calls(input).map(|(method, arguments)| self.row(method, arguments)).collect()
    }

    pub fn row(&self, method: usize, arguments: &[Value]) -> Vec<Value> {
        let mut row = vec![Value::Null; self.names.len()];
        for (slot, argument) in self.methods[method].1.iter().zip(arguments) {
            row[*slot] = argument.clone();
        }
        row
    }
}
