//! How long a command has slept or been blocked, as opposed to running or waiting for a core.
//!
//! The kernel's own count of that waiting is lost when a thread exits. So the supervisor looks, at
//! each sample, whether any thread has work to do, and the time between two looks is put down to
//! what they saw.

use std::time::Duration;

#[derive(Default)]
pub struct Idleness {
    /// Between two looks that both found it idle. Only this is held against a command.
    pub at_least: Duration,
    /// Next to any look that found it idle.
    seen: Duration,
    longest_interval: Duration,
    last_look: Duration,
    was_idle: bool,
}

impl Idleness {
    pub fn note(&mut self, elapsed: Duration, is_idle: bool) {
        let interval = elapsed.saturating_sub(self.last_look);
        if is_idle && self.was_idle {
            self.at_least += interval;
        }
        if is_idle || self.was_idle {
            self.seen += interval;
        }
        self.longest_interval = self.longest_interval.max(interval);
        (self.last_look, self.was_idle) = (elapsed, is_idle);
    }

    /// A whole sleep may fall between two looks.
    pub fn at_most(&self) -> Duration {
        self.seen + self.longest_interval
    }
}
