//! Makes legal inputs, searches them for one that breaks a solution, and shrinks it.
//!
//! `inputs` hides where inputs come from: constraints (`calls`), a generator program, or the
//! examples (`calls`, `lines`). `explore` asks it for small inputs with new answers and `climb` for
//! costly ones. `hunt`, `generate` and `scale` put those two to work.

mod answers;
mod ascent;
mod audit;
mod calls;
mod climb;
mod entrant;
mod explore;
mod generate;
mod hunt;
mod input;
mod inputs;
mod kit;
mod legality;
mod lines;
mod random;
mod replay;
mod scale;
mod search;
mod shrink;
mod stop;
mod tolerance;
mod trial;

pub use ascent::Ascent;
pub use audit::{Audit, audit};
pub use entrant::build_entrants;
#[cfg(feature = "server")]
pub use generate::Generated;
pub use generate::generate;
pub use input::Input;
pub use kit::{Caveats, Kit, Legality};
pub use legality::violations;
pub use scale::{Dial, Effort, Probe};
pub use search::{Findings, search};
pub use shrink::Status;
pub use stop::Stop;
pub use trial::{Failure, Group};
