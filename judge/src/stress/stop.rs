//! When a search ends: at its budget, or on Ctrl-C.

use crate::sandbox::Cancel;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct Stop {
    pub budget: Duration,
    started: Instant,
    interrupted: Arc<AtomicBool>,
    is_held: Arc<AtomicBool>,
}

impl Stop {
    pub fn after(budget: Duration) -> Stop {
        Stop {
            budget,
            started: Instant::now(),
            interrupted: Arc::default(),
            is_held: Arc::default(),
        }
    }

    /// Also stops on Ctrl-C.
    pub fn on_ctrl_c(self) -> Stop {
        // Where no handler can be set, Ctrl-C ends the judge as it ends any program.
        let _ = signal_hook::flag::register(libc::SIGINT, Arc::clone(&self.interrupted));
        self
    }

    /// As Ctrl-C does.
    #[cfg(feature = "server")]
    pub fn interrupt(&self) {
        self.interrupted.store(true, Relaxed);
    }

    /// Ends the run that is under way when it is due, instead of waiting for it.
    pub fn enforced(self, runs: &Cancel) -> Stop {
        let (stop, runs) = (self.clone(), runs.clone());
        std::thread::spawn(move || {
            while !stop.was_interrupted() && (!stop.is_due() || stop.is_held.load(Relaxed)) {
                std::thread::sleep(POLL);
            }
            runs.cancel();
        });
        self
    }

    /// While it is held, only Ctrl-C ends the run that is under way.
    pub fn hold(&self, is_held: bool) {
        self.is_held.store(is_held, Relaxed);
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn was_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }

    pub fn is_due(&self) -> bool {
        self.was_interrupted() || self.elapsed() >= self.budget
    }
}
