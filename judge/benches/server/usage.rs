//! What a running process has used, by Linux's `/proc`. Its children do not count.

use crate::harness::Process;

fn stat_field(process: &Process, number: usize) -> f64 {
    let path = format!("/proc/{}/stat", process.pid().as_raw_nonzero());
    let stat = std::fs::read_to_string(path).unwrap();
    // Field 2 is the program's name, which may hold spaces.
    let (_, from_third) = stat.rsplit_once(") ").unwrap();
    from_third.split(' ').nth(number - 3).unwrap().parse().unwrap()
}

pub fn cpu_seconds(process: &Process) -> f64 {
    let ticks = stat_field(process, 14) + stat_field(process, 15);
    ticks / rustix::param::clock_ticks_per_second() as f64
}

pub fn resident_megabytes(process: &Process) -> f64 {
    stat_field(process, 24) * rustix::param::page_size() as f64 / f64::from(1 << 20)
}
