//! Rules that nobody declared: those that a signature implies, and the habits of the examples.

use crate::constraints::{Constraints, Expr, Measure, Path, Relation, Term, Test};
use crate::problem::Signature;
use crate::value::{Shape, Type, Value};

/// The parameters, with the examples' types where the signature's say too little.
pub fn types(signature: &Signature, examples: &[Vec<Value>]) -> Vec<(String, Type)> {
    let typed = signature.parameters.iter().enumerate().map(|(index, parameter)| {
        let kind = match (&parameter.kind, examples.first().map(|example| &example[index])) {
            // It names a node of an earlier structure by its value.
            (Type::Node(_), Some(Value::Int(_))) => Type::Int,
            (Type::Node(Shape::ParentTree | Shape::TreeRing), _) => Type::TREE,
            (Type::Node(Shape::DoublyList), _) => Type::LIST,
            (kind, Some(value))
                if is_opaque(kind) || *kind.leaf() == Type::Any && !signature.is_design() =>
            {
                type_of(value)
            }
            (kind, _) => kind.clone(),
        };
        (parameter.name.clone(), kind)
    });
    typed.collect()
}

/// Whether the type's notation keeps promises that no constraint can state, as a graph's does.
pub fn is_opaque(kind: &Type) -> bool {
    match kind.leaf() {
        Type::Node(
            Shape::List | Shape::Tree | Shape::ParentTree | Shape::TreeRing | Shape::DoublyList,
        ) => false,
        leaf => matches!(leaf, Type::Node(_) | Type::Nested),
    }
}

fn type_of(value: &Value) -> Type {
    match value {
        Value::Bool(_) => Type::Bool,
        Value::Float(_) => Type::Float,
        Value::Str(_) => Type::String,
        Value::List(items) => items.first().map_or(Type::Int, type_of).array(),
        _ => Type::Int,
    }
}

pub fn implied(signature: &Signature, parameters: &[(String, Type)]) -> Vec<Test> {
    let length = |index| Expr::Term(Term { measure: Measure::Length, path: Path::whole(index) });
    if signature.is_design() {
        return vec![Test::Compare(length(0), Relation::Equal, length(1))];
    }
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

/// What holds in every example and seldom by chance. An input that broke such a habit would most
/// likely be illegal, and a failure on it would mislead.
pub fn habits(parameters: &[(String, Type)], examples: &[Vec<Value>]) -> Vec<Test> {
    // With fewer items than this in all, order and equal lengths prove nothing.
    const EVIDENCE: usize = 5;
    let mut statements = Vec::new();
    let mut sizes = Vec::new();
    for (index, (name, kind)) in parameters.iter().enumerate() {
        let lists = examples.iter().filter_map(|example| example[index].as_list());
        let is_telling = lists.map(<[Value]>::len).sum::<usize>() >= EVIDENCE;
        statements.push(format!("{name} is rectangular"));
        if is_telling {
            statements
                .extend([format!("{name} is sorted"), format!("{name} is a binary search tree")]);
        }
        match kind {
            Type::Int => sizes.push(name.clone()),
            _ => sizes.extend([format!("len({name})"), format!("len({name}[0])")]),
        }
        if kind.item().is_some_and(|row| row.item().is_some()) {
            statements.extend((2..=3).map(|width| format!("len({name}[i]) == {width}")));
        }
    }
    for (position, size) in sizes.iter().enumerate() {
        statements.extend(sizes[..position].iter().map(|other| format!("{size} == {other}")));
    }
    let parsed =
        statements.iter().filter_map(|one| Constraints::parse(&[one], parameters.to_vec()).ok());
    let holds = |habit: &Constraints| {
        !examples.is_empty() && examples.iter().all(|example| habit.violation(example).is_none())
    };
    parsed.filter(holds).flat_map(|habit| habit.rules).map(|rule| rule.test).collect()
}
