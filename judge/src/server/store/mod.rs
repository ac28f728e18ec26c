//! The SQLite database. Every call blocks, and is one transaction.

mod accounts;
mod database;
mod folder;
mod queue;
mod schema;
mod standings;
mod submissions;

pub use accounts::{Secret, User};
pub use database::{Result, Store};
pub use folder::DataFolder;
pub use queue::{Admission, Regrading, Room, Ticket, Waiting};
pub use submissions::{Filter, Status, Submission};
