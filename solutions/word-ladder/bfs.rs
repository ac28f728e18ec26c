//! Breadth-first search. Words leave the queue in order of distance from `begin`, so the first
//! ladder to reach `target` is a shortest one.
//!
//! For n words of length L: O(n²·L) time and O(n) space.

use std::collections::VecDeque;

fn solution(begin: String, target: String, words: Vec<String>) -> i32 {
    let mut seen: Vec<bool> = words.iter().map(|word| *word == begin).collect();
    let mut queue = VecDeque::from([(&begin, 0)]);
    while let Some((current, steps)) = queue.pop_front() {
        if *current == target {
            return steps;
        }
        judge_runtime::tick();
        for (i, word) in words.iter().enumerate() {
            if !seen[i] && one_letter_apart(current, word) {
                seen[i] = true;
                queue.push_back((word, steps + 1));
            }
        }
    }
    0
}

fn one_letter_apart(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

fn main() {
    judge_runtime::run!(solution(begin, target, words), counting "expansions");
}
