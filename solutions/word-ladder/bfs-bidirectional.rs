//! Breadth-first search from both ends. Each round advances the smaller frontier by one step, and
//! the ladder is complete when the two frontiers touch.
//!
//! For n words of length L: O(n²·L) time and O(n) space, as for one-way search, but it usually
//! expands fewer words.

fn solution(begin: String, target: String, words: Vec<String>) -> i32 {
    // The backward search starts on `target`, so it would not notice that the word is missing.
    if !words.contains(&target) {
        return 0;
    }
    let mut seen: Vec<bool> = words.iter().map(|w| *w == begin || *w == target).collect();
    let mut near = vec![&begin];
    let mut far = vec![&target];
    let mut steps = 0;
    while !near.is_empty() {
        if near.len() > far.len() {
            std::mem::swap(&mut near, &mut far);
        }
        steps += 1;
        let mut next = Vec::new();
        for current in near {
            judge_runtime::tick();
            if far.iter().any(|word| one_letter_apart(current, word)) {
                return steps;
            }
            for (i, word) in words.iter().enumerate() {
                if !seen[i] && one_letter_apart(current, word) {
                    seen[i] = true;
                    next.push(word);
                }
            }
        }
        near = next;
    }
    0
}

fn one_letter_apart(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

fn main() {
    judge_runtime::run!(solution(begin, target, words), counting "expansions");
}
