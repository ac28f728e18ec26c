//! A task's way from `queued` through `running` to `done`.

use super::database::Durability::{Redoable, Synced};
use super::database::{Result, Store, json_column, now_ms, to_json};
use crate::grade::SolutionResult;
use crate::server::lanes::Lanes;
use crate::server::task::{Code, Task, Work};
use crate::verdict::Verdict;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Of runs and analyses.
const KEPT_MS: i64 = 3_600_000;
const POSTPONEMENT_MS: i64 = 1000;
pub(super) const NEW_TICKET: &str = "status = 'queued', ticket = lower(hex(randomblob(12)))";

/// One grading of one submission.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ticket {
    pub id: i64,
    pub code: String,
}

pub struct Waiting {
    pub ticket: Ticket,
    /// Earlier gradings that began and left no result.
    pub setbacks: u32,
    pub is_analysis: bool,
}

/// How many submissions may wait.
pub struct Room {
    pub in_all: u32,
    pub for_user: u32,
}

pub enum Admission {
    Queued(i64),
    QueueIsFull,
    UserHasTooMany,
}

fn waiting(row: &Row) -> Result<Waiting> {
    let ticket = Ticket { id: row.get("id")?, code: row.get("ticket")? };
    Ok(Waiting { ticket, setbacks: row.get("setbacks")?, is_analysis: row.get("is_analysis")? })
}

impl Store {
    /// A user's first waiting task joins the current turn, and each further one the next. Analyses
    /// take up neither a submission's room nor its turn.
    pub fn enqueue(&self, user: &str, task: &Task, room: &Room) -> Result<Admission> {
        let count = "SELECT count(turn), count(turn) FILTER (WHERE user = ?1),
                coalesce(max(turn) FILTER (WHERE user = ?1) + 1, min(turn), 0)
            FROM submissions INDEXED BY waiting_by_user WHERE status != 'done' AND is_analysis = ?2";
        let insert = "INSERT INTO submissions (kind, problem, language, user, created_ms, turn)
            VALUES (?, ?, ?, ?, ?, ?)";
        let expire =
            "DELETE FROM submissions WHERE kind != 'submit' AND created_ms < ? AND status = 'done'";
        let (source, inputs) = match &task.work {
            Work::Submit(code) => (&*code.source, "[]".to_owned()),
            Work::Run(code, inputs) => (&*code.source, to_json(inputs)?),
            Work::Analysis(analysis) => ("", to_json(analysis)?),
        };
        let language = task.languages().first().copied().unwrap_or_default();
        self.write(Synced, |database| {
            let (in_all, for_user, turn): (u32, u32, i64) = database
                .prepare_cached(count)?
                .query_row((user, task.is_analysis()), |row| row.try_into())?;
            if in_all >= room.in_all {
                return Ok(Admission::QueueIsFull);
            } else if for_user >= room.for_user {
                return Ok(Admission::UserHasTooMany);
            }
            database.prepare_cached(expire)?.execute([now_ms() - KEPT_MS])?;
            let values = params![task.kind(), task.problem, language, user, now_ms(), turn];
            let id = database.prepare_cached(insert)?.insert(values)?;
            let mut texts = database.prepare_cached("INSERT INTO texts VALUES (?, ?, ?, NULL)")?;
            texts.execute((id, source, inputs)).map(|_| Admission::Queued(id))
        })
    }

