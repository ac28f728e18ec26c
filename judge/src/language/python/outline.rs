//! Finds the functions of a Python file, by its indentation.

use super::types::TYPES;
use crate::language::outline::{Declared, Function, Outline};
use crate::language::scan::{self, Syntax};
use crate::language::script;
use std::ops::Range;

pub const SYNTAX: Syntax = Syntax {
    line_comment: "#",
    block_comments: false,
    quotes: &[("\"\"\"", true), ("'''", true), ("\"", true), ("'", true)],
    special: |_, _| None,
};

/// A `def` or a `class` whose body is being read.
struct Block<'a> {
    indent: usize,
    class: Option<&'a str>,
    /// Its place among the definitions, if it is a function.
    function: Option<usize>,
}

#[derive(Default)]
struct Definitions {
    /// Each with whether it can be reached from outside.
    functions: Vec<(Function, bool)>,
    classes: Vec<String>,
}

pub fn read(code: &str) -> Outline {
    let masked = scan::mask(code, &SYNTAX);
    let Definitions { functions, classes } = definitions(code, &masked);
    let outer = functions.into_iter().filter(|(_, is_outer)| *is_outer);
    let mut functions: Vec<_> = outer.map(|(function, _)| function).collect();
    script::keep_last_definitions(&mut functions);
    let count = functions.len();
    functions.retain(|function| function.name != "main" || function.owner.is_some());
    let calls = |name, arguments| {
        scan::find_word(&masked, name).any(|start| {
            !masked[..start].ends_with('.') && masked[start + name.len()..].starts_with(arguments)
        })
    };
    let is_program = functions.len() < count
        || scan::has_word(&masked, "stdin")
        || calls("input", "(")
        || calls("open", "(0")
        || masked.contains("os.read(0")
        || masked.contains("fileinput.")
        || code.contains("/dev/stdin");
    Outline { functions, classes, is_program, is_always_program: false }
}

/// Nested functions too.
pub fn all_functions(code: &str, masked: &str) -> Vec<Function> {
    definitions(code, masked).functions.into_iter().map(|(function, _)| function).collect()
}

fn definitions(code: &str, masked: &str) -> Definitions {
    let mut found = Definitions::default();
    let mut open: Vec<Block> = Vec::new();
    let mut is_static = false;
    for line in logical_lines(masked) {
        let text = masked[line.clone()].trim_start();
        if text.is_empty() {
            continue;
        }
        let indent = line.len() - text.len();
        open.truncate(open.partition_point(|block| block.indent < indent));
        let text = text.strip_prefix("async ").unwrap_or(text).trim_start();
        let keyword = scan::first_identifier(text);
        let rest = text[keyword.len()..].trim_start();
        if keyword == "class" && open.len() < scan::MAX_NESTING {
            let name = scan::first_identifier(rest);
            found.classes.extend(open.is_empty().then(|| name.to_owned()));
            open.push(Block { indent, class: Some(name), function: None });
        } else if keyword == "def" && open.len() < scan::MAX_NESTING {
            let owner = open.last().and_then(|block| block.class);
            let head = line.end - rest.len()..line.end;
            let function = read_function(code, masked, head, owner, owner.is_some() && !is_static);
            let place = function.is_some().then_some(found.functions.len());
            let is_outer = open.len() == usize::from(owner.is_some());
            found.functions.extend(function.map(|function| (function, is_outer)));
            open.push(Block { indent, class: None, function: place });
        } else if open.is_empty()
            && let Some(alias) = read_alias(text, &found.functions)
        {
            found.functions.push((alias, true));
        } else if let Some(function) = read_lambda(code, masked, line.end - text.len()..line.end) {
            let owner = open.last().and_then(|block| block.class);
            found.functions.extend(owner.is_none().then_some((function, open.is_empty())));
        }
        is_static = text.starts_with('@') && (is_static || text.starts_with("@staticmethod"));
        for place in open.iter().filter_map(|block| block.function) {
            found.functions[place].0.span.end = line.end;
        }
    }
    found
}

