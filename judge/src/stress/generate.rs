//! `judge gen`: cases on the constraints' edges, large ones, and small ones with varied answers.

use super::answers::Answers;
use super::explore::{Explorer, kind_of};
use super::input::Input;
use super::inputs::Inputs;
use super::kit::Kit;
use super::random::{Random, Size, random};
use crate::error::Result;
use crate::grade::Built;
use crate::problem::{CaseStore, Problem};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};

/// The reference gets this part of the time limit, so that it passes the cases on any day.
const TIME_SHARE: f64 = 0.5;
/// How many inputs are answered for each one that is kept: small ones, and large ones.
const CHOICE: (usize, usize) = (8, 3);
const LEAST_SMALL_POOL: usize = 150;
/// How many proposals may go into one new, legal input.
const ATTEMPTS: usize = 10;

#[derive(Serialize, Deserialize)]
pub struct Generated {
    /// Inputs and answers, the smallest first.
    pub cases: Vec<(String, String)>,
    /// How many inputs the reference could not finish.
    pub dropped: usize,
}

impl Generated {
    /// Writes those that the problem lacks, and returns their names.
    pub fn save(&self, problem: &Problem, prefix: &str) -> Result<Vec<String>> {
        let mut store = CaseStore::open(problem, prefix)?;
        for (input, answer) in &self.cases {
            if store.find(input).is_none() {
                store.add(input.clone(), answer.clone());
            }
        }
        Ok(store.save()?.into_iter().map(|case| case.name).collect())
    }
}

type Answered = (Input, String);

struct Generation<'a> {
    inputs: Inputs<'a>,
    answers: Answers<'a>,
    random: Random,
    seen: HashSet<blake3::Hash>,
    chosen: Vec<Answered>,
    /// The latest input to which a shared process gave no answer.
    doubted: Option<Input>,
    /// Is told how many cases are chosen.
    observe: &'a mut dyn FnMut(usize),
}

/// Fewer than `count` come back only where the problem has no more inputs to find.
pub fn generate(
    kit: &Kit,
    reference: Built,
    count: usize,
    seed: u64,
    observe: &mut dyn FnMut(usize),
) -> Result<Generated> {
    let reference = reference.with_time_scaled(TIME_SHARE);
    let mut generation = Generation {
        inputs: Inputs::new(kit),
        answers: Answers::new(kit, &reference),
        random: random(seed, 0),
        seen: kit.examples.iter().map(Input::fingerprint).collect(),
        chosen: Vec::new(),
        doubted: None,
        observe,
    };
    // Only the many small inputs, of which few are kept, share a process.
    generation.answers.oracle.runner.shortcut.is_closed = true;
    generation.add_large(Size::Largest, count.div_ceil(12))?;
    generation.add_edges(count.div_ceil(2))?;
    generation.add_large(Size::Mixed, count / 8)?;
    generation.add_small(count - generation.chosen.len(), seed)?;

    let Generation { mut chosen, answers, .. } = generation;
    if chosen.is_empty() {
        return Err(if answers.dropped > 0 { answers.helpless() } else { kit.barren() });
    }
    chosen.sort_by_key(|(input, _)| input.text.len());
    let cases = chosen.into_iter().map(|(input, answer)| (input.text, answer)).collect();
    Ok(Generated { cases, dropped: answers.dropped })
}

