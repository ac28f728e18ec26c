//! A progress bar on standard error, which shows only in a terminal and only for long work.

use super::style::one_line;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::io::IsTerminal;
use std::time::Duration;

const QUIET_FOR: Duration = Duration::from_millis(300);
const REDRAW_EVERY: Duration = Duration::from_millis(100);

pub struct Progress {
    bar: ProgressBar,
}

impl Progress {
    pub fn new(steps: u64) -> Progress {
        let style = ProgressStyle::with_template("{spinner} {bar:24} {pos}/{len} {wide_msg}");
        let bar = ProgressBar::with_draw_target(Some(steps), ProgressDrawTarget::hidden())
            .with_style(style.expect("the template is valid"));
        if std::io::stderr().is_terminal() {
            let late = bar.clone();
            // A bar that has been cleared by then draws nothing.
            std::thread::spawn(move || {
                std::thread::sleep(QUIET_FOR);
                late.set_draw_target(ProgressDrawTarget::stderr());
                late.enable_steady_tick(REDRAW_EVERY);
            });
        }
        Progress { bar }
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
        self.bar.finish_and_clear();
    }
}
