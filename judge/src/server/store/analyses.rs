//! Searches, comparisons and generations, as whoever asked for one reads it.

use super::accounts::User;
use super::database::{Result, Store, json_column};
use super::submissions::Status;
use rusqlite::{OptionalExtension, Row};
use serde::Serialize;
use serde_json::Value;

#[derive(Serialize)]
pub struct Report {
    id: i64,
    pub problem: String,
    status: Status,
    /// Null until it is done.
    pub result: Value,
}

impl Store {
    pub fn report(&self, kind: &str, id: i64, user: &User) -> Result<Option<Report>> {
        let query = "SELECT problem, status, result FROM submissions JOIN texts USING (id)
            WHERE id = ? AND kind = ? AND (? OR user = ?)";
        let report = |row: &Row| {
            let (problem, status) = (row.get("problem")?, Status::of(row)?);
            Ok(Report { id, problem, status, result: json_column(row, "result")? })
        };
        self.read(|database| {
            let values = (id, kind, user.admin, &user.name);
            database.prepare_cached(query)?.query_row(values, report).optional()
        })
    }
}
