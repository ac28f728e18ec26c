//! Making strings that have a form, and giving one the form that it lacks.

use super::maker::Maker;
use super::sequence::as_text;
use super::shape::Shape;
use crate::constraints::{Neighbours, Piece, Property, Template, closer_of, is_closer};
use crate::value::{Type, Value};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

/// How often a string is made again for having a length that the rules refuse.
const TRIES: usize = 8;

impl Maker<'_> {
    pub fn mend_text(&mut self, property: &Property, shape: &Shape, value: &mut Value) {
        let mut letters: Vec<char> = as_text(value).unwrap_or_default().chars().collect();
        let count = letters.len();
        let mut replace = |is_wrong: &dyn Fn(&[char], usize) -> bool, fits: fn(char) -> bool| {
            for at in 0..count {
                if is_wrong(&letters, at) {
                    letters[at] = self.letter_that(shape, fits).unwrap_or(letters[at]);
                }
            }
        };
        match property {
            Property::NoLeadingZeros => {
                let is_digit =
                    |all: &[char], at: usize| all.get(at).is_some_and(char::is_ascii_digit);
                let leads = |all: &[char], at: usize| {
                    all[at] == '0' && is_digit(all, at + 1) && !is_digit(all, at.wrapping_sub(1))
                };
                replace(&leads, |letter| ('1'..='9').contains(&letter));
            }
            Property::Trimmed => {
                replace(&|all, at| all[at] == ' ' && (at == 0 || at + 1 == count), |it| it != ' ');
            }
            Property::SingleSpaced => {
                replace(&|all, at| all[at..].starts_with(&[' '; 2]), |it| it != ' ')
            }
            Property::Changing => {
                for at in 1..count {
                    let before = letters[at - 1];
                    if letters[at] == before {
                        letters[at] = self.letter_that(shape, |it| it != before).unwrap_or(before);
                    }
                }
            }
            Property::Includes(wanted) => {
                let letter = self.letter_that(shape, |letter| wanted.contains(&letter));
                let at = self.random.random_range(0..count.max(1));
                letters.splice(at..count.min(at + 1), letter);
            }
            Property::Balanced => balance(&mut letters),
            Property::Joined(words) | Property::Spaced(words) => {
                let gap = matches!(property, Property::Spaced(_)).then_some(' ');
                let picks = std::iter::repeat_with(|| words.choose(self.random))
                    .take(count.max(1))
                    .flatten();
                letters.clear();
                for word in picks.filter(|word| !word.is_empty()) {
                    if letters.is_empty()
                        || letters.len() + word.chars().chain(gap).count() <= count
                    {
                        let gap = gap.filter(|_| !letters.is_empty());
                        letters.extend(gap.into_iter().chain(word.chars()));
                    }
                }
            }
            Property::ShapedLike(neighbours) => {
                let mut attempts = (0..TRIES).filter_map(|_| self.walk(neighbours, shape, count));
                letters = attempts.next().unwrap_or(letters);
            }
            _ => {}
        }
        *value = Value::Str(letters.into_iter().collect());
    }

    /// One of the style's, if any fits.
    pub fn letter_that(&mut self, shape: &Shape, fits: impl Fn(char) -> bool) -> Option<char> {
        let usual = (0..4).map(|_| self.style.letter(shape, self.random)).find(|it| fits(*it));
        usual.or_else(|| shape.alphabet.iter().copied().filter(|it| fits(*it)).choose(self.random))
    }

    /// From neighbour to neighbour for about so many letters, and then by a short way to an end.
    fn walk(&mut self, neighbours: &Neighbours, shape: &Shape, length: usize) -> Option<Vec<char>> {
        let (mut letters, mut awaited, mut digits) = (Vec::new(), Vec::new(), 0);
        while letters.len() < 2 * length + 20 {
            let last = letters.last().copied().map(Neighbours::class);
            let is_late = letters.len() + 2 * awaited.len() >= length;
            let is_allowed = |next: &Option<char>| match *next {
                None => awaited.is_empty() && is_late,
                Some('0') => digits < neighbours.most_digits,
                Some(next) if neighbours.is_balanced && is_closer(next) => {
                    awaited.last() == Some(&next)
                }
                Some(_) => true,
            };
            let onward = neighbours.pairs.range((last, None)..=(last, Some(char::MAX)));
            let onward: Vec<Option<char>> =
                onward.map(|(_, next)| *next).filter(is_allowed).collect();
            let ending = onward.iter().find(|next| is_late && next.is_none_or(is_closer));
            let Some(&Some(class)) = ending.or_else(|| onward.choose(self.random)) else {
                return Some(letters).filter(|all| neighbours.allow(&String::from_iter(all)));
            };
            let starts_number = class == '0' && digits == 0;
            let fits =
                |letter| Neighbours::class(letter) == class && !(starts_number && letter == '0');
            letters.push(self.letter_that(shape, fits)?);
            digits = if class == '0' { digits + 1 } else { 0 };
            if neighbours.is_balanced {
                awaited.extend(closer_of(class));
                awaited.pop_if(|closer| *closer == class);
            }
        }
        None
    }

    pub fn templated(&mut self, templates: &[Template], shape: &Shape) -> Value {
        let (least, most) = shape.lengths();
        let mut text = String::new();
        for _ in 0..TRIES {
            let mut parts = Vec::new();
            for piece in templates.choose(self.random).map_or(&[][..], |template| &template.0) {
                parts.push(self.piece(piece, &parts));
            }
            text = parts.concat();
            if (least..=most).contains(&text.chars().count()) {
                break;
            }
        }
        Value::Str(text)
    }

    /// With one field changed, or None if it fits no template.
    pub fn with_other_field(&mut self, shape: &Shape, text: &str) -> Option<Value> {
        let mut splits =
            shape.templates.iter().map(|own| own.split(text, &self.pools).zip(Some(own)));
        let (parts, template) = splits.find_map(|split| split)?;
        let mut parts: Vec<String> = parts.into_iter().map(str::to_owned).collect();
        let is_field =
            |at: &usize| !matches!(&template.0[*at], Piece::Choice(one) if one.len() == 1);
        let at = (0..parts.len()).filter(is_field).choose(self.random)?;
        parts[at] = self.piece(&template.0[at], &parts[..at]);
        Some(Value::Str(parts.concat()))
    }

    fn piece(&mut self, piece: &Piece, before: &[String]) -> String {
        let mut number = |low, high, width: usize| {
            let field = Shape::plain(Type::Long, low, high);
            format!("{:0width$}", self.style.number(&field, self.random).clamp(low, high))
        };
        match *piece {
            Piece::Choice(ref words) => words.choose(self.random).cloned().unwrap_or_default(),
            Piece::Number { low, high, width } => number(low, high, width),
            Piece::Day => number(1, Piece::days(before), 2),
            Piece::Letters { ref alphabet, least, most } => {
                let word = Shape::plain(Type::String, least as i128, most as i128);
                let word = Shape { alphabet: alphabet.clone(), ..word };
                as_text(&self.value(&word, LONGEST_FIELD)).unwrap_or_default().to_owned()
            }
            Piece::Drawn(pool) => {
                self.pools.words(pool).choose(self.random).cloned().unwrap_or_default()
            }
        }
    }
}

const LONGEST_FIELD: usize = 1000;

/// Changes as few brackets as it easily can.
fn balance(letters: &mut Vec<char>) {
    let is_bracket = |letter: &char| closer_of(*letter).is_some() || is_closer(*letter);
    let mut left = letters.iter().filter(|letter| is_bracket(letter)).count();
    if let Some(odd) = letters.iter().rposition(is_bracket).filter(|_| left % 2 == 1) {
        letters.remove(odd);
        left -= 1;
    }
    let mut awaited = Vec::new();
    for letter in letters.iter_mut().filter(|letter| is_bracket(letter)) {
        let closes = is_closer(*letter) || awaited.len() == left;
        *letter = awaited.pop_if(|_| closes).unwrap_or_else(|| {
            let mut openers = "([{".chars();
            let opener = openers.find(|it| closer_of(*it) == Some(*letter)).unwrap_or(*letter);
            awaited.extend(closer_of(opener));
            opener
        });
        left -= 1;
    }
}
