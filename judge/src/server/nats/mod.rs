//! Grading on other machines, through NATS JetStream.
//!
//! - `judge.jobs.QUEUE.TICKET`: a work queue, with a consumer for each version, lane and languages.
//! - `judge.results.SERVER`: a work queue, with a consumer for each server.
//! - `JUDGE_FILES`: an object store of problems' files and long messages, by hash.
//! - `judge.wake.QUEUE`, not stored: tells idle workers of a job.
//! - `judge.progress.SERVER`, not stored: cases as they finish, and analyses' steps.
//!
//! A job may be graded twice, and a message may be lost with NATS's disk. The server keeps the
//! first result for each ticket, and sends again whatever has gone missing.

pub mod address;
mod assignment;
mod collect;
mod dispatch;
mod files;
mod hub;
mod intake;
mod link;
mod messages;
mod package;
mod worker;

use super::app::App;
use crate::error::Result;
use address::Address;
use hub::Hub;
use link::Link;
use std::sync::Arc;

pub use worker::run_worker;

/// Sends the queue to workers and stores their results, for as long as the runtime lives.
pub async fn attach(app: &Arc<App>, address: &Address) -> Result<()> {
    let server = app.store.instance().map_err(|error| app.store.failure(error))?;
    let link = Link::new(address.connect().await?);
    let _ = app.nats.set(link.client.clone());
    let hub = Hub { app: Arc::clone(app), link, server };
    tokio::spawn(collect::run(hub.clone()));
    tokio::spawn(dispatch::run(hub));
    Ok(())
}
