//! What a driver is sent for a case, and its answer in the sites' notation again.
//! `docs/adding-a-language.md` has the format.

use crate::language::Contract;
use crate::linked::{self, Flaw, Forest, Table};
use crate::notation::parse_value;
use crate::problem::{AnswerFrom, Identity, Method, Signature};
use crate::text::{Blob, lossless};
use crate::value::{Type, Value};
use std::io;

pub struct Wire<'a> {
    contract: &'a Contract,
    /// What the driver reads, where that is not the case's own text.
    pub input: Option<String>,
    /// The type of each result of a design problem, where some are nodes.
    results: Vec<Type>,
}

impl<'a> Wire<'a> {
    pub fn new(signature: &Signature, contract: &'a Contract, case: &Blob) -> io::Result<Self> {
        let mut wire = Wire { contract, input: None, results: Vec::new() };
        let called = &contract.called;
        if !contract.has_tables || called.shapes().is_empty() {
            return Ok(wire);
        }
        let text = lossless(&case.slice(0, u64::MAX)?);
        let read = signature.read_input(&text).map_err(|error| io::Error::other(error.message));
        let (mut arguments, mut forest) = (read?.0, Forest::default());
        // What describes no nodes goes as it is, and the driver says that it does not fit.
        let mut plant = |values: &mut [Value], parameters: &[crate::problem::Parameter]| {
            for (value, parameter) in values.iter_mut().zip(parameters) {
                let _ = forest.plant(value, &parameter.kind);
            }
        };
        plant(&mut arguments, &called.parameters);
        for (method, values) in operations(called, &mut arguments) {
            plant(values, method.map_or(&[], |method| &method.parameters));
            wire.results.push(method.map_or(Type::Any, |method| method.returns.clone()));
        }
        let mut input = String::new();
        for class in contract.tables() {
            let table = forest.table(class.shape);
            let is_watched = called.identity != Identity::Any && table.count() > 0;
            let watched = Value::List(is_watched.then_some(Value::Int(0)).into_iter().collect());
            let lists = Value::List([watched].into_iter().chain(table.columns()).collect());
            input += &format!("{} = {lists}\n", Type::Node(class.shape));
        }
        wire.input = Some(input + &called.format_input(&arguments));
        Ok(wire)
    }

    /// `None` if the reported answer needs no change.
    pub fn receive(&self, answer: &[u8]) -> Result<Option<Value>, Flaw> {
        let called = &self.contract.called;
        let may_hold_nodes =
            self.input.is_some() || memchr::memmem::find(answer, b"[\"@").is_some();
        let text = std::str::from_utf8(answer).ok().filter(|_| may_hold_nodes);
        let Some(mut answer) = text.and_then(|text| parse_value(text).ok()) else {
            return Ok(None);
        };
        match (&mut answer, called.answer_from) {
            (Value::List(results), _) if !self.results.is_empty() => {
                let mut typed = results.iter_mut().zip(&self.results);
                typed.try_for_each(|(result, kind)| self.raise(result, kind))?;
            }
            (pair, AnswerFrom::Prefix(_)) => self.raise(pair, &Type::Any)?,
            (answer, _) => self.raise(answer, called.answer_type())?,
        }
        Ok(Some(answer))
    }

    /// Replaces each dump in a value with the notation of its nodes.
    fn raise(&self, value: &mut Value, kind: &Type) -> Result<(), Flaw> {
        let unlike = |found: &str| {
            Flaw::Wrong(format!("it returned {found} where the problem asks for a `{kind}`"))
        };
        if let Some(nodes) = Table::take_dump(value) {
            if matches!(kind, Type::Node(shape) if *shape != nodes.class.shape) {
                return Err(unlike(&format!("a `{}`", nodes.class.name)));
            }
            let is_original = |node| nodes.origin(node).is_some();
            if self.contract.called.identity == Identity::Copy
                && (0..nodes.count()).any(is_original)
            {
                return Err(Flaw::Wrong("not a copy: it holds nodes of the original".into()));
            }
            *value = Value::List(linked::write(&nodes)?);
            return Ok(());
        }
        match (kind, &mut *value) {
            (Type::Node(_), Value::Null) => *value = Value::List(Vec::new()),
            (Type::Node(_), Value::List(items)) if items.is_empty() => {}
            (Type::Node(_), Value::List(_)) => return Err(unlike("a plain list")),
            (Type::Node(_), other) => return Err(unlike(other.kind())),
            (_, Value::List(items)) => {
                let item = kind.item().unwrap_or(&Type::Any);
                items.iter_mut().try_for_each(|value| self.raise(value, item))?;
            }
            _ => {}
        }
        Ok(())
    }
}

/// A design problem's operations: each one's method, if that is known, and its arguments.
fn operations<'a, 'b>(
    called: &'a Signature,
    arguments: &'b mut [Value],
) -> Vec<(Option<&'a Method>, &'b mut [Value])> {
    let ([Value::List(names), Value::List(lists)], true) = (arguments, called.is_design()) else {
        return Vec::new();
    };
    let operations = names.iter().zip(lists).enumerate().map(|(index, (name, list))| {
        let values = if let Value::List(values) = list { &mut values[..] } else { &mut [] };
        let name = match name {
            Value::Str(name) if index > 0 => name,
            _ => &called.name,
        };
        (called.method(name, values.len()), values)
    });
    operations.collect()
}
