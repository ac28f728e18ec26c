//! Finds the functions of a Rust file.

use super::types::TYPES;
use crate::language::outline::{Declared, Function, Outline};
use crate::language::scan::{self, Item, Piece, Syntax};

pub const SYNTAX: Syntax =
    Syntax { line_comment: "//", block_comments: false, quotes: &[], special };

/// Nested comments, raw and multi-line strings, and characters as against lifetimes.
fn special(code: &str, offset: usize) -> Option<Piece> {
    let rest = &code[offset..];
    match rest.as_bytes() {
        [b'/', b'*', ..] => {
            let (mut depth, mut index) = (1, 2);
            while depth > 0 && index < rest.len() {
                let step = match rest.as_bytes()[index..] {
                    [b'/', b'*', ..] => 1,
                    [b'*', b'/', ..] => -1,
                    _ => 0,
                };
                depth += step;
                index += if step == 0 { 1 } else { 2 };
            }
            Some(Piece::Comment(index))
        }
        [b'"', ..] => Some(Piece::Literal(scan::quoted_length(rest, "\"", true, false))),
        [b'r', b'"' | b'#', ..] => {
            let text = rest[1..].trim_start_matches('#').strip_prefix('"')?;
            let closer = format!("\"{}", "#".repeat(rest.len() - text.len() - 2));
            Some(Piece::Literal(
                rest.len() - text.split_once(&closer).map_or(0, |(_, after)| after.len()),
            ))
        }
        [b'\'', next, ..] if *next == b'\\' || rest.chars().nth(2) == Some('\'') => {
            Some(Piece::Literal(scan::quoted_length(rest, "'", true, true)))
        }
        _ => None,
    }
}

pub fn read(code: &str) -> Outline {
    let masked = scan::mask(code, &SYNTAX);
    let mut outline = Outline::default();
    for item in scan::items(&masked, 0..masked.len()) {
        if let Some(function) = read_function(&item, None) {
            if function.name == "main" {
                (outline.is_program, outline.is_always_program) = (true, true);
            } else {
                outline.functions.push(function);
            }
        } else if let Some(name) = name_after(item.head, "struct").or(name_after(item.head, "enum"))
        {
            outline.classes.push(name.to_owned());
        } else if let (Some(owner), Some(body)) = (inherent_owner(item.head), item.body) {
            let methods = scan::items(&masked, body);
            outline
                .functions
                .extend(methods.iter().filter_map(|method| read_function(method, Some(owner))));
        }
    }
    // Where nothing is `pub`, the word says nothing about which function is the entry.
    if !outline.functions.iter().any(|function| function.is_public) {
        outline.functions.iter_mut().for_each(|function| function.is_public = true);
    }
    outline
}

fn name_after<'a>(head: &'a str, keyword: &str) -> Option<&'a str> {
    let name =
        scan::first_identifier(&head[scan::find_word(head, keyword).next()? + keyword.len()..]);
    Some(name).filter(|name| !name.is_empty())
}

/// The type of `impl Type`, but not of `impl Trait for Type`.
fn inherent_owner(head: &str) -> Option<&str> {
    let after = head[scan::find_word(head, "impl").next()? + 4..].trim_start();
    let after = if after.starts_with('<') { after.split_once('>')?.1 } else { after };
    Some(scan::first_identifier(after)).filter(|_| !scan::has_word(head, "for"))
}

fn read_function(item: &Item, owner: Option<&str>) -> Option<Function> {
    let (head, body) = (item.head, item.body.as_ref()?);
    let keyword = scan::find_word(head, "fn").next()?;
    let open = keyword + head[keyword..].find('(')?;
    let name = head[keyword + 2..open].split('<').next()?.trim();
    let close = scan::closing(head, open);
    let mut parameters = scan::split_list(head.get(open + 1..close)?);
    let has_receiver = parameters.first().is_some_and(|first| scan::has_word(first, "self"));
    let returns = head[close..].split_once("->").map_or("()", |(_, returns)| returns.trim());
    let declared = parameters.drain(usize::from(has_receiver)..).map(|parameter| {
        let (pattern, written) = parameter.split_once(':').unwrap_or((parameter, ""));
        declare(scan::last_identifier(pattern), written)
    });
    Some(Function {
        name: Some(name.trim_start_matches("r#")).filter(|name| !name.is_empty())?.to_owned(),
        owner: owner.map(str::to_owned),
        parameters: declared.collect(),
        optional: 0,
        returns: declare("", returns),
        has_receiver,
        is_public: scan::has_word(&head[..keyword], "pub"),
        is_constructor: owner.is_some() && name == "new",
        span: item.start + keyword..body.end,
    })
}

fn declare(name: &str, written: &str) -> Declared {
    Declared {
        name: name.to_owned(),
        written: written.trim().to_owned(),
        kind: TYPES.read(written),
    }
}
