//! Problem sets, and the mock tests among them.

use super::database::Durability::Synced;
use super::database::{Result, Store, json_column, now_ms, to_json};
use crate::error::{Error, suggest};
use crate::text::{composed, cut};
use rusqlite::{OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};

const LONGEST_TITLE: usize = 100;
const MOST_PROBLEMS: usize = 100;
/// The years 1970 to 9999.
const TIMES_MS: std::ops::Range<i64> = 0..253_402_300_800_000;

#[derive(Clone, Serialize)]
pub struct Set {
    pub id: i64,
    #[serde(flatten)]
    pub plan: Plan,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Plan {
    pub title: String,
    pub opens_ms: i64,
    pub deadline_ms: i64,
    /// Its problems are unseen until it opens, and their help is closed until its deadline.
    #[serde(default)]
    pub mock: bool,
    /// Whoever has solved one of its problems may read the others' accepted code.
    #[serde(default)]
    pub shares_code: bool,
    pub problems: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Upcoming,
    Open,
    Ended,
}

impl Plan {
    pub fn phase(&self) -> Phase {
        match now_ms() {
            now if now < self.opens_ms => Phase::Upcoming,
            now if now < self.deadline_ms => Phase::Open,
            _ => Phase::Ended,
        }
    }

    /// As it is stored. `known` are the problems that it may name.
    pub fn checked(self, known: &[String]) -> crate::error::Result<Plan> {
        let title = composed(self.title.trim());
        let refuse = |message: String, remedy: &str| Err(Error::input(message, remedy));
        if !(1..=LONGEST_TITLE).contains(&title.chars().count()) {
            let message = format!("a set's title has 1 to {LONGEST_TITLE} characters");
            return refuse(message, "choose another");
        } else if !TIMES_MS.contains(&self.opens_ms) || !TIMES_MS.contains(&self.deadline_ms) {
            return refuse("a set's times lie in the years 1970 to 9999".into(), "check the year");
        } else if self.deadline_ms <= self.opens_ms {
            return refuse("the deadline is not after the opening".into(), "move one of them");
        } else if self.problems.len() > MOST_PROBLEMS {
            return refuse(format!("a set has at most {MOST_PROBLEMS} problems"), "split it");
        }
        let mut problems = Vec::new();
        for name in self.problems.iter().map(|name| composed(cut(name, 1000))) {
            if !known.contains(&name) {
                let remedy = suggest(&name, known.iter().map(String::as_str));
                return refuse(format!("no problem is named `{name}`"), &remedy);
            } else if !problems.contains(&name) {
                problems.push(name);
            }
        }
        Ok(Plan { title, problems, ..self })
    }
}

pub(super) fn set(row: &Row) -> Result<Set> {
    let plan = Plan {
        title: row.get("title")?,
        opens_ms: row.get("opens_ms")?,
        deadline_ms: row.get("deadline_ms")?,
        mock: row.get("mock")?,
        shares_code: row.get("shares_code")?,
        problems: json_column(row, "problems")?,
    };
    Ok(Set { id: row.get("id")?, plan })
}

impl Store {
    /// The latest deadline first.
    pub fn sets(&self) -> Result<Vec<Set>> {
        let query = "SELECT * FROM sets ORDER BY deadline_ms DESC, id DESC";
        self.read(|database| database.prepare_cached(query)?.query_map([], set)?.collect())
    }

    pub fn set(&self, id: i64) -> Result<Option<Set>> {
        let query = "SELECT * FROM sets WHERE id = ?";
        self.read(|database| database.prepare_cached(query)?.query_row([id], set).optional())
    }

    /// In place of the set with this id, or as a new one. Returns its id.
    pub fn save_set(&self, id: Option<i64>, plan: &Plan) -> Result<i64> {
        let Plan { title, opens_ms, deadline_ms, mock, shares_code, problems } = plan;
        let values =
            params![id, title, opens_ms, deadline_ms, mock, shares_code, to_json(problems)?];
        let save = "REPLACE INTO sets VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.write(Synced, |database| database.prepare(save)?.insert(values))
    }

    /// Its submissions stay. False if there is no such set.
    pub fn remove_set(&self, id: i64) -> Result<bool> {
        self.write(Synced, |database| {
            Ok(database.execute("DELETE FROM sets WHERE id = ?", [id])? == 1)
        })
    }
}
