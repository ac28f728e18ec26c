//! Takes a worker's next job, from any queue of one lane whose languages it has.
//!
//! Waiting on every queue at once could hand a worker more jobs than it has slots, while others
//! idle. So it asks them in turn without waiting, and sleeps until it is woken.

use super::link::{ANALYSES, Attempt, Link, is_within, queue_for};
use async_nats::Subscriber;
use async_nats::jetstream::Message;
use async_nats::jetstream::consumer::PullConsumer;
use async_nats::jetstream::stream::Stream;
use futures_util::{FutureExt, StreamExt, TryStreamExt};
use std::collections::{HashMap, VecDeque};
use std::time::Duration;
use tokio::time::{Instant, timeout, timeout_at};

/// A redelivery wakes nobody.
const LOOK_EVERY: Duration = Duration::from_secs(1);
const REPLY_WAIT: Duration = Duration::from_secs(5);
const WAKE: &str = "judge.wake.";

pub struct Intake {
    jobs: Stream,
    /// The queue that would need every language of this worker's.
    widest: String,
    /// What every queue of the lane needs.
    narrowest: String,
    consumers: HashMap<String, PullConsumer>,
    wakes: Subscriber,
    /// The queues that may have a job, in the order in which to ask them.
    hopeful: VecDeque<String>,
    next_look: Instant,
}

impl Intake {
    pub async fn open(link: &Link, languages: &[String], is_for_analyses: bool) -> Attempt<Intake> {
        let lane = is_for_analyses.then_some(ANALYSES);
        Ok(Intake {
            wakes: link.client.subscribe(format!("{WAKE}*")).await?,
            jobs: link.jobs().await?,
            widest: queue_for(languages.iter().map(String::as_str).chain(lane)),
            narrowest: queue_for(lane),
            consumers: HashMap::new(),
            hopeful: VecDeque::new(),
            next_look: Instant::now(),
        })
    }

    pub async fn next(&mut self) -> Attempt<Message> {
        loop {
            while let Some(Some(wake)) = self.wakes.next().now_or_never() {
                self.hope_for(&wake.subject[WAKE.len()..]);
            }
            if self.next_look <= Instant::now() {
                self.next_look = Instant::now() + LOOK_EVERY;
                let queues: Vec<String> = self.jobs.consumer_names().try_collect().await?;
                queues.iter().for_each(|queue| self.hope_for(queue));
            }
            if let Some(queue) = self.hopeful.pop_front() {
                if let Some(job) = self.ask(&queue).await? {
                    self.hope_for(&queue);
                    return Ok(job);
                }
            } else if let Ok(wake) = timeout_at(self.next_look, self.wakes.next()).await {
                self.hope_for(&wake.ok_or("the connection is closed")?.subject[WAKE.len()..]);
            }
        }
    }

    async fn ask(&mut self, queue: &str) -> Attempt<Option<Message>> {
        if !self.consumers.contains_key(queue) {
            self.consumers.insert(queue.to_owned(), self.jobs.get_consumer(queue).await?);
        }
        let mut batch = self.consumers[queue].fetch().max_messages(1).messages().await?;
        timeout(REPLY_WAIT, batch.next()).await?.transpose()
    }

    fn hope_for(&mut self, queue: &str) {
        let fits = is_within(&self.narrowest, queue) && is_within(queue, &self.widest);
        if fits && !self.hopeful.iter().any(|known| known == queue) {
            self.hopeful.push_back(queue.to_owned());
        }
    }
}
