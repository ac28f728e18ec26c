//! Keeps the supervisor small. The kernel starts a command's peak memory from that of the process
//! which spawned it, so whatever the set-up touched would be every command's floor.

use std::fs::{self, File};
use std::io::Write;
use std::ops::Range;

/// Writing this to `clear_refs` resets the peak to what is resident now.
const RESET_PEAK: &[u8] = b"5";

pub struct Footprint {
    code: Vec<Range<usize>>,
    peak: Option<File>,
}

impl Footprint {
    /// Called before the set-up, which makes `/proc` read-only.
    pub fn open() -> Footprint {
        let maps = fs::read_to_string("/proc/self/maps").unwrap_or_default();
        let code = maps.lines().filter(|line| line.contains(" /")).filter_map(|line| {
            let (start, end) = line.split_once(" r-xp ")?.0.split_once('-')?;
            Some(usize::from_str_radix(start, 16).ok()?..usize::from_str_radix(end, 16).ok()?)
        });
        let peak = File::options().write(true).open("/proc/self/clear_refs").ok();
        Footprint { code: code.collect(), peak }
    }

    pub fn shrink(self) {
        for range in self.code {
            // SAFETY: these pages are unmodified code from files, which the kernel maps in again
            // when it is next run.
            unsafe { libc::madvise(range.start as *mut _, range.len(), libc::MADV_DONTNEED) };
        }
        let _ = self.peak.map(|mut peak| peak.write_all(RESET_PEAK));
    }
}
