//! Wrong on purpose: a depth-first search that returns the first ladder it finds, which need not be
//! the shortest.
//!
//! From `cat` to `cut` through `["cot","cut","dog"]` it goes by way of `cot` and returns 2; the
//! answer is 1.

fn solution(begin: String, target: String, words: Vec<String>) -> i32 {
    let mut seen = vec![false; words.len()];
    search(&begin, &target, &words, &mut seen).unwrap_or(0)
}

fn search(current: &str, target: &str, words: &[String], seen: &mut [bool]) -> Option<i32> {
    if current == target {
        return Some(0);
    }
    judge_runtime::tick();
    for (i, word) in words.iter().enumerate() {
        if !seen[i] && one_letter_apart(current, word) {
            seen[i] = true;
            if let Some(steps) = search(word, target, words, seen) {
                // The mistake: a later neighbour may be closer to `target`.
                return Some(steps + 1);
            }
        }
    }
    None
}

fn one_letter_apart(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

fn main() {
    judge_runtime::run!(solution(begin, target, words), counting "expansions");
}
