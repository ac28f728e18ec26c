//! A set's table of members by problems.

use super::store::{Plan, Result, Store, Try};
use crate::report::csv;
use crate::text::natural_order;
use serde::Serialize;
use std::collections::{BTreeSet, HashMap};

#[derive(Serialize)]
pub struct Row {
    pub user: String,
    /// An admin can see a mock test's problems early, and their help.
    pub admin: bool,
    pub solved: usize,
    pub late: usize,
    /// The mean of its cells'.
    pub score: f64,
    /// In the order of the set's problems.
    pub cells: Vec<Cell>,
}

#[derive(Serialize)]
pub struct Cell {
    pub state: State,
    /// Up to the first accepted one.
    pub attempts: usize,
    /// The best share of the cases passed before the deadline, from 0 to 100.
    pub score: f64,
    solved_ms: Option<i64>,
    /// The first accepted one.
    pub submission: Option<i64>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(into = "&str")]
pub enum State {
    Solved,
    Late,
    Attempted,
    Untried,
}

impl From<State> for &'static str {
    fn from(state: State) -> &'static str {
        match state {
            State::Solved => "solved",
            State::Late => "late",
            State::Attempted => "attempted",
            State::Untried => "untried",
        }
    }
}

/// A row for each member, and for anyone else who took part, the best first.
pub fn rows(store: &Store, set: &Plan) -> Result<Vec<Row>> {
    let (accounts, tries) = (store.accounts()?, store.tries(set)?);
    let mut by_cell: HashMap<(&str, &str), Vec<&Try>> = HashMap::new();
    for own in &tries {
        by_cell.entry((&own.user, &own.problem)).or_default().push(own);
    }
    let members = accounts.iter().filter(|account| !account.user.admin && !account.disabled);
    let members = members.map(|account| account.user.name.as_str());
    let users: BTreeSet<&str> = members.chain(by_cell.keys().map(|(user, _)| *user)).collect();
    let row = |user: &str| {
        let tries = |problem: &String| by_cell.get(&(user, problem)).cloned().unwrap_or_default();
        let cells = set.problems.iter().map(|problem| cell(&tries(problem), set.deadline_ms));
        let admin = accounts.iter().any(|own| own.user.admin && own.user.name == user);
        Row::new(user, admin, cells.collect())
    };
    let mut rows = Vec::from_iter(users.into_iter().map(row));
    let merit = |row: &Row| if set.mock { row.score } else { row.solved as f64 };
    rows.sort_by(|a, b| {
        merit(b)
            .total_cmp(&merit(a))
            .then(b.late.cmp(&a.late))
            .then(natural_order(&a.user, &b.user))
    });
    Ok(rows)
}

impl Row {
    fn new(user: &str, admin: bool, cells: Vec<Cell>) -> Row {
        let count = |state| cells.iter().filter(|cell| cell.state == state).count();
        let total = cells.iter().fold(0.0, |total, cell| total + cell.score);
        let (solved, late) = (count(State::Solved), count(State::Late));
        Row {
            user: user.into(),
            admin,
            solved,
            late,
            score: total / cells.len().max(1) as f64,
            cells,
        }
    }
}

/// The tries are one user's at one problem, oldest first.
fn cell(tries: &[&Try], deadline_ms: i64) -> Cell {
    let position = tries.iter().position(|own| own.is_accepted);
    let accepted = position.map(|position| tries[position]);
    let in_time = tries.iter().filter(|own| own.created_ms < deadline_ms);
    Cell {
        state: match accepted {
            Some(own) if own.created_ms < deadline_ms => State::Solved,
            Some(_) => State::Late,
            None if tries.is_empty() => State::Untried,
            None => State::Attempted,
        },
        attempts: position.map_or(tries.len(), |position| position + 1),
        score: in_time.map(|own| 100.0 * own.share).fold(0.0, f64::max),
        solved_ms: accepted.map(|own| own.created_ms),
        submission: accepted.map(|own| own.id),
    }
}

pub fn spreadsheet(set: &Plan, rows: &[Row]) -> String {
    let of_problem =
        |name: &String| [name.clone(), format!("{name} attempts"), format!("{name} score")];
    let totals = ["user", "solved", "late", "score"].map(str::to_owned);
    let headings =
        Vec::from_iter(totals.into_iter().chain(set.problems.iter().flat_map(of_problem)));
    let score = |score: f64| format!("{score:.1}");
    let of_cell = |cell: &Cell| {
        [<&str>::from(cell.state).to_owned(), cell.attempts.to_string(), score(cell.score)]
    };
    let line = |row: &Row| {
        let totals =
            [row.user.clone(), row.solved.to_string(), row.late.to_string(), score(row.score)];
        totals.into_iter().chain(row.cells.iter().flat_map(of_cell)).collect()
    };
    csv::render(&headings, rows.iter().map(line))
}
