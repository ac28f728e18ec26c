//! Time, output and memory limits, crashes, and measurement.

use crate::setting::Setting;
use crate::support::assert_verdict;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub fn running_on_is_tle(setting: &Setting) {
    let cases = setting.expect(
        "time-limit = '200ms'",
        &[
            ("sleep", "TLE", "wall time"),
            ("block", "TLE", "wall time"),
            ("spin 60000", "TLE", "CPU time"),
            ("ignore-term", "TLE", "CPU time"),
            ("spin-threads 150", "TLE", "CPU time"),
        ],
    );
    assert!(cases.iter().all(|case| case["cpu_ms"].as_f64().unwrap() < 10_000.0));
}

pub fn printing_on_is_ole(setting: &Setting) {
    let rows = [("flood 100", "OLE", "2 MB"), ("flood 1", "WA", ""), ("flood-errors 16", "AC", "")];
    let cases = setting.expect("output-limit = '2MB'", &rows);
    assert!(cases[2]["log"].as_str().unwrap().len() < 9000);
}

pub fn too_much_memory_is_mle(setting: &Setting) {
    setting.expect(
        "memory-limit = '32MB'\ntime-limit = '10s'",
        &[
            ("take 48", "MLE", "32 MB"),
            ("take-slowly 48", "MLE", "32 MB"),
            ("take-in-threads 48", "MLE", "32 MB"),
            ("take-in-children 48", "MLE", "32 MB"),
            ("take-in-files 40", "MLE", "32 MB"),
            ("take-in-deleted-files 40", "MLE", "32 MB"),
            ("recurse 20000000", "MLE", "32 MB"),
            ("take 29", "AC", ""),
        ],
    );
}

pub fn crashing_is_re(setting: &Setting) {
    let rows =
        [("segfault", "RE", "SIGSEGV"), ("abort", "RE", "SIGABRT"), ("exit 7", "RE", "code 7")];
    for case in setting.expect("", &rows) {
        assert_eq!(case["output"], "ok\n");
    }
}

pub fn odd_but_right_programs_are_ac(setting: &Setting) {
    let unread = format!("nothing 0 {}", "x ".repeat(1 << 20));
    let late_read = unread.replace("nothing", "print-first");
    let deeds = ["recurse 1000000", &unread, &late_read, "close-early"];
    setting.expect("", &deeds.map(|deed| (deed, "AC", "")));
}

pub fn figures_are_the_programs_own(setting: &Setting) {
    let deeds = ["take 1", "take 50", "take 1", "spin-threads 50"];
    let cases = setting.expect("", &deeds.map(|deed| (deed, "AC", "")));
    let megabytes = |index: usize| cases[index]["memory_kib"].as_f64().unwrap() / 1024.0;
    assert!((50.0..55.0).contains(&megabytes(1)), "{}", megabytes(1));
    // The supervisor's size is the floor, and unoptimised it is several times as large.
    let small = 1.0..if cfg!(debug_assertions) { 16.0 } else { 5.0 };
    assert!([0, 2].map(megabytes).iter().all(|peak| small.contains(peak)), "{cases:#?}");
    assert!(cases[3]["cpu_ms"].as_f64().unwrap() >= 145.0);
}

pub fn a_busy_machine_gives_no_tle(setting: &Setting) {
    setting.lay_out("time-limit = '600ms'", &["spin 0"]);
    assert_verdict(&setting.submit("misbehave.c", "1"), "AC");
    setting.lay_out("time-limit = '600ms'", &["spin 300"]);
    let is_over = AtomicBool::new(false);
    let cores = std::thread::available_parallelism().map_or(2, usize::from);
    let graded = std::thread::scope(|scope| {
        for _ in 0..(6 * cores).min(48) {
            scope.spawn(|| {
                while !is_over.load(Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let graded = scope.spawn(|| setting.submit("misbehave.c", "1")).join();
        is_over.store(true, Relaxed);
        graded
    });
    assert_verdict(&graded.unwrap(), "AC");
}
