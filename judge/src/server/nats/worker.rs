//! `judge worker`: takes a job whenever a slot is free, and acknowledges it once JetStream holds
//! its result. If the worker dies before that, JetStream hands the job to another.

use super::address::Address;
use super::assignment::{Assignment, Workshop};
use super::intake::Intake;
use super::link::{ACK_WAIT, Attempt, Link};
use super::messages::{Envelope, Outcome};
use crate::error::{Error, Result};
use crate::grade::Grader;
use crate::server::lanes::Lanes;
use crate::server::log;
use crate::server::settings::require_isolation;
use crate::server::stop::Stop;
use crate::server::threads::runtime;
use async_nats::jetstream::{AckKind, Message};
use serde_json::json;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

/// A job that this many workers took and never finished is taken to be what ended them.
const MOST_DELIVERIES: i64 = 5;
/// From this delivery on a job has the worker to itself, so that it drags no other to a JE.
const SUSPECT_DELIVERY: i64 = 3;
const FAREWELL: Duration = Duration::from_secs(2);

struct Worker {
    link: Link,
    workshop: Workshop,
    languages: Vec<String>,
    slots: Arc<Semaphore>,
    slot_count: u32,
    stop: Stop,
}

/// Works until SIGINT or SIGTERM, and then hands its jobs back.
pub fn run_worker(address: &Address, grader: Grader) -> Result<()> {
    require_isolation(&grader, "a worker")?;
    let installed = grader.languages.all().iter();
    let installed = installed.filter(|known| grader.languages.toolchain(known).is_ok());
    let languages: Vec<String> = installed.map(|known| known.name.clone()).collect();
    if languages.is_empty() {
        return Err(Error::input("this machine has no language's toolchain", "see `judge doctor`"));
    }
    let (stop, runtime) = (Stop::on_signals()?, runtime()?);
    let link = runtime.block_on(async { address.connect().await.map(Link::new) })?;
    let (lanes, cancel) = (Lanes::of(grader.workers), grader.host.cancel.clone());
    let slot_count = lanes.slots as u32;
    let fields = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "languages": languages,
        "slots": lanes.gradings,
        "isolation": grader.host.likely_level(),
    });
    log::info("working", fields);
    let slots = Arc::new(Semaphore::new(lanes.slots));
    let workshop = Workshop::open(grader);
    let worker = Arc::new(Worker { link, workshop, languages, slots, slot_count, stop });
    runtime.block_on(async {
        tokio::select! {
            () = worker.take_jobs(lanes.gradings, false) => {}
            () = worker.take_jobs(lanes.analyses, true) => {}
            () = worker.stop.asked() => cancel.cancel(),
        }
        let _ = timeout(FAREWELL, worker.slots.acquire_many(slot_count)).await;
        let _ = timeout(FAREWELL, worker.link.client.flush()).await;
    });
    runtime.shutdown_background();
    log::info("stopped", json!({}));
    log::flush();
    Ok(())
}

impl Worker {
    /// Of one lane, so many at a time.
    async fn take_jobs(self: &Arc<Self>, width: usize, is_for_analyses: bool) {
        let lane = Arc::new(Semaphore::new(width));
        loop {
            let Err(error) = self.take_jobs_while_connected(&lane, is_for_analyses).await;
            self.link.recover("taking jobs", error).await;
        }
    }

    async fn take_jobs_while_connected(
        self: &Arc<Self>,
        lane: &Arc<Semaphore>,
        is_for_analyses: bool,
    ) -> Attempt<Infallible> {
        let mut intake = Intake::open(&self.link, &self.languages, is_for_analyses).await?;
        loop {
            let place = Arc::clone(lane).acquire_owned().await?;
            let job = intake.next().await?;
            let deliveries = job.info()?.delivered;
            let wanted = if deliveries >= SUSPECT_DELIVERY { self.slot_count } else { 1 };
            let slots = holding(&job, Arc::clone(&self.slots).acquire_many_owned(wanted)).await?;
            tokio::spawn(Arc::clone(self).handle(job, deliveries, [place, slots]));
        }
    }

    async fn handle(
        self: Arc<Self>,
        job: Message,
        deliveries: i64,
        _room: [OwnedSemaphorePermit; 2],
    ) {
        let verdict = match serde_json::from_slice(&job.payload) {
            Ok(envelope) => tokio::select! {
                () = holding(&job, self.carry_out(&envelope, deliveries)) => AckKind::Ack,
                () = self.stop.asked() => AckKind::Nak(None),
            },
            Err(error) => {
                log::warn("message_dropped", json!({"error": error.to_string()}));
                AckKind::Ack
            }
        };
        // If this is lost, the job is only graded once more.
        let _ = job.ack_with(verdict).await;
    }

    /// Returns once JetStream holds the job's outcome.
    async fn carry_out(&self, envelope: &Envelope, deliveries: i64) {
        log::info("job_taken", json!({"id": envelope.ticket.id, "delivery": deliveries}));
        let outcome = if deliveries > MOST_DELIVERIES {
            Outcome::Hopeless(format!("{MOST_DELIVERIES} workers were lost while grading it"))
        } else {
            Assignment { link: &self.link, workshop: &self.workshop, envelope }.outcome().await
        };
        // The signal may have reached the sandbox too, and falsified the verdict.
        if self.stop.is_asked() {
            return std::future::pending().await;
        }
        while let Err(error) = self.report(envelope, &outcome).await {
            self.link.recover("sending a result", error).await;
            let _ = self.link.results().await;
        }
    }

    async fn report(
        &self,
        Envelope { server, ticket, .. }: &Envelope,
        outcome: &Outcome,
    ) -> Attempt<()> {
        let payload = Envelope::seal(&self.link, server, ticket, outcome).await?;
        self.link
            .jetstream
            .publish(format!("judge.results.{server}"), payload.into())
            .await?
            .await?;
        Ok(())
    }
}

/// Tells JetStream that the job is in hand, for as long as the work takes.
async fn holding<T>(job: &Message, work: impl Future<Output = T>) -> T {
    let signs_of_life = async {
        loop {
            sleep(ACK_WAIT / 4).await;
            let _ = job.ack_with(AckKind::Progress).await;
        }
    };
    tokio::select! {
        outcome = work => outcome,
        never = signs_of_life => never,
    }
}
