//! Wrong on purpose: a cell is marked by flipping its letter's case. The mark is itself a letter,
//! so a word that mixes cases can match the cell a second time.
//!
//! On `["ab"]` it finds `abA`.

fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
    let word: Vec<char> = word.chars().collect();
    let (rows, cols) = (board.len(), board[0].len());
    (0..rows).any(|r| (0..cols).any(|c| trace(&mut board, r, c, &word)))
}

fn trace(board: &mut [Vec<char>], r: usize, c: usize, word: &[char]) -> bool {
    judge_runtime::tick();
    if board[r][c] != word[0] {
        return false;
    }
    if word.len() == 1 {
        return true;
    }
    // The mistake: the mark should be a character that no word holds.
    board[r][c] = flip_case(word[0]);
    let found = neighbours(r, c)
        .into_iter()
        .any(|(r, c)| r < board.len() && c < board[0].len() && trace(board, r, c, &word[1..]));
    board[r][c] = word[0];
    found
}

fn flip_case(letter: char) -> char {
    if letter.is_ascii_uppercase() {
        letter.to_ascii_lowercase()
    } else {
        letter.to_ascii_uppercase()
    }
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
