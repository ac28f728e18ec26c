//! Whole files, in the encodings that people save them in.

use super::draft::DraftFile;
use crate::error::{Error, Result};
use crate::notation::decode_unicode;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

pub const MAX_FILE_BYTES: u64 = 512 << 20;

pub fn check_size(path: &Path, size: u64, limit: u64) -> Result<()> {
    if size <= limit {
        return Ok(());
    }
    let message = format!("the file is larger than the limit of {} MB", limit >> 20);
    Err(Error::input(message, "make it smaller, or split it").in_file(path))
}

/// Reads a file of at most `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let failed = |error: io::Error| Error::file(path, error);
    let file = File::open(path).map_err(failed)?;
    let size = file.metadata().map_err(failed)?.len();
    check_size(path, size, limit)?;
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
    check_size(path, bytes.len() as u64, limit).map(|()| bytes)
}

pub fn read_text(path: &Path) -> Result<String> {
    decode(read_bytes(path, MAX_FILE_BYTES)?).map_err(|bytes| {
        let readable = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let error =
            Error::input("this is not UTF-8, UTF-16 or CP949 text", "save the file as UTF-8");
        error.at(path, readable, readable.len())
    })
}

/// Decodes UTF-8, UTF-16 or CP949, with every line ending as `\n`. Other bytes are the error.
pub fn decode(bytes: Vec<u8>) -> std::result::Result<String, Vec<u8>> {
    let text = decode_unicode(bytes).or_else(|bytes| {
        let korean =
            encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(&bytes);
        korean.map(String::from).ok_or(bytes)
    })?;
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}

/// Writes a file whole or not at all, and never over another. An identical file is no obstacle.
pub fn write_new(path: &Path, bytes: &[u8], executable: bool) -> Result<()> {
    if path.is_file() && fs::read(path).is_ok_and(|present| present == bytes) {
        return Ok(());
    }
    let written = DraftFile::write(path, bytes, executable).and_then(|mut draft| draft.publish());
    written.map_err(|error| write_error(path, error))
}

/// Writes a file whole or not at all, in place of any that is there.
pub fn write_over(path: &Path, bytes: &[u8]) -> Result<()> {
    let Ok(earlier) = path.canonicalize() else { return write_new(path, bytes, false) };
    let replace = || {
        let draft = tempfile::NamedTempFile::new_in(earlier.parent().unwrap_or(&earlier))?;
        fs::write(&draft, bytes)?;
        fs::set_permissions(&draft, earlier.metadata()?.permissions())?;
        draft.persist(&earlier).map(drop).map_err(|failure| failure.error)
    };
    replace().map_err(|error| Error::file(path, error))
}

pub fn write_error(path: &Path, error: io::Error) -> Error {
    if error.kind() != io::ErrorKind::AlreadyExists || !path.exists() {
        return Error::file(path, error);
    }
    let remedy = "rename or delete it first; the judge overwrites nothing";
    Error::input("a different file already has this name", remedy).in_file(path)
}
