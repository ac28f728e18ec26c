//! The plan that a runtime follows.

use super::grid::Source;
use crate::language::outline::fold_name;
use crate::language::site_classes::{SiteClass, copied};
use crate::language::{Function, Request, Target};
use crate::problem::{AnswerFrom, Grid, Signature};
use crate::value::{Shape, Type};
use serde_json::{Map, Value, json};

/// `null` for a whole program. `functions` are all of the masked code's, nested ones included.
pub fn plan(request: &Request, masked: &str, functions: &[Function]) -> Value {
    match request.target {
        Target::Program => Value::Null,
        Target::Function { signature, entry } => {
            let mut shapes = shapes(signature, entry, request.grid, &Source { masked, functions });
            for (shape, declared) in shapes.iter_mut().zip(&entry.parameters) {
                if let Some(class) = SiteClass::of(declared, request.code) {
                    *shape = class.shape();
                }
            }
            let answer_in = match signature.answer_from {
                AnswerFrom::Return => None,
                AnswerFrom::Argument(index) | AnswerFrom::Prefix(index) => Some(index),
            };
            json!({
                "entry": callee(entry, shapes),
                "owner": entry.owner,
                "has_receiver": entry.has_receiver,
                "answer_in": answer_in,
                "copies": copied(entry, request.code).map(SiteClass::shape),
                "returns_length": matches!(signature.answer_from, AnswerFrom::Prefix(_)),
            })
        }
        Target::Design { class } => {
            let (constructors, methods): (Vec<_>, Vec<_>) =
                request.outline.methods(class).partition(|method| method.is_constructor);
            let describe = |method: &Function| callee(method, declared_shapes(method));
            // An exact name comes last, to win over a helper such as `_get` beside `get`.
            let folded = methods.iter().map(|method| (fold_name(&method.name), describe(method)));
            let exact = methods.iter().map(|method| (method.name.clone(), describe(method)));
            json!({
                "class": class,
                "constructor": describe(constructors.last().copied().unwrap_or(&Function::default())),
                "methods": folded.chain(exact).collect::<Map<_, _>>(),
            })
        }
    }
}

fn callee(function: &Function, shapes: Vec<String>) -> Value {
    let written: Vec<_> = function.parameters.iter().map(|declared| &declared.written).collect();
    let is_void = function.returns.kind == Some(Type::Void);
    json!({ "name": function.name, "shapes": shapes, "written": written, "is_void": is_void })
}

/// With no signature to go by, only nodes are converted.
fn declared_shapes(function: &Function) -> Vec<String> {
    let kinds = function.parameters.iter().map(|declared| declared.kind.as_ref());
    kinds.map(|kind| kind.filter(|kind| is_node(kind)).unwrap_or(&Type::Any).to_string()).collect()
}

/// One for each argument: a type, or `any` where its JSON needs no conversion.
fn shapes(
    signature: &Signature,
    entry: &Function,
    chosen: Option<Grid>,
    source: &Source,
) -> Vec<String> {
    let (strings, letters) = (Type::String.array(), Type::Char.array().array());
    let kinds = || signature.parameters.iter().map(|parameter| &parameter.kind);
    // A later list of strings holds words to look for, not a second board.
    let board = kinds().position(|kind| *kind == letters);
    let board = board.or_else(|| kinds().position(|kind| *kind == strings));
    let pairs = kinds().zip(&entry.parameters).enumerate();
    let shapes = pairs.map(|(index, (given, declared))| {
        let wanted =
            match (chosen.filter(|_| board == Some(index) || *given == letters), &declared.kind) {
                (Some(Grid::Strings), _) => strings.clone(),
                (Some(Grid::Chars), _) => letters.clone(),
                (None, Some(kind)) if *kind.leaf() != Type::Any => reconcile(kind, given),
                _ if *given == strings && source.writes_cells(entry, &declared.name) => {
                    letters.clone()
                }
                _ => given.clone(),
            };
        let is_plain = wanted == *given && !is_node(given) && *given.leaf() != Type::Float;
        if is_plain { Type::Any } else { wanted }.to_string()
    });
    shapes.collect()
}

/// Nothing checks these languages' annotations, so they count only where they choose between two
/// forms of the same value.
fn reconcile(declared: &Type, given: &Type) -> Type {
    match (declared, given) {
        (Type::Array(declared), Type::Array(given)) => reconcile(declared, given).array(),
        (Type::Array(item), Type::String) if matches!(**item, Type::String | Type::Char) => {
            Type::Char.array()
        }
        (Type::String, Type::Array(item)) if matches!(**item, Type::String | Type::Char) => {
            Type::String
        }
        (Type::Node(_), Type::Array(_) | Type::Any) | (Type::Node(Shape::Tree), Type::Int) => {
            declared.clone()
        }
        (_, Type::Any) if is_node(declared) => declared.clone(),
        _ => given.clone(),
    }
}

fn is_node(kind: &Type) -> bool {
    matches!(kind.leaf(), Type::Node(_))
}
