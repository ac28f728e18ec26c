//! `/metrics`, in Prometheus's text format.

use crate::verdict::Verdict;
use prometheus::{
    Histogram, IntCounterVec, Registry, TextEncoder, register_histogram_with_registry,
    register_int_counter_vec_with_registry, register_int_gauge_vec_with_registry,
    register_int_gauge_with_registry,
};
use std::time::Duration;

const BUCKET_SECONDS: [f64; 10] = [0.001, 0.005, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0, 30.0, 120.0];

pub struct Metrics {
    registry: Registry,
    requests: IntCounterVec,
    request_time: Histogram,
    results: IntCounterVec,
    grading_time: Histogram,
}

impl Metrics {
    pub fn new() -> prometheus::Result<Metrics> {
        let registry = Registry::new();
        let counter = |name: &str, help: &str, labels: [&str; 2]| {
            register_int_counter_vec_with_registry!(name, help, &labels, registry)
        };
        let histogram = |name: &str, help: &str| {
            register_histogram_with_registry!(name, help, BUCKET_SECONDS.to_vec(), registry)
        };
        Ok(Metrics {
            requests: counter("judge_http_requests_total", "Replies sent.", ["route", "status"])?,
            request_time: histogram("judge_http_request_seconds", "Time to a reply.")?,
            results: counter("judge_results_total", "Results stored.", ["language", "verdict"])?,
            grading_time: histogram("judge_grading_seconds", "Time to grade.")?,
            registry,
        })
    }

    pub fn count_request(&self, route: &str, status: u16, took: Duration) {
        self.requests.with_label_values(&[route, &status.to_string()]).inc();
        self.request_time.observe(took.as_secs_f64());
    }

    pub fn count_result(&self, language: &str, verdict: Verdict, took: Duration) {
        self.results.with_label_values(&[language, &verdict.to_string()]).inc();
        self.grading_time.observe(took.as_secs_f64());
    }

    /// `backlog` counts unfinished submissions by language and status.
    pub fn render(
        &self,
        backlog: &[(String, String, i64)],
        has_nats: Option<bool>,
    ) -> prometheus::Result<String> {
        let now = Registry::new();
        let gauge = |name: &str, help: &str| register_int_gauge_with_registry!(name, help, now);
        let (help, labels) = ("The queue, in parts.", ["language", "status"]);
        let parts = register_int_gauge_vec_with_registry!("judge_unfinished", help, &labels, now)?;
        let length = gauge("judge_queue_length", "Submissions without a result.")?;
        for (language, status, count) in backlog {
            parts.with_label_values(&[language, status]).set(*count);
            length.add(*count);
        }
        if let Some(is_connected) = has_nats {
            gauge("judge_nats_connected", "Whether NATS is reachable.")?.set(is_connected.into());
        }
        if let Some(bytes) = resident_bytes() {
            gauge("process_resident_memory_bytes", "The server's memory.")?.set(bytes as i64);
        }
        TextEncoder.encode_to_string(&[self.registry.gather(), now.gather()].concat())
    }
}

fn resident_bytes() -> Option<usize> {
    let pages = std::fs::read_to_string("/proc/self/statm").ok()?;
    Some(pages.split(' ').nth(1)?.parse::<usize>().ok()? * rustix::param::page_size())
}
