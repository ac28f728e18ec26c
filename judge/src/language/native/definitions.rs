//! Finds the functions and classes of a C or C++ file.

use super::source::Source;
use crate::language::outline::{Declared, Function, Outline};
use crate::language::scan::{self, Item};
use crate::linked::class_of;
use crate::value::Shape;
use std::ops::Range;

const MOST_NAMESPACES: usize = 8;
const ATTRIBUTES: [&str; 4] = ["__attribute__", "__declspec", "alignas", "decltype"];
const SPECIFIERS: [&str; 9] = [
    "static",
    "inline",
    "__inline",
    "extern",
    "virtual",
    "explicit",
    "constexpr",
    "consteval",
    "register",
];
const TYPE_WORDS: [&str; 10] =
    ["int", "long", "short", "char", "bool", "float", "double", "unsigned", "signed", "const"];

#[derive(Default)]
pub struct Unit {
    pub definitions: Vec<Definition>,
    pub classes: Vec<String>,
    pub has_main: bool,
}

pub struct Definition {
    pub name: String,
    pub owner: Option<String>,
    pub parameters: Vec<Parameter>,
    pub returns: String,
    pub is_public: bool,
    pub is_template: bool,
    /// Where another declaration can go before this one.
    pub start: usize,
    /// From the name to the end of the body.
    pub span: Range<usize>,
}

pub struct Parameter {
    pub name: String,
    /// The declaration without its name and default.
    pub written: String,
    pub has_default: bool,
}

impl Definition {
    pub fn function(&self, parameters: Vec<Declared>, returns: Declared) -> Function {
        Function {
            name: self.name.clone(),
            owner: self.owner.clone(),
            parameters,
            optional: self.parameters.iter().rev().take_while(|own| own.has_default).count(),
            returns,
            has_receiver: self.owner.is_some() && !self.is_constructor(),
            is_public: self.is_public,
            is_constructor: self.is_constructor(),
            span: self.span.clone(),
        }
    }

    pub fn is_constructor(&self) -> bool {
        self.owner.as_ref() == Some(&self.name)
    }
}

impl Unit {
    pub fn read(source: &Source) -> Unit {
        let mut unit = Unit::default();
        unit.read_scope(&source.masked, 0..source.masked.len(), 0);
        unit
    }

    pub fn outline(&self, mut functions: Vec<Function>, source: &Source) -> Outline {
        for helper in [Shape::List, Shape::Tree].into_iter().filter(|own| is_helper(*own, source)) {
            for Function { parameters, returns, .. } in &mut functions {
                for declared in parameters.iter_mut().chain([returns]) {
                    declared.kind.take_if(|kind| kind.shape() == Some(helper));
                }
            }
        }
        let classes = self.classes.clone();
        Outline { functions, classes, is_program: self.has_main, is_always_program: false }
    }

    pub fn definition_of(&self, function: &Function) -> Result<&Definition, String> {
        let found = self.definitions.iter().find(|definition| definition.span == function.span);
        found.ok_or_else(|| format!("the file does not define `{}`", function.name))
    }

    fn read_scope(&mut self, masked: &str, within: Range<usize>, depth: usize) {
        let items = scan::items(masked, within);
        for (index, item) in items.iter().enumerate() {
            let Some(body) = item.body.clone() else { continue };
            if is_open_scope(item.head, masked) {
                if depth < MOST_NAMESPACES {
                    self.read_scope(masked, body, depth + 1);
                }
            } else if let Some(definition) = read_function(item, None, true) {
                self.has_main |= definition.name == "main";
                if definition.name != "main" {
                    self.definitions.push(definition);
                }
            } else if let Some((name, is_public)) = read_class_head(item.head) {
                if !name.is_empty() {
                    self.classes.push(name.to_owned());
                    self.read_class(masked, body, name, is_public);
                }
                let alias = items.get(index + 1).filter(|_| scan::has_word(item.head, "typedef"));
                let alias = alias.map(|next| scan::first_identifier(next.head));
                self.classes.extend(alias.filter(|own| ![name, ""].contains(own)).map(From::from));
            }
        }
    }

    fn read_class(&mut self, masked: &str, body: Range<usize>, class: &str, mut is_public: bool) {
        for mut item in scan::items(masked, body) {
            while let Some((label, rest)) = item.head.split_once(':')
                && matches!(label.trim(), "public" | "private" | "protected")
            {
                is_public = label.trim() == "public";
                (item.start, item.head) = (item.start + label.len() + 1, rest);
            }
            // A prototype counts if the method is defined outside the class.
            let is_defined = |method: &Definition| {
                item.body.is_some() || masked.contains(&format!("{class}::{}", method.name))
            };
            self.definitions
                .extend(read_function(&item, Some(class), is_public).filter(is_defined));
        }
    }
}

