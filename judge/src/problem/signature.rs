//! A function problem's signature: `exist(board: string[], word: string) -> bool`.

use crate::constraints::{Constraints, Unreadable};
use crate::text::fold_name;
use crate::value::{Shape, Type};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    /// The function's name, or a design problem's class.
    pub name: String,
    pub form: Form,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    pub answer_from: AnswerFrom,
    pub identity: Identity,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Function,
    /// A class, whose constructor and methods a case calls in turn. The problem may state them.
    Design {
        methods: Vec<Method>,
    },
}

/// A constructor has the name of its class.
#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
}

/// What a returned node must be to the nodes of the input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Identity {
    #[default]
    #[serde(skip)]
    Any,
    /// It leads to none of them.
    Copy,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerFrom {
    Return,
    /// This argument, after the call.
    Argument(usize),
    /// As many leading items of this argument as the function returns. A driver reports the
    /// pair `[returned, argument]`.
    Prefix(usize),
}

impl Signature {
    pub fn function(name: &str, parameters: Vec<Parameter>, returns: Type) -> Signature {
        let answer_from =
            if returns == Type::Void { AnswerFrom::Argument(0) } else { AnswerFrom::Return };
        let (name, identity) = (name.to_owned(), Identity::Any);
        Signature { name, form: Form::Function, parameters, returns, answer_from, identity }
    }

    pub fn design(class: &str, methods: Vec<Method>) -> Signature {
        let parameters = vec![
            Parameter { name: "operations".into(), kind: Type::String.array() },
            Parameter { name: "arguments".into(), kind: Type::Any.array().array() },
        ];
        Signature {
            form: Form::Design { methods },
            ..Signature::function(class, parameters, Type::Any.array())
        }
    }

    pub fn is_design(&self) -> bool {
        matches!(self.form, Form::Design { .. })
    }

    pub fn methods(&self) -> &[Method] {
        if let Form::Design { methods } = &self.form { methods } else { &[] }
    }

    /// The method that an operation with this many arguments calls. An exact name wins over a
    /// helper such as `_get` beside `get`.
    pub fn method(&self, name: &str, arity: usize) -> Option<&Method> {
        let fits = |own: &&Method| {
            own.parameters.len() >= arity && fold_name(&own.name) == fold_name(name)
        };
        let fitting = self.methods().iter().filter(fits);
        fitting.min_by_key(|method| (method.name != name, method.parameters.len()))
    }

    /// The shapes of all the nodes that it mentions, once each.
    pub fn shapes(&self) -> Vec<Shape> {
        let methods = self.methods().iter().map(|method| (&method.parameters, &method.returns));
        let mut shapes = Vec::new();
        for (parameters, returns) in [(&self.parameters, &self.returns)].into_iter().chain(methods)
        {
            let kinds = parameters.iter().map(|own| &own.kind).chain([returns]);
            for shape in kinds.filter_map(Type::shape) {
                shapes.extend((!shapes.contains(&shape)).then_some(shape));
            }
        }
        shapes
    }

    pub fn names(&self) -> Vec<&str> {
        self.parameters.iter().map(|parameter| parameter.name.as_str()).collect()
    }

    /// Reads statements about these parameters, such as `1 <= len(nums) <= 10^5`.
    pub fn constraints(&self, statements: &[impl AsRef<str>]) -> Result<Constraints, Unreadable> {
        let parameters = self.parameters.iter().map(|each| (each.name.clone(), each.kind.clone()));
        Constraints::parse(statements, parameters.collect())
    }

    pub fn answer_type(&self) -> &Type {
        match self.answer_from {
            AnswerFrom::Return => &self.returns,
            AnswerFrom::Argument(index) | AnswerFrom::Prefix(index) => &self.parameters[index].kind,
        }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_design() {
            return write!(out, "class {}", self.name);
        }
        write!(out, "{}({}) -> {}", self.name, listed(&self.parameters), self.returns)
    }
}

impl fmt::Display for Method {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}({})", self.name, listed(&self.parameters))?;
        if self.returns == Type::Void { Ok(()) } else { write!(out, " -> {}", self.returns) }
    }
}

fn listed(parameters: &[Parameter]) -> String {
    let typed = parameters.iter().map(|Parameter { name, kind }| format!("{name}: {kind}"));
    typed.collect::<Vec<_>>().join(", ")
}
