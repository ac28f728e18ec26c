//! What `judge check` prints.

use super::style::{BAD, FAINT, GOOD, STRONG, WARNING, one_line, paint};
use crate::stress::Audit;
use crate::text::{escape, plural};

pub fn text(audit: &Audit) -> String {
    let outcome = match audit.findings.len() {
        0 if audit.warnings.is_empty() && audit.unchecked.is_empty() => paint(GOOD, "clean"),
        0 if audit.warnings.is_empty() => {
            paint(WARNING, format_args!("{} not enforced", plural(audit.unchecked.len(), "line")))
        }
        0 => paint(WARNING, plural(audit.warnings.len(), "warning")),
        count => paint(BAD, plural(count, "finding")),
    };
    let name = paint(STRONG, one_line(&audit.problem));
    let mut text = format!("{name}: {}, {outcome}\n", plural(audit.cases, "case"));
    for finding in &audit.findings {
        let kind = format!("{:?}", finding.kind).to_lowercase();
        let error = escape(&finding.error.to_string()).replace('\n', "\n  ");
        text += &format!("  {}: {error}\n", paint(BAD, kind));
    }
    for warning in &audit.warnings {
        text += &format!(
            "  {}: {}\n",
            paint(WARNING, "warning"),
            escape(warning).replace('\n', "\n  ")
        );
    }
    for note in &audit.notes {
        text += &format!("  {}\n", paint(FAINT, format_args!("note: {}", one_line(note))));
    }
    text
}
