//! Numbers as the sites write them (`10^5`, `10⁵`, `1e9`, `100,000`), and arithmetic.

use super::super::number::{Number, Operator};
use super::parser::{Parsed, Parser};
use crate::constraints::expr::Expr;
use crate::notation::Error;

pub const MAX_NESTING: usize = 32;
const MAX_TERMS: usize = 32;
const MINUS: [&str; 3] = ["-", "−", "–"];
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

fn negated(expr: Expr) -> Expr {
    Expr::binary(Operator::Subtract, Expr::int(0), expr)
}

impl Parser<'_, '_> {
    pub(super) fn sum(&mut self) -> Parsed<Expr> {
        let mut sum = self.product()?;
        loop {
            let operator = match () {
                () if self.eat("+") => Operator::Add,
                () if self.eat_any(&MINUS) => Operator::Subtract,
                () => return Ok(sum),
            };
            sum = Expr::binary(operator, sum, self.product()?);
        }
    }

    fn product(&mut self) -> Parsed<Expr> {
        let mut product = self.factor()?;
        loop {
            let operator = match () {
                () if self.eat_any(&["*", "×", "·"]) => Operator::Multiply,
                () if self.eat("/") => Operator::Divide,
                () if self.eat("%") => Operator::Remainder,
                () => return Ok(product),
            };
            product = Expr::binary(operator, product, self.factor()?);
        }
    }

    fn factor(&mut self) -> Parsed<Expr> {
        let start = self.offset();
        self.nesting += 1;
        let factor = if self.nesting > MAX_NESTING { None } else { Some(self.signed_power()?) };
        self.nesting -= 1;
        let too_large = || Error::new(start, "this expression is too involved", "simplify it");
        factor.filter(|factor| factor.terms().len() <= MAX_TERMS).ok_or_else(too_large)
    }

    fn signed_power(&mut self) -> Parsed<Expr> {
        if self.eat_any(&MINUS) {
            return Ok(negated(self.factor()?));
        }
        let mut base = self.atom()?;
        if let Some(rest) = self.rest.strip_prefix('!').filter(|rest| !rest.starts_with('=')) {
            self.rest = rest;
            base = Expr::binary(Operator::Factorial, base, Expr::int(1));
        }
        let mut raised = String::new();
        while let Some(digit) = SUPERSCRIPTS.iter().position(|digit| self.rest.starts_with(*digit))
        {
            self.rest = &self.rest[SUPERSCRIPTS[digit].len_utf8()..];
            raised += &digit.to_string();
        }
        let exponent = match raised.parse() {
            Ok(exponent) => Expr::Number(Number::Int(exponent)),
            Err(_) if self.eat_any(&["^", "**"]) => self.factor()?,
            Err(_) => return Ok(base),
        };
        Ok(Expr::binary(Operator::Power, base, exponent))
    }

    fn atom(&mut self) -> Parsed<Expr> {
        if let Some(number) = self.number() {
            let number = Expr::Number(number);
            // As in `2n`.
            if self.rest.starts_with(|next: char| next.is_ascii_alphabetic()) {
                return Ok(Expr::binary(Operator::Multiply, number, self.factor()?));
            }
            return Ok(number);
        }
        if self.eat("(") {
            let inside = self.sum()?;
            return self.require(")").map(|()| inside);
        }
        if self.call("abs") {
            let inside = self.sum()?;
            self.require(")")?;
            return Ok(Expr::binary(Operator::Max, inside.clone(), negated(inside)));
        }
        let rounds_up = self.call("ceil");
        if rounds_up || self.call("floor") {
            let Expr::Binary(Operator::Divide, left, right) = self.sum()? else {
                return Err(self.expected("a division, as in `floor(n / 2)`,"));
            };
            let left = match rounds_up {
                true => {
                    let short = Expr::binary(Operator::Subtract, *right.clone(), Expr::int(1));
                    Expr::binary(Operator::Add, *left, short)
                }
                false => *left,
            };
            return self.require(")").map(|()| Expr::binary(Operator::Quotient, left, *right));
        }
        for (name, operator) in [("min", Operator::Min), ("max", Operator::Max)] {
            let start = self.rest;
            if self.call(name) {
                // Of one list, it is a quantity.
                if self.place().is_ok() && self.eat(")") {
                    self.rest = start;
                    break;
                }
                self.rest = start;
                self.call(name);
                let left = self.sum()?;
                self.require(",")?;
                let right = self.sum()?;
                return self.require(")").map(|()| Expr::binary(operator, left, right));
            }
        }
        self.quantity()
    }

    /// Takes a function's name and its opening bracket.
    pub(super) fn call(&mut self, names: &str) -> bool {
        self.attempt(|parser| (parser.words(names) && parser.eat("(")).then_some(())).is_some()
    }

    pub(super) fn number(&mut self) -> Option<Number> {
        self.offset();
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let mut end = Some(digits(self.rest)).filter(|end| *end > 0)?;
        // The length of a mark and the digits after it, if that is what comes next.
        let part = |end: usize, mark: &str| {
            let count = self.rest[end..].strip_prefix(mark).map_or(0, digits);
            if count > 0 { mark.len() + count } else { 0 }
        };
        while part(end, "_") > 0 || self.groups_digits && part(end, ",") == 4 {
            end += part(end, "_") + part(end, ",");
        }
        end += part(end, ".");
        end += ["e", "E", "e-", "e+"].map(|mark| part(end, mark)).into_iter().sum::<usize>();
        let written = self.rest[..end].replace([',', '_'], "").to_lowercase();
        self.rest = &self.rest[end..];
        let exact = || {
            let (mantissa, exponent) = written.split_once('e').unwrap_or((&written, "0"));
            mantissa.parse::<i128>().ok()?.checked_mul(10i128.checked_pow(exponent.parse().ok()?)?)
        };
        exact().map(Number::Int).or(written.parse().ok().map(Number::Float))
    }
}
