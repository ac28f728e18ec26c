//! The page's words that no rule stands for, as a reason to try a property.

use regex_lite::Regex;

/// Anything longer is data.
const LONGEST_SENTENCE: usize = 1000;
const MOST_SENTENCES: usize = 200;

#[derive(Default)]
pub struct Hints {
    /// The lines that restrict the input in a way that was not understood.
    pub unread: Vec<String>,
    /// The sentences that describe the input.
    pub story: Vec<String>,
    /// The lines that were understood.
    pub read: Vec<String>,
}

/// What the page says of one parameter, in lower case, from the nearest to it to the farthest.
pub struct Said {
    unread: String,
    introduction: String,
    surroundings: String,
    /// Something that may be about it is stated and not enforced, or nothing at all is known.
    pub is_doubted: bool,
    /// The same, where that is surely about it.
    pub is_suspect: bool,
}

fn mentions(line: &str, name: &str) -> bool {
    let mut words = line.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    words.any(|word| word == name)
}

fn has_any(text: &str, cues: &str) -> bool {
    cues.split('|').any(|cue| text.contains(cue))
}

impl Hints {
    pub fn before_examples(prose: &str) -> &str {
        let heading =
            pattern!(r"(?im)^\W*(example ?\d*:?\W*$|입출력 ?예|예제 ?입[력출]|sample input|示例)");
        heading.find(prose).map_or(prose, |found| &prose[..found.start()])
    }

    /// Those of a statement that come before its examples, and are not about what to return.
    pub fn sentences(prose: &str) -> Vec<String> {
        let task =
            pattern!(r"(?i)(^|,)\s*(return|find|write|determine|implement|your task)\b|주어질 때");
        let sentences =
            Hints::before_examples(prose).lines().flat_map(|it| it.split_inclusive(". "));
        let given =
            sentences.map(|own| task.find(own).map_or(own, |found| &own[..found.start()]).trim());
        let given = given.filter(|own| (1..LONGEST_SENTENCE).contains(&own.len()));
        let given = given.filter(|own| !pattern!("return ?[하해]").is_match(own));
        given.take(MOST_SENTENCES).map(str::to_owned).collect()
    }

    /// Whether one of the lines says that the input has an answer, or makes sense in some other way
    /// that only solving it can show.
    pub fn promise_an_answer(unread: &[String]) -> bool {
        const CUES: &str = "answer|solution|possible|always be|can always|could always|can be|there exists|\
            exists at least|exists for|valid|legal|잘못|만들 수 있|할 수 없는|수 있는 경우만|해결 가능|가능한 경우만|불가능한 경우|답이|정답|해가";
        unread.iter().any(|line| has_any(&line.to_lowercase(), CUES))
    }

    /// A sentence that names no parameter may be about any.
    pub fn about(&self, name: &str, names: &[&str], has_constraints: bool) -> Said {
        let is_general = |line: &str| !names.iter().any(|other| mentions(line, other));
        let gathered = |lines: &[String], is_meant: &dyn Fn(&str) -> bool| {
            let about = lines
                .iter()
                .filter(|line| mentions(line, name) || is_general(line) && is_meant(line));
            about.map(|line| line.to_lowercase() + "\n").collect::<String>()
        };
        let unread = gathered(&self.unread, &|_| true);
        let is_named = self.unread.iter().any(|line| mentions(line, name));
        let around = [&self.story[..], &self.read].concat();
        Said {
            introduction: format!(
                "{} {}",
                name.to_lowercase(),
                gathered(&self.story, &|line| has_any(line, "iven |주어"))
            ),
            surroundings: gathered(&around, &|_| true),
            is_doubted: !unread.is_empty() || !has_constraints,
            is_suspect: is_named || !has_constraints || names.len() == 1 && !unread.is_empty(),
            unread,
        }
    }
}

/// Cues are divided by `|`.
impl Said {
    pub fn leaves_unread(&self, cues: &str) -> bool {
        has_any(&self.unread, cues)
    }

    /// The bounds nearest to a range that the unread lines may be giving it.
    pub fn numbers_around(&self, least: i128, most: i128) -> (Option<i128>, Option<i128>) {
        let numbers = |bound: &Regex| -> Vec<i128> {
            let found = bound.captures_iter(&self.unread);
            let written = found.filter_map(|found| found.iter().skip(1).flatten().next());
            written.filter_map(|own| own.as_str().replace(',', "").parse().ok()).collect()
        };
        let lower = pattern!(
            r"(-?\d[\d,]*)[^\d ]{0,2} ?(?:이상|[≤≦<~])|(?:at least |range \[|최소 )(-?\d+)"
        );
        let upper = pattern!(
            r"(\d[\d,]*)(?:[^\d ]{0,2} ?이하|\])|(?:[≤≦~]|<=|at most|최대) ?(\d+(?:,\d{3})*)(?:[^\d^]|$)"
        );
        let below = numbers(lower).into_iter().filter(|number| *number <= least).max();
        (below, numbers(upper).into_iter().filter(|number| *number >= most).min())
    }

    pub fn has(&self, cues: &str) -> bool {
        self.leaves_unread(cues) || has_any(&self.introduction, cues)
    }

    pub fn is_near(&self, cues: &str) -> bool {
        self.has(cues) || has_any(&self.surroundings, cues)
    }
}
