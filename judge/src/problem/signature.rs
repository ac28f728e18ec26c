//! A function problem's signature: `exist(board: string[], word: string) -> bool`.

use super::api::Api;
use super::feed::{Fed, Supply};
use super::parameter::{Method, Parameter, listed};
use crate::constraints::{Fields, Named};
use crate::text::fold_name;
use crate::value::{Shape, Type, Value};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    /// The function's name, or a design problem's class.
    pub name: String,
    pub form: Form,
    /// The values of a case. Without a `feed`, they are the function's parameters too.
    pub parameters: Vec<Parameter>,
    pub feed: Option<Vec<Fed>>,
    pub api: Option<Api>,
    pub returns: Type,
    pub answer_from: AnswerFrom,
    pub identity: Identity,
    /// The input's nodes must lead where they did, once the function has returned.
    pub keeps_input: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Function,
    /// A class, whose constructor and methods a case calls in turn. The problem may state them.
    Design {
        methods: Vec<Method>,
    },
    /// The function encodes its argument, and the answer is what the decoder makes of that.
    RoundTrip {
        decoder: String,
        same_object: bool,
    },
    /// A class, made from the arguments. The answer is what `next` gives while `hasNext` holds.
    Iterator,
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
    /// It is one of them, and the answer is its position, or -1 for none.
    NodeIndex,
    /// It is one of them, and the answer is its value, or null for none.
    NodeValue,
}

impl Identity {
    /// The answer of a function that returns no node.
    pub fn no_node(self) -> Value {
        match self {
            Identity::Any | Identity::Copy => Value::List(Vec::new()),
            Identity::NodeIndex => Value::Int(-1),
            Identity::NodeValue => Value::Null,
        }
    }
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
        Signature {
            name: name.to_owned(),
            form: Form::Function,
            parameters,
            feed: None,
            api: None,
            returns,
            answer_from,
            identity: Identity::Any,
            keeps_input: false,
        }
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

    /// The same function, for cases that hold other values than its arguments.
    pub fn fed(&self, feed: Vec<Fed>, values: Vec<Parameter>) -> Signature {
        Signature { parameters: values, feed: Some(feed), ..self.clone() }
    }

    /// The function as its code sees it.
    pub fn called(&self) -> Signature {
        let Some(feed) = &self.feed else { return self.clone() };
        let answer_from = match self.answer_from {
            AnswerFrom::Argument(value) => self.position_of(value).map(AnswerFrom::Argument),
            AnswerFrom::Prefix(value) => self.position_of(value).map(AnswerFrom::Prefix),
            AnswerFrom::Return => None,
        };
        Signature {
            parameters: feed.iter().map(|fed| fed.parameter.clone()).collect(),
            feed: None,
            answer_from: answer_from.unwrap_or(AnswerFrom::Return),
            ..self.clone()
        }
    }

    /// The position of the argument that a value of the case is passed as.
    pub fn position_of(&self, value: usize) -> Option<usize> {
        let Some(feed) = &self.feed else { return Some(value) };
        feed.iter().position(|fed| fed.supply == Supply::Value(value))
    }

    /// The value that holds the answer although the function reaches it only through links.
    pub fn withheld_answer(&self) -> Option<usize> {
        let AnswerFrom::Argument(value) = self.answer_from else { return None };
        self.position_of(value).is_none().then_some(value)
    }

    /// Whether the API is an object among the arguments, and not free functions.
    pub fn passes_api(&self) -> bool {
        self.called().parameters.iter().any(|own| matches!(own.kind, Type::Api(_)))
    }

    /// The class of the API's object, where one is passed.
    pub fn passed_api_class(&self) -> Option<&str> {
        self.api.as_ref()?.class.as_deref().filter(|_| self.passes_api())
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

    /// What constraints may speak of.
    pub fn fields(&self) -> Fields {
        let named =
            |all: &[Parameter]| all.iter().map(|it| (it.name.clone(), it.kind.clone())).collect();
        let mut methods: Vec<_> =
            self.methods().iter().map(|it| (it.name.clone(), named(&it.parameters))).collect();
        match methods.iter().position(|(name, _)| *name == self.name) {
            Some(constructor) => methods[..=constructor].rotate_right(1),
            None if methods.is_empty() => {}
            None => methods.insert(0, (self.name.clone(), Vec::new())),
        }
        let answer = (!self.is_design()).then(|| self.answer_type().clone());
        let mut parameters: Vec<Named> = named(&self.parameters);
        for (_, kind) in &mut parameters {
            // Their other links follow from the tree, and are not written.
            if let Type::Node(Shape::NextTree | Shape::ParentTree | Shape::TreeRing) = kind {
                *kind = Type::TREE;
            }
        }
        Fields { parameters, methods, answer }
    }

    pub fn answer_type(&self) -> &Type {
        match self.answer_from {
            _ if matches!(self.form, Form::RoundTrip { .. }) => &self.parameters[0].kind,
            _ if self.identity == Identity::NodeIndex => &Type::Int,
            _ if self.identity == Identity::NodeValue => &Type::Any,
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
        write!(out, "{}({}) -> {}", self.name, listed(&self.called().parameters), self.returns)
    }
}
