//! A case on which the solution talks to an interactor.

use super::referee::Desk;
use super::ruling::{Ended, Ruling};
use super::stage::Stage;
use crate::sandbox::{Cancel, Dialogue, Excerpt, Launch, Party, Side, Sink};
use crate::text::lossless;
use crate::verdict::Verdict;
use std::io;

/// Each turn costs wall time that is neither side's, and stalls are caught apart from this.
const WALL_FACTOR: u32 = 5;
const FLUSH_HINT: &str = "wall time ran out: both sides were waiting for the other; flush the output after each line, and read no more than was sent";

pub struct Conversation {
    pub solution: Ended,
    pub ruling: Ruling,
    /// `>` marks the solution's lines and `<` the interactor's.
    pub transcript: String,
    pub printed: String,
}

#[derive(Default)]
struct Transcript {
    text: Excerpt,
    printed: Excerpt,
    /// Whose line is still open.
    speaker: Option<Side>,
}

impl Transcript {
    fn hear(&mut self, side: Side, bytes: &[u8]) -> io::Result<()> {
        if side == Side::Solution {
            self.printed.accept(bytes)?;
        }
        for line in bytes.split_inclusive(|byte| *byte == b'\n') {
            if self.speaker != Some(side) {
                self.text.accept(if self.speaker.is_some() { b"\n" } else { b"" })?;
                self.text.accept(if side == Side::Solution { b"> " } else { b"< " })?;
            }
            self.text.accept(line)?;
            self.speaker = (!line.ends_with(b"\n")).then_some(side);
        }
        Ok(())
    }
}

/// `launches` are the solution's and the interactor's.
pub fn converse(
    stage: &mut Stage,
    desk: &mut Desk,
    launches: [Launch; 2],
    output_limit: u64,
    cancel: &Cancel,
) -> io::Result<Conversation> {
    let [own, other] = launches;
    let own_launch = Launch { wall: own.wall * WALL_FACTOR, ..own.clone() };
    let other_launch = Launch { wall: own_launch.wall + other.wall, ..other.clone() };
    let mut transcript = Transcript::default();
    let dialogue = Dialogue {
        may_accept: desk.may_accept(),
        solution: Party { sandbox: stage.sandbox()?, launch: &own_launch },
        interactor: Party { sandbox: desk.stage.sandbox()?, launch: &other_launch },
        output_limit,
        patience: own.wall,
        hear: &mut |side, bytes| transcript.hear(side, bytes),
    };
    let outcome = dialogue.run(cancel)?;
    let ended = |index: usize, launch, stage: &Stage| Ended {
        facts: outcome.facts[index],
        launch,
        memory_limit: stage.setup.memory,
        output_limit,
        errors: lossless(&outcome.errors[index]),
    };
    let (solution, interactor) =
        (ended(0, own.clone(), stage), ended(1, Launch { wall: own.wall, ..other }, &desk.stage));

    let mut ruling = desk.decision(&interactor, "");
    let has_decided = outcome.interactor_was_first && ruling.verdict() != Verdict::AC;
    let is_deadlock = outcome.stalled == Some(Side::Solution) && !outcome.interactor_was_first;
    if is_deadlock {
        // What the interactor says after its input was cut off explains nothing.
        ruling = Ruling::failed(Verdict::TLE, FLUSH_HINT);
    } else if let (false, Some((verdict, message))) = (has_decided, solution.fault(stage.program)) {
        ruling = Ruling::failed(verdict, message);
    }
    let [transcript, printed] =
        [transcript.text, transcript.printed].map(|text| lossless(&text.into_bytes()));
    Ok(Conversation { solution, ruling, transcript, printed })
}
