//! The text of a new `problem.toml`. Keys that are not set appear as comments.

use crate::import::bounds::{Bound, Bounds};
use crate::problem::{
    AnswerFrom, Compare, Fed, Form, Identity, Problem, Signature, Spacing, format_bytes,
    format_duration, listed,
};
use crate::text::escape;
use crate::value::Value;
use serde_json::json;

/// What a new problem's folder holds beside its settings and cases.
#[derive(Default)]
pub struct Notes {
    pub statement: Option<String>,
    pub bounds: Bounds,
}

pub fn manifest_text(problem: &Problem, notes: &Notes) -> String {
    let signature = problem.signature();
    let compare = Some(comparison_name(problem)).filter(|name| *name != "exact").map(quoted);
    let unspaced = |text: String| Some(quoted(&text.replace(' ', "")));
    let lines = [
        key("title", problem.title.as_deref().map(quoted), "\"Two Sum\""),
        optional("site", problem.site.map(|site| quoted(&site.key()))),
        optional("difficulty", problem.study.difficulty.map(|own| json!(own).to_string())),
        optional("tags", array(&problem.study.tags)),
        optional("hints", column(&problem.study.wording.hints)),
        signature.map_or_else(|| NO_SIGNATURE.to_owned(), call_keys),
        key("time-limit", unspaced(format_duration(problem.limits.time)), ""),
        key("memory-limit", unspaced(format_bytes(problem.limits.memory)), ""),
        key("compare", compare, "\"unordered\"  # or \"unordered-deep\", where any order is right"),
        key(
            "tolerance",
            problem.answers.tolerance.map(|tolerance| format!("{tolerance:e}")),
            "1e-5  # absolute or relative",
        ),
        if problem.answers.has_other_answers { SEVERAL_ANSWERS.to_owned() } else { String::new() },
        optional("doubtful-order", problem.answers.doubtful_order.map(compare_name).map(quoted)),
        NO_REFERENCE.to_owned(),
        optional("input-format", array(&notes.bounds.input_format)),
        constraints(&notes.bounds),
        signature.map(api).unwrap_or_default(),
    ];
    lines.concat()
}

/// A manifest that names no reference solution, with this one named.
#[cfg(feature = "server")]
pub fn with_reference(manifest: &str, file_name: &str) -> String {
    let line = format!("reference = {}\n", quoted(file_name));
    // A key at the end might fall into a table.
    let (before, after) = manifest.split_once(NO_REFERENCE).unwrap_or(("", manifest));
    [before, &line, after].concat()
}

/// Reads a signature in place of another, whose further keys it keeps.
#[cfg(feature = "server")]
pub fn retyped(old: Option<&Signature>, text: &str) -> crate::error::Result<Option<Signature>> {
    let class = old.and_then(|old| old.api.as_ref()?.class.as_deref());
    Signature::parse_with(text, class).map_err(|error| {
        crate::error::Error::notation(std::path::Path::new("signature"), text, error)
    })?;
    let keys = old.map(|old| call_keys(old) + &api(old)).unwrap_or_default();
    let (_, further) = keys.split_once('\n').unwrap_or_default();
    crate::problem::signature_in(&format!("signature = {}\n{further}", quoted(text)))
}

/// The signature, and the keys that say more of how it is called.
pub fn call_keys(signature: &Signature) -> String {
    let (values, flag) = (&signature.parameters, |is_set: bool| is_set.then(|| "true".to_owned()));
    let answer_in = match signature.answer_from {
        AnswerFrom::Return => None,
        AnswerFrom::Argument(0) if signature.feed.is_none() => None,
        AnswerFrom::Argument(index) | AnswerFrom::Prefix(index) => Some(&values[index].name),
    };
    let built = signature.feed.iter().flatten().filter_map(|Fed { parameter, supply }| {
        let written = supply.written(values).filter(|written| *written != parameter.name)?;
        Some(format!("{} = {}", parameter.name, quoted(&written)))
    });
    let built = Some(built.collect::<Vec<_>>().join(", ")).filter(|built| !built.is_empty());
    let methods = Vec::from_iter(signature.methods().iter().map(ToString::to_string));
    let returns = match signature.identity {
        Identity::Any => None,
        Identity::Copy => Some("copy"),
        Identity::NodeIndex => Some("node-index"),
        Identity::NodeValue => Some("node-value"),
    };
    let (decoder, same_object) = match &signature.form {
        Form::RoundTrip { decoder, same_object } => (Some(decoder), *same_object),
        _ => (None, false),
    };
    let keys = [
        ("signature", Some(quoted(&signature.to_string()))),
        ("methods", column(&methods)),
        ("input", signature.feed.as_ref().map(|_| quoted(&listed(values)))),
        ("build", built.map(|built| format!("{{ {built} }}"))),
        ("answer-in", answer_in.map(|name| quoted(name))),
        ("returns", returns.map(quoted)),
        ("keeps-input", flag(signature.keeps_input)),
        ("undone-by", decoder.map(|name| quoted(name))),
        ("same-object", flag(same_object)),
        ("api-state", signature.api.as_ref().and_then(|api| array(&api.state))),
        ("iterator", flag(signature.form == Form::Iterator)),
    ];
    keys.map(|(name, value)| optional(name, value)).concat()
}

