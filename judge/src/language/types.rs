//! How a language writes types: one table, read in both directions.

use super::scan::{self, MAX_NESTING};
use crate::linked::class_of;
use crate::value::{Shape, Type};

/// In a pattern, `{}` stands for the inner type. The first spelling or pattern is the one written.
pub struct Types {
    /// A spelling that two types share is read as the earlier one. `Any` is never read.
    pub names: &'static [(Type, &'static [&'static str])],
    pub arrays: &'static [&'static str],
    /// Around the class of a node that `names` does not list.
    pub node: &'static str,
    /// What changes nothing about a type, such as `Optional[{}]` or `const {}`.
    pub wrappers: &'static [&'static str],
}

impl Types {
    pub fn spell(&self, kind: &Type) -> String {
        let named = self.names.iter().find(|(known, _)| known == kind);
        match (named, kind) {
            (Some((_, spellings)), _) => spellings[0].to_owned(),
            (None, Type::Array(item)) => self.arrays[0].replace("{}", &self.spell(item)),
            (None, Type::Node(shape)) => self.node.replace("{}", class_of(*shape).name),
            (None, _) => kind.to_string(),
        }
    }

    /// The signature's type for one that code writes. A class named `Node` has none: only the
    /// problem knows its shape.
    pub fn read(&self, written: &str) -> Option<Type> {
        self.read_within(&compact(written), MAX_NESTING)
    }

    fn read_within(&self, written: &str, depth: usize) -> Option<Type> {
        let is_spelled = |(kind, spellings): &&(Type, &[&str])| {
            *kind != Type::Any && spellings.iter().any(|own| compact(own) == written)
        };
        if let Some((kind, _)) = self.names.iter().find(is_spelled) {
            return Some(kind.clone());
        }
        let inside = |pattern: &&str| {
            let pattern = compact(pattern);
            let (before, after) = pattern.split_once("{}")?;
            Some(written.strip_prefix(before)?.strip_suffix(after)?.trim())
        };
        let nodes = [Shape::List, Shape::Tree];
        let is_named = |shape: &Shape| inside(&self.node) == Some(class_of(*shape).name);
        let depth = depth.checked_sub(1)?;
        if let Some(shape) = nodes.into_iter().find(is_named) {
            Some(Type::Node(shape))
        } else if let Some(inner) = self.wrappers.iter().find_map(inside) {
            self.read_within(inner, depth)
        } else {
            self.read_within(self.arrays.iter().find_map(inside)?, depth).map(Type::array)
        }
    }
}

/// Without white space, but for one space between two words.
fn compact(written: &str) -> String {
    let is_word = |letter| scan::is_identifier(letter) || matches!(letter, '{' | '}');
    let mut text = String::new();
    for piece in written.split_whitespace() {
        if text.ends_with(is_word) && piece.starts_with(is_word) {
            text.push(' ');
        }
        text += piece;
    }
    text
}
