//! Users, their sessions and their API tokens.

use super::database::Durability::Synced;
use super::database::{Result, Store, now_ms};
use crate::text::composed;
use rusqlite::{OptionalExtension, Row, params};
use serde::Serialize;
use std::collections::HashSet;
use std::time::Duration;

#[derive(Clone, Serialize)]
pub struct User {
    pub name: String,
    pub admin: bool,
}

#[derive(Serialize)]
pub struct Account {
    #[serde(flatten)]
    pub user: User,
    pub disabled: bool,
}

#[derive(Serialize)]
pub struct Token {
    id: i64,
    name: String,
    created_ms: i64,
}

/// A session's cookie or an API token. The database holds only its hash.
#[derive(Clone)]
pub struct Secret(pub String);

impl Secret {
    fn new() -> Secret {
        Secret(blake3::Hash::from_bytes(rand::random()).to_string())
    }

    fn hash(&self) -> [u8; 32] {
        blake3::hash(self.0.as_bytes()).into()
    }
}

fn user(row: &Row) -> Result<User> {
    Ok(User { name: row.get("name")?, admin: row.get("admin")? })
}

impl Store {
    /// Adds users with their passwords' hashes, or returns a name that is taken and adds none.
    pub fn add_users(&self, users: &[(User, String)]) -> Result<std::result::Result<(), String>> {
        self.write(Synced, |database| {
            let mut present = database.prepare("SELECT name FROM users")?;
            let present =
                present.query_map([], |row| Ok(row.get::<_, String>(0)?.to_lowercase()))?;
            let mut names = present.collect::<Result<HashSet<_>>>()?;
            if let Some((user, _)) =
                users.iter().find(|(user, _)| !names.insert(user.name.to_lowercase()))
            {
                return Ok(Err(user.name.clone()));
            }
            for (user, hash) in users {
                database.execute(
                    "INSERT INTO users VALUES (?, ?, ?)",
                    params![user.name, hash, user.admin],
                )?;
            }
            Ok(Ok(()))
        })
    }

    pub fn accounts(&self) -> Result<Vec<Account>> {
        let query = "SELECT *, password_hash IS NULL AS disabled FROM users ORDER BY name";
        let account = |row: &Row| Ok(Account { user: user(row)?, disabled: row.get("disabled")? });
        self.read(|database| database.prepare(query)?.query_map([], account)?.collect())
    }

    /// In any case. SQLite folds only ASCII, so an older database may have both `É` and `é`; then
    /// the one that is spelt so wins.
    pub fn account(&self, typed: &str) -> Result<Option<Account>> {
        let (typed, mut accounts) = (composed(typed), self.accounts()?);
        accounts.retain(|account| account.user.name.to_lowercase() == typed.to_lowercase());
        Ok(accounts
            .into_iter()
            .max_by_key(|account| account.user.name.eq_ignore_ascii_case(&typed)))
    }

    pub fn set_admin(&self, name: &str, admin: bool) -> Result<()> {
        let update = "UPDATE users SET admin = ? WHERE name = ?";
        self.write(Synced, |database| database.execute(update, (admin, name)).map(drop))
    }

    /// An account that is not disabled, with its password's hash.
    pub fn login_of(&self, typed: &str) -> Result<Option<(User, String)>> {
        let name = self.account(typed)?.map(|account| account.user.name);
        let query = "SELECT * FROM users WHERE name = ? AND password_hash IS NOT NULL";
        let login = |row: &Row| Ok((user(row)?, row.get("password_hash")?));
        self.read(|database| database.query_row(query, [name], login).optional())
    }

    /// Changes a password, and ends every session of the user's but `kept`.
    pub fn change_password(&self, name: &str, hash: &str, kept: Option<&Secret>) -> Result<()> {
        self.write(Synced, |database| {
            database.execute("UPDATE users SET password_hash = ? WHERE name = ?", [hash, name])?;
            let delete = "DELETE FROM credentials
                WHERE user = ? AND expires_ms IS NOT NULL AND secret_hash IS NOT ?";
            database.execute(delete, params![name, kept.map(Secret::hash)]).map(drop)
        })
    }

    /// Sets a password, or with none disables the account. Its sessions and tokens all end.
    pub fn reset_password(&self, name: &str, hash: Option<&str>) -> Result<()> {
        self.write(Synced, |database| {
            database.execute("UPDATE users SET password_hash = ? WHERE name = ?", (hash, name))?;
            database.execute("DELETE FROM credentials WHERE user = ?", [name]).map(drop)
        })
    }

    pub fn start_session(&self, user: &str, lifetime: Duration) -> Result<Secret> {
        let expires_ms = now_ms() + lifetime.as_millis() as i64;
        self.add_credential(user, None, Some(expires_ms)).map(|(_, secret)| secret)
    }

    pub fn add_token(&self, user: &str, name: &str) -> Result<(i64, Secret)> {
        self.add_credential(user, Some(name), None)
    }

    fn add_credential(
        &self,
        user: &str,
        name: Option<&str>,
        expires_ms: Option<i64>,
    ) -> Result<(i64, Secret)> {
        let secret = Secret::new();
        self.write(Synced, |database| {
            database.execute("DELETE FROM credentials WHERE expires_ms < ?", [now_ms()])?;
            let insert = "INSERT INTO credentials VALUES (NULL, ?, ?, ?, ?, ?)";
            database.execute(insert, params![user, secret.hash(), name, now_ms(), expires_ms])?;
            Ok((database.last_insert_rowid(), secret))
        })
    }

    pub fn holder_of(&self, secret: &Secret) -> Result<Option<User>> {
        let query = "SELECT users.name, admin FROM credentials JOIN users ON users.name = user
            WHERE secret_hash = ? AND (expires_ms IS NULL OR expires_ms > ?)
            AND password_hash IS NOT NULL";
        self.read(|database| {
            database.prepare_cached(query)?.query_row((secret.hash(), now_ms()), user).optional()
        })
    }

    pub fn end_session(&self, secret: &Secret) -> Result<()> {
        let delete = "DELETE FROM credentials WHERE secret_hash = ? AND expires_ms IS NOT NULL";
        self.write(Synced, |database| database.execute(delete, [secret.hash()]).map(drop))
    }

    pub fn tokens(&self, user: &str) -> Result<Vec<Token>> {
        let query = "SELECT id, name, created_ms FROM credentials
            WHERE user = ? AND expires_ms IS NULL ORDER BY id";
        let token =
            |row: &Row| Ok(Token { id: row.get(0)?, name: row.get(1)?, created_ms: row.get(2)? });
        self.read(|database| database.prepare(query)?.query_map([user], token)?.collect())
    }

    /// False if the user has no such token.
    pub fn revoke_token(&self, user: &str, id: i64) -> Result<bool> {
        let delete = "DELETE FROM credentials WHERE user = ? AND id = ? AND expires_ms IS NULL";
        self.write(Synced, |database| Ok(database.execute(delete, (user, id))? == 1))
    }
}
