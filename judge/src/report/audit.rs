//! What `judge check` prints.

use super::style::{BAD, FAINT, GOOD, STRONG, one_line, paint};
use crate::stress::Audit;
use crate::text::{escape, plural};

pub fn text(audit: &Audit) -> String {
    let outcome = match audit.findings.len() {
        0 => paint(GOOD, "clean"),
        count => paint(BAD, plural(count, "finding")),
    };
    let name = paint(STRONG, one_line(&audit.problem));
    let mut text = format!("{name}: {}, {outcome}\n", plural(audit.cases, "case"));
    for finding in &audit.findings {
        let kind = format!("{:?}", finding.kind).to_lowercase();
        let error = escape(&finding.error.to_string()).replace('\n', "\n  ");
        text += &format!("  {}: {error}\n", paint(BAD, kind));
    }
    for note in &audit.notes {
        text += &format!("  {}\n", paint(FAINT, format_args!("note: {}", one_line(note))));
    }
    text
}
