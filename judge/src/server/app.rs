//! What the routes and the graders share.

use super::authoring;
use super::catalog::{Catalog, Hitch, Loaded};
use super::live::Live;
use super::log;
use super::metrics::Metrics;
use super::settings::Settings;
use super::stop::Stop;
use super::store::{self, Store, Ticket, Waiting};
use super::task::Product;
use super::threads::blocking;
use crate::cache::Cache;
use crate::language::{Known, Languages};
use crate::problem::SiteChoice;
use parking_lot::{Condvar, Mutex};
use serde_json::json;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use tokio::sync::Notify;

/// A submission whose grading has been lost this often is taken to be the cause.
const MOST_SETBACKS: u32 = 10;
/// `judge admin regrade` queues work from another process, and cannot ring.
const QUEUE_CHECK: Duration = Duration::from_secs(1);

pub struct App {
    pub settings: Settings,
    pub store: Store,
    pub catalog: Catalog,
    pub languages: Arc<Languages>,
    pub cache: Cache,
    /// What `--site` says, for the workers.
    pub site: Option<SiteChoice>,
    pub stop: Stop,
    pub live: Live,
    pub metrics: Metrics,
    pub bell: Bell,
    pub nats: OnceLock<async_nats::Client>,
}

/// Rung when a submission is queued.
#[derive(Default)]
pub struct Bell {
    has_rung: Mutex<bool>,
    for_threads: Condvar,
    for_tasks: Notify,
}

impl App {
    /// Does work that blocks, such as a query, off the threads that serve connections.
    pub async fn with<T: Send + 'static>(
        self: &Arc<App>,
        work: impl FnOnce(&App) -> T + Send + 'static,
    ) -> T {
        let app = Arc::clone(self);
        blocking(move || work(&app)).await
    }

    /// With NATS that is all of them: a submission waits for a worker that has its language.
    pub fn gradable_languages(&self) -> impl Iterator<Item = &Known> {
        self.languages.all().iter().filter(|known| self.lack_of(known).is_none())
    }

    /// What to install before a language can be graded.
    pub fn lack_of(&self, known: &Known) -> Option<String> {
        let lack = || self.languages.toolchain(known).err().map(|lack| lack.sentence());
        self.settings.nats.is_none().then(lack).flatten()
    }

    /// Stores what came of a task unless something else came first, and tells those who follow it.
    pub fn finish(
        &self,
        ticket: &Ticket,
        product: &Product,
        took: Duration,
        worker: Option<&str>,
    ) -> store::Result<()> {
        let mut fields = json!({"id": ticket.id, "ms": took.as_millis() as u64, "worker": worker});
        let is_first = match product {
            Product::Graded(result) => self.store.finish(ticket, result)?,
            Product::Document(document) => self.store.finish_analysis(ticket, document)?,
            Product::Cases(generated, caveats) if self.store.mark_running(ticket)? => {
                let task = self.store.task(ticket.id)?;
                let kept = authoring::keep_generated(
                    &self.catalog,
                    &self.languages,
                    &task,
                    generated,
                    caveats,
                );
                let product = kept.map_or_else(|error| Product::error(&error), Product::Document);
                return self.finish(ticket, &product, took, worker);
            }
            Product::Cases(..) => false,
        };
        if !is_first {
            return Ok(());
        }
        self.live.end(ticket.id);
        if let Product::Graded(result) = product {
            self.metrics.count_result(&result.language, result.verdict, took);
            fields["problem"] = json!(result.problem);
            fields["language"] = json!(result.language);
            fields["verdict"] = json!(result.verdict);
            log::info("graded", fields);
        } else {
            log::info("analysed", fields);
        }
        Ok(())
    }
}

impl Waiting {
    /// What to carry it out on, unless it should not be tried again.
    pub fn problem(&self, catalog: &Catalog, name: &str) -> Result<Arc<Loaded>, Hitch> {
        if self.setbacks >= MOST_SETBACKS {
            return Err(Hitch::Hopeless(format!(
                "its grading was cut short {MOST_SETBACKS} times"
            )));
        }
        catalog.load(name).map_err(Hitch::from)
    }
}

impl Bell {
    pub fn ring(&self) {
        *self.has_rung.lock() = true;
        self.for_threads.notify_one();
        self.for_tasks.notify_one();
    }

    pub fn wait(&self) {
        let mut has_rung = self.has_rung.lock();
        self.for_threads.wait_while_for(&mut has_rung, |has_rung| !*has_rung, QUEUE_CHECK);
        *has_rung = false;
    }

    pub async fn rung(&self) {
        let _ = tokio::time::timeout(QUEUE_CHECK, self.for_tasks.notified()).await;
    }
}
