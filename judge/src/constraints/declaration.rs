//! A problem's statements, read into rules.

use super::bounds::Bounds;
use super::expr::Expr;
use super::fields::{Fields, Scope};
use super::parse::{self, Unreadable};
use super::property::Property;
use super::replay::Replay;
use super::rule::{Relation, Rule, Test};
use crate::notation;
use crate::value::Value;

#[derive(Clone, Debug, Default)]
pub struct Constraints {
    /// As they were written.
    pub statements: Vec<String>,
    pub scope: Scope,
    /// About the input's own values.
    pub rules: Vec<Rule>,
    /// About each call of a design problem.
    pub call_rules: Vec<Rule>,
    /// About `answer`: an input is legal only if its right answer meets them.
    pub answer_rules: Vec<Rule>,
}

/// Why an input is illegal.
#[derive(Clone, Debug, PartialEq)]
pub struct Violation {
    /// What it breaks. This holds none of the input's data.
    pub broken: String,
    /// How it does, such as `len(words) is 51`. This quotes the input.
    pub detail: String,
}

impl Constraints {
    /// A statement may use a name that another defines, as `n == len(nums)` does, in any order.
    pub fn parse(
        statements: &[impl AsRef<str>],
        fields: &Fields,
    ) -> Result<Constraints, Unreadable> {
        let statements = statements.iter().map(|statement| statement.as_ref().to_owned());
        Constraints::read(statements.collect(), Scope::of(fields))?.unless_contradictory()
    }

    /// With more statements, which may contradict these.
    pub fn extended(&self, more: &[impl AsRef<str>]) -> Result<Constraints, Unreadable> {
        let more = more.iter().map(|statement| statement.as_ref().to_owned());
        Constraints::read(self.statements.iter().cloned().chain(more).collect(), self.scope.clone())
    }

    /// With more statements, if they can be read and all of the inputs meet them.
    pub fn obeyed(&self, more: &[impl AsRef<str>], inputs: &[Vec<Value>]) -> Option<Constraints> {
        let all = self.extended(more).ok()?;
        let mut added = all.clone();
        for rules in [&mut added.rules, &mut added.call_rules] {
            rules.retain(|rule| rule.statement >= self.statements.len());
        }
        let holds = inputs.iter().all(|input| added.violation(input).is_none());
        holds.then(|| all.unless_contradictory().ok())?
    }

    fn read(statements: Vec<String>, scope: Scope) -> Result<Constraints, Unreadable> {
        let all = parse::rules(&statements, &scope)?;
        let is_of_answer = |rule: &Rule| rule.test.mentions(|slot| Some(slot) == scope.answer);
        let (answer_rules, all): (Vec<Rule>, Vec<Rule>) = all.into_iter().partition(is_of_answer);
        let is_of_calls = |rule: &Rule| rule.test.mentions(|slot| slot >= scope.own);
        let (call_rules, rules) = all.into_iter().partition(is_of_calls);
        Ok(Constraints { statements, scope, rules, call_rules, answer_rules })
    }

    fn unless_contradictory(self) -> Result<Constraints, Unreadable> {
        if let Err(statement) = Bounds::of(&self.input_rules(), &self.scope.names) {
            let remedy = "check its numbers, and those of the other constraints on the same value";
            let error = notation::Error::new(0, "no input can meet this constraint", remedy);
            return Err(Unreadable { statement, error });
        }
        Ok(self)
    }

    /// Whether an extension of these has nothing to add, since each of its rules is among them or
    /// is a weaker bound.
    pub fn implies(&self, more: &Constraints) -> bool {
        let known = [&self.input_rules()[..], &self.answer_rules].concat();
        let bounds = Bounds::of(&known, &self.scope.names).unwrap_or_default();
        let is_implied = |test: &Test| match test {
            Test::Compare(Expr::Number(low), Relation::AtMost, Expr::Term(term))
                if low.as_f64() > 0.0 =>
            {
                bounds.term(term).low >= *low
            }
            Test::Compare(Expr::Term(term), Relation::AtMost, Expr::Number(high)) => {
                bounds.term(term).high <= *high
            }
            test => known.iter().any(|rule| rule.test == *test),
        };
        let all = more.rules.iter().chain(&more.call_rules).chain(&more.answer_rules);
        let mut added = all.filter(|rule| rule.statement >= self.statements.len());
        added.all(|rule| is_implied(&rule.test))
    }

    pub fn input_rules(&self) -> Vec<Rule> {
        [&self.rules[..], &self.call_rules].concat()
    }

    pub fn is_empty(&self) -> bool {
        self.statements.is_empty()
    }

    /// The first statement that the arguments break.
    pub fn violation(&self, arguments: &[Value]) -> Option<Violation> {
        let of_whole = self.rules.iter().find_map(|rule| {
            let binding = *rule.test.breaches(arguments, 1).first()?;
            Some((rule.statement, rule.test.explain(arguments, &binding, &self.scope.names)))
        });
        let (statement, detail) = of_whole.or_else(|| self.refused_call(arguments))?;
        let broken = format!("the constraint `{}`", self.statements[statement].trim());
        Some(Violation { broken, detail })
    }

    fn refused_call(&self, input: &[Value]) -> Option<(usize, String)> {
        if self.call_rules.is_empty() {
            return None;
        }
        let mut replay = Replay::new(&self.scope, &self.call_rules);
        self.scope.calls(input).zip(1..).find_map(|((method, arguments), number)| {
            let (statement, detail) = replay.call(method, arguments).err()?;
            Some((statement, format!("in call {number}, {detail}")))
        })
    }

    /// Whether an input may have this as its right answer.
    pub fn allow_answer(&self, arguments: &[Value], answer: Value) -> bool {
        let Some(slot) = self.scope.answer else { return true };
        let is_found = |rule: &Rule| matches!(rule.test, Test::Is(_, Property::Found));
        if answer == Value::Null {
            return !self.answer_rules.iter().any(is_found);
        }
        let mut row = arguments.to_vec();
        row.resize(slot, Value::Null);
        row.push(answer);
        self.answer_rules.iter().all(|rule| rule.test.holds(&row))
    }

    /// Whether a legal input has one right answer, though another input might have several.
    pub fn promise_one_answer(&self) -> bool {
        self.answer_rules.iter().any(|rule| matches!(rule.test, Test::Is(_, Property::Sole)))
    }
}

impl std::fmt::Display for Violation {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "it breaks {}", self.broken)?;
        if self.detail.is_empty() { Ok(()) } else { write!(out, ": {}", self.detail) }
    }
}
