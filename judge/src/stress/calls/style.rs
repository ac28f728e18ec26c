//! The choices that one input makes once and then keeps to.
//!
//! Uniformly random values almost never equal or resemble each other, and it takes such
//! coincidences to reach most of a solution's code. So most styles use few letters and numbers.

use super::shape::{Shape, steps};
use crate::constraints::Number;
use crate::stress::random::{Random, Size};
use rand::RngExt;
use rand::seq::IndexedRandom;

#[derive(Clone, Copy)]
pub enum Numbers {
    /// Within this distance of zero, or of the nearest legal value.
    Near(i128),
    /// Every number of digits is as likely.
    AnyMagnitude,
    Uniform,
    Extreme,
    Highest,
}

#[derive(Clone)]
pub struct Style {
    pub size: Size,
    /// The letters to use. With none, it is the whole alphabet.
    pub palette: Vec<char>,
    pub numbers: Numbers,
    /// How often a value is derived from an earlier one.
    pub kinship: f64,
}

impl Style {
    pub fn any(size: Size, alphabet: &[char], random: &mut Random) -> Style {
        if let Size::Typical(_) = size {
            let palette = alphabet.iter().copied().take(4).collect();
            return Style { size, palette, numbers: Numbers::Uniform, kinship: 0.9 };
        }
        let count = *[1, 2, 2, 2, 3, 3, 3, 4, 6, 0].choose(random).unwrap_or(&0);
        let mut palette: Vec<char> = match random.random_bool(0.6) {
            true => alphabet.iter().copied().take(count).collect(),
            false => alphabet.sample(random, count).copied().collect(),
        };
        if random.random_bool(0.25) {
            let twins = palette.iter().take(count.div_ceil(2)).map(|letter| other_case(*letter));
            let twins: Vec<char> = twins.filter(|twin| alphabet.contains(twin)).collect();
            palette.truncate(count.saturating_sub(twins.len()).max(1));
            palette.extend(twins);
        }
        let near_share = if matches!(size, Size::Small(_)) { 0.7 } else { 0.3 };
        let numbers = match random.random_range(0..5) {
            // A number may be the size that matters.
            _ if matches!(size, Size::Largest) && random.random_bool(0.25) => Numbers::Highest,
            _ if random.random_bool(near_share) => Numbers::Near(1 << random.random_range(0..5)),
            0 => Numbers::AnyMagnitude,
            1 => Numbers::Extreme,
            2 => Numbers::Highest,
            _ => Numbers::Uniform,
        };
        let kinship = *[0.0, 0.3, 0.7, 1.0].choose(random).unwrap_or(&0.0);
        Style { size, palette, numbers, kinship }
    }

    pub fn letter(&self, shape: &Shape, random: &mut Random) -> char {
        let alphabet = &shape.alphabet;
        match self.palette.choose(random) {
            Some(letter) if alphabet.binary_search(letter).is_ok() => *letter,
            Some(letter) => alphabet[*letter as usize % alphabet.len()],
            None => alphabet[random.random_range(0..alphabet.len())],
        }
    }

    /// In the shape's steps, and not yet clamped to its range.
    pub fn number(&self, shape: &Shape, random: &mut Random) -> i128 {
        let (low, high, center) = (shape.low, shape.high, 0.clamp(shape.low, shape.high));
        let half = (steps(Number::Int(1), shape.is_whole(), f64::round) / 2).max(1);
        let mut within = |reach: i128, step: i128| {
            let (below, above) = ((center - low) / step, (high - center) / step);
            center + step * random.random_range(-below.min(reach)..=above.min(reach))
        };
        match self.numbers {
            Numbers::Near(reach) => within(reach, half),
            Numbers::Uniform => random.random_range(low..=high),
            Numbers::AnyMagnitude => {
                let reach = 1 << random.random_range(0..=(high - low + 1).ilog2() + 1);
                random.random_range(low.max(center - reach)..=high.min(center + reach))
            }
            Numbers::Extreme => [low, high, low + 1, high - 1, center][random.random_range(0..5)],
            Numbers::Highest => high - random.random_range(0..=2),
        }
    }

    pub fn length(&self, (low, high): (usize, usize), random: &mut Random) -> usize {
        let share = |share: f64| {
            let (low, high) = (low.max(1) as f64, high.max(1) as f64);
            (low * (high / low).powf(share)).round() as usize
        };
        let length = match self.size {
            Size::Small(most) => low + random.random_range(0..=most.min(high - low)),
            Size::Typical(part) => share(part),
            Size::Mixed if random.random_bool(0.5) => share(random.random()),
            Size::Mixed | Size::Largest => high,
        };
        length.clamp(low, high)
    }
}

pub fn other_case(letter: char) -> char {
    if letter.is_ascii_lowercase() {
        letter.to_ascii_uppercase()
    } else {
        letter.to_ascii_lowercase()
    }
}
