//! `/metrics`, in Prometheus's text format.

use super::lock;
use crate::verdict::Verdict;
use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::sync::Mutex;
use std::time::Duration;

const BUCKET_SECONDS: [f64; 10] = [0.001, 0.005, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0, 30.0, 120.0];

#[derive(Default)]
pub struct Metrics(Mutex<Counts>);

/// The maps' keys are rendered labels.
#[derive(Default)]
struct Counts {
    requests: BTreeMap<String, u64>,
    request_time: Histogram,
    results: BTreeMap<String, u64>,
    grading_time: Histogram,
}

#[derive(Default)]
struct Histogram {
    at_most: [u64; BUCKET_SECONDS.len()],
    count: u64,
    sum: f64,
}

impl Metrics {
    pub fn count_request(&self, route: &str, status: u16, took: Duration) {
        let labels = labels([("route", route), ("status", &status.to_string())]);
        let mut counts = lock(&self.0);
        *counts.requests.entry(labels).or_default() += 1;
        counts.request_time.add(took);
    }

    pub fn count_result(&self, language: &str, verdict: Verdict, took: Duration) {
        let labels = labels([("language", language), ("verdict", &verdict.to_string())]);
        let mut counts = lock(&self.0);
        *counts.results.entry(labels).or_default() += 1;
        counts.grading_time.add(took);
    }

    /// `backlog` counts unfinished submissions by language and status.
    pub fn render(&self, backlog: &[(String, String, i64)], has_nats: Option<bool>) -> String {
        let counts = lock(&self.0);
        let mut page = Page::default();
        page.family("judge_http_requests_total", "counter", "Replies sent", &counts.requests);
        page.histogram("judge_http_request_seconds", "Time to a reply", &counts.request_time);
        page.family("judge_results_total", "counter", "Results stored", &counts.results);
        page.histogram("judge_grading_seconds", "Time to grade", &counts.grading_time);
        let total = [("", backlog.iter().map(|(.., count)| count).sum::<i64>())];
        page.family("judge_queue_length", "gauge", "Submissions without a result", total);
        let backlog = backlog.iter().map(|(language, status, count)| {
            (labels([("language", language), ("status", status)]), count)
        });
        page.family("judge_unfinished", "gauge", "The queue, in parts", backlog);
        let connected = has_nats.map(|is_connected| ("", u8::from(is_connected)));
        page.family("judge_nats_connected", "gauge", "Whether NATS is reachable", connected);
        let memory = resident_bytes().map(|bytes| ("", bytes));
        page.family("process_resident_memory_bytes", "gauge", "The server's memory", memory);
        page.0
    }
}

impl Histogram {
    fn add(&mut self, took: Duration) {
        for (count, bound) in self.at_most.iter_mut().zip(BUCKET_SECONDS) {
            *count += u64::from(took.as_secs_f64() <= bound);
        }
        self.count += 1;
        self.sum += took.as_secs_f64();
    }
}

#[derive(Default)]
struct Page(String);

impl Page {
    /// Each sample is what follows the name, and a value.
    fn family(
        &mut self,
        name: &str,
        kind: &str,
        help: &str,
        samples: impl IntoIterator<Item = (impl Display, impl Display)>,
    ) {
        let _ = writeln!(self.0, "# HELP {name} {help}.\n# TYPE {name} {kind}");
        for (suffix, value) in samples {
            let _ = writeln!(self.0, "{name}{suffix} {value}");
        }
    }

    fn histogram(&mut self, name: &str, help: &str, histogram: &Histogram) {
        let bounds = BUCKET_SECONDS.iter().map(f64::to_string).chain(["+Inf".to_owned()]);
        let counts = histogram.at_most.into_iter().chain([histogram.count]);
        let buckets = bounds
            .zip(counts)
            .map(|(bound, count)| (format!("_bucket{}", labels([("le", &bound)])), count as f64));
        let totals = [("_sum".into(), histogram.sum), ("_count".into(), histogram.count as f64)];
        self.family(name, "histogram", help, buckets.chain(totals));
    }
}

fn labels<const N: usize>(pairs: [(&str, &str); N]) -> String {
    let quoted = |text: &str| text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
    format!("{{{}}}", pairs.map(|(name, value)| format!("{name}=\"{}\"", quoted(value))).join(","))
}

fn resident_bytes() -> Option<usize> {
    let pages = std::fs::read_to_string("/proc/self/statm").ok()?;
    Some(pages.split(' ').nth(1)?.parse::<usize>().ok()? * rustix::param::page_size())
}
