//! How much longer a submission takes while searches fill the queue.

use crate::harness::{Server, wait_for};
use crate::work::{Client, Solution, sized, workspace};
use std::ops::Range;
use std::time::Instant;

const SEARCHES: usize = 50;
const SUBMISSIONS: usize = sized(50);
const MANIFEST: &str = "signature = 'add(a: int, b: int) -> int'
reference = 'right'
constraints = ['0 <= a <= 10^9', '0 <= b <= 100']";

/// From sending to the result, one at a time.
fn median_seconds(client: &Client, numbers: Range<usize>) -> f64 {
    let timed = numbers.map(|number| {
        let started = Instant::now();
        assert_eq!(client.grade(number..number + 1), 1, "a wrong result");
        started.elapsed().as_secs_f64()
    });
    let mut seconds = Vec::from_iter(timed);
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

pub fn run() {
    for (round, slots) in ["1", "2"].into_iter().enumerate() {
        let workspace = workspace();
        workspace.write("cases/p/problem.toml", MANIFEST);
        workspace.write("solutions/p/right.py", Solution(1).source());
        let server = Server::start(&workspace, &["-j", slots]);
        let (client, first) = (Client::of(&server), 2 * SUBMISSIONS * round);
        let alone = median_seconds(&client, first..first + SUBMISSIONS);
        // Right code keeps a search going for its whole budget.
        let search = |_| client.queue("POST /api/searches", Solution(1)).unwrap();
        let ids = Vec::from_iter((0..SEARCHES).map(search));
        let read = |id: i64| client.get(&format!("/api/searches/{id}")).json();
        wait_for("a search", || read(ids[0])["progress"]["tried"].as_u64());
        let crowded = median_seconds(&client, first + SUBMISSIONS..first + 2 * SUBMISSIONS);
        assert_eq!(read(ids[SEARCHES - 1])["status"], "queued", "the searches ran out");
        println!(
            "-j {slots}: {:.0} ms alone, and {:.2}× that behind {SEARCHES} searches",
            alone * 1e3,
            crowded / alone
        );
    }
}
