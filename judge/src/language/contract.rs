//! How one solution is called: the problem's signature, in the types that its code asks for.

use super::entry::Target;
use super::outline::{Declared, Function, Outline};
use super::profile::Profile;
use crate::error::Error;
use crate::linked::{Class, class_of};
use crate::problem::{AnswerFrom, Form, Identity, Method, Parameter, Signature};
use crate::value::{Shape, Type};

pub struct Contract {
    /// A value travels as a node exactly where this has a node's type.
    pub called: Signature,
    /// Nodes travel as tables, and not in the sites' notation.
    pub has_tables: bool,
}

impl Contract {
    /// Why no function in this language can be judged on the problem.
    pub fn obstacle(signature: &Signature, profile: &Profile) -> Option<Error> {
        let is_owned = |shape: &Shape| matches!(shape, Shape::List | Shape::Tree);
        let is_withheld = |(index, value): (usize, &Parameter)| {
            value.kind.shape().is_some() && signature.position_of(index).is_none()
        };
        let needs_tables = !signature.shapes().iter().all(is_owned)
            || signature.parameters.iter().enumerate().any(is_withheld)
            || signature.identity != Identity::Any
            || signature.keeps_input;
        (needs_tables && !profile.takes_tables).then(|| {
            let message = format!("the problem's nodes cannot be linked in {}", profile.name);
            Error::input(message, "solve it in another language, as on LeetCode")
        })
    }

    /// `signature` is the function as its code sees it. An error is the solution's CE.
    pub fn new(
        signature: &Signature,
        target: Target,
        outline: &Outline,
        profile: &Profile,
    ) -> Result<Contract, String> {
        let mut called = signature.clone();
        match target {
            Target::Program => {}
            Target::Function { entry, .. } if entry.takes_api(signature.api.as_ref()) => {}
            Target::Function { entry, .. } => fit_function(&mut called, entry, profile)?,
            // Decoding must make new nodes, or keeping the old ones aside would pass.
            Target::RoundTrip { .. } if called.answer_type().shape().is_some() => {
                called.identity = Identity::Copy;
            }
            Target::RoundTrip { .. } | Target::Iterator { .. } => {}
            Target::Design { class } => {
                let methods = outline.methods(class);
                let methods = methods.map(|own| fit_method(own, signature, profile));
                called.form = Form::Design { methods: methods.collect() };
            }
        }
        Ok(Contract { called, has_tables: profile.takes_tables })
    }

    /// The classes whose tables come before the arguments, in that order.
    pub fn tables(&self) -> Vec<&'static Class> {
        let methods = self.called.methods().iter().flat_map(|method| &method.parameters);
        let parameters = self.called.parameters.iter().chain(methods);
        classes(parameters.filter_map(|own| own.kind.shape()).filter(|_| self.has_tables))
    }

    /// Every class that the code may name without defining it, the problem's own first.
    pub fn classes(&self) -> Vec<&'static Class> {
        classes(self.called.shapes().into_iter().chain([Shape::Tree, Shape::List]))
    }

    /// The same classes as a runtime numbers them: those with tables come first.
    pub fn numbered_classes(&self) -> Vec<&'static Class> {
        classes(self.tables().into_iter().chain(self.classes()).map(|class| class.shape))
    }
}

fn classes(shapes: impl Iterator<Item = Shape>) -> Vec<&'static Class> {
    let mut classes = Vec::new();
    for class in shapes.map(class_of) {
        if !classes.contains(&class) {
            classes.push(class);
        }
    }
    classes
}

fn fit_function(called: &mut Signature, entry: &Function, profile: &Profile) -> Result<(), String> {
    let notations: Vec<Type> = called.parameters.iter().map(|own| own.kind.clone()).collect();
    for (given, declared) in called.parameters.iter_mut().zip(&entry.parameters) {
        let node = unnamed_node(given, declared);
        given.kind = node.map_or_else(|| fit(&given.kind, declared, profile), Type::Node);
    }
    let returns = &entry.returns;
    if called.returns.shape().is_none() {
        // Older signatures spell a clone's graph or list as the notation that it is written in.
        let copied = called.parameters.first().filter(|_| notations == [called.returns.clone()]);
        match copied.and_then(|original| original.kind.shape()) {
            Some(shape @ (Shape::Graph | Shape::RandomList)) => {
                (called.returns, called.identity) = (Type::Node(shape), Identity::Copy);
            }
            // A number is no node, whatever the code says.
            _ if called.returns == Type::Int => {}
            _ => called.returns = fit(&called.returns, returns, profile),
        }
    } else if !profile.is_dynamic && called.answer_from == AnswerFrom::Return && is_plain(returns) {
        return Err(format!(
            "`{}` returns `{}`, and the problem asks for `{}`; return the nodes themselves",
            entry.name, returns.written, called.returns
        ));
    }
    Ok(())
}

/// A design problem need not state its methods, and then only the code's types count.
fn fit_method(method: &Function, signature: &Signature, profile: &Profile) -> Method {
    let name = if method.is_constructor { &signature.name } else { &method.name };
    let stated = signature.method(name, method.parameters.len());
    let parameters = method.parameters.iter().enumerate().map(|(index, declared)| {
        let given = stated.map_or(&Type::Any, |stated| &stated.parameters[index].kind);
        Parameter { name: declared.name.clone(), kind: fit(given, declared, profile) }
    });
    let returns = fit(stated.map_or(&Type::Any, |own| &own.returns), &method.returns, profile);
    Method { name: name.clone(), parameters: parameters.collect(), returns }
}

/// The code may take nodes where the signature has their notation, and the other way round.
fn fit(given: &Type, declared: &Declared, profile: &Profile) -> Type {
    match (&declared.kind, given.shape()) {
        (Some(kind), None) if is_linked(kind) && can_stand_for(given, kind) => kind.clone(),
        // An integer may name a node, or be just that.
        (Some(Type::Int), Some(_)) if matches!(given, Type::Node(_)) => Type::Int,
        // Nothing checks a dynamic language's annotations, so the signature's nodes win.
        (Some(kind), Some(_)) if !profile.is_dynamic && is_plain(declared) => kind.clone(),
        _ => given.clone(),
    }
}

fn is_linked(kind: &Type) -> bool {
    matches!(kind.leaf(), Type::Node(_) | Type::Nested)
}

fn is_plain(declared: &Declared) -> bool {
    declared.kind.as_ref().is_some_and(|kind| !is_linked(kind) && *kind.leaf() != Type::Any)
}

fn can_stand_for(given: &Type, linked: &Type) -> bool {
    match (given, linked) {
        (Type::Any, _) | (_, Type::Nested) | (Type::Int, Type::Node(Shape::Tree)) => true,
        (Type::Array(given), Type::Array(linked)) => can_stand_for(given, linked),
        (Type::Array(item), _) => matches!(**item, Type::Int | Type::Long | Type::Any),
        _ => false,
    }
}

/// Older signatures give a `Node` the type of its notation, which tells the three shapes apart.
fn unnamed_node(given: &Parameter, declared: &Declared) -> Option<Shape> {
    let item = given.kind.item().filter(|_| declared.names_node() && !is_linked(&given.kind))?;
    Some(match item.item() {
        None => Shape::NaryTree,
        Some(cell) if *cell == Type::Any || given.name == "head" => Shape::RandomList,
        Some(_) => Shape::Graph,
    })
}
