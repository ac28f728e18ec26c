//! SIGINT and SIGTERM.

use crate::error::{Error, Result};
use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

/// Set inside the signal's handler. A service manager signals the sandboxes too, and a grading
/// that it cut short that way must find this set before it can report a false verdict.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn on_signals() -> Result<Stop> {
        let stop = Stop::default();
        // Caught, a limit on file size is an error like a full disk, and not the server's end.
        let flags = [(SIGINT, &stop.0), (SIGTERM, &stop.0), (SIGXFSZ, &Arc::default())];
        for (signal, flag) in flags {
            signal_hook::flag::register(signal, Arc::clone(flag))
                .map_err(|error| Error::judge(format!("catching signals: {error}")))?;
        }
        Ok(stop)
    }

    pub fn is_asked(&self) -> bool {
        self.0.load(SeqCst)
    }

    pub async fn asked(&self) {
        while !self.is_asked() {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }
}
