//! The signature that a solution's declarations and the examples' values agree on.

use super::{Code, Unsound, unreadable};
use crate::import::statement::types::{Calls, fits, infer};
use crate::import::statement::{Form, Statement};
use crate::language::{Declared, Function};
use crate::problem::{AnswerFrom, Parameter, Signature};
use crate::text::fold_name;
use crate::value::{Type, Value};

pub fn of_function<'a>(
    statement: &Statement,
    calls: &mut Calls,
    code: &Code,
    function: Option<&Function>,
    siblings: &dyn Fn() -> &'a [Code],
) -> Result<Signature, Unsound> {
    let untyped = Function {
        name: "solution".into(),
        parameters: vec![Declared::default(); calls.arity()],
        ..Function::default()
    };
    let (has_code, function) = (function.is_some(), function.unwrap_or(&untyped));
    let required = function.parameters.len() - function.optional;
    if required < calls.arity() && statement.withholds_an_input() {
        return Err("the site builds the function's input from values that it does not pass".into());
    }
    let declared = &function.parameters[..calls.arity()];
    calls.arrange(&declared.iter().map(|own| own.name.clone()).collect::<Vec<_>>());
    // Untyped code learns of nodes from the typed solutions beside it.
    let twins = || {
        let all = siblings().iter().flat_map(|other| &other.outline.functions);
        all.filter(|other| {
            other.answers_to(&function.name) && other.parameters.len() == declared.len()
        })
    };
    let mut parameters: Vec<Parameter> = Vec::new();
    for (index, own) in declared.iter().enumerate() {
        let own = or_borrowed(own, || twins().map(|twin| &twin.parameters[index]))?;
        let kind = parameter_type(statement, calls, index, own, code, &parameters)?;
        let names = [declared[index].name.clone(), calls.name(index).to_owned()];
        let is_free =
            |name: &String| !name.is_empty() && parameters.iter().all(|other| other.name != *name);
        let name =
            names.into_iter().find(is_free).unwrap_or_else(|| format!("argument{}", index + 1));
        parameters.push(Parameter { name, kind });
    }

    if parameters.iter().any(|own| own.kind == Type::LIST) && statement.gives_a_ring() {
        return Err("the site closes the list into a ring, which the examples do not show".into());
    }
    if let Some(name) = statement.examples[0].prefix_name() {
        let index = (0..calls.arity()).find(|index| calls.name(*index) == name).unwrap_or(0);
        let signature = Signature::function(&function.name, parameters, Type::Int);
        return Ok(Signature { answer_from: AnswerFrom::Prefix(index), ..signature });
    }
    let answers = statement.examples.iter().map(|example| example.written_answer());
    let answers: Vec<Value> =
        answers.collect::<Result<_, _>>().map_err(|error| unreadable(statement, error))?;
    let answers: Vec<&Value> = answers.iter().collect();
    let returns = or_borrowed(&function.returns, || twins().map(|twin| &twin.returns))?;
    let body = code.text.get(function.span.clone()).unwrap_or_default();
    let is_void = match &returns.kind {
        Some(kind) => *kind == Type::Void,
        None if !has_code => statement.asks_only_for_a_change(),
        None => !pattern!(r"\breturn[ \t]*[^\s;}]|=>").is_match(body) && statement.says_in_place(),
    };
    let changed = parameters.iter().position(|parameter| {
        matches!(parameter.kind, Type::Array(_) | Type::Node(_)) && fits(&answers, &parameter.kind)
    });
    Ok(match changed.filter(|_| is_void) {
        Some(index) => Signature {
            answer_from: AnswerFrom::Argument(index),
            ..Signature::function(&function.name, parameters, Type::Void)
        },
        None => Signature::function(
            &function.name,
            parameters,
            answer_type(statement, returns, &answers)?,
        ),
    })
}

/// The declaration itself or, where it has no type, a twin's that says what values cannot.
fn or_borrowed<'a, 'b: 'a, I: Iterator<Item = &'b Declared>>(
    own: &'a Declared,
    twins: impl FnOnce() -> I,
) -> Result<&'a Declared, Unsound> {
    if !own.written.is_empty() || own.kind.is_some() {
        return refuse_foreign(own).map(|()| own);
    }
    for twin in twins() {
        let leaf = twin.kind.as_ref().map(Type::leaf);
        if matches!(leaf, Some(Type::Node(_) | Type::Void)) {
            return Ok(twin);
        } else if twin.written.contains("Node") || twin.written.contains("Nested") {
            // The runtimes build such a class only for code that names it.
            refuse_foreign(&Declared { kind: None, ..twin.clone() })?;
        }
    }
    Ok(own)
}

/// A class that the site defines, and fills or answers for in ways that no example shows.
fn refuse_foreign(declared: &Declared) -> Result<(), Unsound> {
    let common = pattern!(
        r"^(\w*(List|Set|Queue|Deque|Stream)|Stack|Vec\w*|Array|Sequence|Iterable|Collection|Tuple|Optional",
        r"|Option|Union|Box|Rc|RefCell|None|Any|Object|Str(ing\w*)?|Char(acter|Sequence)?|Int\d*|Integer|Long",
        r"|Big(Int\w*|Decimal)|Double|Float|Number|Bool(ean)?|ListNode|TreeNode|[A-Z]{1,3})$"
    );
    let mut classes = pattern!(r"\b_?[A-Z]\w*|^function$|\bobject\b")
        .find_iter(&declared.written)
        .map(|class| class.as_str());
    match classes.find(|class| declared.kind.is_none() && !common.is_match(class)) {
        Some(class) => {
            Err(format!("it needs the site's own `{class}`, which the examples do not describe"))
        }
        None => Ok(()),
    }
}

