//! Backtracking that marks cells in the board itself, after checking that the board has enough of
//! each letter. A word that fails the check costs no search at all.
//!
//! For an m×n board and a word of length L: O(m·n·3^L) time and O(L) extra space.

/// Marks a cell on the current path. It is not a letter, so no word matches it.
const USED: char = '#';

fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
    let word: Vec<char> = word.chars().collect();
    let on_board = letter_counts(board.iter().flatten());
    let needed = letter_counts(&word);
    if needed.iter().zip(&on_board).any(|(need, have)| need > have) {
        return false;
    }
    let (rows, cols) = (board.len(), board[0].len());
    (0..rows).any(|r| (0..cols).any(|c| trace(&mut board, r, c, &word)))
}

/// How often each letter occurs, indexed by its ASCII code.
fn letter_counts<'a>(letters: impl IntoIterator<Item = &'a char>) -> [u32; 128] {
    let mut counts = [0; 128];
    for &letter in letters {
        counts[letter as usize] += 1;
    }
    counts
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
    judge_runtime::run!(exist(board, word), counting "checks");
}
