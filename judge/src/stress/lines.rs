//! Changes and reduces a stdin/stdout problem's input, of which only the text is known.
//!
//! Such a text usually says how many lines, numbers or letters follow. A number that equals such a
//! count is taken to be one, and changes in step with what it counts.

use super::random::Random;
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::ops::Range;

/// Counts are looked for on this many lines, and on none with more tokens than a header has.
const HEADER_LINES: usize = 64;
const HEADER_TOKENS: usize = 5;
const MOST_SINGLED_OUT: usize = 400;
/// How far a count may grow, with a validator and without.
const MOST_ITEMS: (usize, usize) = (1 << 18, 50);

/// A token's line, and its position there.
type Spot = (usize, usize);

/// Things of which the text may hold more or fewer.
#[derive(Clone, PartialEq)]
enum Run {
    /// From this one on.
    Lines(usize),
    Tokens(Spot),
    Letters(Spot),
}

/// Runs of one length, and the token that states it.
#[derive(Clone)]
pub struct Series {
    count: Option<Spot>,
    length: usize,
    runs: Vec<Run>,
}

pub enum Reduction {
    Remove(Series, Range<usize>),
    /// One of the several tests that the first token counts.
    RemoveBlock(Range<usize>),
    Set(Spot, String),
    /// Lowers each token that is this number by one, as a graph's last node goes with its count.
    Renumber(i64),
}

pub struct Lines {
    lines: Vec<Vec<String>>,
    /// A validator will refuse a wrong guess, so bolder ones may be tried.
    is_validated: bool,
}

pub fn weight(text: &str) -> (usize, u128) {
    text.split_whitespace().fold((0, 0), |(parts, size), token| match token.parse::<i64>() {
        Ok(int) => (parts + 1, size + 2 * u128::from(int.unsigned_abs()) + u128::from(int < 0)),
        Err(_) => (parts + token.len(), size + token.chars().map(u128::from).sum::<u128>()),
    })
}

impl Lines {
    pub fn read(text: &str, is_validated: bool) -> Lines {
        let tokens = |line: &str| line.split_whitespace().map(str::to_owned).collect();
        Lines { lines: text.lines().map(tokens).collect(), is_validated }
    }

    fn text(&self) -> String {
        self.lines.iter().map(|tokens| tokens.join(" ") + "\n").collect()
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        let lines = self.lines.iter().enumerate();
        lines.flat_map(|(line, tokens)| (0..tokens.len()).map(move |position| (line, position)))
    }

    fn token(&self, (line, position): Spot) -> &str {
        &self.lines[line][position]
    }

    fn series(&self) -> Vec<Series> {
        let mut all: Vec<Series> = Vec::new();
        let early = self.spots().take_while(|(line, _)| *line < HEADER_LINES);
        for spot in early.filter(|(line, _)| self.lines[*line].len() <= HEADER_TOKENS) {
            let Ok(length @ 1..) = self.token(spot).parse::<usize>() else { continue };
            let is_data = all.iter().any(|series| series.holds(spot));
            let mut readings = self.runs_counted_by(spot, length);
            if !self.is_validated {
                readings.retain(|runs| !is_data && all.iter().all(|series| series.runs != *runs));
                readings.truncate(1);
            } else if readings.len() > 1 {
                readings.push(readings.concat());
            }
            all.extend(readings.into_iter().map(|runs| Series { count: Some(spot), length, runs }));
        }
        if self.is_validated {
            let uncounted = |length, run| Series { count: None, length, runs: vec![run] };
            all.push(uncounted(self.lines.len(), Run::Lines(0)));
            for (line, tokens) in self.lines.iter().enumerate().take(HEADER_LINES) {
                all.extend(match &tokens[..] {
                    [] => None,
                    [only] => Some(uncounted(only.chars().count(), Run::Letters((line, 0)))),
                    _ => Some(uncounted(tokens.len(), Run::Tokens((line, 0)))),
                });
            }
        }
        all
    }

