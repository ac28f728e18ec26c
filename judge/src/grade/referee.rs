//! Runs a checker or an interactor that is a whole program, and reads its decision.

use super::case_result::{Credit, SHOWN_BYTES};
use super::credit;
use super::ruling::{Ended, Ruling};
use super::stage::Stage;
use crate::host::Host;
use crate::language::BuiltReferee;
use crate::problem::Convention;
use crate::sandbox::{Ending, Excerpt, Folder, Launch, input_file};
use crate::text::{cut, lossless};
use crate::verdict::Verdict;
use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

/// Where a testlib interactor leaves its result for the checker.
const INTERACTOR_RESULT: &str = "result";

pub struct Desk<'a> {
    role: &'static str,
    referee: &'a BuiltReferee,
    pub stage: Stage<'a>,
    /// The case's files, which the referee can only read.
    files: Folder,
    feedback: Folder,
}

impl<'a> Desk<'a> {
    pub fn open(host: &'a Host, referee: &'a BuiltReferee, role: &'static str) -> io::Result<Self> {
        let temporary = host.cache.temporary();
        let (files, feedback) = (Folder::create(&temporary)?, Folder::create(&temporary)?);
        fs::set_permissions(files.path(), Permissions::from_mode(0o755))?;
        let mut stage = Stage::new(host, &referee.program, referee.problem.limits.memory);
        stage.setup.readable.push(files.path().to_owned());
        stage.setup.work_folder = Some(feedback.path().to_owned());
        Ok(Desk { role, referee, stage, files, feedback })
    }

    fn put(&self, name: &str, mut content: impl Read) -> io::Result<PathBuf> {
        let path = self.files.path().join(name);
        let mut file = File::create(&path)?;
        file.set_permissions(Permissions::from_mode(0o644))?;
        io::copy(&mut content, &mut file).map(|_| path)
    }

    /// Lays out a case's files. A testlib interactor has no `output` to read, but one to write.
    pub fn launch(
        &self,
        [input, answer]: [&mut dyn Read; 2],
        output: Option<PathBuf>,
        more: &[String],
    ) -> io::Result<Launch> {
        self.feedback.clear()?;
        let (input, answer) = (self.put("input", input)?, self.put("answer", answer)?);
        let paths = match self.referee.convention {
            Convention::Testlib => {
                [input, output.unwrap_or(self.feedback.path().join(INTERACTOR_RESULT)), answer]
            }
            _ => [input, answer, self.feedback.path().join("")],
        };
        let arguments = [&paths.map(|path| path.display().to_string())[..], more].concat();
        Ok(self.stage.launch(self.referee.problem.limits.time, &arguments))
    }

    pub fn check(
        &mut self,
        case: [&mut dyn Read; 2],
        output: impl Read,
        more: &[String],
    ) -> io::Result<Ruling> {
        let (path, stdin) = match self.referee.convention {
            Convention::Testlib => (Some(self.put("output", output)?), input_file(io::empty())?),
            _ => (None, input_file(output)?),
        };
        let launch = self.launch(case, path, more)?;
        let [mut printed, mut channel] = <[Excerpt; 2]>::default();
        // It may quote the whole output, however long. Only an excerpt is kept.
        let ended = self.stage.run(launch, &stdin, [&mut printed, &mut channel], u64::MAX)?;
        Ok(self.decision(&ended, &lossless(&printed.into_bytes())))
    }

    /// Whether an interactor that ended so may have accepted, in full or in part.
    pub fn may_accept(&self) -> fn(Ending) -> bool {
        match self.referee.convention {
            Convention::Testlib => |ending| matches!(ending, Ending::Exited(0 | 3..=100)),
            _ => |ending| ending == Ending::Exited(42),
        }
    }

    pub fn interactor_result(&self) -> Option<File> {
        self.feedback.open_left(INTERACTOR_RESULT)
    }

    fn feedback(&self, name: &str) -> Option<String> {
        let mut bytes = Vec::new();
        self.feedback.open_left(name)?.take(4 * SHOWN_BYTES as u64).read_to_end(&mut bytes).ok()?;
        Some(lossless(&bytes))
    }

    pub fn decision(&self, ended: &Ended, printed: &str) -> Ruling {
        let notes = ["judgemessage.txt", "teammessage.txt"].map(|name| self.feedback(name));
        let errors = self.referee.program.tidy(ended.errors.clone());
        let said = notes.iter().flatten().map(String::as_str).chain([printed, &errors]);
        let said: Vec<&str> = said.map(str::trim).filter(|text| !text.is_empty()).collect();
        let checker_message = (!said.is_empty()).then(|| cut(&said.join("\n"), SHOWN_BYTES));
        Ruling { checker_message, ..self.rule(ended) }
    }

    fn rule(&self, ended: &Ended) -> Ruling {
        let role = self.role;
        let broken = |why: &str| Ruling::failed(Verdict::JE, format!("the {role} failed: {why}"));
        let (None, Ending::Exited(code)) = (ended.facts.breach, ended.facts.ending) else {
            return match ended.fault(&self.referee.program) {
                Some((Verdict::SKIP, why)) => Ruling::failed(Verdict::SKIP, why),
                fault => broken(&fault.map(|(_, why)| why).unwrap_or_default()),
            };
        };
        let credit = match (self.referee.convention, code) {
            (Convention::Testlib, _) => credit::of_testlib(code, &ended.errors),
            (_, 42) => {
                credit::of_kattis(self.feedback("score.txt"), self.feedback("score_multiplier.txt"))
            }
            _ => Ok(None),
        };
        let credit = match credit {
            Ok(credit) => credit,
            Err(why) => return broken(why),
        };
        let rejected = || Ruling::failed(Verdict::WA, format!("the {role} rejected the output"));
        match (self.referee.convention, code) {
            (Convention::Testlib, _)
                if let Some(Credit::Points(0.0) | Credit::Share(0.0)) = credit =>
            {
                rejected()
            }
            _ if credit.is_some() => Ruling { credit, ..Ruling::default() },
            (Convention::Testlib, 0) | (Convention::Kattis, 42) => Ruling::default(),
            (_, 1 | 2) if self.referee.program.says_it_crashed(&ended.errors) => {
                broken("it crashed")
            }
            // 4 is for more output than was wanted, and 8 for less.
            (Convention::Testlib, 1 | 2 | 4 | 8) | (Convention::Kattis, 43) => rejected(),
            (Convention::Kattis, 0..=2) => broken(&format!(
                "it exited with code {code}, not 42 or 43; for testlib's codes, set `checker-style = \"testlib\"`"
            )),
            _ => broken(&format!("it exited with code {code}")),
        }
    }
}
