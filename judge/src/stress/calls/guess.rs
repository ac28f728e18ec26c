//! The types and rules that nobody declared, since a signature or a format implies them.

use super::space::{IMPLIED, Space};
use crate::constraints::{Constraints, Named, Path, Property, Rule, Test};
use crate::problem::{Problem, Signature};
use crate::value::{Shape, Type, Value};

/// The inputs of a problem that is no design problem.
pub fn space(problem: &Problem, constraints: &Constraints, examples: &[Vec<Value>]) -> Space {
    let own = &constraints.scope.names[..constraints.scope.own];
    let parameters = types(own, examples);
    let mut statements = problem.input_format.as_ref().map(|it| it.implied()).unwrap_or_default();
    statements.extend(own.iter().flat_map(notation_rules));
    let fields =
        crate::constraints::Fields { parameters: parameters.clone(), ..Default::default() };
    let stated = Constraints::parse(&statements, &fields).map(|it| it.rules).unwrap_or_default();
    let mut implied: Vec<Test> = stated.into_iter().map(|rule| rule.test).collect();
    implied.extend(problem.signature().into_iter().flat_map(|own| named_nodes(own, &parameters)));
    let nary = (0..own.len()).filter(|at| own[*at].1 == Type::Node(Shape::NaryTree));
    let nary = nary.filter(|at| parameters[*at].1 == Type::LIST);
    implied.extend(nary.map(|at| Test::Is(Path::whole(at), Property::LevelOrder)));
    let implied = implied.into_iter().map(|test| Rule { statement: IMPLIED, test });
    Space::new(
        parameters,
        constraints.rules.iter().cloned().chain(implied).collect(),
        examples.to_vec(),
    )
}

/// The parameters, with plain types for nodes, and the examples' where a type says too little.
pub fn types(parameters: &[Named], examples: &[Vec<Value>]) -> Vec<Named> {
    let typed = parameters.iter().enumerate().map(|(index, (name, kind))| {
        let mut values = examples.iter().filter_map(|example| example.get(index));
        let kind = match (kind, values.find(|value| **value != Value::Null)) {
            // It names a node of an earlier structure by its value.
            (Type::Node(_), Some(Value::Int(_))) => Type::Int,

            (Type::Node(Shape::DoublyList | Shape::NaryTree | Shape::Ring), _) => Type::LIST,
            (Type::Node(Shape::Graph | Shape::RandomList), _) => Type::Int.array().array(),
            (kind, Some(value))
                if is_opaque(kind) || matches!(kind.leaf(), Type::Any | Type::Nested) =>
            {
                type_of(value)
            }
            (kind, _) => kind.clone(),
        };
        (name.clone(), kind)
    });
    typed.collect()
}

/// Whether the type's notation keeps promises that no constraint can state, as a quad tree's does.
pub fn is_opaque(kind: &Type) -> bool {
    use Shape::*;
    match kind {
        Type::Node(NaryTree | Graph | RandomList | Ring) => false,
        _ => !matches!(
            kind.shape(),
            None | Some(List | Tree | ParentTree | NextTree | TreeRing | DoublyList)
        ),
    }
}

pub fn type_of(value: &Value) -> Type {
    match value {
        Value::Bool(_) => Type::Bool,
        Value::Float(_) => Type::Float,
        Value::Str(_) => Type::String,
        Value::List(items) => items.first().map_or(Type::Int, type_of).array(),
        _ => Type::Int,
    }
}

fn notation_rules((name, kind): &Named) -> Vec<String> {
    match kind {
        Type::Node(Shape::Graph) => {
            vec![format!("{name} is a simple connected adjacency list on 1..len({name})")]
        }
        Type::Node(Shape::RandomList) => {
            vec![format!("len({name}[i]) == 2"), format!("0 <= {name}[i][1] < len({name})")]
        }
        _ => Vec::new(),
    }
}

/// A number that stands for a node is the value of exactly one.
fn named_nodes(signature: &Signature, parameters: &[Named]) -> Vec<Test> {
    let called = signature.called();
    let is_node = |at: &usize| {
        matches!(signature.parameters[*at].kind, Type::Node(_))
            || signature
                .position_of(*at)
                .is_some_and(|at| matches!(called.parameters[at].kind, Type::Node(_)))
    };
    let mut trees = (0..parameters.len()).filter(is_node);
    let Some(tree) = trees.next().map(Path::whole) else { return Vec::new() };
    let nodes = trees.filter(|index| parameters[*index].1 == Type::Int).map(Path::whole);
    let in_tree = |item| Test::Member { item, list: tree.clone(), wanted: true };
    nodes.flat_map(|node| [Test::Distinct(tree.each()), in_tree(node)]).collect()
}
