//! A case's input or answer, which may be too large to hold in memory.

use super::files::decode;
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;

const CHUNK: usize = 256 << 10;

/// They come along when text is copied from a web page, and no `scanf` skips them.
const NO_BREAK_SPACE: &str = "\u{a0}";
const ZERO_WIDTH: [&str; 2] = ["\u{200b}", "\u{feff}"];

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Used as it stands.
    Text(String),
    /// Read when needed, and cleaned: UTF-8, `\n`, and no invisible spaces.
    File(PathBuf),
}

/// Opened content.
pub enum Blob<'a> {
    Memory(Cow<'a, [u8]>),
    Disk { file: File, length: u64 },
}

impl Content {
    pub fn open(&self) -> io::Result<Blob<'_>> {
        let mut file = match self {
            Content::Text(text) => return Ok(Blob::Memory(text.as_bytes().into())),
            Content::File(path) => File::open(path)?,
        };
        let length = file.metadata()?.len();
        if length > CHUNK as u64 && is_clean(&file)? {
            return Ok(Blob::Disk { file, length });
        }
        let mut bytes = vec![0; length as usize];
        file.read_exact(&mut bytes)?;
        Ok(Blob::Memory(decode(bytes).map_or_else(|binary| binary, clean).into()))
    }

    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        self.open()?.slice(0, u64::MAX)
    }

    /// None for a file.
    pub fn as_text(&self) -> Option<&str> {
        if let Content::Text(text) = self { Some(text) } else { None }
    }
}

/// Takes the invisible spaces out.
pub fn clean(mut text: String) -> Vec<u8> {
    if !text.is_ascii() {
        text = text.replace(NO_BREAK_SPACE, " ");
        text = ZERO_WIDTH.iter().fold(text, |text, invisible| text.replace(invisible, ""));
    }
    text.into_bytes()
}

fn is_clean(file: &File) -> io::Result<bool> {
    let mut buffer = vec![0; CHUNK];
    let mut offset = 0;
    loop {
        let length = file.read_at(&mut buffer, offset)?;
        let chunk = &buffer[..length];
        // A character cut by the chunk's end starts the next chunk.
        let valid = encoding_rs::Encoding::utf8_valid_up_to(chunk);
        let holds = |text: &&str| memchr::memmem::find(chunk, text.as_bytes()).is_some();
        let invisible = !chunk.is_ascii() && ZERO_WIDTH.iter().chain(&[NO_BREAK_SPACE]).any(holds);
        if valid == 0 || invisible || memchr::memchr(b'\r', chunk).is_some() {
            return Ok(length == 0);
        }
        offset += valid as u64;
    }
}

impl Blob<'_> {
    pub fn len(&self) -> u64 {
        match self {
            Blob::Memory(bytes) => bytes.len() as u64,
            Blob::Disk { length, .. } => *length,
        }
    }

    pub fn reader(&self, offset: u64) -> impl Read + '_ {
        BlobReader { blob: self, offset }
    }

    /// At most `length` bytes from `offset` on.
    pub fn slice(&self, offset: u64, length: u64) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length.min(self.len().saturating_sub(offset)) as usize];
        self.reader(offset).read_exact(&mut bytes).map(|()| bytes)
    }
}

struct BlobReader<'a> {
    blob: &'a Blob<'a>,
    offset: u64,
}

impl Read for BlobReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = match self.blob {
            Blob::Memory(bytes) => bytes.get(self.offset as usize..).unwrap_or(&[]).read(buffer)?,
            Blob::Disk { file, .. } => file.read_at(buffer, self.offset)?,
        };
        self.offset += length as u64;
        Ok(length)
    }
}
