//! Colours and number formats that the reports share.

use crate::text::escape;
use crate::verdict::Verdict;
use anstyle::{AnsiColor, Style};
use std::fmt::Display;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A failure that was meant is no alarm.
pub fn of_verdict(verdict: Verdict, expected: Verdict) -> Style {
    match verdict {
        Verdict::SKIP => FAINT,
        Verdict::AC if expected == verdict => GOOD,
        _ if expected == verdict => WARNING,
        _ => BAD,
    }
}

/// A name, safe to put in a line of a terminal.
pub fn one_line(text: &str) -> String {
    escape(text).replace('\n', "\\n").replace('\t', "\\t")
}

/// Safe between tags and in attributes.
pub fn markup(text: &str) -> String {
    quick_xml::escape::escape(escape(text)).into_owned()
}

/// A time with about three significant digits.
pub fn milliseconds(time: f64) -> String {
    match time {
        ..0.9995 => format!("{time:.3} ms"),
        ..99.95 => format!("{time:.1} ms"),
        _ => format!("{time:.0} ms"),
    }
}

pub fn megabytes(kibibytes: u64) -> String {
    format!("{:.1} MB", kibibytes as f64 / 1024.0)
}
