//! The class that the site gives the nodes of one shape.

use crate::value::{Shape, Type};

#[derive(Debug, PartialEq)]
pub struct Class {
    pub shape: Shape,
    /// As code names it. LeetCode calls most of them `Node`.
    pub name: &'static str,
    /// In the order of the site's constructor. The first holds no link.
    pub fields: &'static [Field],
}

#[derive(Debug, PartialEq)]
pub struct Field {
    pub name: &'static str,
    pub holds: Holds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Holds {
    Int,
    Bool,
    Ints,
    /// Another node of the class, or none.
    Link,
    /// A list of them.
    Links,
}

impl Field {
    pub fn is_list(&self) -> bool {
        matches!(self.holds, Holds::Ints | Holds::Links)
    }
}

impl Class {
    /// The first item of a driver's dump of such nodes.
    pub fn tag(&self) -> String {
        format!("@{}", Type::Node(self.shape))
    }

    /// The type of a field, for a language to spell.
    pub fn type_of(&self, field: &Field) -> Type {
        match field.holds {
            Holds::Int => Type::Int,
            Holds::Bool => Type::Bool,
            Holds::Ints => Type::Int.array(),
            Holds::Link => Type::Node(self.shape),
            Holds::Links => Type::Node(self.shape).array(),
        }
    }
}
