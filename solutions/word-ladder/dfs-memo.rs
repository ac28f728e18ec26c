//! Depth-first search that remembers the fewest steps in which it has reached each word, and enters
//! a word again only by a shorter route.
//!
//! Each of the n words can improve at most n times, so for words of length L it takes O(n³·L) time
//! and O(n) space.

fn solution(begin: String, target: String, words: Vec<String>) -> i32 {
    let mut fewest = vec![i32::MAX; words.len()];
    search(&begin, 0, &target, &words, &mut fewest);
    match words.iter().position(|word| *word == target) {
        Some(i) if fewest[i] != i32::MAX => fewest[i],
        _ => 0,
    }
}

fn search(current: &str, steps: i32, target: &str, words: &[String], fewest: &mut [i32]) {
    if current == target {
        return;
    }
    judge_runtime::tick();
    for (i, word) in words.iter().enumerate() {
        if steps + 1 < fewest[i] && one_letter_apart(current, word) {
            fewest[i] = steps + 1;
            search(word, steps + 1, target, words, fewest);
        }
    }
}

fn one_letter_apart(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

fn main() {
    judge_runtime::run!(solution(begin, target, words), counting "expansions");
}
