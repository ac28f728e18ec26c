//! Wrong on purpose: success is noticed only after one more step, so a word is missed when its last
//! cell has no free neighbour to step onto.
//!
//! On `["A"]` it misses `A`.

fn exist(board: Vec<Vec<char>>, word: String) -> bool {
    let word: Vec<char> = word.chars().collect();
    let (rows, cols) = (board.len(), board[0].len());
    let mut visited = vec![vec![false; cols]; rows];
    (0..rows).any(|r| (0..cols).any(|c| trace(&board, &mut visited, r, c, &word)))
}

fn trace(
    board: &[Vec<char>],
    visited: &mut [Vec<bool>],
    r: usize,
    c: usize,
    word: &[char],
) -> bool {
    judge_runtime::tick();
    // The mistake: the word was already complete on the cell before this one.
    if word.is_empty() {
        return true;
    }
    if board[r][c] != word[0] {
        return false;
    }
    visited[r][c] = true;
    let found = neighbours(r, c).into_iter().any(|(r, c)| {
        let free = r < board.len() && c < board[0].len() && !visited[r][c];
        free && trace(board, visited, r, c, &word[1..])
    });
    visited[r][c] = false;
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
