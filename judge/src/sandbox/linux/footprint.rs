//! Keeps the supervisor small. The kernel starts a command's peak memory from that of the process
//! which spawned it, so whatever the set-up touched would be every command's floor.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::ops::Range;
use std::os::unix::fs::FileExt;

/// Writing this to `clear_refs` resets the peak to what is resident now.
const RESET_PEAK: &[u8] = b"5";
/// One touch maps in up to 2 MB of a file, but never more than its own mapping.
const PIECE: usize = 32 << 10;
/// The bytes of a page's entry in `pagemap`, and its bit for being resident.
const ENTRY: usize = 8;
const PRESENT: u64 = 1 << 63;

pub struct Footprint {
    /// The executable's and the libraries' code and constants.
    unmodified: Vec<Range<usize>>,
    peak: Option<File>,
    pagemap: Option<File>,
    /// Where the pieces start that are split into pages.
    refined: BTreeSet<usize>,
}

impl Footprint {
    /// Called before the set-up, which makes `/proc` read-only.
    pub fn open() -> Footprint {
        let maps = fs::read_to_string("/proc/self/maps").unwrap_or_default();
        let unmodified = maps.lines().filter(|line| line.contains(" /")).filter_map(|line| {
            // Later read-only parts of a file hold relocations, which the loader wrote.
            let (range, _) = line.split_once(" r-xp ").or(line.split_once(" r--p 00000000 "))?;
            let (start, end) = range.split_once('-')?;
            Some(usize::from_str_radix(start, 16).ok()?..usize::from_str_radix(end, 16).ok()?)
        });
        let peak = File::options().write(true).open("/proc/self/clear_refs").ok();
        let pagemap = File::open("/proc/self/pagemap").ok();
        Footprint { unmodified: unmodified.collect(), peak, pagemap, refined: BTreeSet::new() }
    }

    pub fn shrink(&self) {
        // Advice that differs from its neighbours' makes a piece a mapping of its own.
        for range in &self.unmodified {
            pieces(range, PIECE).step_by(2).for_each(|piece| advise(piece, libc::MADV_RANDOM));
        }
        self.release();
    }

    /// The code that runs commands lies scattered over some hundred pieces. Once they have shown
    /// themselves, they are split into single pages; doing that to all would take too long.
    pub fn refine(&mut self) {
        let page = rustix::param::page_size();
        let Some(pagemap) = &self.pagemap else { return };
        let known = self.refined.len();
        for range in &self.unmodified {
            let mut entries = vec![0; range.len() / page * ENTRY];
            if pagemap.read_exact_at(&mut entries, (range.start / page * ENTRY) as u64).is_err() {
                continue;
            }
            for piece in pieces(range, PIECE) {
                let own = entries[(piece.start - range.start) / page * ENTRY..].as_chunks().0;
                let mut own = own.iter().take(piece.len() / page);
                if own.any(|entry| u64::from_ne_bytes(*entry) & PRESENT != 0)
                    && self.refined.insert(piece.start)
                {
                    let pages = pieces(&piece, page).step_by(2);
                    pages.for_each(|page| advise(page, libc::MADV_SEQUENTIAL));
                }
            }
        }
        if self.refined.len() > known {
            self.release();
        }
    }

    fn release(&self) {
        self.unmodified.iter().for_each(|range| advise(range.clone(), libc::MADV_DONTNEED));
        let _ = self.peak.as_ref().map(|mut peak| peak.write_all(RESET_PEAK));
    }
}

fn pieces(range: &Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    let size = size.max(rustix::param::page_size());
    range.clone().step_by(size).map(move |start| start..range.end.min(start + size))
}

fn advise(unmodified: Range<usize>, advice: libc::c_int) {
    // SAFETY: these pages are the same as their file, so the kernel can map them in again.
    unsafe { libc::madvise(unmodified.start as *mut _, unmodified.len(), advice) };
}
