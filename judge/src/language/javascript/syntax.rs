//! JavaScript's comments and literals.

use crate::language::scan::{self, Piece, Syntax};

pub const SYNTAX: Syntax = Syntax {
    line_comment: "//",
    block_comments: true,
    quotes: &[("\"", true), ("'", true)],
    special,
};

/// A slash with no partner this near is taken for a division.
const LONGEST_PATTERN: usize = 2000;
const BEFORE_EXPRESSION: [&str; 8] =
    ["return", "typeof", "case", "in", "of", "else", "do", "yield"];

/// Whether the code has an `import` or `export` statement.
pub fn is_module(masked: &str) -> bool {
    let keywords = ["import", "export"].into_iter();
    keywords.flat_map(|word| scan::find_word(masked, word).map(move |at| (at, word))).any(
        |(start, word)| {
            let before = masked[..start].trim_end_matches([' ', '\t']);
            let after = masked[start + word.len()..].trim_start();
            (before.is_empty() || before.ends_with(['\n', ';', '}']))
                && !after.starts_with(['(', '.', ':', '=', ','])
        },
    )
}

fn special(code: &str, start: usize) -> Option<Piece> {
    let rest = &code[start..];
    match rest.as_bytes() {
        [b'#', b'!', ..] if start == 0 => Some(Piece::Comment(rest.find('\n')?)),
        [b'`', ..] => Some(Piece::Literal(template_length(rest))),
        [b'/', b'/' | b'*', ..] => None,
        [b'/', ..] if expects_operand(&code[..start]) => pattern_length(rest).map(Piece::Literal),
        _ => None,
    }
}

fn expects_operand(before: &str) -> bool {
    let before = before.trim_end();
    let ends_operand = before.ends_with(scan::is_identifier)
        || before.ends_with([')', ']', '"', '\'', '`'])
        || before.ends_with("++")
        || before.ends_with("--");
    !ends_operand || BEFORE_EXPRESSION.contains(&scan::last_identifier(before))
}

fn pattern_length(rest: &str) -> Option<usize> {
    let mut is_in_class = false;
    let mut bytes = rest.bytes().enumerate().take(LONGEST_PATTERN).skip(1);
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'[' | b']' => is_in_class = byte == b'[',
            b'/' if !is_in_class => return Some(index + 1),
            b'\n' => break,
            _ => {}
        }
    }
    None
}

/// With every template inside its `${…}`.
fn template_length(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    // What closes each open template and brace.
    let mut closers = vec![b'`'];
    let mut index = 1;
    while let (Some(&byte), Some(&closer)) = (bytes.get(index), closers.last()) {
        match (closer, byte) {
            (_, b'\\') => index += 1,
            _ if byte == closer => drop(closers.pop()),
            (b'`', b'$') if bytes.get(index + 1) == Some(&b'{') => {
                closers.push(b'}');
                index += 1;
            }
            (b'}', b'{') => closers.push(b'}'),
            (b'}', b'`') => closers.push(b'`'),
            (b'}', b'"' | b'\'') => {
                index += scan::quoted_length(&rest[index..], &rest[index..=index], true, true) - 1;
            }
            _ => {}
        }
        index += 1;
    }
    index.min(rest.len())
}
