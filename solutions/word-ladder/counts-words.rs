//! Wrong on purpose: a breadth-first search that counts the words of the ladder, `begin`
//! included, instead of the steps between them. Every answer but 0 is one too large.
//!
//! From `hit` to `hot` through `["hot","dot","dog"]` it returns 2; the answer is 1.

use std::collections::VecDeque;

fn solution(begin: String, target: String, words: Vec<String>) -> i32 {
    let mut seen: Vec<bool> = words.iter().map(|word| *word == begin).collect();
    // The mistake: no step has been taken yet, so the count should start at 0.
    let mut queue = VecDeque::from([(&begin, 1)]);
    while let Some((current, length)) = queue.pop_front() {
        if *current == target {
            return length;
        }
        judge_runtime::tick();
        for (i, word) in words.iter().enumerate() {
            if !seen[i] && one_letter_apart(current, word) {
                seen[i] = true;
                queue.push_back((word, length + 1));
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
