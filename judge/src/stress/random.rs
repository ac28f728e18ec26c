//! Seeded randomness, and the sizes that random inputs come in.

/// Its stream is the same on every machine.
pub type Random = rand_chacha::ChaCha8Rng;

/// One seed gives several streams, so that one part of a search never disturbs another's.
pub fn random(seed: u64, stream: u64) -> Random {
    let mut random: Random = rand::SeedableRng::seed_from_u64(seed);
    random.set_stream(stream);
    random
}

/// How large an input to make.
#[derive(Clone, Copy, Debug)]
pub enum Size {
    /// No length is more than this above its least.
    Small(usize),
    /// Each length is its greatest, or of any magnitude.
    Mixed,
    Largest,
    /// Each length is this part of the way to its greatest, by ratio, and the values are ordinary.
    Typical(f64),
}
