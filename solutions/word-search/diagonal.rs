//! Wrong on purpose: cells that touch only at a corner are taken for neighbours.
//!
//! On `["AB","CD"]` it finds `AD`.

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
    let found = neighbours(r, c).into_iter().any(|(r, c)| trace(board, visited, r, c, &word[1..]));
    visited[r][c] = false;
    found
}

fn neighbours(r: usize, c: usize) -> [(usize, usize); 8] {
    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    [
        (r + 1, c),
        (up, c),
        (r, c + 1),
        (r, left),
        // The mistake: these four share no side with the cell.
        (r + 1, c + 1),
        (r + 1, left),
        (up, c + 1),
        (up, left),
    ]
}

fn main() {
    judge_runtime::run!(exist(board, word), counting "checks");
}
