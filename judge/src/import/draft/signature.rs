//! Decides a function problem's kind, and so its signature.

use super::call_rules as rules;
use super::calls::{Calls, fits, infer};
use super::code::{self, Code};
use super::function::{Reading, written_answers};
use super::nodes::Nodes;
use super::refusal::{Refusal, unsound};
use super::{design, kinds};
use crate::import::statement::Statement;
use crate::language::Declared;
use crate::problem::{AnswerFrom, Form, Identity, Parameter, Signature};
use crate::value::{Type, Value};

/// The signature, and where it came from. `solutions` are asked only if the page shows no code.
pub fn read<'a>(
    statement: &Statement,
    calls: &mut Calls,
    solutions: &dyn Fn() -> &'a [Code],
) -> Result<(Signature, &'static str), Refusal> {
    let shown = Code::all_on(&statement.listing());
    if statement.says(&rules::THREADS) {
        return unsound(
            "the site runs the solution on several threads, which the examples do not show",
        );
    } else if let Some(class) = calls.design_class().map(str::to_owned) {
        let is_shown = shown.iter().any(|code| code.outline.classes.contains(&class));
        let all = if is_shown { &shown[..] } else { solutions() };
        return Ok((design::signature(statement, calls, &class, all)?, "the examples"));
    } else if let Some(signature) = stated(statement, calls) {
        return Ok((signature, "the page"));
    }
    let mut reading = Reading { statement, nodes: Nodes::of(statement), entry: None };
    if let Some(signature) = round_trip(&reading, calls)?.or(iterator(&reading, calls)?) {
        return Ok((signature, "the page's wording"));
    }
    let kind = kinds::recognise(statement, calls);
    let guess = kind.as_ref().map_or_else(|| as_written(calls), Signature::called);
    let on_page = code::entry(&shown, &guess, true);
    reading.entry = on_page.or_else(|| code::entry(solutions(), &guess, false));
    let origin = if on_page.is_some() { "code on the page" } else { "the examples" };
    if let Some(kind) = kind {
        return Ok((complete(kind, &reading)?, "the page's wording"));
    }
    let others = if on_page.is_some() { &[] } else { solutions() };
    refuse_unknown_kinds(&reading, shown.iter().chain(others), on_page.is_some())?;
    let first = reading.entry.and_then(|entry| entry.function.parameters.first());
    if first.is_some_and(Declared::names_node) {
        reading.nodes.settle_by_notation(calls, &written_answers(statement).unwrap_or_default());
    }
    Ok((reading.signature(calls)?, origin))
}

/// Without `shows_entry`, the prose alone must say that the function is a plain one.
fn refuse_unknown_kinds<'a>(
    reading: &Reading,
    all: impl Iterator<Item = &'a Code>,
    shows_entry: bool,
) -> Result<(), Refusal> {
    let statement = reading.statement;
    // LeetCode's starter code says so in a comment.
    let supplies =
        pattern!(r"(?i)API is (already )?defined|already defined for you|declaration of \w+ API");
    let comments = statement.listing() + reading.entry.map_or("", |entry| &entry.code.text);
    let mut comments =
        comments.lines().filter(|line| line.contains("API") || line.contains("already"));
    let has_methods = |code: &Code| {
        code.outline.functions.iter().any(|it| it.owner.is_some() && !it.is_constructor)
    };
    let class = all
        .filter(|code| has_methods(code))
        .find_map(|code| code.outline.classes.last().filter(|class| *class != "Solution"));
    if statement.says(&rules::INTERACTIVE)
        || !shows_entry && statement.says(&rules::SUPPLIES_AN_API)
        || comments.any(|line| supplies.is_match(line))
    {
        unsound("it calls an API that the site defines, and the examples do not")
    } else if statement.says(&rules::WITHHOLDS_A_VALUE) {
        unsound("the site builds the function's input from values that it does not pass")
    } else if let (None, Some(class)) = (reading.entry, class) {
        unsound(format!("the examples do not say how to use the class `{class}`"))
    } else {
        Ok(())
    }
}

