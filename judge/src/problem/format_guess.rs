//! The `input-format` that some samples fit.

use super::input_format::InputFormat;

/// An input of more parts than this is of several tests, or of some other structure.
const MOST_ENTRIES: usize = 8;
const MOST_SINGLE_VALUES: usize = 6;
/// Enough for every reading of an ordinary input.
const MOST_ATTEMPTS: usize = 2000;
const NAMES: [&str; 2] = ["n m k p q r s t u v w x y z", "a b c d e f g h"];

/// What is left of each sample: its lines, as tokens.
type Rests<'a> = Vec<&'a [Vec<&'a str>]>;

/// The entries so far, and the integers among them, each with its value in every sample.
#[derive(Clone, Default)]
struct Guess {
    entries: Vec<String>,
    counts: Vec<(String, Vec<usize>)>,
    /// How many names of single values, and of lists, are taken.
    taken: [usize; 2],
}

impl InputFormat {
    /// The format, and its entries.
    pub fn guess(samples: &[&str]) -> Option<(InputFormat, Vec<String>)> {
        let split: Vec<Vec<Vec<&str>>> = (samples.iter())
            .map(|sample| {
                sample.trim_end().lines().map(|it| it.split_whitespace().collect()).collect()
            })
            .collect();
        let rests = split.iter().map(Vec::as_slice).collect();
        let entries = Guess::default().completed(rests, &mut 0).filter(|all| !all.is_empty())?;
        let mut format = InputFormat::default();
        entries.iter().try_for_each(|entry| format.add_line(entry)).ok()?;
        samples.iter().all(|sample| format.read(sample).is_ok()).then_some((format, entries))
    }
}

fn kind<'a>(tokens: impl Iterator<Item = &'a &'a str> + Clone) -> &'static str {
    let is_integer = |token: &&str| token.parse::<i64>().is_ok_and(|int| int.to_string() == *token);
    match () {
        () if tokens.clone().all(is_integer) => "",
        () if tokens
            .clone()
            .all(|it| is_integer(it) || it.contains('.') && it.parse::<f64>().is_ok()) =>
        {
            ":float"
        }
        () => ":string",
    }
}

impl Guess {
    fn completed(self, rests: Rests, attempts: &mut usize) -> Option<Vec<String>> {
        *attempts += 1;
        if rests.iter().all(|rest| rest.is_empty()) {
            // A first number that counts nothing here counts the tests that follow.
            let counts_tests =
                self.entries.len() > 2 && self.entries[0] == "n" && !self.is_used("n");
            return (!counts_tests).then_some(self.entries);
        } else if self.entries.len() == MOST_ENTRIES || *attempts > MOST_ATTEMPTS {
            return None;
        }
        let mut counts = self.counts_and_offsets();
        counts.sort_by_key(|(name, _)| (name.contains('-'), self.is_used(name)));
        let blocks = counts.iter().map(|(name, values)| (Some(name), values.clone()));
        let mut heights = blocks.chain([(None, vec![1; rests.len()])]);
        heights.find_map(|(rows, heights)| {
            let parts =
                rests.iter().zip(heights).map(|(rest, height)| rest.split_at_checked(height));
            let (own, later): (Rests, Rests) =
                parts.collect::<Option<Vec<_>>>()?.into_iter().unzip();
            let mut next = self.with_block(rows, &own, &counts).into_iter();
            next.find_map(|guess| guess.completed(later.clone(), attempts))
        })
    }

    fn is_used(&self, count: &str) -> bool {
        let uses = [
            format!("[{count}]"),
            format!("[{count} -"),
            format!("{count} lines"),
            format!("{count} - 1 lines"),
        ];
        self.entries.iter().any(|entry| uses.iter().any(|written| entry.contains(written)))
    }

    /// A count that is never more than 1 fits any line.
    fn counts_and_offsets(&self) -> Vec<(String, Vec<usize>)> {
        let less = self.counts.iter().filter_map(|(name, values)| {
            Some((
                format!("{name} - 1"),
                values.iter().map(|it| it.checked_sub(1)).collect::<Option<_>>()?,
            ))
        });
        let all = self.counts.iter().cloned().chain(less);
        all.filter(|(_, values): &(String, Vec<usize>)| values.iter().any(|it| *it > 1)).collect()
    }

    fn name(&mut self, is_list: bool) -> Option<&'static str> {
        let which = usize::from(is_list);
        self.taken[which] += 1;
        NAMES[which].split(' ').nth(self.taken[which] - 1)
    }

    /// The ways to read the same lines of all samples as one entry.
    fn with_block(
        &self,
        rows: Option<&String>,
        own: &Rests,
        counts: &[(String, Vec<usize>)],
    ) -> Vec<Guess> {
        let lines = || own.iter().flat_map(|lines| lines.iter());
        let all = kind(lines().flatten());
        let list = |width: &str| {
            let mut guess = self.clone();
            let rows = rows.map(|rows| format!("[{rows}]")).unwrap_or_default();
            let name = guess.name(true)?;
            guess.entries.push(format!("{name}{rows}[{width}]{all}"));
            Some(guess)
        };
        let is_as_wide = |widths: &[usize]| {
            own.iter()
                .zip(widths)
                .all(|(lines, width)| lines.iter().all(|line| line.len() == *width))
        };
        let counted = counts.iter().filter(|(_, widths)| is_as_wide(widths));
        let mut guesses: Vec<Guess> = counted.filter_map(|(name, _)| list(name)).collect();
        let width = lines().next().map_or(0, Vec::len);
        if !(1..=MOST_SINGLE_VALUES).contains(&width) || lines().any(|line| line.len() != width) {
            return guesses;
        }
        let mut guess = self.clone();
        let cell = |column: usize| {
            let (name, kind) =
                (guess.name(rows.is_some())?, kind(lines().map(|line| &line[column])));
            let values =
                lines().map(|line| line[column].parse().ok()).collect::<Option<Vec<usize>>>();
            guess.counts.extend(
                values
                    .filter(|_| rows.is_none() && kind.is_empty())
                    .map(|it| (name.to_owned(), it)),
            );
            Some(format!("{name}{kind}"))
        };
        let heading = rows.map(|rows| format!("{rows} lines: ")).unwrap_or_default();
        let fixed = match (0..width).map(cell).collect::<Option<Vec<String>>>() {
            _ if rows.is_some() && width > 1 && all.is_empty() => list(&width.to_string()),
            cells => cells.map(|cells| Guess {
                entries: [&self.entries[..], &[heading + &cells.join(" ")]].concat(),
                ..guess
            }),
        };
        // Short rows that are as wide as some count are so by chance, unless the table is square.
        let is_square = rows.is_some_and(|rows| {
            counts.iter().any(|(name, widths)| name == rows && is_as_wide(widths))
        });
        let position = if rows.is_some() && width <= 3 && !(is_square && own.len() > 1) {
            0
        } else {
            guesses.len()
        };
        guesses.splice(position..position, fixed);
        guesses
    }
}
