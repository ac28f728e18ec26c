//! Keeps a job in JetStream for every submission that has no result.

use super::files::{Files, Hash};
use super::hub::Hub;
use super::link::{ANALYSES, Attempt, queue_for};
use super::messages::{Envelope, Order};
use super::package::Package;
use crate::problem::{Problem, Solution};
use crate::server::app::App;
use crate::server::catalog::{Hitch, Loaded};
use crate::server::log;
use crate::server::stamp::Stamp;
use crate::server::store::{Ticket, Waiting};
use crate::server::task::{Product, Task};
use crate::server::threads::blocking;
use async_nats::jetstream::context::PublishErrorKind::WrongLastSequence;
use async_nats::jetstream::message::PublishMessage;
use serde_json::json;
use std::collections::{HashMap, HashSet};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

const AUDIT_EVERY: Duration = Duration::from_secs(5);

struct Dispatcher {
    hub: Hub,
    /// How many connections the client had made when this began to remember.
    connection: Option<u64>,
    sent: HashSet<Ticket>,
    queues: HashSet<String>,
    /// By problem.
    uploads: HashMap<String, Upload>,
    audited: Instant,
}

struct Upload {
    stamp: Stamp,
    package: Hash,
    /// The most that a submission had suffered when this was uploaded for it.
    setbacks: u32,
}

pub async fn run(hub: Hub) {
    let mut dispatcher = Dispatcher::new(hub.clone());
    loop {
        match dispatcher.catch_up().await {
            Ok(()) => hub.app.bell.rung().await,
            Err(error) => hub.link.recover("sending jobs", error).await,
        }
    }
}

impl Dispatcher {
    fn new(hub: Hub) -> Dispatcher {
        let (sent, queues, uploads) = Default::default();
        Dispatcher { hub, connection: None, sent, queues, uploads, audited: Instant::now() }
    }

    async fn catch_up(&mut self) -> Attempt<()> {
        let connection = Some(self.hub.link.client.statistics().connects.load(Relaxed));
        if self.connection != connection || self.has_lost_jobs().await? {
            self.start_over().await?;
            self.connection = connection;
        }
        let mut unfinished = self.hub.app.with(|app| app.store.unfinished()).await?;
        self.sent = unfinished.iter().filter_map(|each| self.sent.take(&each.ticket)).collect();
        unfinished.retain(|each| !self.sent.contains(&each.ticket));
        // One problem that cannot be uploaded must not hold up the others.
        let (mut stuck, mut outcome) = (HashSet::new(), Ok(()));
        for waiting in unfinished {
            let id = waiting.ticket.id;
            let task = self.hub.app.with(move |app| app.store.task(id)).await?;
            let problem = task.problem.clone();
            if !stuck.contains(&problem)
                && let Err(error) = self.dispatch(waiting, task).await
            {
                stuck.insert(problem);
                outcome = Err(error);
            }
            if !self.hub.link.is_up() {
                break;
            }
        }
        outcome
    }

    /// A job is in one stream until its result is in the other, and that until it is stored. So
    /// counted in this order, the streams hold at least one message for each unfinished ticket.
    async fn has_lost_jobs(&mut self) -> Attempt<bool> {
        if self.audited.elapsed() < AUDIT_EVERY {
            return Ok(false);
        }
        self.audited = Instant::now();
        let jobs = self.hub.link.jobs().await?.cached_info().state.messages;
        let results = self.hub.link.results().await?.cached_info().state.messages;
        let unfinished = self.hub.app.with(|app| app.store.unfinished()).await?;
        let owed = unfinished.iter().filter(|each| self.sent.contains(&each.ticket)).count();
        Ok(jobs + results < owed as u64)
    }

