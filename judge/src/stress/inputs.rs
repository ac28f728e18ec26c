//! Legal inputs, from whichever source the problem has.

use super::calls::{self, DesignReduction, Edge, Space};
use super::input::Input;
use super::kit::Kit;
use super::legality::{Examination, Objection};
use super::lines::{self, Lines};
use super::random::{Random, Size};
use crate::error::{Error, Result};
use crate::grade::{RunningTool, Tool, ToolEnding};
use crate::text::{Content, cut};
use crate::value::Value;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// The size at which a generator prints its largest inputs. The least is 1.
pub const TOP_LEVEL: usize = 100;
/// A generator that prints this many illegal inputs before a legal one is broken.
const GENERATOR_PATIENCE: usize = 30;

pub enum Reduction {
    Call(calls::Reduction),
    Design(DesignReduction),
    Text(lines::Reduction),
}

pub struct Inputs<'a> {
    pub kit: &'a Kit,
    /// The kit's, or a part of it.
    pub space: Option<Space>,
    examination: Examination<'a>,
    generator: Option<RunningTool<'a>>,
    /// How many more illegal inputs the generator may print. None, once it has printed a legal one.
    patience: Option<usize>,
}

impl<'a> Inputs<'a> {
    pub fn new(kit: &'a Kit) -> Self {
        Inputs {
            kit,
            space: kit.space.clone(),
            examination: kit.examiners.start(),
            generator: kit.generator.as_ref().map(Tool::start),
            patience: Some(GENERATOR_PATIENCE),
        }
    }

    /// The examples that are legal.
    pub fn examples(&mut self) -> Result<Vec<Input>> {
        let lawful =
            |input: &&Input| self.kit.problem.constraints.violation(&input.arguments).is_none();
        let examples: Vec<Input> = self.kit.examples.iter().filter(lawful).cloned().collect();
        examples.into_iter().filter_map(|input| self.validated(Some(input)).transpose()).collect()
    }

    /// None when this attempt gave nothing legal.
    pub fn fresh(&mut self, size: Size, random: &mut Random) -> Result<Option<Input>> {
        if self.generator.is_some() {
            let level = match size {
                Size::Small(most) => most.clamp(1, TOP_LEVEL),
                Size::Mixed => random.random_range(1..=TOP_LEVEL),
                Size::Largest => TOP_LEVEL,
                Size::Typical(part) => (TOP_LEVEL as f64 * part).round().max(1.0) as usize,
            };
            return self.generated(level, random);
        }
        let can_invent =
            self.kit.can_invent() || self.kit.examiners.are_present() && random.random();
        if let Some(design) = &self.kit.design {
            return self.validated(self.series(design.fresh(size, random)));
        } else if let Some(space) = self.space.as_ref().filter(|_| can_invent) {
            return self.validated(self.call(space.fresh(size, random)));
        }
        let Some(mut input) = self.kit.examples.choose(random).cloned() else { return Ok(None) };
        let changes = if let Size::Small(most) = size { most.min(4) } else { 8 };
        for _ in 0..=random.random_range(0..=changes) {
            input = self.changed(&input, random).unwrap_or(input);
        }
        let is_lawful = self.kit.problem.constraints.violation(&input.arguments).is_none();
        self.validated(Some(input).filter(|_| is_lawful))
    }

    pub fn edges(&self) -> Vec<Edge> {
        let is_usable = self.kit.can_invent() && self.kit.can_change();
        self.space.as_ref().filter(|_| is_usable).map(Space::edges).unwrap_or_default()
    }

    pub fn fresh_on(&mut self, edge: &Edge, random: &mut Random) -> Result<Option<Input>> {
        self.validated(
            self.call(self.space.as_ref().and_then(|space| space.fresh_on(edge, random))),
        )
    }

    /// Where inputs cannot be changed, another of the same size.
    pub fn mutated(&mut self, input: &Input, random: &mut Random) -> Result<Option<Input>> {
        if !self.kit.can_change() {
            return self.generated(input.level.unwrap_or(1), random);
        }
        self.validated(self.changed(input, random))
    }

    /// With one parameter brought to the only length that the space allows it.
    pub fn rescaled(
        &mut self,
        input: &Input,
        parameter: usize,
        random: &mut Random,
    ) -> Result<Option<Input>> {
        let space = self.space.as_ref();
        let arguments = space.and_then(|space| space.rescaled(&input.arguments, parameter, random));
        self.validated(self.call(arguments))
    }

