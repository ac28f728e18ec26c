//! `judge admin`: the web judge's accounts and upkeep. It works beside a running server.

use super::options::Options;
use super::serve::DataArg;
use crate::cache::Cache;
use crate::error::{Error, Exit, Result, shown_path, suggest};
use crate::problem::Workspace;
use crate::report::{self, Format};
use crate::server::passwords;
use crate::server::store::{DataFolder, Regrading, Store, User};
use crate::text::{composed, plural};
use serde_json::{Value, json};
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
    /// Make accounts, and print their passwords
    AddUser {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
        /// They may read and share everyone's submissions
        #[arg(long)]
        admin: bool,
        #[command(flatten)]
        password: PasswordArg,
    },
    /// Give an account a new password, and end its sessions and tokens
    ResetPassword {
        name: String,
        #[command(flatten)]
        password: PasswordArg,
    },
    /// Lock an account until its password is reset; its submissions stay
    DisableUser { name: String },
    /// List the accounts
    Users,
    /// Make an API token for an account, and print it
    Token { name: String },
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

#[derive(clap::Args)]
struct PasswordArg {
    /// Read each password as a line of standard input, instead of making one up
    #[arg(long)]
    password_stdin: bool,
}

/// What to print: as text, and as JSON.
type Outcome = (String, Value);

pub fn run(args: &Args, options: &Options) -> Result<Exit> {
    options.format_among(&[])?;
    let workspace = options.workspace(&Cache::open()?)?;
    let folder = DataFolder::find(args.data.data.as_deref(), &workspace)?;
    if matches!(args.action, Action::AddUser { .. }) {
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
    let failed = |error| store.failure(error);
    match action {
        Action::AddUser { names, admin, password } => add_users(store, names, *admin, password),
        Action::ResetPassword { name, password } => {
            let (name, (made_up, hash)) = (existing(store, name)?, password.next()?);
            store.reset_password(&name, Some(&hash)).map_err(failed)?;
            Ok(logins(&[(name, made_up)]))
        }
        Action::DisableUser { name } => {
            let name = existing(store, name)?;
            store.reset_password(&name, None).map_err(failed)?;
            Ok((format!("disabled {name}\n"), json!({"disabled": name})))
        }
        Action::Users => {
            let accounts = store.accounts().map_err(failed)?;
            let lines = accounts.iter().map(|account| {
                let role = if account.user.admin { "\tadmin" } else { "" };
                let state = if account.disabled { "\tdisabled" } else { "" };
                format!("{}{role}{state}\n", account.user.name)
            });
            Ok((lines.collect(), json!({"users": accounts})))
        }
        Action::Token { name } => {
            let name = existing(store, name)?;
            let (_, token) = store.add_token(&name, "command line").map_err(failed)?;
            Ok((format!("{}\n", token.0), json!({"token": token.0})))
        }
        Action::Regrade { problems, ids, verdicts } => {
            let named = problems.iter().map(|name| Ok(workspace.manifest(name)?.name));
            let problems = &named.collect::<Result<Vec<_>>>()?;
            let count = store.regrade(&Regrading { problems, ids, verdicts }).map_err(failed)?;
            let text = format!("queued {} for the server to grade\n", plural(count, "submission"));
            Ok((text, json!({"queued": count})))
        }
        Action::Backup { file } => {
            back_up(store, file)?;
            Ok((format!("wrote {}\n", shown_path(file)), json!({"file": shown_path(file)})))
        }
    }
}

impl PasswordArg {
    /// The password if it was made up, and its hash.
    fn next(&self) -> Result<(Option<String>, String)> {
        if !self.password_stdin {
            let password = passwords::generate();
            return passwords::hash(&password).map(|hash| (Some(password), hash));
        }
        let line = std::io::stdin().lines().next().and_then(|line| line.ok()).ok_or_else(|| {
            Error::input("standard input holds too few passwords", "give a line for each name")
        })?;
        passwords::hash(&line).map(|hash| (None, hash))
    }
}

/// Checks every name and password before it adds anyone.
fn add_users(
    store: &Store,
    names: &[String],
    admin: bool,
    password: &PasswordArg,
) -> Result<Outcome> {
    let (mut users, mut made) = (Vec::new(), Vec::new());
    for name in names {
        let (name, (made_up, hash)) = (passwords::checked_name(name)?, password.next()?);
        users.push((User { name: name.clone(), admin }, hash));
        made.push((name, made_up));
    }
    match store.add_users(&users).map_err(|error| store.failure(error))? {
        Ok(()) => Ok(logins(&made)),
        Err(taken) => Err(Error::input(
            format!("the name `{taken}` is taken, so nobody was added"),
            "choose another, or use `judge admin reset-password`",
        )),
    }
}

fn logins(logins: &[(String, Option<String>)]) -> Outcome {
    let lines = logins.iter().map(|(name, password)| match password {
        Some(password) => format!("{name}\t{password}\n"),
        None => format!("{name}\n"),
    });
    let users = logins.iter().map(|(name, password)| json!({"name": name, "password": password}));
    (lines.collect(), json!({"users": users.collect::<Value>()}))
}

/// An account's name, as it is stored.
fn existing(store: &Store, typed: &str) -> Result<String> {
    let accounts = store.accounts().map_err(|error| store.failure(error))?;
    let names = || accounts.iter().map(|account| account.user.name.as_str());
    let found = names().find(|name| name.eq_ignore_ascii_case(&composed(typed)));
    let unknown = || Error::input(format!("no user is named `{typed}`"), suggest(typed, names()));
    found.map(str::to_owned).ok_or_else(unknown)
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