    /// Forgets what was sent. Results that are already waiting get a moment to be stored, so that
    /// their jobs are not graded again.
    async fn start_over(&mut self) -> Attempt<()> {
        self.hub.link.jobs().await?;
        let mut results = self.hub.link.results_for(&self.hub.server).await?;
        let started = Instant::now();
        while results.info().await?.num_pending > 0 && started.elapsed() < AUDIT_EVERY {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        *self = Dispatcher::new(self.hub.clone());
        Ok(())
    }

    async fn dispatch(&mut self, waiting: Waiting, task: Task) -> Attempt<()> {
        let (name, ticket, setbacks) =
            (task.problem.clone(), waiting.ticket.clone(), waiting.setbacks);
        let problem = match self.hub.app.with(move |app| waiting.problem(&app.catalog, &name)).await
        {
            Ok(problem) => problem,
            Err(Hitch::Changing) => return Ok(()),
            Err(Hitch::Hopeless(message)) => {
                return self.settle(ticket, task.failed(&message)).await;
            }
        };
        let Some(package) = self.package(&problem, setbacks).await? else {
            let message = "the problem's files cannot be read; the server's log says why";
            return self.settle(ticket, task.failed(message)).await;
        };
        let (queue, order) =
            self.hub.app.with(move |app| order(app, task, &problem.whole, package)).await;
        // Workers find a queue by its consumer, so that is made here.
        if !self.queues.contains(&queue) {
            self.hub.link.jobs_in(&queue).await?;
            self.queues.insert(queue.clone());
        }
        self.publish(&queue, &ticket, &order).await?;
        self.sent.insert(ticket);
        Ok(())
    }

    async fn settle(&self, ticket: Ticket, product: Product) -> Attempt<()> {
        Ok(self
            .hub
            .app
            .with(move |app| app.finish(&ticket, &product, Duration::ZERO, None))
            .await?)
    }

    /// None if the folder cannot be read. After a setback, what NATS holds is not trusted.
    async fn package(&mut self, problem: &Loaded, setbacks: u32) -> Attempt<Option<Hash>> {
        let (name, stamp) = (&problem.summary.name, problem.stamp);
        let known = self.uploads.get(name);
        if let Some(upload) = known.filter(|own| own.stamp == stamp && own.setbacks >= setbacks) {
            return Ok(Some(upload.package.clone()));
        }
        let folder = problem.whole.folder.clone();
        let (package, now) = blocking(move || (Package::of(&folder), Stamp::of(&folder))).await;
        let package = match package {
            _ if now != stamp => return Err(format!("`{name}` is being changed").into()),
            Ok(package) => package,
            Err(error) => {
                log::error("problem_unsound", json!({"problem": name, "error": error.to_string()}));
                return Ok(None);
            }
        };
        let files = Files::open(&self.hub.link).await?;
        let package = package.upload(&files, &problem.whole.folder, setbacks > 0).await?;
        self.uploads.insert(name.clone(), Upload { stamp, package: package.clone(), setbacks });
        Ok(Some(package))
    }

    /// Does nothing if the ticket's job is in the stream already.
    async fn publish(&self, queue: &str, ticket: &Ticket, order: &Order) -> Attempt<()> {
        let link = &self.hub.link;
        let payload = Envelope::seal(link, &self.hub.server, ticket, order).await?;
        let message = PublishMessage::build().payload(payload.into());
        let subject = format!("judge.jobs.{queue}.{}", ticket.code);
        let sending =
            link.jetstream.send_publish(subject, message.expected_last_subject_sequence(0));
        match sending.await?.await {
            Err(error) if error.kind() == WrongLastSequence => Ok(()),
            Err(error) => Err(error.into()),
            Ok(_) => Ok(link.client.publish(format!("judge.wake.{queue}"), "".into()).await?),
        }
    }
}

/// With the name of its queue.
fn order(app: &App, task: Task, problem: &Problem, package: Hash) -> (String, Order) {
    let reference = app.catalog.reference_for(&task, problem);
    let mut programs = Vec::from_iter(problem.referees().map(|referee| referee.source.clone()));
    let mut needs = task.languages();
    if task.is_analysis() {
        let tools = [&problem.validator, &problem.predicate, &problem.generator];
        programs.extend(tools.into_iter().flatten().map(|path| Solution::at(path)));
        programs.extend(reference.clone());
        needs.push(ANALYSES);
    }
    let theirs = programs.iter().filter_map(|program| app.languages.of(program));
    let queue = queue_for(theirs.map(|known| known.name.as_str()).chain(needs));
    let reference =
        reference.and_then(|own| Some((own.file_name.clone(), own.bytes().ok()?.into())));
    (queue, Order { tuning: app.languages.tuning(), site: app.site, task, package, reference })
}
