//! `judge admin`'s care of the accounts.

use super::outcome::Outcome;
use crate::error::{Error, Result, suggest};
use crate::server::passwords;
use crate::server::store::{Account, Store, User};
use serde_json::{Value, json};

#[derive(clap::Subcommand)]
pub enum Action {
    /// Make accounts, and print their passwords
    AddUser {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
        /// They may manage problems, sets and accounts, and read everyone's submissions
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
    /// Make an account an admin, or with --revoke an ordinary member
    MakeAdmin {
        name: String,
        /// Take the role away
        #[arg(long)]
        revoke: bool,
    },
}

#[derive(clap::Args)]
pub struct PasswordArg {
    /// Read each password as a line of standard input, instead of making one up
    #[arg(long)]
    password_stdin: bool,
}

pub fn act(action: &Action, store: &Store) -> Result<Outcome> {
    let failed = |error| store.failure(error);
    match action {
        Action::AddUser { names, admin, password } => add_users(store, names, *admin, password),
        Action::ResetPassword { name, password } => {
            let (name, (made_up, hash)) = (existing(store, name)?.user.name, password.next()?);
            store.reset_password(&name, Some(&hash)).map_err(failed)?;
            Ok(logins(&[(name, made_up)]))
        }
        Action::DisableUser { name } => {
            let name = existing(store, name)?.user.name;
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
            let Account { user, disabled } = existing(store, name)?;
            if disabled {
                let message = format!("`{}` is disabled, so a token would not work", user.name);
                return Err(Error::input(message, "unlock it with `judge admin reset-password`"));
            }
            let (_, token) = store.add_token(&user.name, "command line").map_err(failed)?;
            Ok((format!("{}\n", token.0), json!({"token": token.0})))
        }
        Action::MakeAdmin { name, revoke } => {
            let name = existing(store, name)?.user.name;
            store.set_admin(&name, !revoke).map_err(failed)?;
            let role = if *revoke { "a member" } else { "an admin" };
            Ok((format!("{name} is {role}\n"), json!({"name": name, "admin": !revoke})))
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

fn existing(store: &Store, typed: &str) -> Result<Account> {
    let failed = |error| store.failure(error);
    let accounts = store.accounts().map_err(failed)?;
    let names = accounts.iter().map(|account| account.user.name.as_str());
    let unknown = || Error::input(format!("no user is named `{typed}`"), suggest(typed, names));
    store.account(typed).map_err(failed)?.ok_or_else(unknown)
}
