//! Who has solved what.

use super::database::{Result, Store, json_column};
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

impl Store {
    /// The problems for which a user has a graded submission, and whether one was accepted.
    pub fn attempts(&self, user: &str) -> Result<HashMap<String, bool>> {
        let query = "SELECT problem, max(verdict = 'AC') FROM submissions
            WHERE kind = 'submit' AND user = ? AND verdict IS NOT NULL GROUP BY problem";
        self.read(|database| {
            database.prepare_cached(query)?.query_map([user], |row| row.try_into())?.collect()
        })
    }

    /// By problems solved, then by who got there first. Users who have solved none share a rank.
    pub fn ranking(&self) -> Result<Vec<Rank>> {
        let query = "WITH tries AS (
                SELECT user, problem, count(*) AS count, min(id) FILTER (WHERE verdict = 'AC') AS first
                FROM submissions WHERE kind = 'submit' GROUP BY user, problem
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
        self.read(|database| database.prepare_cached(query)?.query_map([], rank)?.collect())
    }
}
