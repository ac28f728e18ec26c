//! A progress bar on standard error, which shows only in a terminal and only for long work.

use super::style::one_line;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

const QUIET_FOR: Duration = Duration::from_millis(300);
const REDRAW_EVERY: Duration = Duration::from_millis(100);

pub struct Progress {
    bar: ProgressBar,
    /// Dropping the sender ends the thread.
    drawer: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn new(steps: u64) -> Progress {
        let bar = ProgressBar::with_draw_target(Some(steps), ProgressDrawTarget::hidden());
        let drawer = std::io::stderr().is_terminal().then(|| {
            let (bar, (sender, ended)) = (bar.clone(), mpsc::channel());
            let draw = move || {
                let mut pause = QUIET_FOR;
                while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                    if pause == QUIET_FOR {
                        let style = ProgressStyle::with_template(
                            "{spinner} {bar:24} {pos}/{len} {wide_msg}",
                        );
                        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
                        bar.set_draw_target(ProgressDrawTarget::stderr());
                    }
                    bar.tick();
                    pause = REDRAW_EVERY;
                }
            };
            (sender, std::thread::spawn(draw))
        });
        Progress { bar, drawer }
    }

    pub fn advance(&self, steps: u64) {
        self.bar.inc(steps);
    }

    pub fn reach(&self, step: u64) {
        self.bar.set_position(step);
    }

    pub fn describe(&self, work: &str) {
        self.bar.set_message(one_line(work));
    }

    /// Clears the bar while something is printed.
    pub fn suspend(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.drawer.take() {
            drop(sender);
            let _ = thread.join();
        }
        self.bar.finish_and_clear();
    }
}
