//! How much, and how often. `docs/server.md` states the same numbers.

use super::error::{ApiError, Reply};
use parking_lot::Mutex;
use std::collections::HashMap;
use std::time::{Duration, Instant};
use tokio::sync::Semaphore;

pub const SOURCE_BYTES: usize = 512 << 10;
pub const INPUTS: usize = 50;
pub const INPUT_BYTES: usize = 1 << 20;
/// Room for both, with JSON's escapes.
pub const BODY_BYTES: usize = 4 << 20;
/// An admin may fill the whole queue.
pub const WAITING_FOR_USER: u32 = 100;
pub const TOKENS_FOR_USER: usize = 50;
pub const NEW_USERS: usize = 200;
pub const SEARCH_MS: std::ops::RangeInclusive<u64> = 100..=60_000;
pub const USUAL_SEARCH_MS: u64 = 15_000;
/// Each keeps a process for the whole search.
pub const SPLIT_SOLUTIONS: u32 = 40;
pub const GENERATED_CASES: usize = 200;

pub struct Limits {
    pub user_submissions: Rate,
    pub admin_submissions: Rate,
    /// By name and address, so that a stranger elsewhere cannot lock a user out.
    pub password_guesses: Rate,
    /// By address, which a whole class may share.
    pub password_checks: Rate,
    /// Each hash takes 19 MiB and a core.
    pub hashing: Semaphore,
    /// Submissions line up here and not at the database, where graders would wait behind them all.
    pub enqueueing: Semaphore,
}

impl Default for Limits {
    fn default() -> Limits {
        let rate = |what, burst, milliseconds| Rate {
            what,
            burst,
            interval: Duration::from_millis(milliseconds),
            rested_at: Mutex::default(),
        };
        Limits {
            user_submissions: rate("submissions", 120, 1000),
            admin_submissions: rate("submissions", 5000, 5),
            password_guesses: rate("wrong passwords", 10, 30_000),
            password_checks: rate("logins", 500, 200),
            hashing: Semaphore::new(2),
            enqueueing: Semaphore::new(1),
        }
    }
}

/// Allows each key `burst` uses at once, and one more for each `interval`.
pub struct Rate {
    what: &'static str,
    burst: u32,
    interval: Duration,
    /// When each key will have its whole burst again.
    rested_at: Mutex<HashMap<String, Instant>>,
}

impl Rate {
    pub fn take(&self, key: &str) -> Reply<()> {
        let (now, mut keys) = (Instant::now(), self.rested_at.lock());
        if keys.len() == keys.capacity() {
            keys.retain(|_, rested_at| *rested_at > now);
        }
        let rested_at = keys.entry(key.to_owned()).or_insert(now);
        let debt = rested_at.saturating_duration_since(now) + self.interval;
        if let Some(wait) =
            debt.checked_sub(self.interval * self.burst).filter(|wait| !wait.is_zero())
        {
            let cause = format!("too many {} in a short time", self.what);
            return Err(ApiError::too_many(cause, wait.as_secs_f64().ceil() as u32));
        }
        *rested_at = now + debt;
        Ok(())
    }

    pub fn forgive(&self, key: &str) {
        self.rested_at.lock().remove(key);
    }
}
