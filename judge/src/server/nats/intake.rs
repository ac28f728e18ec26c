//! Takes a worker's next job, from any of its languages.
//!
//! Waiting on every language's consumer at once could hand a worker more jobs than it has slots,
//! while others idle. So it asks them in turn without waiting, and sleeps until it is woken.

use super::Attempt;
use super::link::{Link, token};
use async_nats::Subscriber;
use async_nats::jetstream::Message;
use async_nats::jetstream::consumer::PullConsumer;
use futures_util::{FutureExt, StreamExt};
use std::collections::VecDeque;
use std::time::Duration;
use tokio::time::{Instant, timeout, timeout_at};

/// A redelivery wakes nobody.
const LOOK_EVERY: Duration = Duration::from_secs(1);
const REPLY_WAIT: Duration = Duration::from_secs(5);

pub struct Intake {
    /// Each with the subject that wakes it.
    consumers: Vec<(String, PullConsumer)>,
    wakes: Subscriber,
    /// The consumers that may have a job, in the order in which to ask them.
    hopeful: VecDeque<usize>,
    next_look: Instant,
}

impl Intake {
    pub async fn open(link: &Link, languages: &[String]) -> Attempt<Intake> {
        let wakes = link.client.subscribe("judge.wake.*").await?;
        let mut consumers = Vec::new();
        for language in languages {
            consumers
                .push((format!("judge.wake.{}", token(language)), link.jobs_in(language).await?));
        }
        Ok(Intake { consumers, wakes, hopeful: VecDeque::new(), next_look: Instant::now() })
    }

    pub async fn next(&mut self) -> Attempt<Message> {
        loop {
            while let Some(Some(wake)) = self.wakes.next().now_or_never() {
                self.wake(&wake.subject);
            }
            if self.next_look <= Instant::now() {
                self.next_look = Instant::now() + LOOK_EVERY;
                (0..self.consumers.len()).for_each(|index| self.hope_for(index));
            }
            let Some(index) = self.hopeful.pop_front() else {
                if let Ok(wake) = timeout_at(self.next_look, self.wakes.next()).await {
                    self.wake(&wake.ok_or("the connection is closed")?.subject);
                }
                continue;
            };
            let mut batch = self.consumers[index].1.fetch().max_messages(1).messages().await?;
            if let Some(job) = timeout(REPLY_WAIT, batch.next()).await? {
                self.hope_for(index);
                return job;
            }
        }
    }

    fn wake(&mut self, subject: &str) {
        if let Some(index) = self.consumers.iter().position(|(own, _)| own == subject) {
            self.hope_for(index);
        }
    }

    fn hope_for(&mut self, index: usize) {
        if !self.hopeful.contains(&index) {
            self.hopeful.push_back(index);
        }
    }
}
