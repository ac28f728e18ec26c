//! Lists of a million values.

type Writer = fn(u64) -> String;

const KINDS: [(&str, Writer); 5] = [
    ("float[]", |number| format!("0.{number}")),
    ("int[][]", |number| format!("[{},{}]", number % 999_983, number % 1009)),
    ("string[]", |number| format!("\"{number}\"")),
    ("long[]", |number| number.to_string()),
    ("ListNode", |number| (number % 1009).to_string()),
];

/// Each list's type and text.
pub fn lists() -> impl Iterator<Item = (&'static str, String)> {
    KINDS.into_iter().map(|(kind, write)| {
        let numbers = (0..1_000_000).map(|index| 10_u64.pow(17) + index * 876_543_210_987);
        (kind, format!("[{}]", numbers.map(write).collect::<Vec<_>>().join(",")))
    })
}
