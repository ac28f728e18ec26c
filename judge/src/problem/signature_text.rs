//! Reads a signature, or a design problem's method, as `problem.toml` writes it.

use super::parameter::{Method, Parameter};
use super::signature::Signature;
use crate::error::suggest;
use crate::notation::{Error, MAX_DEPTH, is_blank};
use crate::value::Type;

const FORM: &str = "write it as `name(first: int, second: string[]) -> bool`, or `class Name`";

impl Signature {
    pub fn parse(text: &str) -> Result<Signature, Error> {
        Signature::parse_with(text, None)
    }

    /// The class of the problem's API is one more type.
    pub fn parse_with(text: &str, class: Option<&str>) -> Result<Signature, Error> {
        let mut parser = Parser { text, rest: text, class };
        let name = parser.name("the function's name")?;
        let signature = if name == "class" && !parser.rest.trim_start().starts_with('(') {
            Signature::design(parser.name("the class's name")?, Vec::new())
        } else {
            parser.function(name)?
        };
        parser.end().map(|()| signature)
    }
}

impl Method {
    /// Without `->`, it returns nothing.
    pub fn parse(text: &str) -> Result<Method, Error> {
        Parser { text, rest: text, class: None }.method()
    }

    /// With the class that it may start with, as in `Reader.get(index: int) -> int`.
    pub fn parse_owned(text: &str) -> Result<(Option<String>, Method), Error> {
        let mut parser = Parser { text, rest: text, class: None };
        let first = parser.name("the function's name")?;
        if parser.eat(".") {
            return Ok((Some(first.to_owned()), parser.method()?));
        }
        Method::parse(text).map(|method| (None, method))
    }
}

/// `head: ListNode, pos: int`
pub fn parse_inputs(text: &str) -> Result<Vec<Parameter>, Error> {
    let enclosed = format!("({text})");
    let mut parser = Parser { text: &enclosed, rest: &enclosed, class: None };
    let parsed = parser.parameters().and_then(|inputs| parser.end().map(|()| inputs));
    parsed.map_err(|error| Error { offset: error.offset.saturating_sub(1), ..error })
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    class: Option<&'a str>,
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

    fn parameters(&mut self) -> Result<Vec<Parameter>, Error> {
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
        Ok(parameters)
    }

    fn returns(&mut self) -> Result<Type, Error> {
        if !self.eat("→") {
            self.require("->")?;
        }
        self.kind()
    }

    fn end(&mut self) -> Result<(), Error> {
        if self.eat("") && self.rest.is_empty() { Ok(()) } else { Err(self.expected("the end")) }
    }

    fn method(&mut self) -> Result<Method, Error> {
        let name = self.name("the method's name")?.to_owned();
        let parameters = self.parameters()?;
        let returns = if self.rest.trim().is_empty() { Type::Void } else { self.returns()? };
        self.end().map(|()| Method { name, parameters, returns })
    }

    fn function(&mut self, name: &str) -> Result<Signature, Error> {
        let (parameters, returns) = (self.parameters()?, self.returns()?);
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
        if self.class == Some(name) {
            return Ok(Type::Api(name.to_owned()));
        }
        let start = self.offset() - name.len();
        let known =
            Type::NAMES.iter().find(|&(known, _)| known.eq_ignore_ascii_case(name)).cloned();
        let (_, mut kind) = known.ok_or_else(|| {
            let remedy = suggest(name, Type::NAMES.iter().map(|(known, _)| *known));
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
