//! Times as the command line reads and prints them. SQLite knows this machine's zone.

use super::database::{Result, Store};
use crate::error::Error;

impl Store {
    /// Milliseconds since 1970. Without an offset, the time is in this machine's zone.
    pub fn read_time(&self, text: &str) -> crate::error::Result<i64> {
        let form = pattern!(r"^\d{4}-\d\d-\d\d[ T]\d\d:\d\d(:\d\d)?(Z|[+-]\d\d:\d\d)?$");
        // SQLite would take the 31st of February for a day in March.
        let query = "SELECT iif(date(substr(?1, 1, 10), '+0 days') = substr(?1, 1, 10),
            unixepoch(?1, 'utc') * 1000, NULL)";
        let time: Result<Option<i64>> =
            self.read(|database| database.query_row(query, [text], |row| row.get(0)));
        let time = time.map_err(|error| self.failure(error))?.filter(|_| form.is_match(text));
        time.ok_or_else(|| {
            let remedy =
                "write it as \"2027-03-02 19:00\", or with its zone as 2027-03-02T19:00+09:00";
            Error::input(format!("`{text}` is not a date and a time"), remedy)
        })
    }

    /// In this machine's zone.
    pub fn format_time(&self, ms: i64) -> Result<String> {
        let query = "SELECT strftime('%Y-%m-%d %H:%M', ? / 1000, 'unixepoch', 'localtime')";
        self.read(|database| database.query_row(query, [ms], |row| row.get(0)))
    }
}
