//! The time and memory limits that a page states.

use super::document::Statement;
use std::time::Duration;

impl Statement {
    /// The time, and the memory in bytes.
    pub fn limits(&self) -> (Option<Duration>, Option<u64>) {
        let time = pattern!(r"(?i)(\d+(?:\.\d+)?)\s*(ms|millisecond|s\b|sec|초|秒)");
        let size = pattern!(r"(?i)(\d+(?:\.\d+)?)\s*(?:([kmg])i?b|(m)e[gb][ai]byte)");
        let time =
            self.after(&["time limit", "시간 제한", "时间限制", "実行時間制限"]).find_map(|text| {
                let found = time.captures(text)?;
                let scale = if found[2].starts_with(['m', 'M']) { 1e-3 } else { 1.0 };
                Some(found[1].parse::<f64>().ok()? * scale)
                    .filter(|time| (0.01..=600.0).contains(time))
            });
        let memory = self
            .after(&["memory limit", "메모리 제한", "内存限制", "メモリ制限"])
            .find_map(|text| {
                let found = size.captures(text)?;
                let unit = found.get(2).or(found.get(3))?.as_str().to_lowercase();
                let bytes =
                    found[1].parse::<f64>().ok()? * 1024f64.powi("bkmg".find(&unit)? as i32);
                Some(bytes as u64).filter(|bytes| (1 << 20..=1 << 36).contains(bytes))
            });
        (time.map(Duration::from_secs_f64), memory)
    }

    /// The text just after each label. In Baekjoon's table the value is in the next row.
    fn after(&self, labels: &[&str]) -> impl Iterator<Item = &str> {
        let prose = self.prose();
        let lowered = prose.to_ascii_lowercase();
        let starts = labels.iter().filter_map(|label| Some(lowered.find(label)? + label.len()));
        let starts: Vec<usize> = starts.collect();
        starts.into_iter().map(|start| &prose[start..prose.floor_char_boundary(start + REACH)])
    }
}

/// How many bytes after its label a limit may stand.
const REACH: usize = 120;
