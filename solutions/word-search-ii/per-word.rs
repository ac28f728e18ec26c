//! One backtracking search for each word. Words that share a prefix repeat the same walks.
//!
//! For an m×n board and k words of length up to L: O(k·m·n·3^L) time and O(L) extra space.

/// Marks a cell on the current path. It is not a letter, so no word matches it.
const USED: char = '#';

fn find_words(mut board: Vec<Vec<char>>, mut words: Vec<String>) -> Vec<String> {
    let (rows, cols) = (board.len(), board[0].len());
    words.retain(|word| {
        let word: Vec<char> = word.chars().collect();
        (0..rows).any(|r| (0..cols).any(|c| trace(&mut board, r, c, &word)))
    });
    words
}

/// Whether `word` can be traced from `(r, c)` over cells that the path has not used.
fn trace(board: &mut [Vec<char>], r: usize, c: usize, word: &[char]) -> bool {
    judge_runtime::tick();
    if board[r][c] != word[0] {
        return false;
    }
    if word.len() == 1 {
        return true;
    }
    board[r][c] = USED;
    let found = neighbours(r, c)
        .into_iter()
        .any(|(r, c)| r < board.len() && c < board[0].len() && trace(board, r, c, &word[1..]));
    board[r][c] = word[0];
    found
}

/// The four cells around `(r, c)`. A step off the top or left wraps to `usize::MAX`, so one
/// comparison per axis tests the bounds.
fn neighbours(r: usize, c: usize) -> [(usize, usize); 4] {
    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    [(r + 1, c), (up, c), (r, c + 1), (r, left)]
}

fn main() {
    judge_runtime::run!(find_words(board, words), counting "checks");
}
