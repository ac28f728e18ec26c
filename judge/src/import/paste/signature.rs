//! The signature of a pasted problem: as the page states it, as code on the page declares it, or
//! as the examples suggest.

use crate::error::{Error, Result};
use crate::import::archive::{Code, signature::of_function};
use crate::import::statement::Statement;
use crate::import::statement::types::Calls;
use crate::language::{BUILT_IN, Function};
use crate::problem::{AnswerFrom, Signature};
use crate::text::fold_name;
use crate::value::{Type, Value};

/// More definitions than any page of solutions has.
const MOST_SNIPPETS: usize = 200;

/// The signature, and where it came from.
pub fn of_page(statement: &Statement, calls: &mut Calls) -> Result<(Signature, &'static str)> {
    if let Some(class) = calls.design_class() {
        return Ok((Signature::design(class, Vec::new()), "the examples"));
    } else if let Some(signature) = stated(statement, calls) {
        return Ok((signature, "the page"));
    }
    for example in statement.examples.iter().filter(|example| example.prefix_name().is_none()) {
        example.written_answer().map_err(|error| statement.locate(error))?;
    }
    let snippets = snippets(&statement.listing());
    let found = entry(&snippets, calls);
    let nothing = Code::default();
    let (code, function) = found.map_or((&nothing, None), |(code, entry)| (code, Some(entry)));
    let signature = of_function(statement, calls, code, function, &|| &snippets);
    let mut signature = signature.map_err(|reason| {
        let remedy =
            "mend the page, or write problem.toml yourself: `judge new` without --from starts one";
        statement.place(Error::input(reason, remedy), statement.examples[0].input.offset)
    })?;
    // Later pastes use the page's names, whatever the code calls its parameters.
    let names: Vec<&str> = (0..calls.arity()).map(|index| calls.name(index)).collect();
    if names
        .iter()
        .enumerate()
        .all(|(index, name)| !name.is_empty() && !names[..index].contains(name))
    {
        let parameters = signature.parameters.iter_mut().zip(names);
        parameters.for_each(|(parameter, name)| name.clone_into(&mut parameter.name));
    }
    if function.is_none_or(|function| function.returns.written.is_empty()) {
        mark_letters(statement, calls, &mut signature);
    }
    Ok((signature, if found.is_some() { "code on the page" } else { "the examples" }))
}

/// A line such as `exist(board: string-array, word: string) → boolean`.
fn stated(statement: &Statement, calls: &mut Calls) -> Option<Signature> {
    let lines = statement.prose().lines().filter(|line| line.contains('→') || line.contains("->"));
    let mut signatures = lines.filter_map(|line| {
        let line = pattern!(r"(?i)([:>→]\s*)integer\b").replace_all(line, "${1}int");
        let line = pattern!(r"(?i)-(2d-array|matrix)\b").replace_all(&line, "[][]");
        Signature::parse(line.trim_matches(['`', ' '])).ok()
    });
    let mut signature = signatures.find(|signature| signature.parameters.len() == calls.arity())?;
    let names: Vec<String> = signature.names().into_iter().map(str::to_owned).collect();
    calls.arrange(&names);
    let prefix = statement.examples[0].prefix_name();
    if let Some(index) = names.iter().position(|name| Some(name.as_str()) == prefix) {
        signature.answer_from = AnswerFrom::Prefix(index);
    }
    Some(signature)
}

