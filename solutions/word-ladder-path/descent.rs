//! Measures every word's distance from `target`, then walks downhill from `begin`. Among equally
//! near words it takes the last in the alphabet.
//!
//! For n words of length L: O(n²·L) time and O(n) space.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

fn solution(begin: String, target: String, words: Vec<String>) -> Vec<String> {
    let mut distances = BTreeMap::new();
    let mut queue = VecDeque::new();
    if words.contains(&target) {
        distances.insert(&target, 0);
        queue.push_back((&target, 0));
    }
    while let Some((current, distance)) = queue.pop_front() {
        judge_runtime::tick();
        for word in &words {
            if !distances.contains_key(word) && one_letter_apart(current, word) {
                distances.insert(word, distance + 1);
                queue.push_back((word, distance + 1));
            }
        }
    }

    let mut ladder = vec![begin.clone()];
    let mut current = &begin;
    while *current != target {
        let neighbours = distances.iter().filter(|(word, _)| one_letter_apart(current, word));
        match neighbours.min_by_key(|(word, distance)| (**distance, Reverse(**word))) {
            Some((word, _)) => current = word,
            None => return Vec::new(),
        }
        ladder.push(current.clone());
    }
    ladder
}

fn one_letter_apart(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

fn main() {
    judge_runtime::run!(solution(begin, target, words), counting "expansions");
}
