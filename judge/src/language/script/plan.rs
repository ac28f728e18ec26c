//! The plan that a runtime follows.

use super::grid::Source;
use crate::language::api::{Phrases, argument};
use crate::language::contract::Contract;
use crate::language::entry::Target;
use crate::language::interface::Request;
use crate::language::outline::Function;
use crate::linked::Class;
use crate::problem::{AnswerFrom, Api, Grid, Parameter, Signature};
use crate::text::fold_name;
use crate::value::Type;
use serde_json::{Map, Value, json};

/// `null` for a whole program. `functions` are all of the masked code's, nested ones included.
pub fn plan(request: &Request, masked: &str, functions: &[Function], phrases: &Phrases) -> Value {
    let Some(contract) = request.contract else { return Value::Null };
    let mut plan = match request.target {
        Target::Program => return Value::Null,
        Target::Function { signature, entry } => {
            let shapes = shapes(signature, entry, request.grid, &Source { masked, functions });
            let answer_in = match signature.answer_from {
                AnswerFrom::Return => None,
                AnswerFrom::Argument(index) | AnswerFrom::Prefix(index) => Some(index),
            };
            json!({
                "entry": callee(entry, shapes),
                "owner": entry.owner,
                "has_receiver": entry.has_receiver,
                "takes_api": entry.takes_api(signature.api.as_ref()),
                "answer_in": answer_in,
                "returns_length": matches!(signature.answer_from, AnswerFrom::Prefix(_)),
            })
        }
        Target::Design { class } => design(request, contract, class),
        Target::RoundTrip { signature, encoder, decoder, same_object } => json!({
            "entry": callee(encoder, given_shapes(&signature.parameters)),
            "owner": encoder.owner,
            "has_receiver": encoder.has_receiver,
            "decoder": decoder.name,
            "same_object": same_object,
        }),
        Target::Iterator { signature, class } => {
            let method = |name| {
                let mut methods = request.outline.methods(class);
                methods.find(|own| own.answers_to(name)).map_or(name, |own| &own.name)
            };
            json!({
                "iterator": class,
                "shapes": given_shapes(&signature.parameters),
                "has_next": method("hasNext"),
                "next": method("next"),
            })
        }
    };
    plan["api"] = contract.called.api.as_ref().map(|api| describe_api(api, phrases)).into();
    let name = |class: &Class| Type::Node(class.shape).to_string();
    let describe = |class: &Class| {
        let fields: Vec<_> = class.fields.iter().map(|field| (field.name, field.holds)).collect();
        json!({ "shape": name(class), "name": class.name, "fields": fields })
    };
    plan["classes"] = contract.classes().into_iter().map(describe).collect();
    plan["tables"] = contract.tables().into_iter().map(name).collect();
    plan
}

fn design(request: &Request, contract: &Contract, class: &str) -> Value {
    let described = request.outline.methods(class).zip(contract.called.methods());
    let described =
        described.map(|(own, called)| (own, callee(own, given_shapes(&called.parameters))));
    let (mut constructors, methods): (Vec<_>, Vec<_>) =
        described.partition(|(own, _)| own.is_constructor);
    // An exact name comes last, to win over a helper such as `_get` beside `get`.
    let folded = methods.iter().map(|(own, callee)| (fold_name(&own.name), callee.clone()));
    let exact = methods.iter().map(|(own, callee)| (own.name.clone(), callee.clone()));
    let constructor = constructors.pop().map(|(_, callee)| callee);
    json!({
        "class": class,
        "constructor": constructor.unwrap_or_else(|| callee(&Function::default(), Vec::new())),
        "methods": folded.chain(exact).collect::<Map<_, _>>(),
    })
}

fn describe_api(api: &Api, phrases: &Phrases) -> Value {
    let functions = api.functions.iter().enumerate().map(|(index, function)| {
        json!({
            "names": function.names().collect::<Vec<_>>(),
            "parameters": (0..function.method.parameters.len()).map(argument).collect::<Vec<_>>(),
            "expression": phrases.expression(api, index),
            "takes_letters": function.method.parameters.iter().any(|own| own.kind == Type::Char),
            "returns": function.method.returns.to_string(),
        })
    });
    json!({ "class": api.class, "functions": functions.collect::<Vec<_>>() })
}

fn given_shapes(parameters: &[Parameter]) -> Vec<String> {
    parameters.iter().map(|given| shape(&given.kind, &given.kind)).collect()
}

fn callee(function: &Function, shapes: Vec<String>) -> Value {
    let written: Vec<_> = function.parameters.iter().map(|declared| &declared.written).collect();
    let is_void = function.returns.kind == Some(Type::Void);
    json!({ "name": function.name, "shapes": shapes, "written": written, "is_void": is_void })
}

/// The type to convert a value to, or `any` where its JSON needs no conversion.
fn shape(wanted: &Type, given: &Type) -> String {
    let is_plain =
        !matches!(given.leaf(), Type::Node(_) | Type::Nested | Type::Api(_) | Type::Float);
    if is_plain && wanted == given { &Type::Any } else { wanted }.to_string()
}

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
    if entry.takes_api(signature.api.as_ref()) {
        return given_shapes(&signature.parameters);
    }
    let pairs = kinds().zip(&entry.parameters).enumerate();
    let shapes = pairs.map(|(index, (given, declared))| {
        let wanted =
            match (chosen.filter(|_| board == Some(index) || *given == letters), &declared.kind) {
                (Some(Grid::Strings), _) => strings.clone(),
                (Some(Grid::Chars), _) => letters.clone(),
                (None, Some(kind)) => reconcile(kind, given),
                _ if *given == strings && source.writes_cells(entry, &declared.name) => {
                    letters.clone()
                }
                _ => given.clone(),
            };
        shape(&wanted, given)
    });
    shapes.collect()
}

/// Nothing checks these languages' annotations, so they count only where they choose between two
/// forms of the same text.
fn reconcile(declared: &Type, given: &Type) -> Type {
    match (declared, given) {
        (Type::Array(declared), Type::Array(given)) => reconcile(declared, given).array(),
        (Type::Array(item), Type::String) if matches!(**item, Type::String | Type::Char) => {
            Type::Char.array()
        }
        (Type::String, Type::Array(item)) if matches!(**item, Type::String | Type::Char) => {
            Type::String
        }
        _ => given.clone(),
    }
}
