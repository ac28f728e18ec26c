//! `judge admin`: the web judge's accounts, sets and upkeep. It works beside a running server.

mod outcome;
mod sets;
mod users;

use super::options::Options;
use super::serve::DataArg;
use crate::cache::Cache;
use crate::error::{Error, Exit, Result, shown_path};
use crate::problem::Workspace;
use crate::report::{self, Format};
use crate::server::store::{DataFolder, Regrading, Store};
use crate::text::{Reveal, plural};
use outcome::Outcome;
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    data: DataArg,
}

#[derive(clap::Subcommand)]
enum Action {
    #[command(flatten)]
    Users(users::Action),
    #[command(flatten)]
    Sets(sets::Action),
    /// Grade submissions again: all of them, or those that fit every condition given
    Regrade {
        #[arg(value_name = "PROBLEM")]
        problems: Vec<String>,
        /// Only this submission; may be repeated
        #[arg(long = "id", value_name = "N")]
        ids: Vec<i64>,
        /// Only those with this verdict; may be repeated
        #[arg(long = "verdict", value_name = "VERDICT")]
        #[arg(value_parser = ["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "JE", "SKIP"])]
        verdicts: Vec<String>,
    },
    /// Copy the database into a new file
    Backup { file: PathBuf },
}

pub fn run(args: &Args, options: &Options) -> Result<Exit> {
    options.format_among(&[])?;
    let workspace = options.workspace(&Cache::open()?)?;
    let folder = DataFolder::find(args.data.data.as_deref(), &workspace)?;
    if matches!(
        args.action,
        Action::Users(users::Action::AddUser { .. }) | Action::Sets(sets::Action::AddSet { .. })
    ) {
        folder.create()?;
    } else if !folder.database().is_file() {
        let remedy = "name the server's folder with --data";
        return Err(Error::input("there is no database here", remedy).in_file(&folder.path));
    }
    let (text, fields) = act(&args.action, &Store::open(&folder)?, &workspace)?;
    match options.format() {
        Format::Json => report::print_json(true, &fields),
        _ => report::print(&text),
    }
    Ok(Exit::Success)
}

fn act(action: &Action, store: &Store, workspace: &Workspace) -> Result<Outcome> {
    match action {
        Action::Users(action) => users::act(action, store),
        Action::Sets(action) => sets::act(action, store, workspace),
        Action::Regrade { problems, ids, verdicts } => {
            let named = problems.iter().map(|name| Ok(workspace.manifest(name)?.name));
            let problems = &named.collect::<Result<Vec<_>>>()?;
            let count = regrade(store, workspace, &Regrading { problems, ids, verdicts })?;
            let text = format!("queued {} for the server to grade\n", plural(count, "submission"));
            Ok((text, json!({"queued": count})))
        }
        Action::Backup { file } => {
            back_up(store, file)?;
            Ok((format!("wrote {}\n", shown_path(file)), json!({"file": shown_path(file)})))
        }
    }
}

/// Queues nothing unless each of their problems that is still there can be graded.
fn regrade(store: &Store, workspace: &Workspace, chosen: &Regrading) -> Result<usize> {
    let (failed, present) = (|error| store.failure(error), workspace.problem_names()?);
    for name in
        store.problems_in(chosen).map_err(failed)?.iter().filter(|name| present.contains(name))
    {
        let problem =
            workspace.problem(name, Reveal::NO).map_err(|mut errors| errors.swap_remove(0));
        let problem = problem.map_err(|error| error.after("nothing was regraded"))?;
        if problem.cases.is_empty() {
            let message = "nothing was regraded: this problem has no cases";
            return Err(Error::input(message, "add some with `judge add`").in_file(&problem.folder));
        }
    }
    store.regrade(chosen).map_err(failed)
}

fn back_up(store: &Store, file: &Path) -> Result<()> {
    let failed = |error| Error::file(file, error);
    if file.symlink_metadata().is_ok() {
        let remedy = "name a new file; the judge overwrites nothing";
        return Err(Error::input("this already exists", remedy).in_file(file));
    }
    let whole = std::path::absolute(file).map_err(failed)?;
    let draft =
        tempfile::NamedTempFile::new_in(whole.parent().unwrap_or(&whole)).map_err(failed)?;
    store.copy_to(draft.path()).map_err(|error| Error::file(file, error))?;
    draft.as_file().sync_all().map_err(failed)?;
    draft.persist_noclobber(file).map(drop).map_err(|failure| failed(failure.error))
}
