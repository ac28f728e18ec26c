//! Backtracking that adds up every branch instead of stopping at the first success. Cells on the
//! current path are marked in the board itself.
//!
//! For an m×n board and a word of length L: O(m·n·3^L) time and O(L) extra space.

/// Marks a cell on the current path. It is not a letter, so no word matches it.
const USED: char = '#';

fn count_paths(mut board: Vec<Vec<char>>, word: String) -> i64 {
    let word: Vec<char> = word.chars().collect();
    let mut paths = 0;
    for r in 0..board.len() {
        for c in 0..board[0].len() {
            paths += count_from(&mut board, r, c, &word);
        }
    }
    paths
}

/// The number of ways to trace `word` from `(r, c)` over cells that the path has not used.
fn count_from(board: &mut [Vec<char>], r: usize, c: usize, word: &[char]) -> i64 {
    judge_runtime::tick();
    if board[r][c] != word[0] {
        return 0;
    }
    if word.len() == 1 {
        return 1;
    }
    board[r][c] = USED;
    let mut paths = 0;
    for (r, c) in neighbours(r, c) {
        if r < board.len() && c < board[0].len() {
            paths += count_from(board, r, c, &word[1..]);
        }
    }
    board[r][c] = word[0];
    paths
}

/// The four cells around `(r, c)`. A step off the top or left wraps to `usize::MAX`, so one
/// comparison per axis tests the bounds.
fn neighbours(r: usize, c: usize) -> [(usize, usize); 4] {
    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    [(r + 1, c), (up, c), (r, c + 1), (r, left)]
}

fn main() {
    judge_runtime::run!(count_paths(board, word), counting "checks");
}
