//! Grades the queue on this machine, on one long-lived thread for each slot.

use super::app::App;
use super::catalog::Hitch;
use super::lanes::Lanes;
use super::log;
use super::store::{self, Waiting};
use super::work::{Bench, perform};
use crate::grade::Grader;
use serde_json::json;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const RETRY_PAUSE: Duration = Duration::from_secs(1);

pub struct Slots {
    app: Arc<App>,
    grader: Grader,
    threads: Vec<JoinHandle<()>>,
}

#[derive(Clone)]
struct Slot {
    app: Arc<App>,
    grader: Grader,
    busy: Arc<AtomicUsize>,
}

impl Slots {
    pub fn start(app: &Arc<App>, grader: Grader) -> store::Result<Slots> {
        let resumed = app.store.requeue_running(true)?;
        if resumed > 0 {
            log::info("resumed", json!({"submissions": resumed}));
        }
        let slot = Slot { app: Arc::clone(app), grader: grader.clone(), busy: Arc::default() };
        let slots = std::iter::repeat_n(slot, Lanes::of(grader.workers).slots);
        let threads = slots.map(|slot| thread::spawn(move || slot.work())).collect();
        Ok(Slots { app: Arc::clone(app), grader, threads })
    }

    /// Cuts gradings short, and leaves their submissions queued for the next start.
    pub fn stop(self) -> store::Result<()> {
        self.grader.host.cancel.cancel();
        self.app.bell.ring();
        self.threads.into_iter().for_each(|thread| drop(thread.join()));
        self.app.store.requeue_running(false).map(drop)
    }
}

impl Slot {
    fn work(&self) {
        let lanes = Lanes::of(self.grader.workers);
        while let Some(claimed) = self.insist(|| self.app.store.claim(lanes)) {
            let Some(waiting) = claimed else {
                self.app.bell.wait();
                continue;
            };
            // There may be more, for a slot that is asleep.
            self.app.bell.ring();
            // A submission that has the machine to itself gets every core.
            let is_alone = self.busy.fetch_add(1, Relaxed) == 0;
            let workers = if is_alone && !waiting.is_analysis { self.grader.workers } else { 1 };
            self.grade(&waiting, &Grader { workers, ..self.grader.clone() });
            self.busy.fetch_sub(1, Relaxed);
        }
        self.app.bell.ring();
    }

    fn grade(&self, waiting: &Waiting, grader: &Grader) -> Option<()> {
        let (app, id) = (&self.app, waiting.ticket.id);
        let (started, attempt) = (Instant::now(), rand::random());
        let task = self.insist(|| app.store.task(id))?;
        let product = match waiting.problem(&app.catalog, &task.problem) {
            Ok(problem) => {
                app.live.start(id, attempt);
                let reference = app.catalog.reference_for(&task, &problem.whole);
                let observe = |update| app.live.update(id, attempt, update);
                perform(&task, &Bench::new(grader, &problem, reference.as_ref(), &observe))?
            }
            Err(Hitch::Changing) => {
                return self.insist(|| app.store.postpone(&waiting.ticket, &task.problem));
            }
            Err(Hitch::Hopeless(message)) => task.failed(&message),
        };
        let took = started.elapsed();
        self.insist(|| app.finish(&waiting.ticket, &product, took, None))
    }

    /// Tries until the database works again, as when a full disk has been cleared. None once the
    /// server is stopping.
    fn insist<T>(&self, operation: impl Fn() -> store::Result<T>) -> Option<T> {
        while !self.app.stop.is_asked() {
            match operation() {
                Ok(outcome) => return Some(outcome),
                Err(error) => log::error("storage_failed", json!({"error": error.to_string()})),
            }
            thread::sleep(RETRY_PAUSE);
        }
        None
    }
}
