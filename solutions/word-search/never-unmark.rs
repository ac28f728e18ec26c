//! Wrong on purpose: a cell stays marked after the path retreats from it, so one dead end blocks
//! every later path through that cell.
//!
//! On `["AA","AB"]` it misses `AAA`.

fn exist(board: Vec<Vec<char>>, word: String) -> bool {
    let word: Vec<char> = word.chars().collect();
    let (rows, cols) = (board.len(), board[0].len());
    let mut visited = vec![vec![false; cols]; rows];
    (0..rows).any(|r| (0..cols).any(|c| trace(&board, &mut visited, r, c, &word)))
}

/// Whether `word` can be traced from `(r, c)` over cells that the path has not used.
fn trace(
    board: &[Vec<char>],
    visited: &mut [Vec<bool>],
    r: usize,
    c: usize,
    word: &[char],
) -> bool {
    judge_runtime::tick();
    if r >= board.len() || c >= board[0].len() || visited[r][c] || board[r][c] != word[0] {
        return false;
    }
    if word.len() == 1 {
        return true;
    }
    visited[r][c] = true;
    // The mistake: the mark is not cleared when no neighbour leads on.
    neighbours(r, c).into_iter().any(|(r, c)| trace(board, visited, r, c, &word[1..]))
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