    /// What a number could be the count of, the likeliest first.
    fn runs_counted_by(&self, (line, position): Spot, length: usize) -> Vec<Vec<Run>> {
        let width = |line: usize| self.lines.get(line).map(Vec::len);
        let is_block = |start: &usize| {
            length <= self.lines.len().saturating_sub(*start)
                && (*start..start + length).all(|line| width(line) == width(*start))
                && (width(start + length) != width(*start) || width(*start) == Some(1))
        };
        // The lines below that fit, after at most one that does not.
        let following = |fits: &dyn Fn(&[String]) -> bool, run: fn(Spot) -> Run| {
            let start = (line + 1..self.lines.len()).take(2).find(|at| fits(&self.lines[*at]));
            let lines = start.unwrap_or(usize::MAX)..self.lines.len();
            lines.take_while(|at| fits(&self.lines[*at])).map(|at| run((at, 0))).collect()
        };
        let is_word =
            |tokens: &[String]| matches!(tokens, [only] if only.chars().count() == length);
        let rest =
            (self.lines[line].len() - position - 1 == length).then_some((line, position + 1));
        let readings: [Vec<Run>; 4] = [
            (line + 1..line + 3).find(is_block).map(Run::Lines).into_iter().collect(),
            following(&|tokens| tokens.len() == length, Run::Tokens),
            following(&|tokens| length > 1 && is_word(tokens), Run::Letters),
            rest.map(Run::Tokens).into_iter().collect(),
        ];
        readings.into_iter().filter(|runs| !runs.is_empty()).collect()
    }

    /// Removes a range of a series, or doubles it.
    fn resize(&mut self, series: &Series, range: &Range<usize>, doubles: bool) {
        fn change<T: Clone>(items: &mut Vec<T>, first: usize, range: &Range<usize>, doubles: bool) {
            let [start, end] = [range.start, range.end].map(|at| items.len().min(first + at));
            let copies = if doubles { [&items[start..end]; 2].concat() } else { Vec::new() };
            items.splice(start..end, copies);
        }
        if let Some((line, position)) = series.count {
            let length =
                if doubles { series.length + range.len() } else { series.length - range.len() };
            self.lines[line][position] = length.to_string();
        }
        // Lines come first in a series, and must move last.
        for run in series.runs.iter().rev() {
            match *run {
                Run::Lines(first) => change(&mut self.lines, first, range, doubles),
                Run::Tokens((line, first)) => change(&mut self.lines[line], first, range, doubles),
                Run::Letters((line, position)) => {
                    if let Some(token) = self.lines[line].get_mut(position) {
                        let mut letters = token.chars().collect();
                        change(&mut letters, 0, range, doubles);
                        *token = letters.into_iter().collect();
                    }
                }
            }
        }
    }

    /// The tokens that may change by themselves.
    fn data(&self, series: &[Series]) -> impl Iterator<Item = Spot> {
        let is_count = |spot: &Spot| series.iter().any(|series| series.count == Some(*spot));
        self.spots().filter(move |spot| self.is_validated && *spot != (0, 0) || !is_count(spot))
    }

    pub fn mutated(mut self, random: &mut Random) -> String {
        let all = self.series();
        let most = if self.is_validated { MOST_ITEMS.0 } else { MOST_ITEMS.1 };
        let data: Vec<Spot> = self.data(&all).collect();
        match all.choose(random).filter(|series| series.length > 0 && random.random_bool(0.35)) {
            Some(series) => {
                let start =
                    random.random_range(0..series.length) * usize::from(random.random_bool(0.7));
                let range = start..random.random_range(start..series.length) + 1;
                let doubles = range.len() == series.length || random.random();
                if !doubles || series.length + range.len() <= most {
                    self.resize(series, &range, doubles);
                }
            }
            None => {
                for _ in 0..random.random_range(1..=3) {
                    let Some(&spot) = data.choose(random) else { break };
                    let kin = if self.is_validated { data.clone() } else { self.kin(spot, &all) };
                    self.lines[spot.0][spot.1] = self.variant(spot, &kin, random);
                }
            }
        }
        self.text()
    }

    /// The tokens that mean what this one does: its column of a block, or the rest of its list.
    fn kin(&self, spot: Spot, series: &[Series]) -> Vec<Spot> {
        let runs = series.iter().flat_map(|own| own.runs.iter().map(move |run| (run, own.length)));
        let mut holding = runs.filter(|(run, length)| run.holds(*length, spot));
        match holding.next() {
            Some((&Run::Lines(first), length)) => {
                (first..first + length).map(|line| (line, spot.1)).collect()
            }
            Some((&Run::Tokens(first), length)) => {
                (first.1..first.1 + length).map(|at| (spot.0, at)).collect()
            }
            _ => vec![spot],
        }
    }

