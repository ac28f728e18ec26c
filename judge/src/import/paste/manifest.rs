//! The text of a new `problem.toml`. Keys that are not set appear as comments.

use crate::problem::{AnswerFrom, Compare, Problem, Spacing, format_bytes, format_duration};
use crate::text::escape;
use crate::value::Value;

/// What a new problem's folder holds beside its settings and cases.
#[derive(Default)]
pub struct Notes {
    pub statement: Option<String>,
    pub constraints: Vec<Bound>,
}

/// One line of a statement's constraints.
pub enum Bound {
    Read {
        rule: String,
        remark: Option<String>,
    },
    /// Left for the user to declare.
    Unread(String),
}

pub fn text(problem: &Problem, notes: &Notes) -> String {
    let signature = problem.signature();
    let answer_in = signature.and_then(|signature| match signature.answer_from {
        AnswerFrom::Return | AnswerFrom::Argument(0) => None,
        AnswerFrom::Argument(index) | AnswerFrom::Prefix(index) => Some(signature.names()[index]),
    });
    let compare = Some(comparison_name(problem)).filter(|name| *name != "exact").map(quoted);
    let unspaced = |text: String| Some(quoted(&text.replace(' ', "")));
    let lines = [
        key("title", problem.title.as_deref().map(quoted), "\"Two Sum\""),
        key(
            "signature",
            signature.map(|signature| quoted(&signature.to_string())),
            "\"solution(nums: int[], k: int) -> int\"  # without one, programs read stdin",
        ),
        answer_in.map_or_else(String::new, |name| key("answer-in", Some(quoted(name)), "")),
        key("time-limit", unspaced(format_duration(problem.limits.time)), ""),
        key("memory-limit", unspaced(format_bytes(problem.limits.memory)), ""),
        key("compare", compare, "\"unordered\"  # or \"unordered-deep\", where any order is right"),
        key(
            "tolerance",
            problem.answers.tolerance.map(|tolerance| format!("{tolerance:e}")),
            "1e-5  # absolute or relative",
        ),
        if problem.answers.has_other_answers { SEVERAL_ANSWERS.to_owned() } else { String::new() },
        key("reference", None, "\"solution\"  # the solution trusted to produce answers"),
        constraints(&notes.constraints),
    ];
    lines.concat()
}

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

fn constraints(bounds: &[Bound]) -> String {
    let comment = |text: &str| escape(text).replace('\n', " ");
    let lines = bounds.iter().map(|bound| match bound {
        Bound::Read { rule, remark: None } => format!("    {},\n", quoted(rule)),
        Bound::Read { rule, remark: Some(remark) } => {
            format!("    {},  # {}\n", quoted(rule), comment(remark))
        }
        Bound::Unread(line) => format!("    # TODO: {}\n", comment(line)),
    });
    match lines.collect::<String>() {
        lines if lines.is_empty() => String::new(),
        lines => format!("\nconstraints = [\n{lines}]\n"),
    }
}