/// Each top-level definition on the page, read in the language that it looks like.
fn snippets(listing: &str) -> Vec<Code> {
    let lines: Vec<&str> = listing.lines().collect();
    let starts_definition = |line: &str| {
        line.starts_with(|first: char| first.is_ascii_lowercase())
            && pattern!(
                r"^((public )?class Solution|impl Solution|(def|func|function|(pub )?fn) \w+ ?\(",
                r"|(var|let|const) \w+ = (function|\()|[\w<>*& ]+[ *&]solution\()"
            )
            .is_match(&line[..line.floor_char_boundary(200)])
    };
    let goes_on = |line: &&&str| {
        line.is_empty()
            || line.starts_with([' ', '\t', '{', '}', ')'])
            || line.trim().ends_with("c:")
            || line.starts_with("private:")
    };
    let starts = (0..lines.len()).filter(|index| starts_definition(lines[*index]));
    let snippets = starts.take(MOST_SNIPPETS).filter_map(|start| {
        let length = lines[start + 1..].iter().take_while(goes_on).count();
        let text = lines[start..=start + length].join("\n") + "\n";
        let name = language_of(&text)?;
        let language = BUILT_IN.iter().find(|language| language.profile().name == name)?;
        Some(Code::new(*language, text))
    });
    snippets.collect()
}

fn language_of(snippet: &str) -> Option<&'static str> {
    let head = snippet.lines().next()?.trim_end();
    let is_class = head.contains("class Solution");
    Some(match head.split(' ').next()? {
        "def" => "python",
        "class" if head.ends_with(':') => "python",
        // Swift and TypeScript also have these keywords, and a colon among their parameters.
        "func" | "function" | "var" | "let" | "const" if head.contains(':') => return None,
        "func" => "go",
        "impl" | "fn" | "pub" => "rust",
        "function" | "var" | "let" | "const" => "javascript",
        _ if is_class && pattern!(r"\b(fun|func|def|function) ").is_match(snippet) => return None,
        _ if is_class && !snippet.contains("public:") => "java",
        _ if head.contains("size_t") || head.contains("char*") => "c",
        _ => "cpp",
    })
}

/// The function that is surely the problem's, in the language that says most about its types.
fn entry<'a>(snippets: &'a [Code], calls: &Calls) -> Option<(&'a Code, &'a Function)> {
    let functions =
        snippets.iter().flat_map(|code| code.outline.functions.iter().map(move |f| (code, f)));
    let ranked = functions.filter_map(|(code, function)| {
        let is_method = function.owner.as_deref() == Some("Solution") && function.is_public;
        let is_only =
            is_method && code.outline.methods("Solution").filter(|f| f.is_public).count() == 1;
        let has_names = (0..calls.arity()).all(|index| {
            function
                .parameters
                .iter()
                .any(|own| fold_name(&own.name) == fold_name(calls.name(index)))
        });
        let signs = (function.name == "solution", has_names && is_method, is_only, has_names);
        let is_typed = !code.is_dynamic && function.returns.kind.is_some();
        // Rust and C# respell the site's name.
        let is_respelled =
            function.name.contains('_') || function.name.starts_with(char::is_uppercase);
        (function.parameters.len() == calls.arity() && signs != Default::default())
            .then_some(((signs, !is_respelled, is_typed), (code, function)))
    });
    // Of equals, the first.
    ranked.rev().max_by_key(|(rank, _)| *rank).map(|(_, found)| found)
}

/// Lists of one-letter strings are characters, where the page speaks of a grid or of characters.
fn mark_letters(statement: &Statement, calls: &Calls, signature: &mut Signature) {
    fn is_letters(value: &Value) -> bool {
        match value {
            Value::Str(text) => text.chars().count() == 1,
            _ => value.as_list().is_some_and(|items| items.iter().all(is_letters)),
        }
    }
    let speaks_of_letters = pattern!(r"(?i)(array|list) of (\w+ )?char|characters? array|字符数组")
        .is_match(statement.prose());
    for (index, parameter) in signature.parameters.iter_mut().enumerate() {
        let is_grid =
            pattern!(r"(?i)board|grid|matrix|maze|box|picture|seats").is_match(&parameter.name);
        let letters = match parameter.kind.item() {
            Some(Type::String) if speaks_of_letters => Type::Char.array(),
            Some(row) if row.item() == Some(&Type::String) && (is_grid || speaks_of_letters) => {
                Type::Char.array().array()
            }
            _ => continue,
        };
        if calls.column(index).into_iter().all(is_letters) {
            parameter.kind = letters;
        }
    }
}
