//! A function problem's signature: `exist(board: string[], word: string) -> bool`.

use crate::constraints::{Constraints, Unreadable};
use crate::error::suggest;
use crate::notation::{Error, MAX_DEPTH, is_blank};
use crate::value::Type;
use std::fmt;

const FORM: &str = "write it as `name(first: int, second: string[]) -> bool`, or `class Name`";

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    /// The function's name, or a design problem's class.
    pub name: String,
    pub form: Form,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    pub answer_from: AnswerFrom,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Function,
    /// A class, whose constructor and methods a case calls in turn.
    Design,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerFrom {
    Return,
    /// This argument, after the call.
    Argument(usize),
    /// As many leading items of this argument as the function returns. A driver reports the
    /// pair `[returned, argument]`.
    Prefix(usize),
}

impl Signature {
    pub fn function(name: &str, parameters: Vec<Parameter>, returns: Type) -> Signature {
        let answer_from =
            if returns == Type::Void { AnswerFrom::Argument(0) } else { AnswerFrom::Return };
        Signature { name: name.to_owned(), form: Form::Function, parameters, returns, answer_from }
    }

    pub fn design(class: &str) -> Signature {
        let parameters = vec![
            Parameter { name: "operations".into(), kind: Type::String.array() },
            Parameter { name: "arguments".into(), kind: Type::Any.array().array() },
        ];
        Signature {
            form: Form::Design,
            ..Signature::function(class, parameters, Type::Any.array())
        }
    }

    pub fn parse(text: &str) -> Result<Signature, Error> {
        let mut parser = Parser { text, rest: text };
        let name = parser.name("the function's name")?;
        let signature = if name == "class" && !parser.rest.trim_start().starts_with('(') {
            Signature::design(parser.name("the class's name")?)
        } else {
            parser.function(name)?
        };
        if parser.eat("") && !parser.rest.is_empty() {
            return Err(parser.expected("the end"));
        }
        Ok(signature)
    }

    pub fn is_design(&self) -> bool {
        self.form == Form::Design
    }

    pub fn names(&self) -> Vec<&str> {
        self.parameters.iter().map(|parameter| parameter.name.as_str()).collect()
    }

    /// Reads statements about these parameters, such as `1 <= len(nums) <= 10^5`.
    pub fn constraints(&self, statements: &[impl AsRef<str>]) -> Result<Constraints, Unreadable> {
        let parameters = self.parameters.iter().map(|each| (each.name.clone(), each.kind.clone()));
        Constraints::parse(statements, parameters.collect())
    }

    pub fn answer_type(&self) -> &Type {
        match self.answer_from {
            AnswerFrom::Return => &self.returns,
            AnswerFrom::Argument(index) | AnswerFrom::Prefix(index) => &self.parameters[index].kind,
        }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_design() {
            return write!(out, "class {}", self.name);
        }
        let parameters =
            self.parameters.iter().map(|Parameter { name, kind }| format!("{name}: {kind}"));
        write!(
            out,
            "{}({}) -> {}",
            self.name,
            parameters.collect::<Vec<_>>().join(", "),
            self.returns
        )
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    fn expected(&self, what: &str) -> Error {
        Error::new(self.offset(), format!("the signature should have {what} here"), FORM)
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start_matches(is_blank);
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn require(&mut self, token: &str) -> Result<(), Error> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    fn name(&mut self, what: &str) -> Result<&'a str, Error> {
        self.eat("");
        let end = self.rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let (name, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        if !name.starts_with(|first: char| !first.is_numeric()) {
            return Err(self.expected(what));
        }
        self.rest = rest;
        Ok(name)
    }

    fn function(&mut self, name: &str) -> Result<Signature, Error> {
        let mut parameters: Vec<Parameter> = Vec::new();
        self.require("(")?;
        while !self.eat(")") {
            let start = self.offset();
            let name = self.name("a parameter's name")?.to_owned();
            self.require(":")?;
            let kind = self.kind()?;
            if parameters.iter().any(|earlier| earlier.name == name) {
                return Err(Error::new(
                    start,
                    format!("two parameters are named `{name}`"),
                    "rename one",
                ));
            } else if kind == Type::Void {
                return Err(Error::new(start, "a parameter cannot be `void`", "give it a type"));
            }
            parameters.push(Parameter { name, kind });
            if !self.eat(",") && !self.rest.starts_with(')') {
                return Err(self.expected("`,` or `)`"));
            }
        }
        if !self.eat("→") {
            self.require("->")?;
        }
        let returns = self.kind()?;
        if returns == Type::Void && parameters.is_empty() {
            return Err(Error::new(
                0,
                "a `void` function needs an argument to hold its answer",
                FORM,
            ));
        }
        Ok(Signature::function(name, parameters, returns))
    }

    fn kind(&mut self) -> Result<Type, Error> {
        let name = self.name("a type")?;
        let start = self.offset() - name.len();
        let known = Type::NAMES.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let (_, mut kind) = known.ok_or_else(|| {
            let remedy = suggest(name, Type::NAMES.map(|(known, _)| known));
            Error::new(start, format!("`{name}` is not a type"), remedy)
        })?;
        for _ in 0..=MAX_DEPTH {
            if kind == Type::Void || !(self.eat("[]") || self.eat("-array")) {
                return Ok(kind);
            }
            kind = kind.array();
        }
        Err(Error::new(
            start,
            format!("arrays nest more than {MAX_DEPTH} levels deep"),
            "flatten the type",
        ))
    }
}