fn parameter_type(
    statement: &Statement,
    calls: &Calls,
    index: usize,
    declared: &Declared,
    code: &Code,
    earlier: &[Parameter],
) -> Result<Type, Unsound> {
    let values = calls.column(index);
    let Some(kind) = stated_type(declared, &values) else {
        let node = statement.node_named(calls.name(index), &values);
        return Ok(node.filter(|_| declared.written.is_empty()).unwrap_or_else(|| infer(&values)));
    };
    let names_a_node = kind == Type::TREE
        && earlier.iter().any(|parameter| parameter.kind == Type::TREE)
        && fits(&values, &Type::Int);
    let is_unquoted = kind == Type::String
        && statement.examples[0].form == Form::Row
        && fits(&values, &Type::Long);
    let is_node = matches!(kind.leaf(), Type::Node(_));
    if fits(&values, &kind) || names_a_node || is_unquoted {
        Ok(kind)
    } else if code.is_dynamic
        && !is_node
        && fold_name(calls.name(index)) == fold_name(&declared.name)
    {
        Ok(infer(&values))
    } else {
        Err(format!(
            "the examples give `{}` as `{}`, and the code takes `{}`",
            declared.name,
            infer(&values),
            declared.written
        ))
    }
}

fn answer_type(
    statement: &Statement,
    returns: &Declared,
    answers: &[&Value],
) -> Result<Type, Unsound> {
    let Some(kind) = stated_type(returns, answers) else {
        let node = statement.node_returned(answers).filter(|_| returns.written.is_empty());
        return Ok(node.unwrap_or_else(|| infer(answers)));
    };
    let names_a_node = |answer: &&Value| kind == Type::TREE && matches!(answer, Value::Int(_));
    let is_unquoted = |answer: &&Value| {
        kind == Type::String
            && fits(&[answer], &Type::Long)
            && statement.examples[0].form == Form::Row
    };
    if answers
        .iter()
        .all(|answer| fits(&[answer], &kind) || names_a_node(answer) || is_unquoted(answer))
    {
        Ok(kind)
    } else if matches!(kind.leaf(), Type::Node(_)) {
        Err(format!("the examples' answers are not the `{kind}` that the function returns"))
    } else {
        // The examples rule: a function that returns something else is wrong.
        Ok(infer(answers))
    }
}

/// JavaScript's `number` does not say whether it is whole, and a tolerance would blur integers.
fn stated_type(declared: &Declared, values: &[&Value]) -> Option<Type> {
    let is_vague = declared.written.to_lowercase().contains("number")
        && matches!(infer(values).leaf(), Type::Int | Type::Long | Type::Float);
    declared.kind.clone().filter(|_| !is_vague)
}

/// Some pages write `[null]` for a method that takes nothing.
pub fn drop_null_arguments(code: &Code, class: &str, calls: &mut Calls) {
    for row in &mut calls.rows {
        let [operations, lists] = &mut row[..] else { continue };
        let (Value::List(names), Value::List(lists)) = (&operations.value, &mut lists.value) else {
            continue;
        };
        for (name, list) in names.iter().zip(lists) {
            let Value::Str(name) = name else { continue };
            let mut own = code.outline.methods(class).filter(|method| method.answers_to(name));
            let is_null = matches!(list.as_list(), Some([Value::Null]));
            if is_null && own.next().is_some_and(|only| !only.takes(1) && own.next().is_none()) {
                *list = Value::List(Vec::new());
            }
        }
    }
}

/// Refuses a design problem whose operations take or give what the examples cannot.
pub fn check_design<'a>(
    code: &Code,
    class: &str,
    calls: &Calls,
    siblings: &dyn Fn() -> &'a [Code],
) -> Result<(), Unsound> {
    let is_untyped = |method: &Function| method.parameters.iter().any(|own| own.written.is_empty());
    let others = if code.outline.methods(class).any(is_untyped) { siblings() } else { &[] };
    let (operations, lists) = (calls.column(0), calls.column(1));
    let items = |lists: &[&Value]| -> Vec<Value> {
        lists.iter().filter_map(|list| list.as_list()).flatten().cloned().collect()
    };
    for (operation, arguments) in items(&operations).iter().zip(items(&lists)) {
        let Value::Str(name) = operation else { continue };
        let is_meant = |method: &&Function| {
            if name == class { method.is_constructor } else { method.answers_to(name) }
        };
        for method in [code]
            .into_iter()
            .chain(others)
            .flat_map(|code| code.outline.methods(class))
            .filter(is_meant)
        {
            method.parameters.iter().try_for_each(refuse_foreign)?;
        }
        let given = arguments.as_list().map_or(1, <[Value]>::len);
        let mut own = code.outline.methods(class).filter(is_meant).peekable();
        if own.peek().is_some() && !own.any(|method| method.takes(given)) {
            return Err(format!("an example gives `{name}` other arguments than it takes"));
        }
    }
    Ok(())
}
