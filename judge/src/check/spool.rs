//! Holds a solution's output in flat memory.
//!
//! Lines that repeat the answer byte for byte are only counted. From the first line that differs,
//! the output is kept: a little in memory, and more in a temporary file.

use crate::sandbox::Sink;
use crate::text::Blob;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

const IN_MEMORY: usize = 1 << 20;

pub struct Spool<'a> {
    answer: &'a Blob<'a>,
    temporary: &'a Path,
    matched: u64,
    same_lines: (u64, u64),
    has_diverged: bool,
    kept: Vec<u8>,
    overflow: Option<File>,
    comparing: Vec<u8>,
}

/// A finished output.
pub struct Captured<'a> {
    pub answer: &'a Blob<'a>,
    /// How many whole lines at the start are the answer's own, and their length in bytes.
    pub same_lines: (u64, u64),
    matched: u64,
    rest: Blob<'static>,
}

impl<'a> Spool<'a> {
    pub fn new(answer: &'a Blob<'a>, temporary: &'a Path) -> Self {
        let (kept, comparing) = (Vec::new(), Vec::new());
        Spool {
            answer,
            temporary,
            matched: 0,
            same_lines: (0, 0),
            has_diverged: false,
            kept,
            overflow: None,
            comparing,
        }
    }

    pub fn finish(self) -> io::Result<Captured<'a>> {
        let rest = match self.overflow {
            Some(mut file) => {
                file.write_all(&self.kept)?;
                Blob::Disk { length: file.metadata()?.len(), file }
            }
            None => Blob::Memory(self.kept.into()),
        };
        Ok(Captured {
            answer: self.answer,
            same_lines: self.same_lines,
            matched: self.matched,
            rest,
        })
    }

    /// Counts the start of `bytes` that continues the answer, and returns its length.
    fn follow_answer(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let available = (self.answer.len() - self.matched).min(bytes.len() as u64) as usize;
        if self.comparing.len() < available {
            self.comparing.resize(available, 0);
        }
        let expected = &mut self.comparing[..available];
        self.answer.reader(self.matched).read_exact(expected)?;
        let same = &bytes[..common_prefix(expected, bytes)];
        if let Some(last) = memchr::memrchr(b'\n', same) {
            let lines = self.same_lines.0 + memchr::memchr_iter(b'\n', same).count() as u64;
            self.same_lines = (lines, self.matched + last as u64 + 1);
        }
        self.matched += same.len() as u64;
        self.has_diverged = same.len() < bytes.len();
        Ok(same.len())
    }
}

impl Sink for Spool<'_> {
    fn accept(&mut self, bytes: &[u8]) -> io::Result<()> {
        let same = if self.has_diverged { 0 } else { self.follow_answer(bytes)? };
        self.kept.extend_from_slice(&bytes[same..]);
        if self.kept.len() > IN_MEMORY {
            let file = match &mut self.overflow {
                Some(file) => file,
                none => none.insert(tempfile::tempfile_in(self.temporary)?),
            };
            file.write_all(&self.kept)?;
            self.kept.clear();
        }
        Ok(())
    }
}

impl Captured<'_> {
    pub fn len(&self) -> u64 {
        self.matched + self.rest.len()
    }

    pub fn is_identical(&self) -> bool {
        self.matched == self.answer.len() && self.rest.len() == 0
    }

    pub fn reader(&self, offset: u64) -> impl Read + '_ {
        let same = self.answer.reader(offset).take(self.matched.saturating_sub(offset));
        same.chain(self.rest.reader(offset.saturating_sub(self.matched)))
    }

    /// At most `length` bytes from `offset` on.
    pub fn slice(&self, offset: u64, length: u64) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length.min(self.len().saturating_sub(offset)) as usize];
        self.reader(offset).read_exact(&mut bytes).map(|()| bytes)
    }
}

/// Compares in blocks, which is `memcmp`'s speed until the block that differs.
pub fn common_prefix(left: &[u8], right: &[u8]) -> usize {
    const BLOCK: usize = 256;
    let blocks =
        left.chunks_exact(BLOCK).zip(right.chunks_exact(BLOCK)).take_while(|(a, b)| a == b).count();
    let start = blocks * BLOCK;
    start + left[start..].iter().zip(&right[start..]).take_while(|(a, b)| a == b).count()
}
