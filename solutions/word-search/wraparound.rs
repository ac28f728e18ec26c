//! Wrong on purpose: a step off one edge comes back in at the opposite edge. Python does this
//! unasked when a bounds test is missing, because index -1 is the last row or column.
//!
//! On `["ABC"]` it finds `AC`.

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
    if visited[r][c] || board[r][c] != word[0] {
        return false;
    }
    if word.len() == 1 {
        return true;
    }
    visited[r][c] = true;
    let found = neighbours(r, c, board.len(), board[0].len())
        .into_iter()
        .any(|(r, c)| trace(board, visited, r, c, &word[1..]));
    visited[r][c] = false;
    found
}

fn neighbours(r: usize, c: usize, rows: usize, cols: usize) -> [(usize, usize); 4] {
    // The mistake: a step off the board should be dropped, not wrapped.
    let (down, up) = ((r + 1) % rows, (r + rows - 1) % rows);
    let (right, left) = ((c + 1) % cols, (c + cols - 1) % cols);
    [(down, c), (up, c), (r, right), (r, left)]
}

fn main() {
    judge_runtime::run!(exist(board, word), counting "checks");
}
