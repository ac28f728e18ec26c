//! What a solution says beside its answer: debug prints, counts, and its driver's report.

use serde_json::Number;
use std::collections::BTreeMap;

const COUNT: &str = "judge:count ";
const MOST_COUNTS: usize = 32;

/// Takes the `judge:count NAME NUMBER` lines out of standard error. A name's last line wins.
pub fn take_counts(errors: &str) -> (String, BTreeMap<String, Number>) {
    let mut counts = BTreeMap::new();
    let mut rest = String::new();
    for line in errors.split_inclusive('\n') {
        let count = line.strip_prefix(COUNT).and_then(|count| count.trim().rsplit_once(' '));
        match count.and_then(|(name, number)| Some((name.trim(), number.parse::<Number>().ok()?))) {
            Some((name, number)) if counts.len() < MOST_COUNTS || counts.contains_key(name) => {
                counts.insert(name.to_owned(), number);
            }
            _ => rest += line,
        }
    }
    (rest, counts)
}

/// What a driver writes to the channel.
pub enum DriverReport {
    /// `return NANOSECONDS JSON`, and a line for each watched node.
    Returned {
        nanoseconds: u64,
        value: Vec<u8>,
        dumps: Vec<u8>,
    },
    /// `exceeded INDEX`: this function of the API was called too often.
    Exceeded(usize),
    /// `error TEXT`: the call could not be made, or its result could not be written.
    Failed(Vec<u8>),
    Silent,
}

impl DriverReport {
    pub fn value(&self) -> Option<&[u8]> {
        if let DriverReport::Returned { value, .. } = self { Some(value) } else { None }
    }

    pub fn parse(channel: Vec<u8>) -> Self {
        let returned = || {
            let rest = channel.strip_prefix(b"return ")?;
            let (time, rest) = rest.split_at(memchr::memchr(b' ', rest)?);
            let nanoseconds = std::str::from_utf8(time).ok()?.parse().ok()?;
            let (value, dumps) = rest.split_at(memchr::memchr(b'\n', rest).unwrap_or(rest.len()));
            let [value, dumps] = [value, dumps].map(|part| part.trim_ascii().to_vec());
            Some(DriverReport::Returned { nanoseconds, value, dumps })
        };
        let exceeded = || {
            let index = std::str::from_utf8(channel.strip_prefix(b"exceeded ")?).ok()?;
            index.trim().parse().ok().map(DriverReport::Exceeded)
        };
        let failed = || Some(DriverReport::Failed(channel.strip_prefix(b"error ")?.to_vec()));
        returned().or_else(exceeded).or_else(failed).unwrap_or(DriverReport::Silent)
    }
}
