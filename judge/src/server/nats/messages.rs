//! What the server and its workers tell each other, as JSON.

use super::files::{Files, Hash};
use super::link::{Attempt, Link};
use crate::language::Tuning;
use crate::problem::SiteChoice;
use crate::server::store::Ticket;
use crate::server::task::{Product, Task, Update};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Room for an envelope and NATS's headers.
const ENVELOPE_BYTES: usize = 1024;

/// Its shape never changes, so that an upgraded server can tell whose results were waiting.
#[derive(Serialize, Deserialize)]
pub struct Envelope {
    pub server: String,
    pub ticket: Ticket,
    pub parcel: Parcel,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Parcel {
    Inline(Box<serde_json::value::RawValue>),
    /// Too long for one message.
    Stored(Hash),
}

#[derive(Serialize, Deserialize)]
pub struct Order {
    pub task: Task,
    /// Of the problem's list of files.
    pub package: Hash,
    pub tuning: Tuning,
    #[serde(default)]
    pub site: Option<SiteChoice>,
    /// Its file name and code, if the task needs it.
    pub reference: Option<(String, Vec<u8>)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Done {
        product: Product,
        worker: String,
        ms: u64,
    },
    /// A file could not be fetched, so the server should send everything again.
    Incomplete(String),
    /// Trying again would not help: the message of its JE.
    Hopeless(String),
}

#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub ticket: Ticket,
    pub attempt: u64,
    /// None as the grading starts.
    pub update: Option<Update>,
}

impl Envelope {
    pub async fn seal(
        link: &Link,
        server: &str,
        ticket: &Ticket,
        content: &impl Serialize,
    ) -> Attempt<Vec<u8>> {
        let json = serde_json::value::to_raw_value(content)?;
        let parcel =
            match json.get().len() + ENVELOPE_BYTES <= link.client.server_info().max_payload {
                true => Parcel::Inline(json),
                false => {
                    Parcel::Stored(Files::open(link).await?.put_bytes(json.get().as_bytes()).await?)
                }
            };
        let (server, ticket) = (server.to_owned(), ticket.clone());
        Ok(serde_json::to_vec(&Envelope { server, ticket, parcel })?)
    }

    pub async fn open<T: DeserializeOwned>(&self, link: &Link) -> Attempt<T> {
        Ok(match &self.parcel {
            Parcel::Inline(json) => serde_json::from_str(json.get())?,
            Parcel::Stored(hash) => {
                serde_json::from_slice(&Files::open(link).await?.get_bytes(hash).await?)?
            }
        })
    }
}
