//! The statements that call each kind of target, through the runtime's `judgeCall`.

use super::api;
use crate::language::entry::Target;
use crate::language::outline::{Function, Outline};
use crate::problem::{AnswerFrom, Signature};
use crate::value::Type;

pub fn write(target: Target, outline: &Outline) -> String {
    match target {
        Target::Program => String::new(),
        Target::Function { signature, entry } => call_function(signature, entry, outline),
        Target::Design { class } => format!("judgeCall.Design({})", members(outline, class)),
        Target::Iterator { signature, class } => {
            format!("judgeCall.Iterator({}, {})", members(outline, class), spelling(signature))
        }
        Target::RoundTrip { signature, encoder, decoder, same_object } => {
            let is_shared = same_object && encoder.owner == decoder.owner;
            let second = if is_shared { String::new() } else { make_object(decoder, outline) };
            format!(
                "{}judgeCall.RoundTrip({}, func() interface{{}} {{\n{second}return {}\n}}, {})",
                make_object(encoder, outline),
                callee(encoder),
                callee(decoder),
                spelling(signature)
            )
        }
    }
}

fn call_function(signature: &Signature, entry: &Function, outline: &Outline) -> String {
    let mut function = callee(entry);
    if let Some(api) = signature.api.as_ref().filter(|api| entry.takes_api(Some(api))) {
        let functions: Vec<String> = api.functions.iter().map(api::usual_name).collect();
        function += &format!("({})", functions.join(", "));
    }
    let answer = match signature.answer_from {
        AnswerFrom::Return => "true, -1".to_owned(),
        AnswerFrom::Argument(index) => format!("false, {index}"),
        AnswerFrom::Prefix(index) => format!("true, {index}"),
    };
    let object = make_object(entry, outline);
    format!("{object}judgeCall.Function({function}, {}, {answer})", spelling(signature))
}

fn spelling(signature: &Signature) -> &'static str {
    match signature.answer_type().leaf() {
        Type::Char | Type::String => "judgeDriver.Letters",
        Type::Any => "judgeDriver.BytesAsLetters",
        _ => "judgeDriver.Numbers",
    }
}

/// Declares the variable that `callee` names, if the function is a method.
fn make_object(function: &Function, outline: &Outline) -> String {
    let Some(owner) = &function.owner else { return String::new() };
    match constructor(outline, owner).filter(|own| own.parameters.is_empty()) {
        Some(constructor) => format!("judgeObject := {}()\n", constructor.name),
        None => format!("var judgeObject {owner}\n"),
    }
}

fn callee(function: &Function) -> String {
    let object = if function.owner.is_some() { "judgeObject." } else { "" };
    format!("{object}{}", function.name)
}

fn constructor<'a>(outline: &'a Outline, class: &'a str) -> Option<&'a Function> {
    let constructors = outline.methods(class).filter(|method| method.is_constructor);
    constructors.min_by_key(|method| method.name != "Constructor")
}

/// A class's constructor and its methods, as two arguments.
fn members(outline: &Outline, class: &str) -> String {
    let constructor = constructor(outline, class).map_or_else(
        || format!("func() (judgeZero {class}) {{ return }}"),
        |constructor| constructor.name.clone(),
    );
    let methods = outline.methods(class).filter(|method| method.has_receiver);
    let methods: String =
        methods.map(|Function { name, .. }| format!("\"{name}\": (*{class}).{name}, ")).collect();
    format!("{constructor}, judgeDriver.Methods{{{methods}}}")
}
