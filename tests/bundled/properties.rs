//! The right solutions agree with the naive algorithms on seeded random inputs. These are small and
//! use few letters, because over the whole alphabet nearly every answer is 0 or false.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::problems::{LADDER, PATHS, Problem, SEARCH, SEARCH_II};

const TRIALS: usize = 200;

/// Checks every right solution on generated inputs, and returns how often each answer came up.
fn agree(
    problem: &Problem,
    generate: fn(&mut ChaCha8Rng) -> Vec<Value>,
) -> BTreeMap<String, usize> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut answers = BTreeMap::new();
    for _ in 0..TRIALS {
        let args = generate(&mut rng);
        let input = problem.input(&args);
        let expected = (problem.naive)(&args).expect("the input is small");
        for solution in problem.right {
            let name = solution.name;
            assert_eq!(solution.run(&input).answer, expected, "{name} on\n{input}");
        }
        *answers.entry(expected.to_string()).or_default() += 1;
    }
    answers
}

/// Asserts that there are at least `kinds` answers, and that `empty` is neither rare nor the rule.
fn assert_varied(answers: &BTreeMap<String, usize>, empty: &str, kinds: usize) {
    assert!(answers.len() >= kinds, "{answers:?}");
    let times = answers.get(empty).copied().unwrap_or(0);
    assert!((TRIALS / 10..=TRIALS * 2 / 3).contains(&times), "{answers:?}");
}

fn word(rng: &mut ChaCha8Rng, letters: &[char], length: RangeInclusive<usize>) -> String {
    (0..rng.random_range(length)).map(|_| letters.choose(rng).unwrap()).collect()
}

fn distinct_words(
    rng: &mut ChaCha8Rng,
    letters: &[char],
    length: RangeInclusive<usize>,
    count: RangeInclusive<usize>,
) -> Vec<String> {
    let count = rng.random_range(count);
    let mut words = Vec::new();
    while words.len() < count {
        let word = word(rng, letters, length.clone());
        if !words.contains(&word) {
            words.push(word);
        }
    }
    words
}

pub fn ladder(rng: &mut ChaCha8Rng) -> Vec<Value> {
    let letters = ['a', 'b', 'c'];
    let words = distinct_words(rng, &letters, 3..=3, 3..=12);
    let target = if rng.random_bool(0.9) {
        words.choose(rng).unwrap().clone()
    } else {
        word(rng, &letters, 3..=3)
    };
    loop {
        let begin = word(rng, &letters, 3..=3);
        if begin != target {
            return vec![json!(begin), json!(target), json!(words)];
        }
    }
}

/// Holds one letter in both cases, to catch a search that confuses them. One letter is commoner
/// than the rest, so that long words are often found.
const BOARD_LETTERS: [char; 5] = ['a', 'a', 'a', 'A', 'b'];

fn board(rng: &mut ChaCha8Rng) -> Value {
    let (rows, cols) = (rng.random_range(1..=4), rng.random_range(1..=4));
    (0..rows).map(|_| word(rng, &BOARD_LETTERS, cols..=cols)).collect()
}

fn board_and_word(rng: &mut ChaCha8Rng) -> Vec<Value> {
    vec![board(rng), json!(word(rng, &BOARD_LETTERS, 1..=6))]
}

fn board_and_words(rng: &mut ChaCha8Rng) -> Vec<Value> {
    let words = distinct_words(rng, &BOARD_LETTERS, 1..=6, 1..=8);
    vec![board(rng), json!(words)]
}

#[test]
fn word_ladder_solutions_agree() {
    assert_varied(&agree(&LADDER, ladder), "0", 6);
}

#[test]
fn word_search_solutions_agree() {
    assert_varied(&agree(&SEARCH, board_and_word), "false", 2);
}

#[test]
fn word_search_paths_solutions_agree() {
    assert_varied(&agree(&PATHS, board_and_word), "0", 8);
}

#[test]
fn word_search_ii_solutions_agree() {
    assert_varied(&agree(&SEARCH_II, board_and_words), "[]", 50);
}
