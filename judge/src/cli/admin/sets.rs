//! `judge admin`'s care of the problem sets.

use super::outcome::Outcome;
use crate::error::{Error, Result};
use crate::problem::Workspace;
use crate::report::style::one_line;
use crate::server::scoreboard;
use crate::server::store::{Plan, Set, Store, now_ms};
use serde_json::json;

#[derive(clap::Subcommand)]
pub enum Action {
    /// Make a problem set or a mock test
    #[command(mut_arg("deadline", |deadline| deadline.required(true)))]
    AddSet {
        title: String,
        #[command(flatten)]
        terms: Terms,
    },
    /// Change what is given of a set, and keep the rest
    ChangeSet {
        id: i64,
        /// Its new title
        #[arg(long)]
        title: Option<String>,
        #[command(flatten)]
        terms: Terms,
    },
    /// Remove a set; its problems and submissions stay
    RemoveSet { id: i64 },
    /// List the sets
    Sets,
    /// Print a set's table of members by problems, as CSV
    SetTable { id: i64 },
}

#[derive(clap::Args)]
pub struct Terms {
    /// Its problems, in order
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Such as "2027-03-02 19:00", in this machine's zone unless it ends like +09:00 [default: now]
    #[arg(long, value_name = "TIME")]
    opens: Option<String>,
    /// What is solved after this is late
    #[arg(long, value_name = "TIME")]
    deadline: Option<String>,
    /// Hide its problems until it opens, and close all help until its deadline
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    mock: Option<bool>,
    /// Let whoever has solved a problem read the others' accepted code
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    share_code: Option<bool>,
}

pub fn act(action: &Action, store: &Store, workspace: &Workspace) -> Result<Outcome> {
    let failed = |error| store.failure(error);
    let unknown = |id| Error::input(format!("there is no set {id}"), "see `judge admin sets`");
    let existing = |id: &i64| store.set(*id).map_err(failed)?.ok_or_else(|| unknown(*id));
    let save = |id, plan: Plan, terms: &Terms| {
        let known = [workspace.problem_names()?, plan.problems.clone()].concat();
        let plan = terms.applied_to(plan, store)?.checked(&known)?;
        let set = Set { id: store.save_set(id, &plan).map_err(failed)?, plan };
        Ok((line(store, &set)?, json!({"set": set})))
    };
    match action {
        Action::AddSet { title, terms } => {
            save(None, Plan { title: title.clone(), opens_ms: now_ms(), ..Plan::default() }, terms)
        }
        Action::ChangeSet { id, title, terms } => {
            let plan = existing(id)?.plan;
            save(Some(*id), Plan { title: title.clone().unwrap_or(plan.title), ..plan }, terms)
        }
        Action::RemoveSet { id } => match store.remove_set(*id).map_err(failed)? {
            true => Ok((format!("removed set {id}\n"), json!({"removed": id}))),
            false => Err(unknown(*id)),
        },
        Action::Sets => {
            let sets = store.sets().map_err(failed)?;
            let lines = sets.iter().map(|set| line(store, set));
            Ok((lines.collect::<Result<_>>()?, json!({"sets": sets})))
        }
        Action::SetTable { id } => {
            let set = existing(id)?;
            let rows = scoreboard::rows(store, &set.plan).map_err(failed)?;
            Ok((scoreboard::spreadsheet(&set.plan, &rows), json!({"set": set, "rows": rows})))
        }
    }
}

impl Terms {
    fn applied_to(&self, plan: Plan, store: &Store) -> Result<Plan> {
        let time = |given: &Option<String>, usual| {
            given.as_ref().map_or(Ok(usual), |text| store.read_time(text.trim()))
        };
        Ok(Plan {
            opens_ms: time(&self.opens, plan.opens_ms)?,
            deadline_ms: time(&self.deadline, plan.deadline_ms)?,
            mock: self.mock.unwrap_or(plan.mock),
            shares_code: self.share_code.unwrap_or(plan.shares_code),
            problems: if self.problems.is_empty() { plan.problems } else { self.problems.clone() },
            title: plan.title,
        })
    }
}

fn line(store: &Store, Set { id, plan }: &Set) -> Result<String> {
    let time = |ms| store.format_time(ms).map_err(|error| store.failure(error));
    let (opens, deadline) = (time(plan.opens_ms)?, time(plan.deadline_ms)?);
    let (title, problems) = (one_line(&plan.title), one_line(&plan.problems.join(", ")));
    let mock = if plan.mock { "\tmock test" } else { "" };
    let sharing = if plan.shares_code { "\tshares code" } else { "" };
    Ok(format!("{id}\t{title}\t{opens} to {deadline}\t{problems}{mock}{sharing}\n"))
}