    fn changed(&self, input: &Input, random: &mut Random) -> Option<Input> {
        match (&self.space, &self.kit.design) {
            (Some(space), _) => self.call(space.mutated(&input.arguments, random)),
            (_, Some(design)) => self.series(design.mutated(&input.arguments, random)),
            _ => Some(text(self.lines(input).mutated(random))),
        }
    }

    pub fn reductions(&self, input: &Input, grain: usize) -> Vec<Reduction> {
        match &self.space {
            _ if !self.kit.can_change() => Vec::new(),
            Some(space) => {
                space.reductions(&input.arguments, grain).into_iter().map(Reduction::Call).collect()
            }
            None if let Some(design) = &self.kit.design => design
                .reductions(&input.arguments, grain)
                .into_iter()
                .map(Reduction::Design)
                .collect(),
            None => self.lines(input).reductions(grain).into_iter().map(Reduction::Text).collect(),
        }
    }

    /// The validator has not seen it yet.
    pub fn reduced(
        &self,
        input: &Input,
        reduction: &Reduction,
        random: &mut Random,
    ) -> Option<Input> {
        match reduction {
            Reduction::Call(reduction) => {
                self.call(self.space.as_ref()?.reduced(&input.arguments, reduction, random))
            }
            Reduction::Design(reduction) => {
                self.series(self.kit.design.as_ref()?.reduced(&input.arguments, reduction, random))
            }
            Reduction::Text(reduction) => Some(text(self.lines(input).reduced(reduction))),
        }
    }

    pub fn validated(&mut self, input: Option<Input>) -> Result<Option<Input>> {
        let Some(given) = input.as_ref().filter(|_| self.kit.examiners.are_present()) else {
            return Ok(input);
        };
        match self.examination.objection(&given.content(), &given.arguments)? {
            None => Ok(input),
            // The judge cuts inputs short itself, and no validator need expect that.
            Some(objection) if objection.ending == ToolEnding::Overran => Ok(None),
            Some(objection) => objection.violation().map(|_| None),
        }
    }

    fn lines(&self, input: &Input) -> Lines {
        Lines::read(&input.text, self.kit.examiners.are_present())
    }

    fn call(&self, arguments: Option<Vec<Value>>) -> Option<Input> {
        let arguments = arguments?;
        Some(Input { text: self.kit.problem.write_values(&arguments)?, arguments, level: None })
    }

    /// A design has kept the rules about each call, and not those about the lists of all.
    fn series(&self, calls: Option<Vec<Value>>) -> Option<Input> {
        let rules = &self.kit.constraints.rules;
        self.call(calls.filter(|calls| rules.iter().all(|rule| rule.test.holds(calls))))
    }

    pub fn generated(&mut self, level: usize, random: &mut Random) -> Result<Option<Input>> {
        let Some(generator) = &mut self.generator else { return Ok(None) };
        let path = &generator.tool.path;
        let request = format!("{} {level}", random.random_range(1..=i32::MAX));
        let broken = |what: String| {
            let remedy = "it should read a seed and a size from 1 to 100 on standard input, and print one legal input";
            Error::input(format!("given `{request}`, the generator {what}"), remedy).in_file(path)
        };
        let run = generator.run(&Content::Text(request.clone()))?;
        if run.ending == ToolEnding::Cancelled {
            return Ok(None);
        } else if run.ending != ToolEnding::Succeeded {
            let failure = format!("failed: {}\n{}", run.fault, cut(&run.log, 1000));
            return Err(broken(failure.trim_end().to_owned()));
        }
        let printed = String::from_utf8(run.output)
            .map_err(|_| broken("printed what is not UTF-8 text".to_owned()))?;
        let input = Input::read(&self.kit.problem, printed)
            .map_err(|error| broken(format!("printed what is not an input: {}", error.message)))?;
        let violation = match self.kit.problem.constraints.violation(&input.arguments) {
            None => {
                let objection = self.examination.objection(&input.content(), &input.arguments)?;
                objection.map(Objection::violation).transpose()?
            }
            violation => violation,
        };
        self.patience =
            self.patience.filter(|_| violation.is_some()).map(|left| left.saturating_sub(1));
        match violation {
            None => Ok(Some(Input { level: Some(level), ..input })),
            Some(violation) if self.patience == Some(0) => {
                Err(broken(format!("printed yet another illegal input: {violation}")))
            }
            Some(_) => Ok(None),
        }
    }
}

fn text(text: String) -> Input {
    Input { text, arguments: Vec::new(), level: None }
}
