//! One backtracking search for all the words at once. The path descends a trie of the words as it
//! grows, and stops where no word goes on. A found word leaves the trie, and so does a branch with
//! no words left.
//!
//! For an m×n board and k words of length up to L: O(k·L + m·n·3^L) time and O(k·L) space.

use std::collections::BTreeMap;

/// Marks a cell on the current path. It is not a letter, so no word matches it.
const USED: char = '#';

#[derive(Default)]
struct Trie {
    children: BTreeMap<char, Trie>,
    /// The word that ends here, until it is found.
    word: Option<String>,
}

fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
    let mut root = Trie::default();
    for word in words {
        let mut node = &mut root;
        for letter in word.chars() {
            node = node.children.entry(letter).or_default();
        }
        node.word = Some(word);
    }
    let mut found = Vec::new();
    for r in 0..board.len() {
        for c in 0..board[0].len() {
            collect(&mut board, r, c, &mut root, &mut found);
        }
    }
    found
}

/// Moves into `found` each word below `parent` whose rest can be traced from `(r, c)`.
fn collect(
    board: &mut [Vec<char>],
    r: usize,
    c: usize,
    parent: &mut Trie,
    found: &mut Vec<String>,
) {
    judge_runtime::tick();
    let letter = board[r][c];
    let Some(node) = parent.children.get_mut(&letter) else {
        return;
    };
    found.extend(node.word.take());
    board[r][c] = USED;
    for (r, c) in neighbours(r, c) {
        if r < board.len() && c < board[0].len() {
            collect(board, r, c, node, found);
        }
    }
    board[r][c] = letter;
    if node.children.is_empty() {
        parent.children.remove(&letter);
    }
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