    fn variant(&self, spot: Spot, kin: &[Spot], random: &mut Random) -> String {
        let (token, other) = (self.token(spot), self.token(*kin.choose(random).unwrap_or(&spot)));
        // Leading zeros show a string of digits.
        let number = |token: &str| token.parse::<i64>().ok().filter(|int| int.to_string() == token);
        let Some(int) = number(token) else {
            let mut letters: Vec<char> = token.chars().collect();
            let kin = if number(other).is_some() { token } else { other };
            let at = random.random_range(0..letters.len());
            letters[at] =
                kin.chars().nth(random.random_range(0..kin.chars().count())).unwrap_or('a');
            return letters.into_iter().collect();
        };
        let other = number(other).unwrap_or(int);
        let near =
            [int.saturating_add(1), int.saturating_sub(1), other, int / 2, int.saturating_mul(2)];
        let bold = [0, int.saturating_neg(), int.saturating_mul(1000), 1_000_000_000];
        if self.is_validated {
            return [&near[..], &bold].concat()[random.random_range(0..9)].to_string();
        }
        let (least, most) = self.extent(kin);
        near[random.random_range(0..near.len())].clamp(least, most).to_string()
    }

    /// Without a validator, a number stays within its kin's.
    fn extent(&self, kin: &[Spot]) -> (i64, i64) {
        let numbers = || kin.iter().filter_map(|spot| self.token(*spot).parse().ok());
        (numbers().min().unwrap_or(0), numbers().max().unwrap_or(0))
    }

    /// Those that remove `grain` items at once. With a grain of 0, those that change tokens.
    pub fn reductions(&self, grain: usize) -> Vec<Reduction> {
        let all = self.series();
        if grain == 0 {
            let plainer = |spot| {
                let least =
                    if self.is_validated { i64::MIN } else { self.extent(&self.kin(spot, &all)).0 };
                plainer(self.token(spot), least).into_iter().map(move |to| Reduction::Set(spot, to))
            };
            let highest = self.spots().filter_map(|spot| self.token(spot).parse().ok()).max();
            let renumber = highest.filter(|highest| self.is_validated && *highest > 1);
            let single = self.data(&all).take(MOST_SINGLED_OUT).flat_map(plainer);
            return single.chain(renumber.map(Reduction::Renumber)).collect();
        }
        let mut reductions = Vec::new();
        for series in all.iter().filter(|series| series.length > grain) {
            let ranges =
                (0..series.length).step_by(grain).map(|at| at..series.length.min(at + grain));
            reductions.extend(ranges.map(|range| Reduction::Remove(series.clone(), range)));
        }
        if self.is_validated
            && grain == 1
            && self.lines.first().is_some_and(|first| first.len() == 1)
        {
            let starts = 1..self.lines.len().min(HEADER_LINES);
            let blocks = starts.flat_map(|start| (2..=4).map(move |height| start..start + height));
            reductions.extend(
                blocks.filter(|block| block.end <= self.lines.len()).map(Reduction::RemoveBlock),
            );
        }
        reductions
    }

    pub fn reduced(mut self, reduction: &Reduction) -> String {
        match reduction {
            Reduction::Remove(series, range) => self.resize(series, range, false),
            Reduction::RemoveBlock(block) => {
                if let Ok(count @ 2..) = self.token((0, 0)).parse::<usize>() {
                    self.lines[0][0] = (count - 1).to_string();
                    self.lines.drain(block.clone());
                }
            }
            Reduction::Renumber(number) => {
                let tokens = self.lines.iter_mut().flatten();
                let equal = tokens.filter(|token| token.parse() == Ok(*number));
                equal.for_each(|token| *token = (number - 1).to_string());
            }
            Reduction::Set((line, position), token) => {
                self.lines[*line][*position].clone_from(token)
            }
        }
        self.text()
    }
}

impl Series {
    fn holds(&self, spot: Spot) -> bool {
        self.runs.iter().any(|run| run.holds(self.length, spot))
    }
}

impl Run {
    fn holds(&self, length: usize, spot: Spot) -> bool {
        match *self {
            Run::Lines(first) => (first..first + length).contains(&spot.0),
            Run::Tokens(first) | Run::Letters(first) => spot.0 == first.0 && spot.1 >= first.1,
        }
    }
}

/// Numbers nearer to zero, the nearest first.
fn plainer(token: &str, least: i64) -> Vec<String> {
    let Ok(int) = token.parse::<i64>() else { return Vec::new() };
    let halves =
        (1..63).map(|shift| int / (1 << shift)).take_while(|by| *by != 0).map(|by| int - by);
    let nearer = [0, int.signum(), least.max(0).min(int)]
        .into_iter()
        .chain(halves)
        .filter(|to| *to != int && *to >= least);
    nearer.map(|to| to.to_string()).collect()
}