/// A function of the examples' values, just as they are written.
fn as_written(calls: &Calls) -> Signature {
    let value =
        |index| Parameter { name: calls.name(index).to_owned(), kind: infer(&calls.column(index)) };
    Signature::function("solution", (0..calls.arity()).map(value).collect(), Type::Any)
}

/// Gives a kind of the catalogue the page's name for its function, and its return type.
fn complete(mut signature: Signature, reading: &Reading) -> Result<Signature, Refusal> {
    reading.name().clone_into(&mut signature.name);
    if signature.returns == Type::Any {
        let answers = written_answers(reading.statement)?;
        signature.returns = reading.answer_type(
            &answers.iter().collect::<Vec<_>>(),
            &signature.parameters,
            true,
        )?;
        if signature.returns.shape().is_some() {
            signature.identity = Identity::NodeIndex;
        }
    }
    Ok(signature)
}

/// A line such as `exist(board: string-array, word: string) → boolean`.
fn stated(statement: &Statement, calls: &mut Calls) -> Option<Signature> {
    let lines = statement.prose().lines().filter(|line| line.contains('→') || line.contains("->"));
    let mut signatures = lines.filter_map(|line| {
        let line = pattern!(r"(?i)([:>→]\s*)integer\b").replace_all(line, "${1}int");
        let line = pattern!(r"(?i)-(2d-array|matrix)\b").replace_all(&line, "[][]");
        Signature::parse(line.trim_matches(['`', ' '])).ok()
    });
    let mut signature = signatures.find(|signature| signature.parameters.len() == calls.arity())?;
    let names: Vec<String> = signature.names().into_iter().map(str::to_owned).collect();
    calls.arrange(&names);
    let prefix = statement.examples[0].prefix_name();
    if let Some(index) = names.iter().position(|name| Some(name.as_str()) == prefix) {
        signature.answer_from = AnswerFrom::Prefix(index);
    }
    Some(signature)
}

/// Each example's answer is its one value, and the page speaks of decoding.
fn round_trip(reading: &Reading, calls: &mut Calls) -> Result<Option<Signature>, Refusal> {
    let statement = reading.statement;
    let [encoder, decoder] = match calls.arity() {
        1 if statement.says(&rules::SERIALIZES) => ["serialize", "deserialize"],
        1 if statement.says(&rules::ENCODES) => ["encode", "decode"],
        _ => return Ok(None),
    };
    if !written_answers(statement).is_ok_and(|answers| answers.iter().eq(calls.column(0))) {
        return Ok(None);
    }
    let (parameters, _) = reading.parameters(calls)?;
    // A tree of another shape may be encoded as a binary one.
    let is_tree = parameters[0].kind.shape().is_some() && parameters[0].kind != Type::TREE;
    let is_relinked = is_tree && encoder == "encode" && statement.says(&rules::BINARY_TREE);
    let code = if is_relinked { Type::TREE } else { Type::String };
    let same_object = statement.says(&rules::SAME_OBJECT);
    let form = Form::RoundTrip { decoder: decoder.to_owned(), same_object };
    Ok(Some(Signature { form, ..Signature::function(encoder, parameters, code) }))
}

/// The page has a class with `hasNext`, and its answers are lists, not the results of operations.
fn iterator(reading: &Reading, calls: &mut Calls) -> Result<Option<Signature>, Refusal> {
    let statement = reading.statement;
    let class = statement.says(&rules::HAS_NEXT).then(|| statement.listing());
    let Some(class) = class.as_ref().and_then(|it| pattern!(r"\b[A-Z]\w+Iterator\b").find(it))
    else {
        return Ok(None);
    };
    let answers = written_answers(statement)?;
    let answers: Vec<&Value> = answers.iter().collect();
    if !fits(&answers, &Type::Any.array()) {
        return Ok(None);
    }
    let signature =
        Signature::function(class.as_str(), reading.parameters(calls)?.0, infer(&answers));
    Ok(Some(Signature { form: Form::Iterator, ..signature }))
}
