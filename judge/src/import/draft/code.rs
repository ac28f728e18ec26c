//! Code that shows how the site calls a solution: that on the page, or else a solution's own.

use crate::language::{BUILT_IN, Function, Language, Outline, Search};
use crate::problem::Signature;
use regex_lite::Regex;
use std::sync::LazyLock;

/// More definitions than any page of solutions has.
const MOST_SNIPPETS: usize = 200;
const LONGEST_SNIPPET: usize = 400;
/// A definition shows its language within this many bytes.
const TELLING_BYTES: usize = 1000;

pub struct Code {
    pub text: String,
    pub outline: Outline,
    /// Its declared types are only comments, and may be wrong.
    pub is_dynamic: bool,
}

/// The function that the site calls.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub code: &'a Code,
    pub function: &'a Function,
}

impl Code {
    pub fn new(language: &dyn Language, text: String) -> Code {
        Code { outline: language.outline(&text), text, is_dynamic: language.profile().is_dynamic }
    }

    /// Each top-level definition on a page, in the language that it looks like.
    pub fn all_on(listing: &str) -> Vec<Code> {
        static DEFINITIONS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
            let patterns =
                BUILT_IN.iter().map(|language| Regex::new(language.profile().definition));
            patterns.collect::<Result<_, _>>().expect("the patterns are valid")
        });
        let lines: Vec<&str> = listing.lines().collect();
        let may_define = |line: &str| {
            line.starts_with(|first: char| first.is_ascii_lowercase())
                && (line.contains(['(', '{'])
                    || line.trim_end().ends_with(':')
                    || line.contains("class "))
        };
        let goes_on = |line: &&&str| {
            line.is_empty()
                || line.starts_with([' ', '\t', '{', '}', ')'])
                || line.starts_with("public:")
                || line.starts_with("private:")
        };
        let is_documentation = |line: &&&str| line.starts_with("/**") || line.starts_with(" *");
        let starts = (0..lines.len()).filter(|index| may_define(lines[*index]));
        let snippets = starts.take(MOST_SNIPPETS).filter_map(|start| {
            let below = lines[start + 1..].iter().take_while(goes_on).take(LONGEST_SNIPPET).count();
            let text = lines[start..=start + below].join("\n") + "\n";
            let head = &text[..text.floor_char_boundary(TELLING_BYTES)];
            let language = DEFINITIONS.iter().position(|definition| definition.is_match(head))?;
            let above = lines[..start].iter().rev().take_while(is_documentation).count();
            let comment = lines[start - above..start].join("\n");
            let comment = if comment.starts_with("/**") { comment } else { String::new() };
            Some(Code::new(BUILT_IN[language], format!("{comment}\n{text}")))
        });
        snippets.collect()
    }

    /// A class's functions that the site could call.
    pub fn exposed<'a>(&'a self, class: &'a str) -> impl Iterator<Item = &'a Function> {
        self.outline.methods(class).filter(|method| method.is_public || method.is_constructor)
    }
}

/// The entry, in the code that says most about its types. `guess` has the examples' names and
/// types. On a page, a function counts only if something shows that it is no editorial's helper.
pub fn entry<'a>(all: &'a [Code], guess: &Signature, is_page: bool) -> Option<Entry<'a>> {
    let ranked = all.iter().filter_map(|code| {
        let search = Search { code: &code.text, outline: &code.outline, signature: guess };
        let function = search.outermost()?;
        let (is_method, has_names) = (function.owner.is_some(), search.has_names(function));
        let signs = (function.name == "solution", has_names && is_method, is_method, has_names);
        let is_typed = !code.is_dynamic && function.returns.kind.is_some();
        // Rust and C# respell the site's name.
        let is_respelled =
            function.name.contains('_') || function.name.starts_with(char::is_uppercase);
        let rank = (signs, function.takes(guess.parameters.len()), !is_respelled, is_typed);
        (!is_page || signs != Default::default()).then_some((rank, Entry { code, function }))
    });
    // Of equals, the first.
    ranked.rev().max_by_key(|(rank, _)| *rank).map(|(_, entry)| entry)
}
