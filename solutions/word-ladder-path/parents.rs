//! Breadth-first search from `begin`. Each word remembers the one that first reached it, and those
//! links lead back from `target` along a shortest ladder.
//!
//! For n words of length L: O(n²·L) time and O(n) space.

use std::collections::{HashMap, VecDeque};

fn solution(begin: String, target: String, words: Vec<String>) -> Vec<String> {
    let mut parents: HashMap<&String, Option<&String>> = HashMap::from([(&begin, None)]);
    let mut queue = VecDeque::from([&begin]);
    while let Some(current) = queue.pop_front() {
        if *current == target {
            let back = std::iter::successors(Some(current), |word| parents[word]);
            let mut ladder: Vec<String> = back.cloned().collect();
            ladder.reverse();
            return ladder;
        }
        judge_runtime::tick();
        for word in &words {
            if !parents.contains_key(word) && one_letter_apart(current, word) {
                parents.insert(word, Some(current));
                queue.push_back(word);
            }
        }
    }
    Vec::new()
}

fn one_letter_apart(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

fn main() {
    judge_runtime::run!(solution(begin, target, words), counting "expansions");
}
