//! A problem's API as source code. Its formulas become expressions over four functions of the
//! runtime, which `docs/adding-a-language.md` describes.

use super::outline::Function;
use crate::problem::{Api, Formula};

/// How a language writes the parts of a formula. `{0}`, `{1}` and `{2}` stand for the operands.
pub struct Phrases {
    /// What comes before `word`, `item`, `store` and `spend` in a call of the runtime's function.
    pub runtime: &'static str,
    /// A literal or an argument, as a 64-bit integer.
    pub widened: &'static str,
    /// A literal that may need 64 bits.
    pub literal: &'static str,
    /// The second operand where the first, a boolean, holds, and otherwise the third.
    pub choice: &'static str,
}

/// The name that a function of the API must give a parameter, for `expression` to read it.
pub fn argument(index: usize) -> String {
    format!("argument{index}")
}

impl Phrases {
    /// What one of the API's functions gives, as a 64-bit integer. For a `bool`, 0 is false.
    pub fn expression(&self, api: &Api, index: usize) -> String {
        let function = &api.functions[index];
        let value = self.phrase(api, &function.formula);
        match function.most_calls {
            Some(_) => format!("({}spend({}) + {value})", self.runtime, self.number(index as i64)),
            None => value,
        }
    }

    fn number(&self, number: i64) -> String {
        self.widened.replace("{0}", &self.literal.replace("{0}", &number.to_string()))
    }

    fn address(&self, api: &Api, place: &Formula) -> String {
        match place {
            Formula::Input(index) => self.number(api.address_of(*index) as i64),
            Formula::Item(parts) => {
                let [array, index] = [&parts[0], &parts[1]].map(|part| self.phrase(api, part));
                // Reading the item checks its index.
                let checked = format!("{} * {}", self.number(0), self.phrase(api, place));
                format!("({array} + {} + {index} + {checked})", self.number(1))
            }
            _ => unreachable!("only an input or an item is changed"),
        }
    }

    fn phrase(&self, api: &Api, formula: &Formula) -> String {
        let (runtime, phrase) = (self.runtime, |part: &Formula| self.phrase(api, part));
        let choice = |test: String, then: String, otherwise: String| {
            self.choice.replace("{2}", &otherwise).replace("{1}", &then).replace("{0}", &test)
        };
        match formula {
            Formula::Number(number) => self.number(*number),
            Formula::Argument(index) => self.widened.replace("{0}", &argument(*index)),
            Formula::Input(_) => format!("{runtime}word({})", self.address(api, formula)),
            Formula::Length(array) => format!("{runtime}word({})", phrase(array)),
            Formula::Item(parts) => {
                format!("{runtime}item({}, {})", phrase(&parts[0]), phrase(&parts[1]))
            }
            Formula::Arithmetic(operator, parts) => {
                format!("({} {operator} {})", phrase(&parts[0]), phrase(&parts[1]))
            }
            Formula::Comparison(operator, parts) => {
                let test = format!("{} {operator} {}", phrase(&parts[0]), phrase(&parts[1]));
                choice(test, self.number(1), self.number(0))
            }
            Formula::Change(parts) => {
                format!("{runtime}store({}, {})", self.address(api, &parts[0]), phrase(&parts[1]))
            }
            Formula::Choice(parts) => {
                let test = format!("{} != {}", phrase(&parts[0]), self.number(0));
                choice(test, phrase(&parts[1]), phrase(&parts[2]))
            }
        }
    }
}

impl Function {
    /// Whether it takes the API's functions, in order, and returns the function to call.
    pub fn takes_api(&self, api: Option<&Api>) -> bool {
        let Some(api) = api else { return false };
        // A `...rest` has no name, and JSDoc says what a renamed parameter is.
        let named: Vec<_> = self.parameters.iter().filter(|own| !own.name.is_empty()).collect();
        named.len() == api.functions.len()
            && named.iter().zip(&api.functions).all(|(own, function)| {
                own.written.eq_ignore_ascii_case("function")
                    || function.names().any(|name| name == own.name)
            })
    }
}