/// A statement goes on inside brackets and strings, and after a backslash.
fn logical_lines(masked: &str) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let (mut start, mut depth, mut is_quoted) = (0, 0usize, false);
    for (index, byte) in masked.bytes().enumerate() {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            b'"' => is_quoted = !is_quoted,
            b'\n' if depth == 0 && !is_quoted && !masked[..index].ends_with('\\') => {
                lines.push(start..index);
                start = index + 1;
            }
            _ => {}
        }
    }
    lines.push(start..masked.len());
    lines
}

/// `head` starts at the name.
fn read_function(
    code: &str,
    masked: &str,
    head: Range<usize>,
    owner: Option<&str>,
    has_receiver: bool,
) -> Option<Function> {
    let masked = &masked[..head.end];
    let name = scan::first_identifier(&masked[head.clone()]);
    let open = head.start + masked[head.clone()].find('(')?;
    let close = scan::closing(masked, open);
    let arrow = masked.get(close + 1..)?.split(':').next()?.split_once("->");
    let returns = arrow.map_or("", |(_, returns)| original(code, masked, returns));
    let (parameters, optional) = read_parameters(code, masked, open + 1..close, has_receiver);
    Some(Function {
        name: Some(name).filter(|name| !name.is_empty())?.to_owned(),
        owner: owner.map(str::to_owned),
        parameters,
        optional,
        returns: declare("", returns),
        has_receiver,
        is_public: !name.starts_with('_'),
        is_constructor: owner.is_some() && name == "__init__",
        span: head,
    })
}

/// `name = other`, where `other` is a function.
fn read_alias(line: &str, known: &[(Function, bool)]) -> Option<Function> {
    let (name, other) = line.split_once('=')?;
    script::alias(name.trim(), other.trim(), known)
}

/// `name = lambda a, b: …`
fn read_lambda(code: &str, masked: &str, line: Range<usize>) -> Option<Function> {
    let name = scan::first_identifier(&masked[line.clone()]);
    let value = masked[line.clone()][name.len()..].trim_start().strip_prefix('=')?.trim_start();
    let rest =
        value.strip_prefix("lambda").filter(|_| scan::first_identifier(value) == "lambda")?;
    let start = line.end - rest.len();
    let (parameters, optional) =
        read_parameters(code, masked, start..start + rest.find(':')?, false);
    let (name, is_public) = (name.to_owned(), !name.starts_with('_'));
    Some(Function { name, parameters, optional, is_public, span: line, ..Function::default() })
}

/// The positional parameters, and how many of them are optional.
fn read_parameters(
    code: &str,
    masked: &str,
    list: Range<usize>,
    has_receiver: bool,
) -> (Vec<Declared>, usize) {
    let (mut parameters, mut optional) = (Vec::new(), 0);
    let parts = scan::split_list(&masked[list]).into_iter().filter(|part| *part != "/");
    for (index, part) in parts.enumerate() {
        if let Some(rest) = part.strip_prefix('*') {
            if rest.starts_with(scan::is_identifier) {
                parameters.extend(script::variadic());
                optional += script::variadic().len();
            }
            break;
        } else if index > 0 || !has_receiver {
            let declaration = part.split('=').next().unwrap_or(part);
            let written = declaration.split_once(':').map(|(_, kind)| original(code, masked, kind));
            parameters.push(declare(scan::first_identifier(part), written.unwrap_or_default()));
            optional += usize::from(declaration.len() < part.len());
        }
    }
    (parameters, optional)
}

/// A part of the masked code as it was written, since an annotation may be in quotes.
fn original<'a>(code: &'a str, masked: &str, part: &str) -> &'a str {
    let part = part.trim();
    let start = part.as_ptr().addr() - masked.as_ptr().addr();
    code.get(start..start + part.len()).unwrap_or_default()
}

fn declare(name: &str, written: &str) -> Declared {
    Declared { name: name.to_owned(), written: written.to_owned(), kind: TYPES.read(written) }
}
