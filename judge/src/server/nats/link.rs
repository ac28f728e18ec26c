//! The streams and consumers. Whoever comes first makes them, so any order of starting works.

use crate::server::log;
use async_nats::connection::State;
use async_nats::jetstream::consumer::{PullConsumer, pull};
use async_nats::jetstream::object_store::{self, ObjectStore};
use async_nats::jetstream::stream::{self, RetentionPolicy, Stream};
use async_nats::{Client, jetstream};
use serde_json::json;
use std::collections::BTreeSet;
use std::time::Duration;

/// Any failure on the way through NATS. All of them are logged and then tried again.
pub type Attempt<T> = Result<T, async_nats::Error>;

const RETRY_PAUSE: Duration = Duration::from_secs(1);
/// A message that has had no sign of life for this long is delivered again.
pub const ACK_WAIT: Duration = Duration::from_secs(8);
/// A file or a job that is still needed after this is sent again.
const KEPT: Duration = Duration::from_secs(7 * 86_400);
const FILES: &str = "JUDGE_FILES";
/// Stands among the languages of the queues that hold analyses.
pub const ANALYSES: &str = "+analyses";

#[derive(Clone)]
pub struct Link {
    pub client: Client,
    pub jetstream: jetstream::Context,
}

/// Names the queue of the jobs that need this version and all these languages, such as
/// `v0_2_0-cpp-python` for C++ with a checker in Python. It has only letters that subjects and
/// consumers' names allow.
pub fn queue_for<'a>(languages: impl IntoIterator<Item = &'a str>) -> String {
    let spelt = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("_{byte:02x}"),
    };
    let names: BTreeSet<String> =
        languages.into_iter().map(|name| name.bytes().map(spelt).collect()).collect();
    let version = env!("CARGO_PKG_VERSION").replace(['.', '-', '+'], "_");
    format!("v{version}-{}", Vec::from_iter(names).join("-"))
}

/// Whether one queue's needs are all among another's.
pub fn is_within(queue: &str, wider: &str) -> bool {
    queue.split_terminator('-').all(|needed| wider.split('-').any(|present| present == needed))
}

impl Link {
    pub fn new(client: Client) -> Link {
        Link { jetstream: jetstream::new(client.clone()), client }
    }

    pub fn is_up(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    /// Logs a failure, and waits until it is worth trying again.
    pub async fn recover(&self, doing: &str, error: async_nats::Error) {
        log::warn("nats_failed", json!({"doing": doing, "error": error.to_string()}));
        tokio::time::sleep(RETRY_PAUSE).await;
        while !self.is_up() {
            tokio::time::sleep(RETRY_PAUSE / 10).await;
        }
    }

    pub async fn jobs(&self) -> Attempt<Stream> {
        self.work_queue("JUDGE_JOBS", "judge.jobs.>").await
    }

    pub async fn results(&self) -> Attempt<Stream> {
        self.work_queue("JUDGE_RESULTS", "judge.results.*").await
    }

    pub async fn jobs_in(&self, queue: &str) -> Attempt<PullConsumer> {
        consumer(self.jobs().await?, queue, format!("judge.jobs.{queue}.*")).await
    }

    pub async fn results_for(&self, server: &str) -> Attempt<PullConsumer> {
        consumer(self.results().await?, server, format!("judge.results.{server}")).await
    }

    pub async fn object_store(&self) -> Attempt<ObjectStore> {
        if let Ok(present) = self.jetstream.get_object_store(FILES).await {
            return Ok(present);
        }
        let config =
            object_store::Config { bucket: FILES.into(), max_age: KEPT, ..Default::default() };
        Ok(self.jetstream.create_object_store(config).await?)
    }

    /// One that exists keeps its settings, such as the replicas that an operator gave it.
    async fn work_queue(&self, name: &str, subjects: &str) -> Attempt<Stream> {
        let config = stream::Config {
            name: name.to_owned(),
            subjects: vec![subjects.to_owned()],
            retention: RetentionPolicy::WorkQueue,
            max_age: KEPT,
            ..Default::default()
        };
        let stream = self.jetstream.get_or_create_stream(config).await;
        Ok(stream.map_err(|error| format!("{error}; is nats-server running, with -js?"))?)
    }
}

async fn consumer(stream: Stream, name: &str, filter_subject: String) -> Attempt<PullConsumer> {
    let config = pull::Config {
        durable_name: Some(name.to_owned()),
        filter_subject,
        ack_wait: ACK_WAIT,
        max_ack_pending: 100_000,
        ..Default::default()
    };
    Ok(stream.get_or_create_consumer(name, config).await?)
}

#[cfg(test)]
mod tests {
    use super::{is_within, queue_for};

    #[test]
    fn a_worker_takes_only_its_own_versions_jobs_in_its_own_languages() {
        let worker = queue_for(["python", "c", "a.b-c"]);
        assert!(is_within(&queue_for(["a.b-c", "python"]), &worker));
        assert!(!is_within(&queue_for(["c", "cpp"]), &worker));
        assert!(!is_within(&queue_for(["a.b"]), &worker));
        assert!(!is_within("v0_0_1-python", &worker));
    }
}
