//! Standard output and standard error, and the envelope of every JSON document.

use super::style::{BAD, WARNING, paint};
use crate::error::Error;
use crate::text::escape;
use serde::Serialize;
use serde_json::json;
use std::io::Write;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Programmers,
    Json,
    Junit,
    Csv,
    Markdown,
}

#[derive(Serialize)]
struct Envelope<T> {
    schema: u32,
    ok: bool,
    #[serde(flatten)]
    fields: T,
}

/// Writes to standard output, without colour in a pipe or under `NO_COLOR`. A reader that has
/// gone away, as `head` does, is no error.
pub fn print(text: &str) {
    let mut output = anstream::stdout().lock();
    let _ = output.write_all(text.as_bytes()).and_then(|()| output.flush());
}

pub fn print_json(ok: bool, fields: &impl Serialize) {
    let mut output = std::io::BufWriter::with_capacity(64 << 10, std::io::stdout().lock());
    let _ = serde_json::to_writer(&mut output, &Envelope { schema: 1, ok, fields });
    let _ = writeln!(output).and_then(|()| output.flush());
}

/// Reports an error that left a command with nothing else to report.
pub fn print_failure(error: &Error, format: Format) {
    if format == Format::Json {
        print_json(false, &json!({"results": [], "errors": [error]}));
    }
    print_error(error);
}

pub fn print_error(error: &Error) {
    let _ = writeln!(anstream::stderr(), "{}: {}", paint(BAD, "error"), escape(&error.to_string()));
}

pub fn print_warning(warning: &str) {
    let _ = writeln!(anstream::stderr(), "{}: {}", paint(WARNING, "warning"), escape(warning));
}

pub fn print_note(note: &str) {
    let _ = writeln!(anstream::stderr(), "{}", escape(note));
}
