//! A statement's examples as calls of a function, and the types that their values suggest.

use crate::import::statement::{Form, Statement};
use crate::notation::{Error, Located};
use crate::problem::{Case, Signature};
use crate::text::fold_name;
use crate::text::plural;
use crate::value::{Type, Value};

/// The arguments of every example, in one order.
#[derive(Clone)]
pub struct Calls {
    pub rows: Vec<Vec<Located>>,
}

impl Calls {
    /// The statement must have an example.
    pub fn of(statement: &Statement) -> Result<Calls, Error> {
        let rows = statement.examples.iter().map(|example| example.arguments());
        let mut calls = Calls { rows: rows.collect::<Result<_, _>>()? };
        let arity = calls.arity();
        if let Some(odd) = calls.rows.iter().position(|row| row.len() != arity || row.is_empty()) {
            let found = plural(calls.rows[odd].len(), "argument");
            let message = format!("this example has {found}, and the first has {arity}");
            let offset = statement.examples[odd].input.offset;
            return Err(Error::new(offset, message, "give every example all its arguments"));
        }
        let names: Vec<String> = (0..arity).map(|index| calls.name(index).to_owned()).collect();
        calls.arrange(&names);
        Ok(calls)
    }

    pub fn arity(&self) -> usize {
        self.rows[0].len()
    }

    /// Empty where the page gives none.
    pub fn name(&self, index: usize) -> &str {
        self.rows[0][index].name.as_deref().unwrap_or_default()
    }

    pub fn column(&self, index: usize) -> Vec<&Value> {
        self.rows.iter().map(|row| &row[index].value).collect()
    }

    /// Puts the arguments in the order of `names`, wherever they have just those names.
    pub fn arrange(&mut self, names: &[String]) {
        let place = |argument: &Located| {
            let own = argument.name.as_deref()?;
            let exact = names.iter().position(|name| name == own);
            exact.or_else(|| names.iter().position(|name| fold_name(name) == fold_name(own)))
        };
        for row in &mut self.rows {
            if (0..row.len()).all(|index| row.iter().any(|argument| place(argument) == Some(index)))
            {
                row.sort_by_key(place);
            }
        }
    }

    /// The class of a design problem, whose examples are operations and their arguments.
    pub fn design_class(&self) -> Option<&str> {
        let [operations, lists] = &self.rows[0][..] else { return None };
        let (names, arguments) = (operations.value.as_list()?, lists.value.as_list()?);
        let Value::Str(class) = names.first()? else { return None };
        let is_call =
            |name: &str| ["", "operations", "actions", "commands", "inputs"].contains(&name);
        let is_design = class.starts_with(char::is_uppercase)
            && class.contains(char::is_lowercase) | self.name(0).is_empty()
            && is_call(self.name(0))
            && names.iter().all(|name| matches!(name, Value::Str(_)))
            && arguments.iter().any(|list| list.as_list().is_some());
        is_design.then_some(class)
    }

    /// The examples as the cases of a problem with this signature.
    pub fn cases(self, statement: &Statement, signature: &Signature) -> Result<Vec<Case>, Error> {
        let calls = self.rows.into_iter().zip(&statement.examples).zip(1..);
        let cases = calls.map(|((mut arguments, example), number)| {
            example.conform(&mut arguments, signature)?;
            let values: Vec<Value> = arguments.into_iter().map(|argument| argument.value).collect();
            let answer = example.answer_for(signature)?.to_string();
            Ok(Case::example(number, signature.format_input(&values), answer))
        });
        cases.collect()
    }
}

impl Statement {
    pub fn is_stdio(&self) -> bool {
        self.examples.iter().all(|example| example.form == Form::Sample)
    }

    /// The examples as the cases of a stdin/stdout problem.
    pub fn samples(&self) -> Result<Vec<Case>, Error> {
        let cases = self.examples.iter().zip(1..).map(|(example, number)| {
            let answer = example.answer.as_ref().ok_or_else(|| {
                let remedy = "add `Sample Output` and its lines after it";
                Error::new(example.input.offset, "this sample has no output", remedy)
            })?;
            Ok(Case::example(number, example.input.text.clone(), answer.text.clone()))
        });
        cases.collect()
    }
}

pub fn fits(values: &[&Value], kind: &Type) -> bool {
    values.iter().all(|value| value.fits(kind))
}

/// The narrowest type that holds all the values. Lists that are always empty hold `int`.
pub fn infer(values: &[&Value]) -> Type {
    let all = |is: fn(&Value) -> bool| values.iter().all(|value| is(value));
    if all(|value| matches!(value, Value::Int(int) if i32::try_from(*int).is_ok())) {
        Type::Int
    } else if all(|value| matches!(value, Value::Int(_) | Value::BigInt(_))) {
        Type::Long
    } else if all(|value| value.as_f64().is_some()) {
        Type::Float
    } else if all(|value| matches!(value, Value::Bool(_))) {
        Type::Bool
    } else if all(|value| matches!(value, Value::Str(_))) {
        Type::String
    } else if all(|value| value.as_list().is_some()) {
        let items: Vec<&Value> =
            values.iter().filter_map(|value| value.as_list()).flatten().collect();
        infer(&items).array()
    } else {
        Type::Any
    }
}
