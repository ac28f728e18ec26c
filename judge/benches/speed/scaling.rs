//! How time and memory grow with the number of cases, their size, and the number of submissions.

use crate::measure::{ADD_IN_C, compile, own_peak_megabytes, race, row, run, sums};
use crate::support::Workspace;
use std::process::Command;

fn tenfold(work: &str, [mut small, mut large]: [Command; 2]) {
    let [small_time, large_time] =
        race(3, [&mut || run(&mut small, 0), &mut || run(&mut large, 0)]);
    row(work, large_time, small_time, "a tenth of it");
    println!(
        "    peak: {:.1} MB, and {:.1} MB for a tenth",
        own_peak_megabytes(&mut large),
        own_peak_megabytes(&mut small)
    );
}

pub fn growth() {
    let submit = |workspace: &Workspace, file| workspace.command(&["submit", "p", file, "-j", "1"]);
    let many = [1000, 10_000].map(sums);
    for workspace in &many {
        compile(workspace, "add", ADD_IN_C);
    }
    tenfold("10,000 cases", many.each_ref().map(|workspace| submit(workspace, "add")));

    // The answer has the list reversed, so that it must be parsed and sorted to be compared.
    let large = [1, 10].map(|megabytes: usize| {
        let numbers: Vec<usize> =
            (0..(megabytes << 20) / 8).map(|n| 1_000_000 + n * 7919 % 8_999_999).collect();
        let reversed: Vec<_> = numbers.iter().rev().collect();
        let [input, answer] =
            [format!("{numbers:?}"), format!("{reversed:?}")].map(|list| list.replace(' ', ""));
        let manifest = "signature = 'same(nums: int[]) -> int[]'\ncompare = 'unordered'";
        let workspace = Workspace::with_problem(manifest, &[(&input, &answer)]);
        workspace.write("same.rs", "fn same(nums: Vec<i32>) -> Vec<i32> { nums }");
        workspace
    });
    tenfold("a case of 10 MB", large.each_ref().map(|workspace| submit(workspace, "same.rs")));
}

/// Every file is changed before each run, so that it is really built.
pub fn batch() {
    let workspace = sums(10);
    let sources = [("c", "//", ADD_IN_C), ("py", "#", "print(sum(map(int, input().split())))")];
    let commands = [20, 200].map(|count| {
        for student in 0..count {
            let (extension, comment, code) = sources[student % sources.len()];
            workspace.write(&format!("{count}/{student}.{extension}"), format!("{code}\n{comment} {student}\n"));
        }
        let line = format!("for file in {count}/*; do echo >> $file; done; exec \"$0\" submit p {count} --format csv");
        let mut command = crate::measure::shell(&workspace, &line);
        command.arg(crate::support::JUDGE).env("JUDGE_CACHE", workspace.path("cache"));
        command
    });
    tenfold("200 submissions", commands);
}
