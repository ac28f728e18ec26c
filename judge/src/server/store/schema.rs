//! Opens the database and migrates it. `user_version` counts the migrations that it has had.

use crate::error::{Error, Result};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, TransactionBehavior};
use std::path::Path;
use std::time::Duration;

/// A released migration never changes: add another.
const MIGRATIONS: [&str; 2] = [include_str!("1.sql"), include_str!("2.sql")];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"judg");
/// How long to wait for another process, such as `judge admin`, to end its transaction.
const PATIENCE: Duration = Duration::from_secs(10);

pub fn open(path: &Path) -> Result<Connection> {
    open_with(path, &MIGRATIONS)
}

pub fn failure(path: &Path, error: rusqlite::Error) -> Error {
    let remedy = "check the disk's space and the file's permissions, or restore a backup";
    Error::input(error.to_string(), remedy).in_file(path)
}

fn open_with(path: &Path, migrations: &[&str]) -> Result<Connection> {
    let failed = |error| failure(path, error);
    let mut database = Connection::open(path).map_err(failed)?;
    database.busy_timeout(PATIENCE).map_err(failed)?;
    database.set_prepared_statement_cache_capacity(48);
    let keep_log = |keep| database.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keep);
    // Even closing would write to a file that turns out not to be ours, if a crash left its log.
    keep_log(path.with_extension("db-wal").exists()).map_err(failed)?;

    let (version, is_ours) = identify(&database).map_err(failed)?;
    if version > migrations.len() as i64 {
        let message = format!(
            "this database is from a newer version of judge (schema {version}; this one knows {})",
            migrations.len()
        );
        return Err(Error::input(message, "upgrade judge, or name another --data").in_file(path));
    } else if !is_ours {
        let message = "this database is another program's";
        return Err(Error::input(message, "name another --data").in_file(path));
    }
    keep_log(false).map_err(failed)?;
    let settings = "PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA fullfsync = ON;
        PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 8388608";
    database.execute_batch(settings).map_err(failed)?;
    if version < migrations.len() as i64 {
        migrate(&mut database, migrations).map_err(failed)?;
    }
    Ok(database)
}

/// The schema's version, and whether the database is empty or the judge's.
fn identify(database: &Connection) -> rusqlite::Result<(i64, bool)> {
    let query =
        "SELECT user_version, application_id = ? OR NOT EXISTS (SELECT * FROM sqlite_schema)
        FROM pragma_user_version, pragma_application_id";
    database.query_row(query, [APPLICATION_ID], |row| Ok((row.get(0)?, row.get(1)?)))
}

fn migrate(database: &mut Connection, migrations: &[&str]) -> rusqlite::Result<()> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another process may have done it meanwhile.
    let (version, _) = identify(&transaction)?;
    for (number, migration) in (1..).zip(migrations).skip(version as usize) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", number)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.commit()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn migrations_keep_the_data_and_apply_together_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("judge.db");
        let first = "CREATE TABLE t (a); INSERT INTO t VALUES (7)";
        let second = "ALTER TABLE t ADD b DEFAULT 1";
        open_with(&path, &[first]).unwrap();

        assert!(open_with(&path, &[first, second, "nonsense"]).is_err());
        assert_eq!(identify(&open_with(&path, &[first]).unwrap()).unwrap(), (1, true));

        let database = open_with(&path, &[first, second]).unwrap();
        assert_eq!(database.query_row("SELECT a + b FROM t", [], |row| row.get(0)), Ok(8));
    }
}
