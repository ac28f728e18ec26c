//! How the site makes a function's arguments from the values of a case, where the two differ.

use super::parameter::Parameter;
use crate::error::suggest;
use crate::linked::{self, Forest};
use crate::value::{Type, Value};

const FORMS: &str = "write `cycle(list, position)`, `join(list, skip, other, otherSkip)`, \
    `link(tree, from, to)`, `nodes(tree)`, `len(array)` or the name of a value";

/// One of the function's parameters.
#[derive(Clone, Debug, PartialEq)]
pub struct Fed {
    pub parameter: Parameter,
    pub supply: Supply,
}

/// A number is the position of a value in the case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    /// The value itself. An integer in place of a node names one by its value.
    Value(usize),
    /// A list, whose tail leads back to the node at a position, unless that is -1.
    Cycle([usize; 2]),
    /// A list, which after so many nodes goes on as the other list does after so many.
    Join([usize; 4]),
    /// A binary tree, in which the `right` of the node with one value leads to that with another.
    Link([usize; 3]),
    /// All the nodes of a structure, in no order.
    Nodes(usize),
    Length(usize),
    /// The object that has the problem's API.
    Api,
}

/// A value that describes nothing, by its position, and why.
pub type Unbuilt = (usize, &'static str);

impl Supply {
    /// The error is a message and its remedy.
    pub fn parse(text: &str, inputs: &[Parameter]) -> Result<Supply, (String, String)> {
        let (builder, names) = match text.trim().strip_suffix(')').and_then(|it| it.split_once('('))
        {
            Some((builder, names)) => (builder.trim(), names),
            None => ("", text),
        };
        let position = |name: &str| {
            inputs.iter().position(|own| own.name == name).ok_or_else(|| {
                let known = inputs.iter().map(|own| own.name.as_str());
                (format!("a case has no value `{name}`"), suggest(name, known))
            })
        };
        let at = names.split(',').map(str::trim).map(position).collect::<Result<Vec<_>, _>>()?;
        let are = |kinds: &[Type]| at.iter().map(|index| &inputs[*index].kind).eq(kinds);
        match (builder, &at[..]) {
            ("", &[value]) => Ok(Supply::Value(value)),
            ("len", &[array]) if inputs[array].kind.item().is_some() => Ok(Supply::Length(array)),
            ("cycle", &[list, position]) if are(&[Type::LIST, Type::Int]) => {
                Ok(Supply::Cycle([list, position]))
            }
            ("join", &[a, b, c, d]) if are(&[Type::LIST, Type::Int, Type::LIST, Type::Int]) => {
                Ok(Supply::Join([a, b, c, d]))
            }
            ("link", &[a, b, c]) if are(&[Type::TREE, Type::Int, Type::Int]) => {
                Ok(Supply::Link([a, b, c]))
            }
            ("nodes", &[first]) if matches!(inputs[first].kind, Type::Node(_)) => {
                Ok(Supply::Nodes(first))
            }
            _ => Err((format!("`{text}` builds nothing from values of these types"), FORMS.into())),
        }
    }

    pub fn written(self, inputs: &[Parameter]) -> Option<String> {
        let call = |builder: &str, at: &[usize]| {
            let names: Vec<&str> = at.iter().map(|index| inputs[*index].name.as_str()).collect();
            format!("{builder}({})", names.join(", "))
        };
        Some(match self {
            Supply::Value(value) => inputs[value].name.clone(),
            Supply::Cycle(at) => call("cycle", &at),
            Supply::Join(at) => call("join", &at),
            Supply::Link(at) => call("link", &at),
            Supply::Nodes(first) => call("nodes", &[first]),
            Supply::Length(array) => call("len", &[array]),
            Supply::Api => return None,
        })
    }

    /// Whether it can make an argument of this type.
    pub fn gives(self, kind: &Type, inputs: &[Parameter]) -> bool {
        match self {
            Supply::Value(value) => {
                let is_built =
                    |shape| inputs[..value].iter().any(|own| own.kind == Type::Node(shape));
                let names_nodes = inputs[value].kind == kind.with_leaf(Type::Int);
                inputs[value].kind == *kind || names_nodes && kind.shape().is_some_and(is_built)
            }
            Supply::Cycle(_) | Supply::Join(_) => *kind == Type::LIST,
            Supply::Link(_) => *kind == Type::TREE,
            Supply::Nodes(first) => kind.item() == Some(&inputs[first].kind),
            Supply::Length(_) => matches!(kind, Type::Int | Type::Long),
            Supply::Api => matches!(kind, Type::Api(_)),
        }
    }
}

impl Fed {
    /// The argument, from values whose nodes are in the forest already.
    pub fn make(&self, values: &mut [Value], forest: &mut Forest) -> Result<Value, Unbuilt> {
        match self.supply {
            Supply::Value(value) => Ok(values[value].clone()),
            Supply::Cycle([list, position]) => {
                linked::close(forest, &values[list], &values[position])
                    .map_err(|reason| (position, reason))?;
                Ok(values[list].clone())
            }
            Supply::Join([list, skip, other, other_skip]) => {
                let [own, others] =
                    [[list, skip], [other, other_skip]].map(|at| at.map(|at| &values[at]));
                values[list] =
                    linked::join(forest, own, others).map_err(|reason| (skip, reason))?;
                Ok(values[list].clone())
            }
            Supply::Link([tree, from, to]) => {
                linked::link(forest, &values[tree], [&values[from], &values[to]])
                    .map_err(|reason| (from, reason))?;
                Ok(values[tree].clone())
            }
            Supply::Nodes(first) => {
                let shape = self.parameter.kind.shape().expect("it gives nodes");
                Ok(linked::scatter(forest, shape, &values[first]))
            }
            Supply::Length(array) => {
                Ok(Value::Int(values[array].as_list().map_or(0, <[Value]>::len) as i64))
            }
            Supply::Api => Ok(Value::Null),
        }
    }
}
