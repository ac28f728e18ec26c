//! LeetCode compiles with Clang, whose lambdas may capture `int memo[m][n]`. g++ refuses such an
//! array, or crashes. This gives each another name, and the old one to a view that g++ can capture.
//!
//! Whatever a view cannot do fails to compile, except `sizeof`, which is therefore replaced too.

use crate::language::native::definitions::Unit;
use crate::language::native::source::Source;
use crate::language::scan;
use std::ops::Range;

const INCLUDE: &str = "#include <cpp/array_view.hpp>\n";
/// The words that may stand between a statement's start and a name, without being its type.
const NOT_TYPES: [&str; 9] =
    ["return", "else", "do", "delete", "throw", "static", "typedef", "case", "default"];

struct Array<'a> {
    name: &'a str,
    name_end: usize,
    /// After the `;` of its declaration.
    statement_end: usize,
    levels: usize,
    is_variable: bool,
}

/// The code with every line where it was, or None if it has no such array or a view could mislead.
pub fn rewrite(code: &str) -> Option<String> {
    let source = Source::read(code);
    let unit = Unit::read(&source);
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for span in unit.definitions.iter().map(|definition| definition.span.clone()) {
        let masked = &source.masked[..span.end];
        if !masked[span.start..].contains("[&") {
            continue;
        }
        let arrays = arrays(masked, span.start);
        let is_viewed = |name: &str| arrays.iter().any(|own| own.name == name && own.is_variable);
        for array in arrays.iter().filter(|array| is_viewed(array.name)) {
            edits.push((array.name_end..array.name_end, "_judge_array".into()));
            edits.push((array.statement_end..array.statement_end, array.view()));
        }
        for start in scan::find_word(masked, "sizeof").filter(|start| *start > span.start) {
            let operand = masked[start + "sizeof".len()..].trim_start();
            let bare = operand.trim_start_matches(['(', '*', ' ']);
            let name = scan::first_identifier(bare);
            let end = masked.len() - bare.trim_start().len() + name.len();
            if !is_viewed(name) {
                continue;
            } else if masked[start..end].contains('*')
                || masked[end..].trim_start().starts_with('[')
            {
                return None;
            }
            edits.push((start..start + "sizeof".len(), String::new()));
            edits.push((end..end, "_judge_bytes".into()));
        }
    }
    let has_macro_sizes = source.each("define").any(|own| scan::has_word(own, "sizeof"));
    if edits.is_empty() || has_macro_sizes {
        return None;
    }
    edits.sort_by_key(|(range, _)| range.start);
    let (mut text, mut copied) = (INCLUDE.to_owned(), 0);
    for (range, new) in edits {
        text += code.get(copied..range.start)?;
        text += &new;
        copied = range.end;
    }
    Some(text + &code[copied..])
}

fn arrays(masked: &str, from: usize) -> Vec<Array<'_>> {
    let starts = masked[from..].match_indices([';', '{', '}']).map(|(at, _)| from + at + 1);
    starts.filter_map(|start| declared(masked, start)).flatten().collect()
}

/// The arrays of the statement that starts here, if it is a declaration.
fn declared(masked: &str, start: usize) -> Option<Vec<Array<'_>>> {
    let is_in_type = |letter: char| {
        scan::is_identifier(letter) || letter.is_whitespace() || "<>:,*".contains(letter)
    };
    let head = &masked[start..start + masked[start..].find(|letter| !is_in_type(letter))?];
    let first = *scan::split_list(head).first()?;
    let kind = first.strip_suffix(scan::last_identifier(first))?;
    let first_word = scan::first_identifier(kind);
    let is_expression =
        kind.matches('<').count() != kind.matches('>').count() || kind.ends_with("::");
    if first_word.is_empty() || NOT_TYPES.contains(&first_word) || is_expression {
        return None;
    }
    let mut end = start + head.len();
    loop {
        match masked.as_bytes().get(end)? {
            b';' => break,
            b'(' | b'[' | b'{' => end = scan::closing(masked, end) + 1,
            b')' | b'}' => return None,
            _ => end += 1,
        }
    }
    let after_type = kind.as_ptr().addr() - masked.as_ptr().addr() + kind.len();
    let declarators = scan::split_list(&masked[after_type..end]).into_iter();
    Some(declarators.filter_map(|own| Array::read(masked, own, end + 1)).collect())
}

impl<'a> Array<'a> {
    /// `declarator` is a part of `masked`.
    fn read(masked: &str, declarator: &'a str, statement_end: usize) -> Option<Array<'a>> {
        let name = Some(scan::first_identifier(declarator)).filter(|name| !name.is_empty())?;
        let name_end = declarator.as_ptr().addr() - masked.as_ptr().addr() + name.len();
        let (mut rest, mut levels, mut is_variable) = (&declarator[name.len()..], 0, false);
        while rest.starts_with('[') {
            let (size, after) = rest.split_at_checked(scan::closing(rest, 0) + 1)?;
            is_variable |= size.contains(char::is_alphabetic);
            (rest, levels) = (after.trim_start(), levels + 1);
        }
        (levels > 0).then_some(Array { name, name_end, statement_end, levels, is_variable })
    }

    fn view(&self) -> String {
        let name = self.name;
        let item = |levels: usize| format!("{name}_judge_array{}", "[0]".repeat(levels));
        let sizes: String = (1..self.levels).map(|own| format!(", sizeof {}", item(own))).collect();
        format!(
            " const auto {name} = judge_driver::view(&{}{sizes}); const size_t {name}_judge_bytes = sizeof {};",
            item(self.levels),
            item(0)
        )
    }
}
