//! A submission's way from `queued` through `running` to `done`.

use super::database::Durability::{Redoable, Synced};
use super::database::{Result, Store, json_column, now_ms, to_json};
use crate::grade::SolutionResult;
use crate::server::task::Task;
use rusqlite::{OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};

const RUNS_KEPT_MS: i64 = 3_600_000;
const NEW_TICKET: &str = "status = 'queued', ticket = lower(hex(randomblob(12)))";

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

/// Which submissions to grade again. An empty list leaves none out.
pub struct Regrading<'a> {
    pub problems: &'a [String],
    pub ids: &'a [i64],
    pub verdicts: &'a [String],
}

fn waiting(row: &Row) -> Result<Waiting> {
    let ticket = Ticket { id: row.get("id")?, code: row.get("ticket")? };
    Ok(Waiting { ticket, setbacks: row.get("setbacks")? })
}

impl Store {
    /// A user's first waiting submission joins the current turn, and each further one the next.
    pub fn enqueue(&self, user: &str, task: &Task, room: &Room) -> Result<Admission> {
        let count = "SELECT count(turn), count(turn) FILTER (WHERE user = ?1),
                coalesce(max(turn) FILTER (WHERE user = ?1) + 1, min(turn), 0)
            FROM submissions INDEXED BY waiting_by_user WHERE status != 'done'";
        let insert = "INSERT INTO submissions (kind, problem, language, user, created_ms, turn)
            VALUES (?, ?, ?, ?, ?, ?)";
        let expire =
            "DELETE FROM submissions WHERE kind = 'run' AND created_ms < ? AND status = 'done'";
        let (kind, inputs) = (if task.is_run { "run" } else { "submit" }, to_json(&task.inputs)?);
        self.write(Synced, |database| {
            let (in_all, for_user, turn): (u32, u32, i64) =
                database.prepare_cached(count)?.query_row([user], |row| row.try_into())?;
            if in_all >= room.in_all {
                return Ok(Admission::QueueIsFull);
            } else if for_user >= room.for_user {
                return Ok(Admission::UserHasTooMany);
            }
            database.prepare_cached(expire)?.execute([now_ms() - RUNS_KEPT_MS])?;
            let values = params![kind, task.problem, task.language, user, now_ms(), turn];
            let id = database.prepare_cached(insert)?.insert(values)?;
            let mut texts = database.prepare_cached("INSERT INTO texts VALUES (?, ?, ?, NULL)")?;
            texts.execute((id, &task.source, inputs)).map(|_| Admission::Queued(id))
        })
    }

    /// Marks the next queued submission as running.
    pub fn claim(&self) -> Result<Option<Waiting>> {
        let update = "UPDATE submissions SET status = 'running' WHERE id = (
                SELECT id FROM submissions WHERE status != 'done' AND status = 'queued'
                ORDER BY turn NULLS LAST, id LIMIT 1)
            RETURNING id, ticket, setbacks";
        self.write(Redoable, |database| {
            database.prepare_cached(update)?.query_row([], waiting).optional()
        })
    }

    /// Everything that has no result yet, in the queue's order.
    pub fn unfinished(&self) -> Result<Vec<Waiting>> {
        let query = "SELECT id, ticket, setbacks FROM submissions WHERE status != 'done'
            ORDER BY turn NULLS LAST, id";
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
        let query = "SELECT kind = 'run', problem, language, source, inputs
            FROM submissions JOIN texts USING (id) WHERE id = ?";
        let task = |row: &Row| {
            Ok(Task {
                is_run: row.get(0)?,
                problem: row.get(1)?,
                language: row.get(2)?,
                source: row.get(3)?,
                inputs: json_column(row, "inputs")?,
            })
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
            let is_first = database.prepare_cached(update)?.execute(values)? == 1;
            if is_first {
                let mut texts =
                    database.prepare_cached("UPDATE texts SET result = ? WHERE id = ?")?;
                texts.execute((json, ticket.id))?;
            }
            Ok(is_first)
        })
    }

    /// Drops the chosen submissions' results, and queues them behind new work. Returns how many.
    pub fn regrade(&self, chosen: &Regrading) -> Result<usize> {
        let update = format!(
            "UPDATE submissions SET {NEW_TICKET}, turn = iif(status = 'done', NULL, turn),
                setbacks = 0, verdict = NULL, passed = NULL, total = NULL, cpu_ms = NULL,
                memory_kib = NULL
            WHERE kind = 'submit'
                AND (?1 = '[]' OR problem IN (SELECT value FROM json_each(?1)))
                AND (?2 = '[]' OR id IN (SELECT value FROM json_each(?2)))
                AND (?3 = '[]' OR verdict IN (SELECT value FROM json_each(?3)))"
        );
        let clear = "UPDATE texts SET result = NULL
            WHERE id IN (SELECT id FROM submissions WHERE status != 'done')";
        let lists = [to_json(&chosen.problems)?, to_json(&chosen.ids)?, to_json(&chosen.verdicts)?];
        self.write(Synced, |database| {
            let count = database.execute(&update, lists)?;
            database.execute(clear, []).map(|_| count)
        })
    }
}
