//! Submissions as their readers see them. Who may read which is decided here, in `READABLE`.

use super::accounts::User;
use super::database::Durability::Synced;
use super::database::{Result, Store, json_column};
use rusqlite::{OptionalExtension, Row, named_params};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const READABLE: &str = "(:admin OR user = :reader OR shared)";

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Queued,
    Running,
    Done,
}

#[derive(Serialize)]
pub struct Summary {
    id: i64,
    kind: String,
    problem: String,
    language: String,
    user: String,
    pub status: Status,
    shared: bool,
    created_ms: i64,
    verdict: Option<String>,
    passed: Option<i64>,
    total: Option<i64>,
    cpu_ms: Option<f64>,
    memory_kib: Option<i64>,
}

#[derive(Serialize)]
pub struct Submission {
    #[serde(flatten)]
    pub summary: Summary,
    source: String,
    result: Option<Box<RawValue>>,
}

#[derive(Deserialize)]
pub struct Filter {
    pub problem: Option<String>,
    pub user: Option<String>,
    pub before: Option<i64>,
    pub limit: Option<u32>,
}

fn summary(row: &Row) -> Result<Summary> {
    Ok(Summary {
        id: row.get("id")?,
        kind: row.get("kind")?,
        problem: row.get("problem")?,
        language: row.get("language")?,
        user: row.get("user")?,
        status: match row.get_ref("status")?.as_str()? {
            "queued" => Status::Queued,
            "running" => Status::Running,
            _ => Status::Done,
        },
        shared: row.get("shared")?,
        created_ms: row.get("created_ms")?,
        verdict: row.get("verdict")?,
        passed: row.get("passed")?,
        total: row.get("total")?,
        cpu_ms: row.get("cpu_ms")?,
        memory_kib: row.get("memory_kib")?,
    })
}

impl Store {
    pub fn submission(&self, id: i64, reader: &User) -> Result<Option<Submission>> {
        let query = format!(
            "SELECT submissions.*, source, result FROM submissions JOIN texts USING (id)
            WHERE id = :id AND {READABLE}"
        );
        let values = named_params! {":id": id, ":admin": reader.admin, ":reader": reader.name};
        let submission = |row: &Row| {
            let (source, result) = (row.get("source")?, json_column(row, "result")?);
            Ok(Submission { summary: summary(row)?, source, result })
        };
        self.read(|database| {
            database.prepare_cached(&query)?.query_row(values, submission).optional()
        })
    }

    /// Newest first, without runs.
    pub fn history(&self, filter: &Filter, reader: &User) -> Result<Vec<Summary>> {
        const USUAL_PAGE: u32 = 50;
        const LARGEST_PAGE: u32 = 200;
        let query = format!(
            "SELECT * FROM submissions WHERE kind = 'submit' AND id < :before AND {READABLE}
                AND (:problem IS NULL OR problem = :problem) AND (:user IS NULL OR user = :user)
            ORDER BY id DESC LIMIT :limit"
        );
        let values = named_params! {
            ":admin": reader.admin,
            ":reader": reader.name,
            ":before": filter.before.unwrap_or(i64::MAX),
            ":problem": filter.problem,
            ":user": filter.user,
            ":limit": filter.limit.unwrap_or(USUAL_PAGE).min(LARGEST_PAGE),
        };
        self.read(|database| database.prepare_cached(&query)?.query_map(values, summary)?.collect())
    }

    /// False if there is no such submission.
    pub fn share(&self, id: i64, shared: bool) -> Result<bool> {
        let update = "UPDATE submissions SET shared = ? WHERE id = ? AND kind = 'submit'";
        self.write(Synced, |database| Ok(database.execute(update, (shared, id))? == 1))
    }
}
