//! What LeetCode shows above and below a problem, which is copied along with it.
//!
//! Hints and topics give the answer away, so they must not become a part of the statement.

use super::page::{Line, lines};
use crate::problem::{Difficulty, Study};
use crate::text::hyphenated;
use std::ops::Range;

#[derive(Default)]
pub struct Surround {
    /// The badges under the title.
    pub header: Range<usize>,
    /// Where the figures, topics and hints start.
    pub footer: Option<usize>,
    pub study: Study,
}

impl Surround {
    pub fn of(text: &str, first_example: usize) -> Surround {
        let mut surround = Surround::default();
        surround.read_header(&lines(&text[..first_example]));
        let start = pattern!(
            r"(?m)^[ \t]*(Seen.this.question.in.a.real.interview.before",
            r"|Accepted\W+[\d,./KM\s]+(Submissions|Acceptance.Rate))"
        );
        surround.footer = start.find_at(text, first_example).map(|found| found.start());
        if let Some(footer) = surround.footer {
            surround.read_footer(&Vec::from_iter(lines(&text[footer..]).iter().map(plain)));
        }
        surround
    }

    fn read_header(&mut self, lines: &[Line]) {
        let written = lines.iter().filter(|line| !line.trimmed().is_empty());
        // Rich text runs the badges together.
        let badges = pattern!(
            r"^( ?(Easy|Medium|Hard|Solved|Attempted|Topics|premium lock icon|Companies|Hint",
            r"|Add to List|Share|[\d.]+K?))+$"
        );
        let is_badge = |line: &&Line| badges.is_match(&plain(line));
        let header = Vec::from_iter(written.skip(1).take_while(is_badge));
        let levels = [
            ("Easy", Difficulty::Easy),
            ("Medium", Difficulty::Medium),
            ("Hard", Difficulty::Hard),
        ];
        let shown = |name: &str| header.iter().any(|line| line.text.contains(name));
        if let Some((_, level)) = levels.into_iter().find(|(name, _)| shown(name)) {
            self.header = header[0].start..header[header.len() - 1].end();
            self.study.difficulty = Some(level);
        }
    }

    fn read_footer(&mut self, lines: &[String]) {
        let heading = pattern!(
            r"^((Related )?Topics|(premium lock )?icon|(icon)?Companies|(Hide |Show )?Hint \d+",
            r"|Similar Questions|Discussion.*|Copyright.*)$"
        );
        for section in lines.chunk_by(|_, next| !heading.is_match(next)) {
            // A gap or a comment's end separates the page from any code after it.
            let body = section[1..].iter().skip_while(|line| line.is_empty());
            let body = body.take_while(|line| line.contains(char::is_alphanumeric));
            let body = Vec::from_iter(body.map(String::as_str));
            if section[0].ends_with("Topics") {
                self.study.tags.extend(tags(&body.join("\n")));
            } else if section[0].contains("Hint") && !body.is_empty() {
                self.study.wording.hints.push(body.join(" "));
            }
        }
    }
}

fn plain(line: &Line) -> String {
    line.trimmed().replace(char::is_whitespace, " ")
}

/// `Heap (Priority Queue)` becomes `heap-priority-queue`.
fn tags(topics: &str) -> Vec<String> {
    // Rich text runs the topics together too.
    let topics = pattern!(r"([a-z)])([A-Z])").replace_all(topics, "$1\n$2");
    let rank_or_contest =
        pattern!(r"^(Junior|Mid Level|Senior|(Senior )?Staff|Principal)$|Contest");
    let tag = |topic: &str| hyphenated(topic).to_lowercase();
    topics.lines().filter(|topic| !rank_or_contest.is_match(topic)).map(tag).collect()
}
