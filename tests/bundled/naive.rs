//! Slow, obvious answers that share no search code, and no search method, with the solutions.

use std::collections::HashMap;

/// The fewest steps from `begin` to `target`, or 0, by Floyd-Warshall.
pub fn ladder(begin: &str, target: &str, words: &[String]) -> u64 {
    const FAR: u64 = u64::MAX / 2;
    let mut nodes = vec![begin];
    nodes.extend(words.iter().map(String::as_str));
    let mut distance: Vec<Vec<u64>> = nodes
        .iter()
        .map(|a| {
            let edge = |b: &&str| if is_step(a, b) { 1 } else { FAR };
            nodes.iter().map(edge).collect()
        })
        .collect();
    for via in 0..nodes.len() {
        for from in 0..nodes.len() {
            for to in 0..nodes.len() {
                let through = distance[from][via] + distance[via][to];
                distance[from][to] = distance[from][to].min(through);
            }
        }
    }
    (1..nodes.len())
        .find(|&i| nodes[i] == target && distance[0][i] < FAR)
        .map_or(0, |i| distance[0][i])
}

/// Whether the words differ, and are equal once some one position is left out.
pub fn is_step(a: &str, b: &str) -> bool {
    a != b && (0..a.len()).any(|i| a[..i] == b[..i] && a[i + 1..] == b[i + 1..])
}

/// A legal board can have tens of millions of partial paths, too many for a test to hold.
const MAX_STATES: usize = 1_000_000;

/// The number of paths that spell `word`, or `None` if there are too many partial ones to list.
///
/// Extends all paths by a letter at a time, merging those that end on the same cell and have used
/// the same cells.
pub fn paths(board: &[String], word: &str) -> Option<u64> {
    let width = board[0].len();
    let cells = board.concat().into_bytes();
    let touch =
        |a: usize, b: usize| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1;
    let mut level: HashMap<(Option<usize>, u64), u64> = HashMap::from([((None, 0), 1)]);
    for letter in word.bytes() {
        let holders: Vec<usize> = (0..cells.len()).filter(|&i| cells[i] == letter).collect();
        let mut next = HashMap::new();
        for ((last, used), ways) in level {
            for &cell in &holders {
                let jumps = last.is_some_and(|last| !touch(last, cell));
                if !jumps && used & (1 << cell) == 0 {
                    *next.entry((Some(cell), used | (1 << cell))).or_default() += ways;
                }
            }
        }
        if next.len() > MAX_STATES {
            return None;
        }
        level = next;
    }
    Some(level.values().sum())
}
