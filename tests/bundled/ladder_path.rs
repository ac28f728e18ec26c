//! `word-ladder-path`, whose answers are right if they are ladders of the naive algorithm's length.

use std::fs;
use std::path::Path;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::problems::{LADDER, LADDER_PATHS};
use crate::{naive, properties, stored};

#[track_caller]
fn assert_shortest(args: &[Value], ladder: &Value) {
    let (begin, target, words): (String, String, Vec<String>) =
        serde_json::from_value(args.into()).unwrap();
    let ladder: Vec<String> = serde_json::from_value(ladder.clone()).unwrap();
    let steps = naive::ladder(&begin, &target, &words) as usize;
    assert_eq!(ladder.len(), if steps == 0 { 0 } else { steps + 1 }, "{args:?}");
    assert!(steps == 0 || (&ladder[0], &ladder[steps]) == (&begin, &target), "{args:?}");
    let is_step = |pair: &[String]| naive::is_step(&pair[0], &pair[1]) && words.contains(&pair[1]);
    assert!(ladder.windows(2).all(is_step), "{args:?}");
}

#[test]
fn stored_ladders_are_shortest() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("cases/word-ladder-path");
    let mut confirmed = 0;
    for path in stored::inputs(&folder) {
        if let Some((args, _)) = stored::read(&LADDER, &path) {
            let answer = fs::read(path.with_extension("out")).unwrap();
            assert_shortest(&args, &serde_json::from_slice(&answer).unwrap());
            confirmed += 1;
        }
    }
    assert!(confirmed >= 16, "confirmed {confirmed} cases");
}

#[test]
fn right_solutions_find_shortest_ladders_and_not_always_the_same() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut disagreements = 0;
    for _ in 0..200 {
        let args = properties::ladder(&mut rng);
        let input = LADDER.input(&args);
        let ladders: Vec<Value> =
            LADDER_PATHS.iter().map(|solution| solution.run_in_order(&input).answer).collect();
        ladders.iter().for_each(|ladder| assert_shortest(&args, ladder));
        disagreements += usize::from(ladders[0] != ladders[1]);
    }
    assert!(disagreements > 0);
}
