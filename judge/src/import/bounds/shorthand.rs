//! What the grammars leave open, because it depends on a parameter's type or on the examples.
//!
//! | Shorthand | Stands for |
//! |---|---|
//! | `a[_]` | Each item: `a[i]`, with a letter that the path has not used |
//! | `a[*]` | Each number or string in it, at any depth |
//! | `amount(a)` | The length of a list or a string, and a number itself |
//! | `on ?` | The numbers of a graph's nodes |
//! | `one-way?` | `directed`, unless the page says that its edges go both ways |

use crate::constraints::{Constraints, Scope, node_ranges};
use crate::value::{Type, Value};
use regex_lite::Captures;

/// A path with its indices written out, and its type.
fn written_out<'a>(scope: &'a Scope, name: &str, indices: &str) -> Option<(String, &'a Type)> {
    let (_, kind) = scope.names.iter().find(|(own, _)| own == name)?;
    let (mut path, mut kind) = (name.to_owned(), kind);
    let item =
        |kind: &'a Type| if let Type::Node(_) = kind { Some(&Type::Int) } else { kind.item() };
    for index in indices.split_inclusive(']') {
        let is_open = ["[_]", "[*]"].contains(&index);
        while index != "[*]" || item(kind).is_some() {
            let free = ["[i]", "[j]", "[p]", "[q]"].into_iter().find(|letter| {
                !path.contains(letter)
                    && !indices.contains(letter)
                    && scope.names.iter().all(|it| it.0 != letter[1..2])
            });
            path += if is_open { free? } else { index };
            kind = item(kind).unwrap_or(&Type::Char);
            if index != "[*]" {
                break;
            }
        }
    }
    Some((path, kind))
}

/// The statements that it may stand for, the likeliest first.
pub fn expanded(
    statement: &str,
    known: &Constraints,
    inputs: &[Vec<Value>],
    is_two_way: bool,
) -> Vec<String> {
    let paths = pattern!(r#""[^"]*"|'[^']*'|(amount\()?([A-Za-z_]\w*)((?:\[[^\[\]]*\])*)(\))?"#);
    let statement = paths.replace_all(statement, |found: &Captures| {
        let path =
            found.get(2).and_then(|name| written_out(&known.scope, name.as_str(), &found[3]));
        match (path, found.get(1), found.get(4).map_or("", |it| it.as_str())) {
            (None, ..) => found[0].to_owned(),
            (Some((path, Type::Int | Type::Long)), Some(_), _) => path,
            (Some((path, _)), Some(_), closer) => format!("len({path}{closer}"),
            (Some((path, _)), None, closer) => path + closer,
        }
    });
    let statement = pattern!(r"([\w\])])\[\*\]").replace_all(&statement, "$1");
    let statement = pattern!(r"(?:amount|len)\((len\([^()]*\))\)").replace_all(&statement, "$1");
    // "The length of s is 1 to 8, and it is of digits" has changed its subject.
    let statement = pattern!(r"^len\((.*)\) consists of").replace(&statement, "$1 consists of");
    let statement = statement.replace("one-way? ", if is_two_way { "" } else { "directed " });
    let statement = statement.replace(" a acyclic", " an acyclic");
    // A column is bounded by the width of any row, and not of the row with its own row's number.
    let statement = pattern!(r"(\[i\]\[\d\] <=? \(?len\(\w+)\[i\]")
        .replace_all(&statement, "$1[0]")
        .into_owned();
    let Some(graph) = statement.strip_suffix(" on ?") else {
        // "The numbers of a are sorted" is about their list.
        let of_items = pattern!(r"^(.*)\[[a-z]\]( (?:is sorted|is rectangular|do not overlap).*)");
        let of_list = of_items.captures(&statement).map(|it| format!("{}{}", &it[1], &it[2]));
        return [statement.clone()].into_iter().chain(of_list).collect();
    };
    let slot = known.scope.names.iter().position(|(name, _)| graph.split(' ').next() == Some(name));
    let Some(slot) = slot else { return Vec::new() };
    let rows: Vec<Vec<Value>> = inputs.iter().flat_map(|input| known.scope.rows(input)).collect();
    let lists = rows.iter().filter_map(|row| row[slot].as_list()).flatten();
    let widths: Vec<Option<usize>> = lists.map(|row| row.as_list().map(<[Value]>::len)).collect();
    match widths.first() {
        Some(None) => vec![graph.to_owned()],
        Some(Some(2..=5)) | None if widths.iter().all(|width| *width == widths[0]) => {
            node_ranges(known, inputs, slot)
                .iter()
                .take(3)
                .map(|range| format!("{graph} on {range}"))
                .collect()
        }
        _ => graph
            .strip_suffix("graph")
            .map(|start| format!("{start}adjacency list"))
            .into_iter()
            .collect(),
    }
}
