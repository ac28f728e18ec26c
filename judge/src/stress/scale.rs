//! Inputs of a chosen size, for measuring how a solution's cost grows.
//!
//! ```text
//! let kit = Kit::new(&grader, &problem)?;            // with the problem's cases loaded
//! let scale = Scale::of(&kit)?;
//! for size in scale.sizes(8) {
//!     let typical = scale.typical(size, seed)?;
//!     let worst = scale.worst(size, &mut runner, budget, seed)?;
//! }
//! ```

use super::calls::Space;
use super::climb::{Climber, Cost};
use super::inputs::{Input, Inputs, TOP_LEVEL};
use super::kit::Kit;
use super::stop::Stop;
use super::{Size, random};
use crate::constraints::{Expr, Number, Relation, Term, Test};
use crate::error::{Error, Result};
use crate::grade::Runner;
use crate::text::Content;
use crate::verdict::Verdict;
use std::time::Duration;

const ATTEMPTS: usize = 20;

pub struct Scale<'a> {
    kit: &'a Kit,
    /// What a size measures, such as `len(words)`.
    pub label: String,
    /// Without one, a size is what the generator is given.
    term: Option<Term>,
    least: usize,
    most: usize,
}

impl<'a> Scale<'a> {
    /// The size is the length that the constraints allow to grow most, or else a number.
    pub fn of(kit: &'a Kit) -> Result<Self> {
        if kit.generator.is_some() {
            let label = "generator size".to_owned();
            return Ok(Scale { kit, label, term: None, least: 1, most: TOP_LEVEL });
        }
        let space = kit.space.as_ref().filter(|_| kit.can_invent());
        let Some((space, (term, least, most))) = space.zip(space.and_then(Space::main_size)) else {
            let message =
                format!("`{}` does not say how large its inputs may be", kit.problem.name);
            let remedy = "add `constraints = [\"1 <= len(nums) <= 10^5\"]`, or a `generator`";
            return Err(
                Error::input(message, remedy).in_file(&kit.problem.folder.join("problem.toml"))
            );
        };
        Ok(Scale { kit, label: term.show(None, &space.parameters), term: Some(term), least, most })
    }

    /// At most `count` sizes, in even ratios from the least to the greatest.
    pub fn sizes(&self, count: usize) -> Vec<usize> {
        let ratio = self.most as f64 / self.least as f64;
        let size =
            |step: usize| self.least as f64 * ratio.powf(step as f64 / (count.max(2) - 1) as f64);
        let mut sizes: Vec<usize> =
            (0..count).map(|step| (size(step).round() as usize).min(self.most)).collect();
        sizes.dedup();
        sizes
    }

    /// A legal input with ordinary values, whose other lengths are in proportion. None if the
    /// constraints allow none of this size.
    pub fn typical(&self, size: usize, seed: u64) -> Result<Option<Content>> {
        let Some(mut inputs) = self.inputs(size) else { return Ok(None) };
        Ok(self.first(&mut inputs, size, seed)?.map(|input| input.content()))
    }

    /// The legal input that cost the runner's solution most, by its own counts or else by time.
    /// The search ends early at an input on which the solution fails, and returns that one.
    pub fn worst(
        &self,
        size: usize,
        runner: &mut Runner,
        budget: Duration,
        seed: u64,
    ) -> Result<Option<Content>> {
        let Some(mut inputs) = self.inputs(size) else { return Ok(None) };
        let (stop, mut climber) = (Stop::after(budget), Climber::new(random(seed, 1), Vec::new()));
        let mut proposal = self.first(&mut inputs, size, seed)?;
        let mut worst: Option<(f64, Content)> = None;
        loop {
            if let Some(input) = proposal {
                let (content, result) = (input.content(), runner.produce(&input.content()).result);
                match result.verdict {
                    Verdict::AC => {}
                    Verdict::SKIP => break,
                    _ => return Ok(Some(content)),
                }
                let cost = climber.record(&input, Cost::of(&result), || {
                    Cost::of(&runner.produce(&content).result)
                });
                let score = cost.count.unwrap_or(cost.milliseconds);
                if worst.as_ref().is_none_or(|(highest, _)| score > *highest) {
                    worst = Some((score, content));
                }
            }
            if stop.is_due() {
                break;
            }
            proposal = match self.term {
                Some(_) => climber.propose(&mut inputs)?,
                None => inputs.generated(size, climber.random())?,
            };
        }
        Ok(worst.map(|(_, content)| content))
    }

    fn inputs(&self, size: usize) -> Option<Inputs<'a>> {
        let mut inputs = Inputs::new(self.kit);
        if let Some(term) = self.term.clone() {
            let size = Expr::Number(Number::Int(size as i128));
            inputs.space = Some(inputs.space?.narrowed(Test::Compare(
                Expr::Term(term),
                Relation::Equal,
                size,
            ))?);
        }
        Some(inputs)
    }

    fn first(&self, inputs: &mut Inputs, size: usize, seed: u64) -> Result<Option<Input>> {
        let part =
            (size as f64 / self.least as f64).ln() / (self.most as f64 / self.least as f64).ln();
        let random = &mut random(seed, 0);
        let mut attempts = (0..ATTEMPTS).map(|_| match self.term {
            Some(_) => inputs.fresh(Size::Typical(part), random),
            None => inputs.generated(size, random),
        });
        attempts.find_map(Result::transpose).transpose()
    }
}
