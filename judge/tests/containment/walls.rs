//! What a solution cannot reach, and cannot leave behind.

use crate::setting::Setting;
use crate::support::{Output, assert_contains, assert_verdict};
use rustix::process::{Pid, Signal, kill_process};
use std::fs;
use std::net::TcpListener;
use std::process::Stdio;
use std::time::{Duration, Instant};

/// A process name that only this setting uses.
fn own_name(setting: &Setting) -> String {
    format!("j{}", setting.home.root().file_name().unwrap().to_str().unwrap())
}

fn living(name: &str) -> usize {
    let stats =
        fs::read_dir("/proc").unwrap().flatten().map(|own| fs::read(own.path().join("stat")));
    let stats = stats.flatten().map(|stat| String::from_utf8_lossy(&stat).into_owned());
    stats.filter(|stat| stat.contains(&format!("({name}) ")) && !stat.contains(") Z")).count()
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(40), "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn no_process_outlives_its_case(setting: &Setting) {
    let name = own_name(setting);
    setting.expect("", &[(&format!("orphan {name}"), "AC", ""), ("fork 70", "RE", "64 processes")]);
    assert_eq!(living(&name), 0);
}

pub fn the_machine_is_out_of_reach(setting: &Setting) {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    setting.home.write("diary", "private");
    let (inside, home) = (setting.workspace.root().display(), setting.home.root().display());
    let deeds = [
        format!("read {inside}/cases/p/visible/1.out"),
        format!("read {home}/diary"),
        format!("write {inside}/planted"),
        format!("write {home}/cache/builds/planted"),
        format!("connect {}", server.local_addr().unwrap().port()),
        format!("signal {}", std::process::id()),
        "find-variable JUDGE_CACHE".to_owned(),
    ];
    setting.expect("", &deeds.each_ref().map(|deed| (deed.as_str(), "AC", "")));
    assert!(server.accept().is_err() && !setting.workspace.path("planted").exists());
}

pub fn nothing_passes_between_cases(setting: &Setting) {
    setting.home.write("kept/file", "kept");
    let link = format!("link {}", setting.home.path("kept").display());
    setting.lay_out("", &["litter", "litter", &link, "litter"]);
    assert_verdict(&setting.submit("misbehave.c", "1"), "AC");
    assert_eq!(setting.home.read("kept/file"), "kept");
}

pub fn compilers_are_contained(setting: &Setting) {
    setting.lay_out("", &["nothing"]);
    setting.workspace.write("cases/p/hidden/1.in", "0").write("cases/p/hidden/1.out", "the_secret");
    let answer = setting.workspace.path("cases/p/hidden/1.out");
    for included in [answer.to_str().unwrap(), "/dev/zero"] {
        setting.workspace.write("spy.c", format!("#include \"{included}\"\nint main() {{}}"));
        let result = setting.submit("spy.c", "1");
        assert_verdict(&result, "CE");
        assert_contains(result["message"].as_str().unwrap(), included);
        assert!(!result.to_string().contains("the_secret"));
    }
}

pub fn forged_reports_are_plain_output(setting: &Setting) {
    setting.expect("", &[("forge", "WA", "")]);
    let output = Output::of(setting.command(&["submit", "p", "misbehave.c"]), b"");
    assert_eq!(output.code, 1);
    assert!(!output.stdout.contains('\x1b') && !output.stdout.contains("\n{"), "{}", output.stdout);
}

pub fn an_interrupted_judge_leaves_nothing(setting: &Setting) {
    let name = own_name(setting);
    setting.lay_out("time-limit = '60s'", &[&format!("linger {name}")]);
    for signal in [Signal::INT, Signal::KILL] {
        let mut command = setting.command(&["submit", "p", "misbehave.c"]);
        let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
        eventually(|| living(&name) >= 2);
        kill_process(Pid::from_child(&judge), signal).unwrap();
        judge.wait().unwrap();
        eventually(|| living(&name) == 0);
    }
    let litter = || {
        let files = walkdir::WalkDir::new(setting.home.path("cache")).into_iter().flatten();
        files.filter(|file| file.file_name() == "litter").count()
    };
    eventually(|| litter() == 0);
}
