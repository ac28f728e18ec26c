//! Feeds the notation parser any bytes: `cargo fuzz run --sanitizer none notation`, in `judge/`.

#![no_main]
#![allow(dead_code, unused_imports)]

#[path = "../../tests/notation/laws.rs"]
mod laws;
#[path = "../../src/notation/mod.rs"]
mod notation;
#[path = "../../src/value/mod.rs"]
mod value;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = notation::decode_unicode(bytes.to_vec()) {
        laws::hold_for(&text);
    }
});
