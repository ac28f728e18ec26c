//! The page's words that no rule stands for, as a reason to try a property.

/// Anything longer is data.
const LONGEST_SENTENCE: usize = 1000;
const MOST_SENTENCES: usize = 200;

#[derive(Default)]
pub struct Hints {
    /// The lines that restrict the input in a way that was not understood.
    pub unread: Vec<String>,
    /// The sentences that describe the input.
    pub story: Vec<String>,
}

/// What the page says of one parameter, in lower case.
pub struct Said {
    unread: String,
    story: String,
    /// Something about it is stated and not enforced, or nothing at all is known.
    pub is_doubted: bool,
}

fn mentions(line: &str, name: &str) -> bool {
    let mut words = line.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    words.any(|word| word == name)
}

impl Hints {
    pub fn before_examples(prose: &str) -> &str {
        let heading =
            pattern!(r"(?im)^\W*(example ?\d*:?\W*$|입출력 ?예|예제 ?입[력출]|sample input|示例)");
        heading.find(prose).map_or(prose, |found| &prose[..found.start()])
    }

    /// Those of a statement that come before its examples, and are not about what to return.
    pub fn sentences(prose: &str) -> Vec<String> {
        let sentences =
            Hints::before_examples(prose).lines().flat_map(|line| line.split_inclusive(". "));
        let given = sentences.map(|sentence| {
            let task = pattern!(
                r"(?i)(^|,|\. )\s*(return|find|write|determine|implement|your task)\b|주어질 때"
            );
            task.find(sentence).map_or(sentence, |found| &sentence[..found.start()]).trim()
        });
        given
            .filter(|it| (1..LONGEST_SENTENCE).contains(&it.len()))
            .take(MOST_SENTENCES)
            .map(str::to_owned)
            .collect()
    }

    /// A sentence that names no parameter may be about any.
    pub fn about(&self, name: &str, names: &[&str], has_constraints: bool) -> Said {
        let gathered = |lines: &[String]| {
            let is_general = |line: &str| !names.iter().any(|other| mentions(line, other));
            let about = lines.iter().filter(|line| mentions(line, name) || is_general(line));
            about.map(|line| line.to_lowercase() + "\n").collect::<String>()
        };
        let unread = gathered(&self.unread);
        let is_doubted = !unread.is_empty() || !has_constraints;
        Said {
            unread,
            story: format!("{} {}", name.to_lowercase(), gathered(&self.story)),
            is_doubted,
        }
    }
}

impl Said {
    /// `cues` are divided by `|`.
    pub fn has(&self, cues: &str) -> bool {
        self.leaves_unread(cues) || cues.split('|').any(|cue| self.story.contains(cue))
    }

    pub fn leaves_unread(&self, cues: &str) -> bool {
        cues.split('|').any(|cue| self.unread.contains(cue))
    }
}
