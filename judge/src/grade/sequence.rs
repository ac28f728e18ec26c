//! Runs cases one after another in one process, as LeetCode does, to find state that leaks.

use super::case_result::CaseResult;
use super::diagnosis;
use super::judged::Judged;
use super::run::Task;
use super::runner::Runner;
use super::stream::{Allowance, Stream};
use crate::check::Spool;
use crate::language::Sharing;
use crate::problem::Case;
use crate::text::{Blob, Reveal};
use crate::verdict::Verdict;
use std::io;
use std::time::Duration;

/// Cases past this much input are left out.
const MOST_BYTES: u64 = 32 << 20;
/// How many earlier cases are tried one by one, for the one that leaves the state behind.
const MOST_SUSPECTS: usize = 8;

/// A case that passes alone, and fails after others.
pub struct Leak {
    /// Among the cases that were given.
    pub position: usize,
    pub judged: Judged,
}

impl Runner<'_> {
    pub fn shares_process(&self) -> bool {
        self.stage.program.rules.shares_process && self.stage.program.contract.is_some()
    }

    /// Each of the cases has passed alone, in `cpu` all together. A hidden case must not come before
    /// a visible one, whose output could then show it.
    pub fn find_leak(&mut self, cases: &[&Case], cpu: Duration) -> Option<Leak> {
        let program = self.stage.program;
        if !self.shares_process() || cases.len() < 2 {
            return None;
        }
        let time = self.time_limit.mul_f64(program.time_multiplier) + 2 * cpu;
        let (position, _) = self.first_failure(cases, time)?;
        let (earlier, case) = (&cases[..position], cases[position]);
        // It must fail a second time, and pass alone again, or chance could be the cause.
        let singles = earlier.chunks(1).rev().take(MOST_SUSPECTS);
        let (suspects, mut result) = singles.chain([earlier]).find_map(|suspects| {
            let (at, result) = self.first_failure(&[suspects, &[case]].concat(), time)?;
            (at == suspects.len()).then_some((suspects, result))
        })?;
        let after = match suspects {
            [] => return None,
            [only] => only.name.clone(),
            all => format!("the {} cases before it", all.len()),
        };
        let alone = Some(self.judge(case).shown(Reveal::NO));
        let alone = alone.filter(|alone| alone.verdict == Verdict::AC)?;
        let crash = result.message.as_deref().filter(|_| result.verdict == Verdict::RE);
        let message = Some(diagnosis::of_leak(&after, crash, &program.remarks.lasting));
        let (verdict, details) = (result.verdict, result.details.take());
        let result = CaseResult { verdict, message, details, credit: None, ..alone };
        let mut judged = Judged::new(case, result);
        judged.sealed_message = Some(diagnosis::of_leak(&after, None, &program.remarks.lasting));
        Some(Leak { position, judged })
    }

    /// Limits are for one case, so only a wrong answer or a crash counts.
    fn first_failure(&mut self, cases: &[&Case], time: Duration) -> Option<(usize, CaseResult)> {
        let found = self.try_together(cases, time);
        found.ok()?.filter(|(_, result)| matches!(result.verdict, Verdict::WA | Verdict::RE))
    }

    fn try_together(
        &mut self,
        cases: &[&Case],
        time: Duration,
    ) -> io::Result<Option<(usize, CaseResult)>> {
        let (nothing, temporary) = (Blob::Memory((&[]).into()), self.host.cache.temporary());
        let mut stream = Stream::new(self.stage.twin(), Sharing::Shared);
        let allowance = Allowance { time, output: self.problem.limits.output_for(0) };
        let mut bytes = 0;
        for (position, case) in cases.iter().enumerate() {
            let input = case.input.peek_never_show().open()?;
            bytes += input.len();
            if bytes > MOST_BYTES {
                break;
            }
            let answer = case.answer.peek_never_show().open()?;
            let task = Task::of(self.problem, case, [&input, &answer]);
            let (wire, sent) = self.wired(&input)?;
            let (sent, output) = ((&sent[..], wire.as_ref()), Spool::new(&nothing, &temporary));
            let Some(seen) = stream.observe(sent, task.answer, allowance, output)? else { break };
            let result = self.conclude(task, seen)?.result;
            if result.verdict.is_failure() {
                return Ok(Some((position, result)));
            }
        }
        Ok(None)
    }
}
