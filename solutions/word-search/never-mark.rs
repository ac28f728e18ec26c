//! Wrong on purpose: nothing records which cells the path holds, so it may use one twice.
//!
//! On `["AB"]` it finds `ABA`.

fn exist(board: Vec<Vec<char>>, word: String) -> bool {
    let word: Vec<char> = word.chars().collect();
    let (rows, cols) = (board.len(), board[0].len());
    (0..rows).any(|r| (0..cols).any(|c| trace(&board, r, c, &word)))
}

fn trace(board: &[Vec<char>], r: usize, c: usize, word: &[char]) -> bool {
    judge_runtime::tick();
    if r >= board.len() || c >= board[0].len() || board[r][c] != word[0] {
        return false;
    }
    if word.len() == 1 {
        return true;
    }
    // The mistake: this cell should be closed to the rest of the path.
    neighbours(r, c).into_iter().any(|(r, c)| trace(board, r, c, &word[1..]))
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
