//! A judge that keeps running, and the lines that it prints.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(180);

/// It ends when this is dropped.
pub struct Running {
    child: Child,
    pub stdout: Lines,
    pub stderr: Lines,
}

pub struct Lines(Receiver<String>);

impl Running {
    pub fn start(mut command: Command) -> Running {
        let piped = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        let stdout = Lines::of(child.stdout.take().unwrap());
        let stderr = Lines::of(child.stderr.take().unwrap());
        Running { child, stdout, stderr }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Lines {
    fn of(stream: impl Read + Send + 'static) -> Lines {
        let (sender, lines) = mpsc::channel();
        let read = BufReader::new(stream).lines().map_while(Result::ok);
        std::thread::spawn(move || read.map(|line| sender.send(line)).all(|sent| sent.is_ok()));
        Lines(lines)
    }

    /// The next line that is wanted. Those before it are dropped.
    #[track_caller]
    pub fn wait_for(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let mut passed = Vec::new();
        while let Ok(line) = self.0.recv_timeout(PATIENCE) {
            if is_wanted(&line) {
                return line;
            }
            passed.push(line);
        }
        panic!("the line never came; these did: {passed:#?}");
    }
}