    /// Marks the next queued task as running. An analysis goes first while its lane has room, which
    /// always leaves a slot to the submissions.
    pub fn claim(&self, lanes: Lanes) -> Result<Option<Waiting>> {
        let update = "UPDATE submissions SET status = 'running' WHERE id = (
                SELECT id FROM submissions WHERE status != 'done' AND status = 'queued'
                    AND is_analysis = ?1 AND postponed_ms <= ?3
                ORDER BY turn IS NULL, turn, id LIMIT 1)
            AND (SELECT count(*) FROM submissions WHERE status = 'running' AND is_analysis = ?1) < ?2
            RETURNING id, ticket, setbacks, is_analysis";
        self.write(Redoable, |database| {
            let claim = |is_analysis: bool, width: usize| {
                let values = (is_analysis, width as i64, now_ms());
                database.prepare_cached(update)?.query_row(values, waiting).optional()
            };
            match claim(true, lanes.analyses)? {
                None => claim(false, lanes.gradings),
                analysis => Ok(analysis),
            }
        })
    }

    /// Everything that has no result yet, in the queue's order.
    pub fn unfinished(&self) -> Result<Vec<Waiting>> {
        let query =
            "SELECT id, ticket, setbacks, is_analysis FROM submissions WHERE status != 'done'
            ORDER BY is_analysis, turn IS NULL, turn, id";
        self.read(|database| database.prepare_cached(query)?.query_map([], waiting)?.collect())
    }

    /// How many have no result yet, by language and status.
    pub fn backlog(&self) -> Result<Vec<(String, String, i64)>> {
        let query = "SELECT language, status, count(*) FROM submissions WHERE status != 'done'
            GROUP BY language, status";
        self.read(|database| {
            database.prepare(query)?.query_map([], |row| row.try_into())?.collect()
        })
    }

    pub fn task(&self, id: i64) -> Result<Task> {
        let query = "SELECT kind, problem, language, source, inputs
            FROM submissions JOIN texts USING (id) WHERE id = ?";
        let task = |row: &Row| {
            let code = Code { language: row.get("language")?, source: row.get("source")? };
            let work = match row.get_ref("kind")?.as_str()? {
                "submit" => Work::Submit(code),
                "run" => Work::Run(code, json_column(row, "inputs")?),
                _ => Work::Analysis(json_column(row, "inputs")?),
            };
            Ok(Task { problem: row.get("problem")?, work })
        };
        self.read(|database| database.prepare_cached(query)?.query_row([id], task))
    }

    /// False if the ticket is no longer good.
    pub fn mark_running(&self, ticket: &Ticket) -> Result<bool> {
        self.update("status = 'running'", ticket)
    }

    /// Queues it again under a new ticket, after a grading that left no result.
    pub fn set_back(&self, ticket: &Ticket) -> Result<bool> {
        self.update(&format!("{NEW_TICKET}, setbacks = setbacks + 1"), ticket)
    }

    /// Queues it again. It and the others of its problem leave the slots to the rest for a moment.
    pub fn postpone(&self, ticket: &Ticket, problem: &str) -> Result<()> {
        let update = "UPDATE submissions SET status = 'queued', postponed_ms = ?
            WHERE status != 'done' AND problem = ? AND (status = 'queued' OR ticket = ?)";
        let values = (now_ms() + POSTPONEMENT_MS, problem, &ticket.code);
        self.write(Redoable, |database| database.execute(update, values).map(drop))
    }

    fn update(&self, changes: &str, ticket: &Ticket) -> Result<bool> {
        let update = format!(
            "UPDATE submissions SET {changes} WHERE id = ? AND ticket = ? AND status != 'done'"
        );
        self.write(Redoable, |database| {
            Ok(database.prepare_cached(&update)?.execute((ticket.id, &ticket.code))? == 1)
        })
    }

    /// Queues what was running when grading on this machine ended.
    pub fn requeue_running(&self, is_setback: bool) -> Result<usize> {
        let update = "UPDATE submissions SET status = 'queued', setbacks = setbacks + ?
            WHERE status != 'done' AND status = 'running'";
        self.write(Redoable, |database| database.execute(update, [is_setback]))
    }

    /// Stores the first result that comes with a good ticket. False for any other.
    pub fn finish(&self, ticket: &Ticket, result: &SolutionResult) -> Result<bool> {
        // The judge's own failure in a regrade is no reason to drop the verdict that stands.
        let keep = "UPDATE submissions SET status = 'done'
            WHERE id = ? AND ticket = ? AND status != 'done' AND verdict != 'JE'";
        let update = "UPDATE submissions
            SET status = 'done', verdict = ?, passed = ?, total = ?, cpu_ms = ?, memory_kib = ?
            WHERE id = ? AND ticket = ? AND status != 'done'";
        let values = params![
            result.verdict.to_string(),
            result.passed as i64,
            result.total as i64,
            result.cases.iter().map(|case| case.cpu_ms).reduce(f64::max),
            result.cases.iter().map(|case| case.memory_kib as i64).max(),
            ticket.id,
            ticket.code,
        ];
        let json = to_json(result)?;
        self.write(Redoable, |database| {
            if result.verdict == Verdict::JE
                && database.execute(keep, (ticket.id, &ticket.code))? == 1
            {
                return Ok(true);
            }
            let is_first = database.prepare_cached(update)?.execute(values)? == 1;
            Ok(is_first && set_result(database, ticket, &json)?)
        })
    }

    /// As `finish`.
    pub fn finish_analysis(&self, ticket: &Ticket, document: &Value) -> Result<bool> {
        let update = "UPDATE submissions SET status = 'done' WHERE id = ? AND ticket = ? AND status != 'done'";
        self.write(Redoable, |database| {
            let is_first = database.execute(update, (ticket.id, &ticket.code))? == 1;
            Ok(is_first && set_result(database, ticket, &document.to_string())?)
        })
    }
}

fn set_result(database: &Connection, ticket: &Ticket, json: &str) -> Result<bool> {
    let mut update = database.prepare_cached("UPDATE texts SET result = ? WHERE id = ?")?;
    Ok(update.execute((json, ticket.id))? == 1)
}
