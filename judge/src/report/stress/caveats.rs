//! How far the inputs that the judge made can be trusted.

use crate::report::style::{FAINT, WARNING, one_line, paint};
use crate::stress::{Caveats, Legality};
use crate::text::plural;
use serde_json::Value;

/// More assumptions than this are only counted.
const MOST_LISTED: usize = 8;

/// The document with the caveats' fields.
pub fn with_fields(mut document: Value, caveats: &Caveats) -> Value {
    if let (Value::Object(fields), Ok(Value::Object(more))) =
        (&mut document, serde_json::to_value(caveats))
    {
        fields.extend(more);
    }
    document
}

fn listed(lines: &[String]) -> String {
    lines.iter().map(|line| format!("  - {}\n", one_line(line))).collect()
}

/// `doubted` starts the sentence about legality: "This input", or "The cases".
pub fn legality(caveats: &Caveats, doubted: &str) -> String {
    match caveats.legality {
        Legality::Declared => String::new(),
        Legality::Partial => {
            let warning = format!(
                "{doubted} may break these lines of the page, which the judge cannot enforce:"
            );
            format!("{}\n{}", paint(WARNING, warning), listed(&caveats.unchecked))
        }
        Legality::Unknown => {
            let warning = "The inputs are modelled on the examples, and their legality is unknown.";
            format!(
                "{} Declare `constraints` or a `validator` in problem.toml.\n",
                paint(WARNING, warning)
            )
        }
    }
}

/// What kept the inputs from being all that the problem allows.
pub fn limits(caveats: &Caveats, dropped: usize) -> String {
    let mut text = String::new();
    if dropped > 0 {
        text +=
            &format!("Dropped {} that the reference could not finish.\n", plural(dropped, "input"));
    }
    if !caveats.assumed.is_empty() {
        let (shown, more) = caveats.assumed.split_at(caveats.assumed.len().min(MOST_LISTED));
        let more = (!more.is_empty()).then(|| format!("and {} more", more.len()));
        let lines = listed(&[shown, more.as_slice()].concat());
        let heading = "Assumed from the examples (see `assumed` in problem.toml):";
        text += &format!("{}\n", paint(FAINT, format_args!("{heading}\n{}", lines.trim_end())));
    }
    text + &caveats
        .notes
        .iter()
        .map(|note| format!("Note: {}.\n", one_line(note)))
        .collect::<String>()
}
