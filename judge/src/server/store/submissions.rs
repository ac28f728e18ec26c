//! Submissions as their readers see them. Who may read which is decided here, in `READABLE`.

use super::database::Durability::Synced;
use super::database::{Result, Store, json_column, now_ms};
use super::reader::Reader;
use crate::server::task::Code;
use rusqlite::{Row, ToSql, named_params};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const READABLE: &str = "NOT is_analysis AND (:admin
    OR user = :reader AND problem NOT IN (SELECT value FROM json_each(:unseen))
    OR kind = 'submit' AND problem NOT IN (SELECT value FROM json_each(:closed)) AND (shared
        OR verdict = 'AC'
        AND problem IN (SELECT value FROM sets, json_each(problems) WHERE shares_code AND opens_ms <= :now)
        AND problem IN (SELECT problem FROM submissions
            WHERE kind = 'submit' AND user = :reader AND verdict = 'AC')))";

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Queued,
    Running,
    Done,
}

#[derive(Serialize)]
pub struct Summary {
    pub id: i64,
    kind: String,
    pub problem: String,
    language: String,
    pub user: String,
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

impl Status {
    pub(super) fn of(row: &Row) -> Result<Status> {
        Ok(match row.get_ref("status")?.as_str()? {
            "queued" => Status::Queued,
            "running" => Status::Running,
            _ => Status::Done,
        })
    }
}

impl Submission {
    pub fn code(&self) -> Code {
        Code { language: self.summary.language.clone(), source: self.source.clone() }
    }
}

fn submission(row: &Row) -> Result<Submission> {
    let (source, result) = (row.get("source")?, json_column(row, "result")?);
    Ok(Submission { summary: summary(row)?, source, result })
}

fn summary(row: &Row) -> Result<Summary> {
    Ok(Summary {
        id: row.get("id")?,
        kind: row.get("kind")?,
        problem: row.get("problem")?,
        language: row.get("language")?,
        user: row.get("user")?,
        status: Status::of(row)?,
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
    /// The rows of a query that holds `READABLE`.
    fn readable<T>(
        &self,
        reader: &Reader,
        (query, values): (&str, &[(&str, &dyn ToSql)]),
        read: fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let ((unseen, closed), now) = (reader.kept_back()?, now_ms());
        let own = named_params! {
            ":admin": reader.user.admin,
            ":reader": reader.user.name,
            ":unseen": unseen,
            ":closed": closed,
            ":now": now,
        };
        let values = [values, own].concat();
        self.read(|database| {
            database.prepare_cached(query)?.query_map(&values[..], read)?.collect()
        })
    }

    pub fn submission(&self, id: i64, reader: &Reader) -> Result<Option<Submission>> {
        let query = format!(
            "SELECT submissions.*, source, result FROM submissions JOIN texts USING (id)
            WHERE id = :id AND {READABLE}"
        );
        Ok(self.readable(reader, (&query, named_params! {":id": id}), submission)?.pop())
    }

    /// Which of these the reader may read.
    pub fn readable_among(&self, ids: &[i64], reader: &Reader) -> Result<Vec<i64>> {
        let query = format!(
            "SELECT id FROM submissions WHERE id IN (SELECT value FROM json_each(:ids)) AND {READABLE}"
        );
        let values = named_params! {":ids": serde_json::json!(ids).to_string()};
        self.readable(reader, (&query, values), |row| row.get(0))
    }

    /// Newest first, without runs.
    pub fn history(&self, filter: &Filter, reader: &Reader) -> Result<Vec<Summary>> {
        const USUAL_PAGE: u32 = 50;
        const LARGEST_PAGE: u32 = 200;
        let query = format!(
            "SELECT * FROM submissions WHERE kind = 'submit' AND id < :before AND {READABLE}
                AND (:problem IS NULL OR problem = :problem) AND (:user IS NULL OR user = :user)
            ORDER BY id DESC LIMIT :limit"
        );
        let values = named_params! {
            ":before": filter.before.unwrap_or(i64::MAX),
            ":problem": filter.problem,
            ":user": filter.user,
            ":limit": filter.limit.unwrap_or(USUAL_PAGE).min(LARGEST_PAGE),
        };
        self.readable(reader, (&query, values), summary)
    }

    /// Each user's latest accepted submission in each language, the newest first. For an admin.
    pub fn latest_accepted(&self, problem: &str, most: u32) -> Result<Vec<Submission>> {
        let query =
            "SELECT submissions.*, source, NULL AS result FROM submissions JOIN texts USING (id)
            WHERE id IN (SELECT max(id) FROM submissions
                WHERE kind = 'submit' AND problem = ? AND verdict = 'AC' GROUP BY user, language)
            ORDER BY id DESC LIMIT ?";
        self.read(|database| {
            database.prepare(query)?.query_map((problem, most), submission)?.collect()
        })
    }

    /// False if there is no such submission.
    pub fn share(&self, id: i64, shared: bool) -> Result<bool> {
        let update = "UPDATE submissions SET shared = ? WHERE id = ? AND kind = 'submit'";
        self.write(Synced, |database| Ok(database.execute(update, (shared, id))? == 1))
    }
}
