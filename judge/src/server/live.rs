//! How far the unfinished tasks have come, kept in memory for those who follow them.

use super::task::Update;
use parking_lot::Mutex;
use serde_json::Value;
use std::collections::HashMap;
use std::sync::Arc;
use tokio::sync::watch;

#[derive(Clone, Default)]
pub struct Live(Arc<Mutex<HashMap<i64, watch::Sender<Progress>>>>);

#[derive(Default)]
pub struct Progress {
    /// Names the grading that these cases belong to. None while the submission is queued.
    pub attempt: Option<u64>,
    /// As JSON.
    pub cases: Vec<String>,
    /// An analysis's latest.
    step: Option<Value>,
}

/// Its channel closes when the grading ends, with a result or without.
pub struct Follower {
    pub progress: watch::Receiver<Progress>,
    // After `progress`, so that it is dropped last.
    _tidy: Tidy,
}

struct Tidy(Live, i64);

impl Live {
    /// Voids the cases of any earlier attempt.
    pub fn start(&self, id: i64, attempt: u64) {
        let progress = Progress { attempt: Some(attempt), ..Progress::default() };
        self.0.lock().entry(id).or_default().send_replace(progress);
    }

    pub fn update(&self, id: i64, attempt: u64, update: Update) {
        if let Some(channel) = self.0.lock().get(&id)
            && channel.borrow().attempt == Some(attempt)
        {
            channel.send_modify(|progress| match update {
                Update::Case(case) => progress.cases.extend(serde_json::to_string(&case)),
                Update::Step(step) => progress.step = Some(step),
            });
        }
    }

    pub fn step(&self, id: i64) -> Option<Value> {
        self.0.lock().get(&id)?.borrow().step.clone()
    }

    pub fn end(&self, id: i64) {
        self.0.lock().remove(&id);
    }

    pub fn follow(&self, id: i64) -> Follower {
        let progress = self.0.lock().entry(id).or_default().subscribe();
        Follower { progress, _tidy: Tidy(self.clone(), id) }
    }
}

/// The last follower removes a channel that no grading is using.
impl Drop for Tidy {
    fn drop(&mut self) {
        let Tidy(live, id) = self;
        let mut channels = live.0.lock();
        if channels.get(id).is_some_and(|own| own.is_closed() && own.borrow().attempt.is_none()) {
            channels.remove(id);
        }
    }
}
