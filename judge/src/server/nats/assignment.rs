//! One job on a worker: fetches its problem, grades it on a slot's thread, and reports its cases.

use super::files::{Files, Hash};
use super::link::{Attempt, Link};
use super::messages::{Envelope, Order, Outcome, Progress};
use super::package::Shelf;
use crate::error::Error;
use crate::grade::Grader;
use crate::problem::{Solution, Source};
use crate::server::catalog::{KEPT_LOADED, Loaded};
use crate::server::lanes::Lanes;
use crate::server::log;
use crate::server::stamp::Stamp;
use crate::server::task::{Product, Update};
use crate::server::threads::blocking;
use crate::server::work::{Bench, perform};
use crate::text::Reveal;
use parking_lot::Mutex;
use serde_json::json;
use std::collections::VecDeque;
use std::sync::{Arc, mpsc};
use std::time::Instant;
use tokio::sync::{self, oneshot};

type Grading = Box<dyn FnOnce() + Send>;

/// What a worker's jobs share.
pub struct Workshop {
    name: String,
    grader: Grader,
    /// To the slots' threads. A sandbox may be tied to the thread that made it, so they never end.
    gradings: mpsc::Sender<Grading>,
    /// The problems in memory, the last used first. It stays locked while one is fetched.
    recent: sync::Mutex<VecDeque<(Hash, Arc<Loaded>)>>,
}

pub struct Assignment<'a> {
    pub link: &'a Link,
    pub workshop: &'a Workshop,
    pub envelope: &'a Envelope,
}

impl Workshop {
    pub fn open(grader: Grader) -> Workshop {
        let (gradings, queue) = mpsc::channel::<Grading>();
        for queue in
            std::iter::repeat_n(Arc::new(Mutex::new(queue)), Lanes::of(grader.workers).slots)
        {
            let next = move || queue.lock().recv().ok();
            std::thread::spawn(|| std::iter::from_fn(next).for_each(|grading| grading()));
        }
        let machine = rustix::system::uname();
        let name = format!("{}:{}", machine.nodename().to_string_lossy(), std::process::id());
        let grader = Grader { workers: 1, reveal: Reveal::STRICT, ..grader };
        Workshop { name, grader, gradings, recent: sync::Mutex::default() }
    }

    async fn problem(&self, link: &Link, order: &Order) -> Attempt<Arc<Loaded>> {
        let (hash, name) = (&order.package, order.task.problem.clone());
        let mut recent = self.recent.lock().await;
        let shelf = Shelf(self.grader.host.cache.clone());
        let folder = match shelf.find(hash) {
            Some(folder) => folder,
            None => {
                let folder = shelf.fetch(&Files::open(link).await?, hash).await?;
                log::info("problem_fetched", json!({"problem": name, "package": hash}));
                folder
            }
        };
        let known =
            recent.iter().position(|(own, known)| own == hash && known.summary.name == name);
        let problem = match known.and_then(|index| recent.remove(index)) {
            Some((_, problem)) => problem,
            None => {
                Arc::new(blocking(move || Loaded::read(&name, &folder, Stamp::of(&folder))).await?)
            }
        };
        recent.push_front((hash.clone(), Arc::clone(&problem)));
        recent.truncate(KEPT_LOADED);
        Ok(problem)
    }
}

impl Assignment<'_> {
    pub async fn outcome(&self) -> Outcome {
        let (started, id) = (Instant::now(), self.envelope.ticket.id);
        match self.grade().await {
            Ok(product) => {
                let ms = started.elapsed().as_millis() as u64;
                match &product {
                    Product::Graded(result) => {
                        log::info("graded", json!({"id": id, "verdict": result.verdict, "ms": ms}));
                    }
                    _ => log::info("analysed", json!({"id": id, "ms": ms})),
                }
                Outcome::Done { product, worker: self.workshop.name.clone(), ms }
            }
            // The problem arrived whole, and is unsound here: it may name a file outside its folder.
            Err(error) if error.is::<Error>() => {
                log::error("problem_unsound", json!({"id": id, "error": error.to_string()}));
                Outcome::Hopeless("a worker cannot read the problem; its log says why".to_owned())
            }
            Err(error) => {
                log::warn("job_incomplete", json!({"id": id, "error": error.to_string()}));
                Outcome::Incomplete(error.to_string())
            }
        }
    }

    async fn grade(&self) -> Attempt<Product> {
        let attempt = rand::random();
        self.tell(attempt, None).await;
        let order: Order = self.envelope.open(self.link).await?;
        let problem = self.workshop.problem(self.link, &order).await?;
        let Order { task, tuning, site, reference, .. } = order;
        let reference = reference.map(|(name, code)| Solution::new(&name, Source::Memory(code)));
        let mut grader = self.workshop.grader.clone();
        grader.languages = Arc::new(grader.languages.tuned(&tuning));
        grader.site = site.or(grader.site);

        let (updated, mut updates) = sync::mpsc::unbounded_channel();
        let (finished, product) = oneshot::channel();
        let grading = move || {
            let observe = |update| drop(updated.send(update));
            let bench = Bench::new(&grader, &problem, reference.as_ref(), &observe);
            let _ = finished.send(perform(&task, &bench));
        };
        self.workshop.gradings.send(Box::new(grading)).map_err(|_| "the slots have ended")?;
        while let Some(update) = updates.recv().await {
            self.tell(attempt, Some(update)).await;
        }
        Ok(product.await?.ok_or("the grading was cancelled")?)
    }

    /// Nothing depends on these arriving: the result repeats every case.
    async fn tell(&self, attempt: u64, update: Option<Update>) {
        let Envelope { server, ticket, .. } = self.envelope;
        let progress = Progress { ticket: ticket.clone(), attempt, update };
        if let Ok(payload) = serde_json::to_vec(&progress)
            && self.link.is_up()
        {
            let _ =
                self.link.client.publish(format!("judge.progress.{server}"), payload.into()).await;
        }
    }
}
