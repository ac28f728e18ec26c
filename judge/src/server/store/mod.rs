//! The SQLite database. Every call blocks, and is one transaction.

mod accounts;
mod analyses;
mod calendar;
mod database;
mod folder;
mod queue;
mod reader;
mod regrading;
mod schema;
mod sets;
mod standings;
mod submissions;

pub use accounts::{Account, Secret, User};
pub use analyses::Report;
pub use database::{Result, Store, now_ms};
pub use folder::DataFolder;
pub use queue::{Admission, Room, Ticket, Waiting};
pub use reader::Reader;
pub use regrading::Regrading;
pub use sets::{Phase, Plan, Set};
pub use standings::Try;
pub use submissions::{Filter, Status, Submission};
