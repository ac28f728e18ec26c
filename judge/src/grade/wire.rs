//! What a driver is sent for a case, and its answer in the sites' notation again.
//! `docs/adding-a-language.md` has the format.

use crate::language::Contract;
use crate::linked::{self, Flaw, Forest, Table};
use crate::notation::parse_value;
use crate::problem::{AnswerFrom, Form, Identity, Method, Signature};
use crate::text::{Blob, lossless};
use crate::value::{List, Shape, Type, Value};
use std::io;

pub struct Wire<'a> {
    signature: &'a Signature,
    contract: &'a Contract,
    /// What the driver reads, where that is not the case's own text.
    pub input: Option<String>,
    forest: Forest,
    /// For each dump that follows the answer: the position of its value in the case.
    watched: Vec<usize>,
    /// The type of each result of a design problem, where some are nodes.
    results: Vec<Type>,
}

impl<'a> Wire<'a> {
    pub fn new(signature: &'a Signature, contract: &'a Contract, case: &Blob) -> io::Result<Self> {
        let (forest, watched, results) = Default::default();
        let mut wire = Wire { signature, contract, input: None, forest, watched, results };
        let called = &contract.called;
        let has_nodes = contract.has_tables && !called.shapes().is_empty();
        if has_nodes || signature.feed.is_some() || signature.api.is_some() {
            let text = lossless(&case.slice(0, u64::MAX)?);
            let read = signature.read_input(&text).map_err(|error| io::Error::other(error.message));
            wire.input = Some(wire.lower(read?.0));
        }
        Ok(wire)
    }

    fn lower(&mut self, mut values: Vec<Value>) -> String {
        let (signature, called) = (self.signature, &self.contract.called);
        let memory = signature.api.as_ref().map(|api| format!("api = {}\n", api.memory(&values)));
        let mut input = memory.unwrap_or_default();
        // What describes no nodes goes as it is, and the driver says that it does not fit.
        if self.contract.has_tables {
            let _ = signature.plant(called, &mut values, &mut self.forest);
            for (method, values) in operations(called, &mut values) {
                for (value, given) in
                    values.iter_mut().zip(method.iter().flat_map(|it| &it.parameters))
                {
                    let _ = self.forest.plant(value, &given.kind);
                }
                self.results.push(method.map_or(Type::Any, |method| method.returns.clone()));
            }
        }
        let arguments = signature.supply(&mut values, &mut self.forest).unwrap_or_default();
        for class in self.contract.tables() {
            let watched = Value::List(self.watch(class.shape, &values));
            input += &format!("{} = [{watched}", Type::Node(class.shape));
            for column in self.forest.table(class.shape).columns() {
                input += &format!(",{}", List(column));
            }
            input += "]\n";
        }
        input + &called.format_input(&arguments)
    }

    /// The first node of each structure whose fate matters.
    fn watch(&mut self, shape: Shape, values: &[Value]) -> Vec<Value> {
        let (signature, called) = (self.signature, &self.contract.called);
        let watches_all = called.identity != Identity::Any || signature.keeps_input;
        let is_watched = |index: &usize| {
            let is_answer = signature.withheld_answer() == Some(*index);
            *signature.travels_as(*index, called) == Type::Node(shape)
                && matches!(values[*index], Value::Int(0..))
                && (watches_all || is_answer)
        };
        let watched: Vec<usize> = (0..values.len()).filter(is_watched).collect();
        self.watched.extend(&watched);
        watched.into_iter().map(|index| values[index].clone()).collect()
    }

