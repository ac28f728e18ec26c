//! Who has solved what.

use super::database::{Result, Store, json_column, to_json};
use super::sets::Plan;
use rusqlite::Row;
use serde::Serialize;
use std::collections::HashMap;

#[derive(Serialize)]
pub struct Rank {
    rank: i64,
    user: String,
    solved: i64,
    problems: Vec<String>,
    submissions: i64,
    last_solved_ms: Option<i64>,
}

/// A graded submission, as a set's table counts it.
pub struct Try {
    pub id: i64,
    pub user: String,
    pub problem: String,
    pub created_ms: i64,
    pub is_accepted: bool,
    /// Of the cases, from 0 to 1.
    pub share: f64,
}

impl Store {
    /// Since a set's opening, oldest first. One that the judge failed to grade is nobody's try.
    pub fn tries(&self, set: &Plan) -> Result<Vec<Try>> {
        let query =
            "SELECT id, user, problem, created_ms, verdict = 'AC', 1.0 * passed / max(total, 1)
            FROM submissions WHERE kind = 'submit' AND verdict != 'JE' AND created_ms >= ?
                AND problem IN (SELECT value FROM json_each(?))
            ORDER BY id";
        let read = |row: &Row| {
            let (id, user, problem, created_ms, is_accepted, share) = row.try_into()?;
            Ok(Try { id, user, problem, created_ms, is_accepted, share })
        };
        let values = (set.opens_ms, to_json(&set.problems)?);
        self.read(|database| database.prepare_cached(query)?.query_map(values, read)?.collect())
    }

    /// The problems for which a user has a graded submission, and whether one was accepted.
    pub fn attempts(&self, user: &str) -> Result<HashMap<String, bool>> {
        let query = "SELECT problem, max(verdict = 'AC') FROM submissions
            WHERE kind = 'submit' AND user = ? AND verdict IS NOT NULL GROUP BY problem";
        self.read(|database| {
            database.prepare_cached(query)?.query_map([user], |row| row.try_into())?.collect()
        })
    }

    /// By problems solved, then by who got there first. Users who have solved none share a rank.
    /// Only these problems count. Members are the accounts that are neither admins nor disabled.
    pub fn ranking(&self, problems: &[String], members_only: bool) -> Result<Vec<Rank>> {
        let query = "WITH tries AS (
                SELECT user, problem, count(*) AS count, min(id) FILTER (WHERE verdict = 'AC') AS first
                FROM submissions WHERE kind = 'submit' AND problem IN (SELECT value FROM json_each(?))
                    AND (NOT ? OR user IN
                        (SELECT name FROM users WHERE NOT admin AND password_hash IS NOT NULL))
                GROUP BY user, problem
            ), totals AS (
                SELECT user, count(first) AS solved, sum(count) AS count, max(first) AS last,
                    json_group_array(problem ORDER BY first) FILTER (WHERE first) AS problems
                FROM tries GROUP BY user
            )
            SELECT rank() OVER (ORDER BY solved DESC, last) AS rank, totals.user, solved, count,
                created_ms, problems
            FROM totals LEFT JOIN submissions ON id = last ORDER BY rank, totals.user";
        let rank = |row: &Row| {
            Ok(Rank {
                rank: row.get(0)?,
                user: row.get(1)?,
                solved: row.get(2)?,
                submissions: row.get(3)?,
                last_solved_ms: row.get(4)?,
                problems: json_column(row, "problems")?,
            })
        };
        let values = (to_json(&problems)?, members_only);
        self.read(|database| database.prepare_cached(query)?.query_map(values, rank)?.collect())
    }
}
