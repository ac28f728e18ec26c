//! Makes legal inputs, searches them for one that breaks a solution, and shrinks it.
//!
//! `inputs` hides where inputs come from: constraints (`calls`), a generator program, or the
//! examples (`calls`, `lines`). `explore` asks it for small inputs with new answers and `climb` for
//! costly ones. `search`, `generate` and `scale` put those two to work.

mod audit;
mod built;
mod calls;
mod climb;
mod explore;
mod generate;
mod inputs;
mod kit;
mod legality;
mod lines;
mod scale;
mod search;
mod shrink;
mod stop;
mod store;
mod trial;

pub use audit::{Audit, audit};
pub use built::Built;
pub use generate::{Generated, generate};
pub use inputs::Input;
pub use kit::Kit;
pub use legality::violations;
pub use scale::{Dial, Effort, Probe};
pub use search::{Findings, Status, search};
pub use stop::Stop;
pub use store::Store;
pub use trial::Failure;

/// Its stream is the same on every machine.
type Random = rand_chacha::ChaCha8Rng;

/// One seed gives several streams, so that one part of a search never disturbs another's.
fn random(seed: u64, stream: u64) -> Random {
    let mut random: Random = rand::SeedableRng::seed_from_u64(seed);
    random.set_stream(stream);
    random
}

/// How large an input to make.
#[derive(Clone, Copy, Debug)]
enum Size {
    /// No length is more than this above its least.
    Small(usize),
    /// Each length is its greatest, or of any magnitude.
    Mixed,
    Largest,
    /// Each length is this part of the way to its greatest, by ratio, and the values are ordinary.
    Typical(f64),
}