    /// From the answer's line and the watched nodes' lines. `None` if the answer needs no change.
    pub fn receive(&self, answer: &[u8], dumps: &[u8]) -> Result<Option<Value>, Flaw> {
        let (signature, called) = (self.signature, &self.contract.called);
        let read = |line: &[u8]| parse_value(std::str::from_utf8(line).ok()?).ok();
        let is_pair = matches!(called.form, Form::RoundTrip { .. });
        let holds_dumps = || memchr::memmem::find(answer, b"[\"@").is_some();
        if self.input.is_none() && !is_pair && !holds_dumps() {
            return Ok(None);
        }
        let Some(mut answer) = read(answer) else { return Ok(None) };
        for (line, index) in dumps.split(|byte| *byte == b'\n').zip(&self.watched) {
            let nodes = read(line).as_mut().and_then(Table::take_dump);
            let nodes = nodes.ok_or_else(|| Flaw::Wrong("it damaged the input's nodes".into()))?;
            if signature.withheld_answer() == Some(*index) {
                return linked::write(&nodes).map(|items| Some(Value::List(items)));
            } else if signature.keeps_input && !self.forest.has_links_of(&nodes) {
                return Err(Flaw::Wrong("it changed the links of the input's nodes".into()));
            }
        }
        match (&mut answer, called.answer_from) {
            (Value::List(results), _) if !self.results.is_empty() => {
                let mut typed = results.iter_mut().zip(&self.results);
                typed.try_for_each(|(result, kind)| self.raise(result, kind))?;
            }
            (Value::List(pair), _) if is_pair && pair.len() == 2 => {
                self.check_code(&mut pair[0])?;
                answer = pair.swap_remove(1);
                self.raise(&mut answer, called.answer_type())?;
            }
            (pair, AnswerFrom::Prefix(_)) => self.raise(pair, &Type::Any)?,
            (answer, AnswerFrom::Return) => self.raise(answer, &called.returns)?,
            (answer, AnswerFrom::Argument(_)) => self.raise(answer, called.answer_type())?,
        }
        Ok(Some(answer))
    }

    /// What an encoder returned must be of its type, or handing the value through would pass.
    fn check_code(&self, code: &mut Value) -> Result<(), Flaw> {
        let Signature { name, returns, .. } = self.signature;
        let fits = match Table::take_dump(code) {
            Some(nodes) => *returns == Type::Node(nodes.class.shape),
            // The sites take null for the code of nothing.
            None => *code == Value::Null || code.fits(returns) && returns.shape().is_none(),
        };
        if fits { Ok(()) } else { Err(Flaw::Wrong(format!("`{name}` must return a `{returns}`"))) }
    }

    /// Replaces each dump in a value with the notation of its nodes.
    fn raise(&self, value: &mut Value, kind: &Type) -> Result<(), Flaw> {
        let unlike = |found: &str| {
            Flaw::Wrong(format!("it returned {found} where the problem asks for a `{kind}`"))
        };
        let identity = self.contract.called.identity;
        if let Some(nodes) = Table::take_dump(value) {
            if matches!(kind, Type::Node(shape) if *shape != nodes.class.shape) {
                return Err(unlike(&format!("a `{}`", nodes.class.name)));
            }
            *value = identified(&nodes, identity)?;
            return Ok(());
        }
        match (kind, &mut *value) {
            _ if !self.contract.has_tables => {}
            (Type::Node(_), Value::Null) => *value = identity.no_node(),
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

/// What an answer says of returned nodes.
fn identified(nodes: &Table, identity: Identity) -> Result<Value, Flaw> {
    let is_original = |node| nodes.origin(node).is_some();
    match (identity, nodes.origin(0)) {
        (Identity::Copy, _) if (0..nodes.count()).any(is_original) => {
            Err(Flaw::Wrong("not a copy: it holds nodes of the original".into()))
        }
        (Identity::Any | Identity::Copy, _) => linked::write(nodes).map(Value::List),
        (_, None) => Err(Flaw::Wrong("it returned a new node, and not one of the input's".into())),
        (Identity::NodeIndex, Some(index)) => Ok(Value::Int(index as i64)),
        (Identity::NodeValue, Some(_)) => Ok(nodes.value(0).clone()),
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
