//! Seeded properties of the notation parser.

mod laws;
#[allow(dead_code, unused_imports)]
#[path = "../../src/notation/mod.rs"]
mod notation;
#[allow(dead_code, unused_imports)]
#[path = "../../src/value/mod.rs"]
mod value;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use value::Value;

#[rustfmt::skip]
const PIECES: [&str; 34] = [
    "[", "]", ",", "\"", "'", "“", "”", "\\", "\\u", "D83D", "\n", "\r", "\t", " ", "\u{a0}",
    "\u{200b}", "\0", "=", "a", "b = ", "1", "-", ".", "e", "9999999999", "null", "True", "Input:",
    "Output", "입력값 〉", "한", "😀", "\u{2028}", "Explanation:",
];

fn text(rng: &mut ChaCha8Rng) -> String {
    (0..rng.random_range(0..10)).map(|_| *PIECES.choose(rng).unwrap()).collect()
}

fn value(rng: &mut ChaCha8Rng, depth: u32) -> Value {
    match rng.random_range(0..if depth == 0 { 6 } else { 9 }) {
        0 => Value::Null,
        1 => Value::Bool(rng.random()),
        2 => Value::Int(rng.random::<i64>() >> rng.random_range(0..64)),
        3 => Value::integer(&rng.random::<i128>().to_string()),
        4 => Value::Float(rng.random_range(-1.0..1.0) * 10f64.powi(rng.random_range(-300..300))),
        5 => Value::Str(text(rng)),
        _ => Value::List((0..rng.random_range(0..4)).map(|_| value(rng, depth - 1)).collect()),
    }
}

#[test]
fn a_written_value_reads_back_and_is_json() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..5000 {
        let value = value(&mut rng, 4);
        let written = value.to_string();
        assert_eq!(notation::parse_value(&written), Ok(value));
        serde_json::from_str::<serde_json::Value>(&written).unwrap();
    }
}

#[test]
fn every_layout_gives_the_same_arguments() {
    let layouts: [fn(&Value, &Value) -> String; 7] = [
        |a, b| format!("a = {a}\nb = {b}\n"),
        |a, b| format!("b = {b}, a = {a}"),
        |a, b| format!("x = {a}, y = {b}"),
        |a, b| format!("{a}\r\n{b}"),
        |a, b| format!("a\tb\n{a}\t{b}"),
        |a, b| format!("입력값 〉\t{a}, {b}\n기댓값 〉\t0"),
        |a, b| format!("Input:\na =\n{a}\nb =\n{b}\nOutput: 0\nExplanation: \"["),
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..1000 {
        let arguments = [value(&mut rng, 2), value(&mut rng, 2)];
        for text in layouts.map(|layout| layout(&arguments[0], &arguments[1])) {
            let read = notation::parse_input(&text, &["a", "b"])
                .unwrap_or_else(|error| panic!("{text}: {error}"));
            let read: Vec<Value> = read.arguments.into_iter().map(|own| own.value).collect();
            assert_eq!(read, arguments, "{text}");
        }
    }
}

#[test]
fn any_text_obeys_the_laws() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    (0..30_000).for_each(|_| laws::hold_for(&text(&mut rng)));
}
