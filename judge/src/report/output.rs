//! Standard output and standard error, and the envelope of every JSON document.

use super::style::{BAD, WARNING, paint};
use crate::error::{Error, Exit};
use crate::text::escape;
use serde::Serialize;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A command goes on after a failed write, so that it leaves no work half done.
static IS_OUTPUT_LOST: AtomicBool = AtomicBool::new(false);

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

impl<T> Envelope<T> {
    fn new(ok: bool, fields: T) -> Self {
        Envelope { schema: 1, ok, fields }
    }
}

/// Writes to standard output, without colour in a pipe or under `NO_COLOR`.
pub fn print(text: &str) {
    let mut output = anstream::stdout().lock();
    notice_loss(output.write_all(text.as_bytes()).and_then(|()| output.flush()));
}

/// What `print_json` prints.
#[cfg(feature = "server")]
pub fn document(ok: bool, fields: &impl Serialize) -> Value {
    json!(Envelope::new(ok, fields))
}

pub fn print_json(ok: bool, fields: &impl Serialize) {
    let write = || {
        let mut output = io::BufWriter::with_capacity(64 << 10, io::stdout().lock());
        serde_json::to_writer(&mut output, &Envelope::new(ok, fields))?;
        writeln!(output)?;
        output.flush()
    };
    notice_loss(write());
}

/// A reader that has gone away, as `head` does, has lost nothing that it wanted.
fn notice_loss(written: io::Result<()>) {
    if let Err(error) = written
        && error.kind() != io::ErrorKind::BrokenPipe
        && !IS_OUTPUT_LOST.swap(true, Relaxed)
    {
        let message = format!("standard output cannot be written: {error}");
        print_error(&Error::input(message, "free some space, or send it elsewhere"));
    }
}

/// The least exit code that what has been printed so far allows.
pub fn output_exit() -> Exit {
    if IS_OUTPUT_LOST.load(Relaxed) { Exit::BadInput } else { Exit::Success }
}

pub fn failure_fields(error: &Error) -> Value {
    json!({"results": [], "errors": [error]})
}

/// Reports an error that left a command with nothing else to report.
pub fn print_failure(error: &Error, format: Format) {
    if format == Format::Json {
        print_json(false, &failure_fields(error));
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
