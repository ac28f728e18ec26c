//! The connections, and what all queries share.

use super::folder::DataFolder;
use super::schema;
use crate::error::Error;
use parking_lot::Mutex;
use rusqlite::types::Type;
use rusqlite::{Connection, Row, Transaction, TransactionBehavior};
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub type Result<T> = rusqlite::Result<T>;

pub struct Store {
    path: PathBuf,
    writer: Mutex<Connection>,
    /// Pages stay quick while the writer waits for the disk.
    reader: Mutex<Connection>,
}

#[derive(Clone, Copy)]
pub(super) enum Durability {
    /// On the disk before the call returns.
    Synced,
    /// It survives the process. A power cut may undo it, and the work is then done again.
    Redoable,
}

impl Store {
    /// Creates the database, or brings it up to this version's schema.
    pub fn open(folder: &DataFolder) -> crate::error::Result<Store> {
        let path = folder.database();
        let writer = Mutex::new(schema::open(&path)?);
        let reader = Mutex::new(schema::open(&path)?);
        Ok(Store { path, writer, reader })
    }

    /// An error of this database, for the command line.
    pub fn failure(&self, error: rusqlite::Error) -> Error {
        schema::failure(&self.path, error)
    }

    pub fn instance(&self) -> Result<String> {
        self.read(|database| database.query_row("SELECT id FROM instance", [], |row| row.get(0)))
    }

    /// Writes a consistent copy into an empty file, even while a server is running.
    pub fn copy_to(&self, path: &Path) -> Result<()> {
        let path = path.as_os_str().as_encoded_bytes();
        self.read(|database| database.execute("VACUUM INTO CAST(? AS TEXT)", [path]).map(drop))
    }

    /// Moves the write-ahead log into the database's own file.
    pub fn checkpoint(&self) -> Result<()> {
        self.writer.lock().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")
    }

    pub(super) fn read<T>(&self, query: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        query(&self.reader.lock())
    }

    pub(super) fn write<T>(
        &self,
        durability: Durability,
        change: impl FnOnce(&Transaction) -> Result<T>,
    ) -> Result<T> {
        let mut database = self.writer.lock();
        database.execute_batch(match durability {
            Durability::Synced => "PRAGMA synchronous = FULL",
            Durability::Redoable => "PRAGMA synchronous = NORMAL",
        })?;
        let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let outcome = change(&transaction)?;
        transaction.commit().map(|()| outcome)
    }
}

pub fn now_ms() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}

pub(super) fn to_json(value: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(value)
        .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

/// A column that holds JSON. SQL's null reads as JSON's.
pub(super) fn json_column<T: DeserializeOwned>(row: &Row, name: &str) -> Result<T> {
    let index = row.as_ref().column_index(name)?;
    let text: Option<String> = row.get(index)?;
    serde_json::from_str(text.as_deref().unwrap_or("null"))
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(index, Type::Text, error.into()))
}
