//! A design problem's methods: as code declares them, as the prose does, or as the examples call them.

use super::calls::{Calls, fits, infer};
use super::code::Code;
use super::function::{refuse_foreign, written_answers};
use super::refusal::{Refusal, unsound};
use crate::import::statement::Statement;
use crate::language::{Declared, Function};
use crate::notation::is_blank;
use crate::problem::{Method, Parameter, Signature};
use crate::value::{Type, Value};

/// More than any class has, so that a page of prototypes stays quick to read.
const MOST_METHODS: usize = 100;

/// One operation of an example.
struct Operation<'a> {
    name: &'a str,
    arguments: &'a mut Vec<Value>,
    result: Option<&'a Value>,
}

pub fn signature(
    statement: &Statement,
    calls: &mut Calls,
    class: &str,
    all: &[Code],
) -> Result<Signature, Refusal> {
    let answers = written_answers(statement)?;
    let mut operations = operations(calls, &answers);
    let stated = prototypes(statement.prose(), class);
    let has_class = |code: &&Code| code.exposed(class).next().is_some();
    let code = all.iter().filter(has_class).min_by_key(|code| code.is_dynamic);
    let declared: Vec<&Function> = code.iter().flat_map(|code| code.exposed(class)).collect();

    let mut names = vec![class];
    // Without a return type, it may as well be some other function that the prose speaks of.
    let whole = stated.iter().filter(|own| own.is_constructor || own.returns.kind.is_some());
    for name in whole.map(|own| own.name.as_str()).chain(operations.iter().map(|it| it.name)) {
        names.extend((!names.contains(&name) && names.len() < MOST_METHODS).then_some(name));
    }
    let mut methods = Vec::new();
    for name in names.into_iter().filter(|name| pattern!(r"^[A-Za-z_]\w*$").is_match(name)) {
        let mut own: Vec<&mut Operation> =
            operations.iter_mut().filter(|it| it.name == name).collect();
        let is_meant =
            |it: &&Function| if name == class { it.is_constructor } else { it.answers_to(name) };
        let known: Vec<&Function> =
            declared.iter().copied().chain(&stated).filter(is_meant).collect();
        // Some pages write `[null]` for a method that takes nothing.
        for operation in own.iter_mut().filter(|it| it.arguments[..] == [Value::Null]) {
            if !known.iter().any(|function| function.takes(1)) {
                operation.arguments.clear();
            }
        }
        let is_taken =
            |it: &&mut Operation| known.iter().any(|function| function.takes(it.arguments.len()));
        if code.is_some() && !known.is_empty() && !own.iter().all(is_taken) {
            return unsound(format!("an example gives `{name}` other arguments than it takes"));
        }
        methods.push(method(name, &known, &own)?);
    }
    methods[0].returns = Type::Void;
    Ok(Signature::design(class, methods))
}

fn operations<'a>(calls: &'a mut Calls, answers: &'a [Value]) -> Vec<Operation<'a>> {
    let mut operations = Vec::new();
    for (row, answer) in calls.rows.iter_mut().zip(answers) {
        let [names, lists] = &mut row[..] else { continue };
        let (Value::List(names), Value::List(lists)) = (&names.value, &mut lists.value) else {
            continue;
        };
        for (index, pair) in names.iter().zip(lists).enumerate() {
            if let (Value::Str(name), Value::List(arguments)) = pair {
                let result = answer.as_list().and_then(|results| results.get(index));
                operations.push(Operation { name, arguments, result });
            }
        }
    }
    operations
}

fn method(
    name: &str,
    known: &[&Function],
    operations: &[&mut Operation],
) -> Result<Method, Refusal> {
    let first = operations.first().map(|operation| operation.arguments.len());
    let arity = first.or(known.first().map(|own| own.parameters.len())).unwrap_or(0);
    let known: Vec<&Function> = known.iter().copied().filter(|own| own.takes(arity)).collect();
    let settle = |declared: Vec<&Declared>, values: Vec<&Value>| {
        let mut kinds = declared.iter().filter_map(|own| own.kind.clone());
        kinds.find(|kind| fits(&values, kind)).unwrap_or_else(|| infer(&values))
    };
    let mut parameters: Vec<Parameter> = Vec::new();
    for index in 0..arity {
        let declared: Vec<&Declared> = known.iter().map(|own| &own.parameters[index]).collect();
        declared
            .iter()
            .find(|own| !own.written.is_empty())
            .map_or(Ok(()), |own| refuse_foreign(own))?;
        let is_free =
            |name: &String| !name.is_empty() && parameters.iter().all(|it| it.name != *name);
        let name = declared.iter().map(|own| own.name.clone()).find(is_free);
        let values = operations.iter().filter_map(|operation| operation.arguments.get(index));
        let kind = settle(declared, values.collect());
        parameters.push(Parameter { name: name.unwrap_or(format!("argument{}", index + 1)), kind });
    }
    let results = operations.iter().filter_map(|it| it.result).filter(|it| **it != Value::Null);
    let (declared, results): (Vec<_>, Vec<_>) =
        (known.iter().map(|own| &own.returns).collect(), results.collect());
    let is_void = results.is_empty() && declared.iter().all(|own| own.kind.is_none());
    let returns = if is_void { Type::Void } else { settle(declared, results) };
    Ok(Method { name: name.to_owned(), parameters, returns })
}

/// The prose's `void put(int key, int value)` or `put(int key)`, each at the start of a line.
fn prototypes(prose: &str, class: &str) -> Vec<Function> {
    let prototype = pattern!(r"^[\s\-*•·`]*(?:\d+\. +`?)?([\w<>\[\], ]+ )?(\w+)\(([^()]*)\)");
    let lines = prose.lines().filter(|line| line.contains('('));
    let found = lines.filter_map(|line| {
        let start = line[..line.floor_char_boundary(200)].replace(is_blank, " ");
        let found = prototype.captures(&start)?;
        let returns = declare(&format!("{} _", found.get(1).map_or("", |it| it.as_str())));
        let parameters: Vec<Declared> =
            found[3].split(',').filter(|it| !it.trim().is_empty()).map(declare).collect();
        let has_types = returns.kind.is_some() || parameters.iter().any(|own| own.kind.is_some());
        let (name, is_constructor) = (found[2].to_owned(), found[2] == *class);
        (is_constructor || has_types).then(|| Function {
            name,
            parameters,
            returns,
            is_constructor,
            ..Function::default()
        })
    });
    found.take(MOST_METHODS).collect()
}

/// `List<Integer> nums`, in the mix of languages that prose uses.
fn declare(text: &str) -> Declared {
    let (written, name) = text.trim().rsplit_once(' ').unwrap_or(("", text.trim()));
    let mut words =
        written.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let leaf = words.next_back().unwrap_or_default().to_lowercase().replace("integer", "int");
    let depth = words.filter(|word| ["List", "list", "vector"].contains(word)).count();
    let is_collection = depth == written.matches('<').count();
    let named = Type::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(&leaf));
    let levels = 0..depth + text.matches('[').count();
    let kind = named
        .filter(|_| is_collection)
        .map(|(_, leaf)| levels.fold(leaf.clone(), |it, _| it.array()));
    let name = pattern!(r"[A-Za-z_]\w*").find(name).map_or("", |name| name.as_str());
    Declared { name: name.to_owned(), written: written.to_owned(), kind }
}