impl Generation<'_> {
    fn answered(&mut self, proposal: Option<Input>) -> Result<Option<Answered>> {
        self.answers.oracle.runner.ensure_wanted()?;
        let Some(input) = proposal.filter(|input| self.seen.insert(input.fingerprint())) else {
            return Ok(None);
        };
        let uses = self.answers.oracle.runner.shortcut.uses;
        let answer = self.answers.answer(&input)?;
        if answer.is_none() && self.answers.oracle.runner.shortcut.uses > uses {
            self.doubted = Some(input.clone());
        }
        Ok(answer.map(|answer| (input, answer)))
    }

    /// A case for each edge that none is on yet, until there are `most` cases in all.
    fn add_edges(&mut self, most: usize) -> Result<()> {
        for edge in self.inputs.edges() {
            let dropped = self.answers.dropped;
            for _ in 0..ATTEMPTS {
                let is_reached =
                    self.chosen.iter().any(|(input, _)| edge.is_reached_by(&input.arguments));
                if is_reached || self.chosen.len() >= most || self.answers.dropped > dropped + 1 {
                    break;
                }
                let proposal = self.inputs.fresh_on(&edge, &mut self.random)?;
                let answered = self.answered(proposal)?;
                self.choose(answered.into_iter().collect(), 1);
            }
        }
        Ok(())
    }

    fn add_large(&mut self, size: Size, count: usize) -> Result<()> {
        for _ in 0..count {
            let (mut pool, dropped) = (Vec::new(), self.answers.dropped);
            for _ in 0..ATTEMPTS {
                let proposal = self.inputs.fresh(size, &mut self.random)?;
                pool.extend(self.answered(proposal)?);
                if pool.len() + self.answers.dropped - dropped == CHOICE.1 {
                    break;
                }
            }
            // A slow reference would fail the rest too, and take its whole limit over each.
            if pool.is_empty() {
                break;
            }
            self.choose(pool, 1);
        }
        Ok(())
    }

    fn add_small(&mut self, count: usize, seed: u64) -> Result<()> {
        loop {
            let (kept, seen, dropped) =
                (self.chosen.len(), self.seen.clone(), self.answers.dropped);
            let shortcut = &mut self.answers.oracle.runner.shortcut;
            shortcut.is_closed = false;
            let is_provisional = shortcut.is_usable();
            let pool = self.small_pool(count, Explorer::new(random(seed, 1)))?;
            self.choose(pool, count);
            if !is_provisional || self.answer_alone(kept)? {
                return Ok(());
            }
            self.answers.oracle.runner.shortcut.distrust();
            self.chosen.truncate(kept);
            (self.seen, self.answers.dropped) = (seen, dropped);
        }
    }

    /// Replaces the answers from this case on with fresh processes'. Returns whether those
    /// answer the same inputs as the shared one did.
    fn answer_alone(&mut self, first: usize) -> Result<bool> {
        self.answers.oracle.runner.shortcut.is_closed = true;
        for (input, answer) in &mut self.chosen[first..] {
            let Some(alone) = self.answers.answer(input)? else { return Ok(false) };
            *answer = alone;
        }
        let (doubted, dropped) = (self.doubted.take(), self.answers.dropped);
        let answer = doubted.map(|input| self.answers.answer(&input)).transpose()?;
        self.answers.dropped = dropped;
        Ok(answer.flatten().is_none())
    }

    fn small_pool(&mut self, count: usize, mut explorer: Explorer) -> Result<Vec<Answered>> {
        let wanted = if count == 0 { 0 } else { (count * CHOICE.0).max(LEAST_SMALL_POOL) };
        let (mut pool, dropped) = (Vec::new(), self.answers.dropped);
        for example in self.inputs.examples()? {
            self.answers.answer(&example)?.inspect(|answer| explorer.record(&example, answer));
        }
        for _ in 0..wanted * ATTEMPTS {
            if pool.len() == wanted
                || self.answers.dropped - dropped > 4 * pool.len() + 2 * ATTEMPTS
            {
                break;
            }
            let proposal = explorer.propose(&mut self.inputs)?;
            if let Some((input, answer)) = self.answered(proposal)? {
                explorer.record(&input, &answer);
                pool.push((input, answer));
            }
        }
        rand::seq::SliceRandom::shuffle(&mut pool[..], &mut self.random);
        Ok(pool)
    }

    /// Takes inputs one by one, each with the kind of answer that is rarest among those taken.
    fn choose(&mut self, pool: Vec<Answered>, count: usize) {
        let mut kinds: BTreeMap<String, (usize, Vec<Answered>)> = BTreeMap::new();
        for answered in pool {
            kinds.entry(kind_of(&answered.1)).or_default().1.push(answered);
        }
        for (_, answer) in &self.chosen {
            kinds.entry(kind_of(answer)).or_default().0 += 1;
        }
        for _ in 0..count {
            let offered = kinds.values_mut().filter(|(_, left)| !left.is_empty());
            let Some((taken, left)) = offered.min_by_key(|(taken, _)| *taken) else { break };
            *taken += 1;
            self.chosen.extend(left.pop());
        }
        // Where inputs are few, a later choice needs those that this one passed over.
        for (input, _) in kinds.values().flat_map(|(_, left)| left) {
            self.seen.remove(&input.fingerprint());
        }
        (self.observe)(self.chosen.len());
    }
}
