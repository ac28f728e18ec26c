//! Durations and sizes, as a manifest writes them.

use super::placed::Placed;
use crate::error::Error;
use std::time::Duration;
use toml::{Spanned, Value};

const TIME_UNITS: [(&[&str], f64); 3] =
    [(&["ms"], 1e-3), (&["s", "sec", "second", "seconds", "초"], 1.0), (&["m", "min"], 60.0)];
const SIZE_UNITS: [(&[&str], f64); 4] = [
    (&["b"], 1.0),
    (&["k", "kb", "kib"], 1024.0),
    (&["m", "mb", "mib"], 1024.0 * 1024.0),
    (&["g", "gb", "gib"], 1024.0 * 1024.0 * 1024.0),
];

fn parse_quantity(text: &str, units: &[(&[&str], f64)]) -> Option<f64> {
    let text = text.trim().to_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic)?);
    let (_, scale) = units.iter().find(|(spellings, _)| spellings.contains(&unit))?;
    Some(number.trim().parse::<f64>().ok()? * scale)
}

pub fn parse_duration(text: &str) -> Result<Duration, Error> {
    let seconds =
        parse_quantity(text, &TIME_UNITS).filter(|seconds| (1e-3..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        let remedy = "write it with its unit, as \"2s\" or \"500ms\"";
        Error::input(format!("`{text}` is not a time from 1 ms to a day"), remedy)
    })
}

pub fn parse_bytes(text: &str) -> Result<u64, Error> {
    let bytes =
        parse_quantity(text, &SIZE_UNITS).filter(|bytes| (1.0..=2f64.powi(40)).contains(bytes));
    bytes.map(|bytes| bytes as u64).ok_or_else(|| {
        let remedy = "write it with its unit, as \"256MB\"";
        Error::input(format!("`{text}` is not a size from 1 byte to 1024 GB"), remedy)
    })
}

/// A key's value, if it is there. A bare number is taken too, so that the error asks for its unit.
pub type Quantity = Option<Spanned<Value>>;

pub fn read<T>(
    quantity: &Quantity,
    parse: fn(&str) -> Result<T, Error>,
) -> Result<Option<T>, Placed> {
    let Some(written) = quantity else { return Ok(None) };
    let text = written.get_ref().as_str().map_or(written.get_ref().to_string(), str::to_owned);
    parse(&text).map(Some).map_err(|error| (written.span().start, error))
}

pub fn format_duration(duration: Duration) -> String {
    match duration.as_millis() {
        millis @ ..1000 => format!("{millis} ms"),
        millis => format!("{} s", millis as f64 / 1000.0),
    }
}

pub fn format_bytes(bytes: u64) -> String {
    let rounded = |unit: u64| (bytes as f64 / unit as f64 * 10.0).round() / 10.0;
    match bytes {
        ..1024 => format!("{bytes} B"),
        1024..0x10_0000 => format!("{} KB", rounded(1 << 10)),
        _ => format!("{} MB", rounded(1 << 20)),
    }
}
