//! Stores what the workers report. A result is acknowledged only once it is in the database.

use super::hub::Hub;
use super::link::Attempt;
use super::messages::{Envelope, Outcome, Progress};
use crate::server::app::App;
use crate::server::log;
use crate::server::store::{self, Ticket};
use async_nats::jetstream::Message;
use futures_util::StreamExt;
use serde_json::json;
use std::time::Duration;

const BATCH: usize = 64;
const BATCH_WAIT: Duration = Duration::from_secs(1);

pub async fn run(hub: Hub) {
    loop {
        let Err(error) = collect(&hub).await;
        hub.link.recover("receiving results", error).await;
    }
}

/// One loop takes both kinds of message, so that a submission's events keep their order.
async fn collect(hub: &Hub) -> Attempt<std::convert::Infallible> {
    let mut progress = hub.link.client.subscribe(format!("judge.progress.{}", hub.server)).await?;
    let results = hub.link.results_for(&hub.server).await?;
    loop {
        let mut batch = results.batch().max_messages(BATCH).expires(BATCH_WAIT).messages().await?;
        loop {
            tokio::select! {
                biased;
                Some(message) = progress.next() => follow(hub, &message.payload).await?,
                message = batch.next() => match message {
                    Some(message) => receive(hub, message?).await?,
                    None => break,
                },
            }
        }
        // A consumer that went with NATS's disk gives no error until it is asked for by name.
        results.get_info().await?;
    }
}

async fn follow(hub: &Hub, payload: &[u8]) -> store::Result<()> {
    let Ok(Progress { ticket, attempt, update }) = serde_json::from_slice(payload) else {
        return Ok(());
    };
    let id = ticket.id;
    if let Some(update) = update {
        hub.app.live.update(id, attempt, update);
    } else if hub.app.with(move |app| app.store.mark_running(&ticket)).await? {
        hub.app.live.start(id, attempt);
    }
    Ok(())
}

async fn receive(hub: &Hub, message: Message) -> Attempt<()> {
    match serde_json::from_slice::<Envelope>(&message.payload) {
        Ok(envelope) => {
            let outcome = envelope.open(&hub.link).await;
            let outcome = outcome.unwrap_or_else(|error| Outcome::Incomplete(error.to_string()));
            hub.app.with(move |app| record(app, &envelope.ticket, outcome)).await?;
        }
        Err(error) => log::warn("message_dropped", json!({"error": error.to_string()})),
    }
    message.ack().await
}

fn record(app: &App, ticket: &Ticket, outcome: Outcome) -> store::Result<()> {
    match outcome {
        Outcome::Done { product, worker, ms } => {
            app.finish(ticket, &product, Duration::from_millis(ms), Some(&worker))
        }
        Outcome::Hopeless(message) => match app.store.task(ticket.id) {
            Err(rusqlite::Error::QueryReturnedNoRows) => Ok(()),
            task => app.finish(ticket, &task?.failed(&message), Duration::ZERO, None),
        },
        Outcome::Incomplete(error) => {
            if app.store.set_back(ticket)? {
                log::warn("sending_again", json!({"id": ticket.id, "error": error}));
                app.live.end(ticket.id);
                app.bell.ring();
            }
            Ok(())
        }
    }
}
