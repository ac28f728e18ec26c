//! Typed names, and functions of them.

use crate::value::Type;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
}

/// A constructor has the name of its class.
#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
}

impl fmt::Display for Method {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}({})", self.name, listed(&self.parameters))?;
        if self.returns == Type::Void { Ok(()) } else { write!(out, " -> {}", self.returns) }
    }
}

pub fn listed(parameters: &[Parameter]) -> String {
    let typed = parameters.iter().map(|Parameter { name, kind }| format!("{name}: {kind}"));
    typed.collect::<Vec<_>>().join(", ")
}
