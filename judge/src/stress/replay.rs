//! Runs an input again with a process of its own for each program, as the judge would grade it.

use super::input::Input;
use super::trial::{Outcome, Trial};
use crate::error::Result;
use crate::grade::Runner;
use crate::verdict::Verdict;

pub struct Replay {
    pub outcome: Outcome,
    /// The provisional outcome was another, and so may any earlier one have been wrong.
    pub contradicts: bool,
}

impl Trial<'_> {
    pub fn alone<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let close = |runner: &mut Runner| std::mem::replace(&mut runner.shortcut.is_closed, true);
        let were_closed = Vec::from_iter(self.runners().map(close));
        let result = work(self);
        for (runner, was_closed) in self.runners().zip(were_closed) {
            runner.shortcut.is_closed = was_closed;
        }
        result
    }

    /// After a contradiction, inputs share less than they did.
    pub fn replay(&mut self, input: &Input, provisional: &Outcome) -> Result<Replay> {
        let dropped = self.answers.as_ref().map(|answers| answers.dropped);
        let counts = (self.tried, self.unjudged);
        let (outcome, agrees) = self.alone(|trial| {
            let outcome = trial.attempt(input)?;
            trial.agree(input, provisional, &outcome).map(|agrees| (outcome, agrees))
        })?;
        // The budget's end cuts a run short, which shows nothing.
        let contradicts = !agrees && !self.stop.is_due();
        if contradicts {
            self.runners().for_each(|runner| runner.shortcut.distrust());
        }
        (self.tried, self.unjudged) = counts;
        if let Some((answers, dropped)) = self.answers.as_mut().zip(dropped) {
            answers.dropped = dropped;
        }
        Ok(Replay { outcome, contradicts })
    }

    fn agree(&mut self, input: &Input, provisional: &Outcome, alone: &Outcome) -> Result<bool> {
        Ok(match (provisional, alone) {
            (Outcome::Unknown, Outcome::Unknown) => true,
            (Outcome::Failed(one), Outcome::Failed(other)) => one.is_like(other),
            // Two texts may be one answer, in another order.
            (Outcome::Passed { answer, .. }, Outcome::Passed { answer: other, .. }) => {
                answer == other
                    || self.entrants[0].run(input, Some(answer))?.0.verdict != Verdict::WA
            }
            _ => false,
        })
    }
}
