//! The work that the solutions report with `judge:count`.

use serde_json::{Value, json};

use crate::problems::{LADDER, PATHS, Problem, SEARCH, SEARCH_II};

fn count(problem: &Problem, solution: &str, args: &[Value], counter: &str) -> u64 {
    let solution = problem.right.iter().find(|s| s.name == solution).unwrap();
    solution.run(&problem.input(args)).count(counter).unwrap()
}

/// The checks that `visited`, `counted` and `pruned` make in looking for eight `A`s and a `B`.
fn checks(board: [&str; 5]) -> [u64; 3] {
    let args = [json!(board), json!("AAAAAAAAB")];
    ["visited", "counted", "pruned"].map(|name| count(&SEARCH, name, &args, "checks"))
}

#[test]
fn counting_letters_rules_out_a_missing_one() {
    assert_eq!(checks(["AAAAA"; 5]), [64_605, 0, 0]);
}

#[test]
fn starting_from_the_rarer_end_rules_out_a_walled_off_letter() {
    let board = ["AAAAA", "AAAAA", "AAAAA", "AAAAC", "AAACB"];
    assert_eq!(checks(board), [42_513, 35_231, 27]);
}

#[test]
fn backtracking_tries_every_ordering_of_a_clique_with_no_exit() {
    let words = ["aab", "aac", "aad", "aae", "aaf", "aag", "zzz"];
    let args = [json!("aaa"), json!("zzz"), json!(words)];
    let expansions = |name| count(&LADDER, name, &args, "expansions");
    assert_eq!(expansions("bfs"), 7);
    // One for each ordered selection from the six words: 1 + 6 + 30 + 120 + 360 + 720 + 720.
    assert_eq!(expansions("dfs"), 1_957);
    assert!(expansions("dfs-memo") <= 7 * 7);
    assert!(expansions("bfs-bidirectional") < expansions("bfs"));
}

#[test]
fn counting_paths_checks_each_start_and_each_step() {
    let args = [json!(["ABA"]), json!("AB")];
    assert_eq!(count(&PATHS, "backtracking", &args, "checks"), 3 + 2);
}

#[test]
fn the_trie_walks_a_shared_prefix_once() {
    let words = ["AAAAB", "AAAAC", "AAAAD"];
    let args = [json!(["AAA", "AAA", "AAA"]), json!(words)];
    let checks = |name| count(&SEARCH_II, name, &args, "checks");
    assert_eq!(checks("per-word"), 3 * checks("trie"));
}
