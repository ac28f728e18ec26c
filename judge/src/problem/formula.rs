//! What a function of a problem's API gives: `version >= bad`, or `a[i] if i < len(a) else -1`.

use super::parameter::Parameter;
use crate::error::suggest;
use crate::notation::Error;
use crate::value::Type;

const LONGEST: usize = 1000;
const DEEPEST: usize = 8;
const COMPARISONS: [&str; 6] = ["<=", ">=", "==", "!=", "<", ">"];
const FORM: &str = "use whole numbers, `'a'`, names, `a[i]`, `len(a)`, + - *, comparisons, `and`, `or`, \
    `not`, and `x if test else y`";

/// Every value is a 64-bit integer, and a truth is 1 or 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Number(i64),
    /// Of the API's function, by its position.
    Argument(usize),
    /// Of the case, by its position.
    Input(usize),
    Item(Box<[Formula; 2]>),
    Length(Box<Formula>),
    /// With an operator that all the languages spell alike.
    Arithmetic(&'static str, Box<[Formula; 2]>),
    Comparison(&'static str, Box<[Formula; 2]>),
    /// The test, and the value where it holds and where it does not.
    Choice(Box<[Formula; 3]>),
    /// Puts the second in the first, which is an input or an item. It gives 0.
    Change(Box<[Formula; 2]>),
}

impl Formula {
    /// An argument hides an input of the same name.
    pub fn parse(text: &str, arguments: &[Parameter], inputs: &[Parameter]) -> Parsed {
        Parser::new(text, arguments, inputs)?.rest_as_formula()
    }

    /// `place = formula`.
    pub fn parse_change(text: &str, arguments: &[Parameter], inputs: &[Parameter]) -> Parsed {
        let mut parser = Parser::new(text, arguments, inputs)?;
        let (place, kind) = parser.place()?;
        if matches!(place, Formula::Argument(_)) || kind.item().is_some() {
            let remedy = "change a number or an item of the case, or a name in `api-state`";
            return Err(Error::new(0, "an argument or a whole array cannot be changed", remedy));
        }
        parser.require("=")?;
        Ok(Formula::Change(Box::new([place, parser.rest_as_formula()?])))
    }

    /// Only a choice is worked out in order in every language.
    pub fn after(self, change: Formula) -> Formula {
        choose(change, FALSE, self)
    }

    pub fn reads(&self, input: usize) -> bool {
        let any = |parts: &[Formula]| parts.iter().any(|part| part.reads(input));
        match self {
            Formula::Number(_) | Formula::Argument(_) => false,
            Formula::Input(own) => *own == input,
            Formula::Length(array) => array.reads(input),
            Formula::Item(parts)
            | Formula::Change(parts)
            | Formula::Arithmetic(_, parts)
            | Formula::Comparison(_, parts) => any(&parts[..]),
            Formula::Choice(parts) => any(&parts[..]),
        }
    }
}

type Parsed = Result<Formula, Error>;

const FALSE: Formula = Formula::Number(0);
const TRUE: Formula = Formula::Number(1);

fn choose(test: Formula, then: Formula, otherwise: Formula) -> Formula {
    Formula::Choice(Box::new([test, then, otherwise]))
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    arguments: &'a [Parameter],
    inputs: &'a [Parameter],
    depth: usize,
}

impl<'a> Parser<'a> {
    fn new(
        text: &'a str,
        arguments: &'a [Parameter],
        inputs: &'a [Parameter],
    ) -> Result<Self, Error> {
        if text.len() > LONGEST {
            let message = format!("the formula is longer than {LONGEST} bytes");
            return Err(Error::new(0, message, "shorten it"));
        }
        Ok(Parser { text, rest: text.trim_start(), arguments, inputs, depth: 0 })
    }

    fn rest_as_formula(&mut self) -> Parsed {
        let formula = self.choice()?;
        if self.rest.is_empty() { Ok(formula) } else { Err(self.expected("an operator")) }
    }

    fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    fn expected(&self, what: &str) -> Error {
        Error::new(self.offset(), format!("the formula should have {what} here"), FORM)
    }

    fn word(&self) -> &'a str {
        let end = self.rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
        &self.rest[..end.unwrap_or(self.rest.len())]
    }

    fn eat(&mut self, token: &str) -> bool {
        let is_word = token.starts_with(char::is_alphanumeric);
        let is_next = if is_word { self.word() == token } else { self.rest.starts_with(token) };
        if is_next {
            self.rest = self.rest[token.len()..].trim_start();
        }
        is_next
    }

    fn require(&mut self, token: &str) -> Result<(), Error> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    fn choice(&mut self) -> Parsed {
        let then = self.either()?;
        if !self.eat("if") {
            return Ok(then);
        }
        let test = self.either()?;
        self.require("else")?;
        Ok(choose(test, then, self.choice()?))
    }

    fn either(&mut self) -> Parsed {
        let first = self.both()?;
        Ok(if self.eat("or") { choose(first, TRUE, self.either()?) } else { first })
    }

    fn both(&mut self) -> Parsed {
        let first = self.negation()?;
        Ok(if self.eat("and") { choose(first, self.both()?, FALSE) } else { first })
    }

    fn negation(&mut self) -> Parsed {
        if self.eat("not") { Ok(choose(self.negation()?, FALSE, TRUE)) } else { self.comparison() }
    }

    /// `a <= b < c` holds where both of its comparisons do.
    fn comparison(&mut self) -> Parsed {
        let (mut left, mut tests) = (self.sum()?, Vec::new());
        while let Some(operator) = COMPARISONS.into_iter().find(|operator| self.eat(operator)) {
            let right = self.sum()?;
            tests.push(Formula::Comparison(operator, Box::new([left, right.clone()])));
            left = right;
        }
        Ok(tests.into_iter().reduce(|all, next| choose(all, next, FALSE)).unwrap_or(left))
    }

    fn sum(&mut self) -> Parsed {
        let mut sum = self.product()?;
        while let Some(operator) = ["+", "-"].into_iter().find(|operator| self.eat(operator)) {
            sum = Formula::Arithmetic(operator, Box::new([sum, self.product()?]));
        }
        Ok(sum)
    }

    fn product(&mut self) -> Parsed {
        let mut product = self.factor()?;
        while self.eat("*") {
            product = Formula::Arithmetic("*", Box::new([product, self.factor()?]));
        }
        Ok(product)
    }

    fn factor(&mut self) -> Parsed {
        let (start, word) = (self.offset(), self.word());
        if self.eat("-") {
            Ok(Formula::Arithmetic("-", Box::new([Formula::Number(0), self.factor()?])))
        } else if self.eat("(") {
            self.enclosed(")")
        } else if let Ok(number) = word.parse() {
            self.require(word).map(|()| Formula::Number(number))
        } else if let [b'\'', letter, b'\'', ..] = *self.rest.as_bytes() {
            self.require(&self.rest[..3]).map(|()| Formula::Number(letter.into()))
        } else if word == "true" || word == "false" {
            self.require(word).map(|()| Formula::Number((word == "true").into()))
        } else if self.eat("len") {
            self.require("(")?;
            let (array, kind) = self.place()?;
            kind.item().ok_or_else(|| Error::new(start, "only an array has a length", FORM))?;
            self.require(")").map(|()| Formula::Length(Box::new(array)))
        } else {
            let (place, kind) = self.place()?;
            let unindexed = || Error::new(start, "this is an array, not a number", "add an index");
            if kind.item().is_none() { Ok(place) } else { Err(unindexed()) }
        }
    }

    fn enclosed(&mut self, closer: &str) -> Parsed {
        self.depth += 1;
        if self.depth > DEEPEST {
            let message = format!("brackets nest more than {DEEPEST} levels deep");
            return Err(Error::new(self.offset(), message, "simplify the formula"));
        }
        let inner = self.choice()?;
        self.depth -= 1;
        self.require(closer).map(|()| inner)
    }

    /// A name with its indices, and the type that is left.
    fn place(&mut self) -> Result<(Formula, &'a Type), Error> {
        let (start, name) = (self.offset(), self.word());
        let find = |all: &'a [Parameter]| all.iter().zip(0..).find(|(own, _)| own.name == name);
        let (mut place, mut kind) = match (find(self.arguments), find(self.inputs)) {
            (Some((own, index)), _) => (Formula::Argument(index), &own.kind),
            (None, Some((own, index))) => (Formula::Input(index), &own.kind),
            _ if name.is_empty() => return Err(self.expected("a value")),
            _ => {
                let known = self.arguments.iter().chain(self.inputs).map(|own| own.name.as_str());
                let message = format!("`{name}` is neither an argument nor a value of a case");
                return Err(Error::new(start, message, suggest(name, known)));
            }
        };
        let is_argument = matches!(place, Formula::Argument(_));
        if !is_argument && !matches!(kind.leaf(), Type::Int | Type::Long | Type::Bool) {
            let remedy = "use integers, booleans and arrays of them";
            return Err(Error::new(start, format!("a formula cannot read a `{kind}`"), remedy));
        }
        self.require(name)?;
        while self.eat("[") {
            kind = kind.item().ok_or_else(|| Error::new(start, "only an array has items", FORM))?;
            place = Formula::Item(Box::new([place, self.enclosed("]")?]));
        }
        Ok((place, kind))
    }
}
