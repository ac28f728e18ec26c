//! Wrong on purpose: depth-first search returns the first ladder that it finds, which is valid but
//! need not be a shortest one.
//!
//! For n words of length L: O(n²·L) time and O(n) space.

fn solution(begin: String, target: String, words: Vec<String>) -> Vec<String> {
    let mut seen: Vec<bool> = words.iter().map(|word| *word == begin).collect();
    let mut ladder = vec![begin];
    while let Some(current) = ladder.last().filter(|current| **current != target) {
        judge_runtime::tick();
        match (0..words.len()).find(|&i| !seen[i] && one_letter_apart(current, &words[i])) {
            Some(next) => {
                seen[next] = true;
                ladder.push(words[next].clone());
            }
            None => drop(ladder.pop()),
        }
    }
    ladder
}

fn one_letter_apart(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

fn main() {
    judge_runtime::run!(solution(begin, target, words), counting "expansions");
}