/// Tables, which must follow all the plain keys.
pub fn api(signature: &Signature) -> String {
    let Some(api) = &signature.api else { return String::new() };
    let class = api.class.as_ref().map_or_else(String::new, |class| format!("{class}."));
    let tables = api.functions.iter().map(|function| {
        let keys = [
            ("signature", Some(quoted(&format!("{class}{}", function.method)))),
            ("aliases", array(&function.aliases)),
            ("does", array(&function.does)),
            ("gives", function.gives.as_deref().map(quoted)),
            ("most-calls", function.most_calls.map(|most| most.to_string())),
        ];
        format!("\n[[api]]\n{}", keys.map(|(name, value)| optional(name, value)).concat())
    });
    tables.collect()
}

fn array(texts: &[String]) -> Option<String> {
    let items: Vec<String> = texts.iter().map(|text| quoted(text)).collect();
    (!items.is_empty()).then(|| format!("[{}]", items.join(", ")))
}

/// An array with a line for each item.
fn column(texts: &[String]) -> Option<String> {
    let lines: String = texts.iter().map(|text| format!("    {},\n", quoted(text))).collect();
    (!lines.is_empty()).then(|| format!("[\n{lines}]"))
}

fn optional(name: &str, value: Option<String>) -> String {
    value.map_or_else(String::new, |value| format!("{name} = {value}\n"))
}

const NO_SIGNATURE: &str =
    "# signature = \"solution(nums: int[], k: int) -> int\"  # without one, programs read stdin\n";

const NO_REFERENCE: &str =
    "# reference = \"solution\"  # the solution trusted to produce answers\n";

const SEVERAL_ANSWERS: &str = "\
several-answers = true  # an answer unlike the stored one is SKIP; replace this with a checker
# checker = \"checker.py\"
";

/// The value of `compare`.
pub fn comparison_name(problem: &Problem) -> &'static str {
    match problem.answers.spacing {
        Spacing::Lines => "lines",
        _ => compare_name(problem.answers.compare),
    }
}

pub fn compare_name(compare: Compare) -> &'static str {
    match compare {
        Compare::Unordered => "unordered",
        Compare::UnorderedDeep => "unordered-deep",
        _ => "exact",
    }
}

fn key(name: &str, value: Option<String>, example: &str) -> String {
    value.map_or_else(|| format!("# {name} = {example}\n"), |value| format!("{name} = {value}\n"))
}

/// JSON's strings are TOML's too.
fn quoted(text: &str) -> String {
    Value::Str(text.to_owned()).to_string()
}

fn constraints(bounds: &Bounds) -> String {
    let comment = |text: &str| escape(text).replace('\n', " ");
    let entry = |rule: &String| format!("    {},\n", literal(rule));
    let lines = bounds.lines.iter().map(|bound| match bound {
        Bound::Read { rule, source: None } => entry(rule),
        Bound::Read { rule, source: Some(source) } => {
            format!("    {},  # {}\n", literal(rule), comment(source))
        }
        Bound::Unread(line) => format!("    # TODO: {}\n", comment(line)),
    });
    let declared = match lines.collect::<String>() {
        lines if lines.is_empty() => String::new(),
        lines => format!("\nconstraints = [\n{lines}]\n"),
    };
    let has_unread = bounds.lines.iter().any(|bound| matches!(bound, Bound::Unread(_)));
    if bounds.assumed.is_empty() && !has_unread {
        return declared;
    }
    format!(
        "{declared}\n{ASSUMED}assumed = [\n{}]\n",
        String::from_iter(bounds.assumed.iter().map(entry))
    )
}

const ASSUMED: &str = "\
# The page does not say these, but its examples obey them, and so do the inputs that the judge
# makes. Delete a line to lift it.
";

/// In single quotes where that spares escapes.
fn literal(text: &str) -> String {
    let is_plain = !text.contains(|letter: char| letter == '\'' || letter.is_control());
    if text.contains('"') && is_plain { format!("'{text}'") } else { quoted(text) }
}