/// Whether the file has a class of its own under the name of the site's, without the site's fields.
fn is_helper(shape: Shape, source: &Source) -> bool {
    let class = class_of(shape);
    source.class_body(class.name).is_some_and(|body| {
        let public = if body.starts_with("struct") { Some(0) } else { body.find("public") };
        let members = public.map_or("", |start| &body[start..]);
        !class.fields.iter().all(|field| scan::has_word(members, field.name))
    })
}

/// Whether what is in the braces can be named from outside with no prefix.
fn is_open_scope(head: &str, masked: &str) -> bool {
    match head.split_whitespace().collect::<Vec<_>>()[..] {
        ["namespace"] | ["extern", "\"", "\""] => true,
        ["namespace", name] => masked.contains(&format!("using namespace {name};")),
        _ => false,
    }
}

/// The name, which may be empty, and whether members start out public.
fn read_class_head(head: &str) -> Option<(&str, bool)> {
    let keywords = ["class", "struct"].into_iter();
    let found = keywords.filter_map(|word| Some((scan::find_word(head, word).last()?, word)));
    let (offset, keyword) = found.max()?;
    let is_class = !head[offset..].contains('=') && !scan::has_word(head, "enum");
    is_class.then(|| (scan::first_identifier(&head[offset + keyword.len()..]), keyword == "struct"))
}

/// The `(` that opens a function's parameters.
fn opening(head: &str) -> Option<usize> {
    let (mut index, mut angles) = (0, 0);
    while let Some(&byte) = head.as_bytes().get(index) {
        match byte {
            b'<' => angles += 1,
            b'>' => angles -= 1,
            b'=' if angles == 0 => return None,
            b'(' if angles == 0 && !ATTRIBUTES.contains(&scan::last_identifier(&head[..index])) => {
                return Some(index);
            }
            b'(' | b'[' => index = scan::closing(head, index),
            _ => {}
        }
        index += 1;
    }
    None
}

fn read_function(item: &Item, owner: Option<&str>, is_public: bool) -> Option<Definition> {
    let open = opening(item.head)?;
    let (before, close) = (item.head[..open].trim_end(), scan::closing(item.head, open));
    let name = scan::last_identifier(before);
    let prefix = &before[..before.len() - name.len()];
    // Destructors, methods outside their class, and the later parts of a constructor's head.
    let is_other = prefix.trim_end().ends_with(['~', ':', ','])
        || ["operator", "friend"].iter().any(|word| scan::has_word(before, word));
    let lacks_type = prefix.trim().is_empty() && Some(name) != owner && name != "main";
    if name.is_empty() || is_other || lacks_type {
        return None;
    }
    let listed = scan::split_list(item.head.get(open + 1..close)?);
    let listed = listed.into_iter().filter(|own| *own != "void" && !scan::has_word(own, "this"));
    let trailing = item.head[close..].split_once("->").filter(|_| Some(name) != owner);
    let end = item.body.as_ref().map_or(item.start + item.head.len(), |body| body.end);
    Some(Definition {
        name: name.to_owned(),
        owner: owner.map(str::to_owned),
        parameters: listed.map(read_parameter).collect(),
        returns: bare_type(trailing.map_or(prefix, |(_, returns)| returns)),
        is_public,
        is_template: scan::has_word(prefix, "template"),
        start: item.start + item.head.len() - item.head.trim_start().len(),
        span: item.start + prefix.len()..end,
    })
}

fn read_parameter(text: &str) -> Parameter {
    let declaration = bare_type(text.split('=').next().unwrap_or(text));
    let (head, brackets) = declaration.split_at(declaration.find('[').unwrap_or(declaration.len()));
    let name = scan::last_identifier(head);
    let kind = head.trim_end().strip_suffix(name).unwrap_or_default().trim_end();
    let is_named =
        !["", "const"].contains(&kind) && !kind.ends_with(':') && !TYPE_WORDS.contains(&name);
    Parameter {
        name: if is_named { name } else { "" }.to_owned(),
        written: format!("{}{brackets}", if is_named { kind } else { head }),
        has_default: text.contains('='),
    }
}

/// A declaration on one line, without attributes and the words that are no part of a type.
fn bare_type(text: &str) -> String {
    let mut text = text.to_owned();
    for attribute in ["[[", "__attribute__"] {
        for _ in 0..scan::MAX_NESTING {
            let Some(start) = text.find(attribute) else { break };
            let open = start + text[start..].find(['[', '(']).unwrap_or(0);
            let end = text.ceil_char_boundary(scan::closing(&text, open) + 1);
            text.replace_range(start..end, " ");
        }
    }
    let words: Vec<_> = text.split_whitespace().filter(|word| !SPECIFIERS.contains(word)).collect();
    words.join(" ")
}
