//! Feeds a command its input and drains its output, so that it never stalls on either.

use super::client::{Pipes, Sandbox};
use super::facts::{Breach, Facts};
use super::launch::Launch;
use super::platform;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek};
use std::os::fd::AsFd;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub(super) const CANCEL_CHECK: Timespec = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
const SMALL_READ: usize = 16 << 10;
const LARGE_READ: usize = 256 << 10;

/// Asks every run that shares it to stop.
#[derive(Clone, Default)]
pub struct Cancel {
    own: Arc<AtomicBool>,
    parent: Option<Arc<Cancel>>,
}

impl Cancel {
    /// It is cancelled with this one, but not this one with it.
    #[cfg(feature = "server")]
    pub fn child(&self) -> Cancel {
        Cancel { own: Arc::default(), parent: Some(Arc::new(self.clone())) }
    }

    pub fn cancel(&self) {
        self.own.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.own.load(Relaxed) || self.parent.as_ref().is_some_and(|parent| parent.is_cancelled())
    }
}

/// Takes what a command writes to one stream.
pub trait Sink {
    fn accept(&mut self, bytes: &[u8]) -> io::Result<()>;
}

pub struct Sinks<'a> {
    pub output: &'a mut dyn Sink,
    pub error: &'a mut dyn Sink,
    pub channel: &'a mut dyn Sink,
    /// The bytes allowed on the output, and on the channel. Standard error has no limit.
    pub limit: u64,
}

/// Keeps the start and the end of a stream, in flat memory.
#[derive(Default)]
pub struct Excerpt {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    omitted: u64,
}

impl Excerpt {
    const HALF: usize = 32 << 10;

    pub fn into_bytes(mut self) -> Vec<u8> {
        if self.omitted > 0 {
            self.head.extend(format!("\n… {} bytes cut …\n", self.omitted).bytes());
        }
        self.head.extend(self.tail);
        self.head
    }
}

impl Sink for Excerpt {
    fn accept(&mut self, bytes: &[u8]) -> io::Result<()> {
        let (first, rest) = bytes.split_at(bytes.len().min(Self::HALF - self.head.len()));
        self.head.extend(first);
        self.tail.extend(rest);
        let excess = self.tail.len().saturating_sub(Self::HALF);
        self.tail.drain(..excess);
        self.omitted += excess as u64;
        Ok(())
    }
}

/// A private copy of an input. It is a real file, as programs that `fstat`, `mmap` or reopen
/// their standard input expect, but it leads nowhere near the case's own.
pub fn input_file(mut content: impl Read) -> io::Result<File> {
    let mut file = platform::anonymous_file()?;
    io::copy(&mut content, &mut file)?;
    platform::seal(&file)?;
    file.rewind()?;
    Ok(file)
}

/// A pipe for a command to write to. It may reopen its end as `/dev/stdout`, whatever its user.
pub fn output_pipe() -> io::Result<(PipeReader, PipeWriter)> {
    let (reader, writer) = io::pipe()?;
    let _ = rustix::fs::fchmod(&writer, Mode::from_raw_mode(0o666));
    rustix::fs::fcntl_setfl(&reader, OFlags::NONBLOCK)?;
    Ok((reader, writer))
}

/// A pipe for a command to read. It may reopen its end as `/dev/stdin`, whatever its user.
pub fn input_pipe() -> io::Result<(PipeReader, PipeWriter)> {
    let (reader, writer) = io::pipe()?;
    let _ = rustix::fs::fchmod(&reader, Mode::from_raw_mode(0o666));
    rustix::fs::fcntl_setfl(&writer, OFlags::NONBLOCK)?;
    Ok((reader, writer))
}

/// How many bytes a read or a write moved, which is none where it would have had to wait.
pub fn or_none(moved: io::Result<usize>) -> io::Result<usize> {
    match moved {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(0),
        other => other,
    }
}

fn pipes() -> io::Result<Pipes> {
    Ok([output_pipe()?, output_pipe()?, output_pipe()?])
}

struct Drain<'a> {
    reader: &'a PipeReader,
    sink: &'a mut dyn Sink,
    room: u64,
    overflowed: bool,
}

impl<'a> Drain<'a> {
    fn new(reader: &'a PipeReader, sink: &'a mut dyn Sink, room: u64) -> Self {
        Drain { reader, sink, room, overflowed: false }
    }

    fn read(&mut self, buffer: &mut Vec<u8>) -> io::Result<()> {
        let length = or_none(self.reader.read(buffer))?;
        let kept = self.room.min(length as u64);
        self.room -= kept;
        self.overflowed |= kept < length as u64;
        self.sink.accept(&buffer[..kept as usize])?;
        if length == SMALL_READ && buffer.len() == SMALL_READ {
            buffer.resize(LARGE_READ, 0);
            platform::widen_pipe(self.reader);
        }
        Ok(())
    }
}

impl Sandbox {
    /// Runs a command to its end.
    pub fn run(
        &mut self,
        launch: &Launch,
        input: &File,
        sinks: Sinks,
        cancel: &Cancel,
    ) -> io::Result<Facts> {
        let own = self.next_pipes.take().map_or_else(pipes, Ok)?;
        let [output, error, channel] = own.each_ref().map(|(_, writer)| writer.as_fd());
        self.start(launch, [input.as_fd(), output, error, channel], false)?;
        // While the command starts, this costs no time.
        (self.spent_pipes, self.next_pipes) = (None, pipes().ok());
        let mut drains = [
            Drain::new(&own[0].0, sinks.output, sinks.limit),
            Drain::new(&own[1].0, sinks.error, u64::MAX),
            Drain::new(&own[2].0, sinks.channel, sinks.limit),
        ];

        let mut buffer = vec![0; SMALL_READ];
        let mut stopping = false;
        let overflowed = |drains: &[Drain]| drains.iter().any(|drain| drain.overflowed);
        loop {
            // The supervisor comes first: once it has answered, empty pipes stay empty.
            let [output, error, channel] = drains.each_ref().map(|drain| drain.reader.as_fd());
            let mut watched = [self.as_fd(), output, error, channel]
                .map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
            rustix::io::retry_on_intr(|| poll(&mut watched, Some(&CANCEL_CHECK)))?;
            let [finished, readable @ ..] = watched.map(|fd| !fd.revents().is_empty());
            if finished && readable == [false; 3] {
                break;
            }
            for (drain, _) in drains.iter_mut().zip(readable).filter(|(_, ready)| *ready) {
                drain.read(&mut buffer)?;
            }
            if !stopping && (overflowed(&drains) || cancel.is_cancelled()) {
                stopping = true;
                self.stop(if overflowed(&drains) { Breach::Output } else { Breach::Cancelled })?;
            }
        }
        let mut facts = self.finish()?;
        if overflowed(&drains) {
            facts.breach = Some(Breach::Output);
        } else if stopping {
            facts.breach = Some(Breach::Cancelled);
        }
        self.spent_pipes = Some(own);
        Ok(facts)
    }
}
