//! A class of 50 sends 1,000 submissions at once, and the command line grades as many files.

use crate::harness::Server;
use crate::support::{Output, Workspace};
use crate::usage::resident_megabytes;
use crate::work::{Client, Solution, sized, workspace};
use std::ops::Range;
use std::thread;
use std::time::{Duration, Instant};

const CLIENTS: usize = sized(50);
const EACH: usize = 20;
const TOTAL: usize = CLIENTS * EACH;
/// What a browser asks for as it moves through the page.
const VIEWS: [&str; 5] =
    ["/", "/api/problems", "/api/problems/p", "/api/submissions", "/api/ranking"];
const VIEW_EVERY: Duration = Duration::from_millis(100);

pub fn run() {
    let workspace = workspace();
    let names: Vec<String> = (0..CLIENTS).map(|number| format!("student{number}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    for users in [&["teacher", "--admin"], &names[..]] {
        assert_eq!(workspace.judge(&[&["admin", "add-user"], users].concat()).code, 0);
    }
    let mut command = Server::command(&workspace, &["--accounts"]);
    command.env("JUDGE_CACHE", workspace.path("server-cache"));
    let server = Server::of(command);
    let client_of = |name| Client::of_user(&server, &workspace, name);
    let (teacher, students) =
        (client_of("teacher"), Vec::from_iter(names.into_iter().map(client_of)));

    let warm_up = TOTAL..TOTAL + 4;
    command_line(&workspace, warm_up.clone());
    teacher.grade(warm_up);
    teacher.get("/api/problems/p");
    let idle: Vec<f64> = (0..100).map(|turn| view_ms(&teacher, turn)).collect();
    let at_rest = resident_megabytes(&server.process);

    // Half before and half after, so that drift hits both sides alike.
    let first_half = command_line(&workspace, 0..TOTAL / 2);
    let Rush { right, seconds, views, megabytes } = rush(&server, &teacher, &students);
    let baseline = first_half + command_line(&workspace, TOTAL / 2..TOTAL);

    let per_second = |seconds| TOTAL as f64 / seconds;
    println!("  {right} of {TOTAL} submissions from {CLIENTS} clients got the right result");
    println!(
        "  {:.1} a second, {:.0}% of the command line's {:.1}",
        per_second(seconds),
        100.0 * baseline / seconds,
        per_second(baseline)
    );
    println!(
        "  the page's requests meanwhile: {}\n  and when idle: {}",
        spread(views),
        spread(idle)
    );
    let quarters = megabytes.chunks(megabytes.len().div_ceil(4));
    let peaks: Vec<f64> = quarters.map(|part| part.iter().copied().fold(0.0, f64::max)).collect();
    println!("  the server's memory: {at_rest:.1} MB before; its peak in each quarter {peaks:.1?}");
    assert_eq!(right, TOTAL);
}

struct Rush {
    right: usize,
    seconds: f64,
    /// Milliseconds for each of the teacher's requests.
    views: Vec<f64>,
    /// The server's memory after each.
    megabytes: Vec<f64>,
}

fn rush(server: &Server, teacher: &Client, students: &[Client]) -> Rush {
    let started = Instant::now();
    let start = |(index, student): (usize, Client)| {
        thread::spawn(move || (student.grade(index * EACH..(index + 1) * EACH), started.elapsed()))
    };
    let threads: Vec<_> = students.iter().cloned().enumerate().map(start).collect();
    let (mut views, mut megabytes) = (Vec::new(), Vec::new());
    while !threads.iter().all(|thread| thread.is_finished()) {
        views.push(view_ms(teacher, views.len()));
        megabytes.push(resident_megabytes(&server.process));
        thread::sleep(VIEW_EVERY);
    }
    let (right, times): (Vec<usize>, Vec<Duration>) =
        threads.into_iter().map(|thread| thread.join().unwrap()).unzip();
    let seconds = times.iter().max().unwrap().as_secs_f64();
    Rush { right: right.iter().sum(), seconds, views, megabytes }
}

/// Seconds for one `judge submit` of a folder that holds these solutions.
fn command_line(workspace: &Workspace, numbers: Range<usize>) -> f64 {
    let folder = format!("batch-{}", numbers.start);
    for number in numbers.clone() {
        workspace.write(&format!("{folder}/{number:05}.py"), Solution(number).source());
    }
    let mut command = workspace.command(&["submit", "p", &folder, "--json"]);
    command.env("JUDGE_CACHE", workspace.path("command-cache"));
    let started = Instant::now();
    let output = Output::of(command, b"");
    let seconds = started.elapsed().as_secs_f64();
    let results = &output.json()["results"];
    assert!(numbers.enumerate().all(|(index, number)| Solution(number).fits(&results[index])));
    seconds
}

fn view_ms(client: &Client, turn: usize) -> f64 {
    let started = Instant::now();
    client.get(VIEWS[turn % VIEWS.len()]);
    started.elapsed().as_secs_f64() * 1e3
}

fn spread(mut ms: Vec<f64>) -> String {
    ms.sort_by(f64::total_cmp);
    let [median, high, most] = [50, 99, 100].map(|percent| ms[(ms.len() - 1) * percent / 100]);
    format!("median {median:.1} ms, 99th percentile {high:.1} ms, slowest {most:.1} ms")
}
