//! Backtracking over every ladder, giving up on one as soon as it is as long as the best so far.
//!
//! For n words of length L: O(n!·n·L) time at worst and O(n) space. The bound cuts nothing until a
//! first ladder is found, so it tries every ordering of mutual neighbours that lead nowhere.

fn solution(begin: String, target: String, words: Vec<String>) -> i32 {
    let mut used = vec![false; words.len()];
    let mut best = i32::MAX;
    search(&begin, 0, &target, &words, &mut used, &mut best);
    if best == i32::MAX { 0 } else { best }
}

fn search(
    current: &str,
    steps: i32,
    target: &str,
    words: &[String],
    used: &mut [bool],
    best: &mut i32,
) {
    if steps >= *best {
        return;
    }
    if current == target {
        *best = steps;
        return;
    }
    judge_runtime::tick();
    for (i, word) in words.iter().enumerate() {
        if !used[i] && one_letter_apart(current, word) {
            used[i] = true;
            search(word, steps + 1, target, words, used, best);
            used[i] = false;
        }
    }
}

fn one_letter_apart(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

fn main() {
    judge_runtime::run!(solution(begin, target, words), counting "expansions");
}
