//! Keeps the supervisor small. The kernel starts a command's peak memory from that of the process
//! which spawned it, so whatever the set-up touched would be every command's floor.

use std::fs::{self, File};
use std::io::Write;
use std::ops::Range;

/// Writing this to `clear_refs` resets the peak to what is resident now.
const RESET_PEAK: &[u8] = b"5";
/// One touch maps in up to 2 MB of a file, but never more than its own mapping.
const PIECE: usize = 32 << 10;

pub struct Footprint {
    /// The executable's and the libraries' code and constants.
    unmodified: Vec<Range<usize>>,
    peak: Option<File>,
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
        Footprint { unmodified: unmodified.collect(), peak }
    }

    pub fn shrink(self) {
        let piece = PIECE.max(rustix::param::page_size());
        for range in &self.unmodified {
            // Advice that differs from its neighbours' makes a piece a mapping of its own.
            for start in range.clone().step_by(2 * piece) {
                advise(start..range.end.min(start + piece), libc::MADV_RANDOM);
            }
        }
        self.unmodified.into_iter().for_each(|range| advise(range, libc::MADV_DONTNEED));
        let _ = self.peak.map(|mut peak| peak.write_all(RESET_PEAK));
    }
}

fn advise(unmodified: Range<usize>, advice: libc::c_int) {
    // SAFETY: these pages are the same as their file, so the kernel can map them in again.
    unsafe { libc::madvise(unmodified.start as *mut _, unmodified.len(), advice) };
}
