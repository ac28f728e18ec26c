//! The log on standard error: one JSON object a line, or on a terminal `key=value` text.

use crate::text::escape;
use serde_json::Value;
use std::io::{IsTerminal, Write, stderr};
use std::sync::LazyLock;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, SystemTime};

/// Past this many unwritten lines, new ones are dropped: a stalled reader must not stall grading.
const BACKLOG: usize = 4096;

enum Entry {
    Line(String),
    Flush(SyncSender<()>),
}

static WRITER: LazyLock<SyncSender<Entry>> = LazyLock::new(|| {
    let (sender, entries) = sync_channel(BACKLOG);
    std::thread::spawn(move || {
        for entry in entries {
            match entry {
                Entry::Line(line) => drop(stderr().write_all(line.as_bytes())),
                Entry::Flush(done) => drop(done.send(())),
            }
        }
    });
    sender
});

pub fn info(event: &str, fields: Value) {
    write("info", event, &fields);
}

pub fn warn(event: &str, fields: Value) {
    write("warn", event, &fields);
}

pub fn error(event: &str, fields: Value) {
    write("error", event, &fields);
}

/// Gives the last lines a moment to get out.
pub fn flush() {
    let (done, waiter) = sync_channel(1);
    if WRITER.try_send(Entry::Flush(done)).is_ok() {
        let _ = waiter.recv_timeout(Duration::from_secs(1));
    }
}

fn write(level: &str, event: &str, fields: &Value) {
    static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| stderr().is_terminal());
    let fields = fields.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    let line = if *IS_TERMINAL {
        let fields: String = fields.map(|(key, value)| format!(" {key}={value}")).collect();
        format!("{level:5} {event}{}\n", escape(&fields))
    } else {
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let fields: String = fields.map(|(key, value)| format!(",\"{key}\":{value}")).collect();
        format!("{{\"time_ms\":{time},\"level\":\"{level}\",\"event\":\"{event}\"{fields}}}\n")
    };
    let _ = WRITER.try_send(Entry::Line(line));
}
