//! Makes, changes and reduces arguments, and repairs them afterwards.

use super::maker::Maker;
use super::reduce::Reduction;
use super::repair::Aim;
use super::space::Space;
use crate::stress::random::{Random, Size};
use crate::value::Value;

impl Space {
    pub fn fresh(&self, size: Size, random: &mut Random) -> Option<Vec<Value>> {
        let mut maker = Maker::new(self, size, random);
        let mut arguments = maker.arguments();
        maker.shape_graphs(&mut arguments);
        maker.repaired(arguments, Aim::Anywhere)
    }

    pub fn mutated(&self, arguments: &[Value], random: &mut Random) -> Option<Vec<Value>> {
        let mut maker = Maker::like(self, arguments, random);
        let mut arguments = arguments.to_vec();
        maker.mutate(&mut arguments);
        maker.repaired(arguments, Aim::Anywhere)
    }

    pub fn rescaled(
        &self,
        arguments: &[Value],
        parameter: usize,
        random: &mut Random,
    ) -> Option<Vec<Value>> {
        let mut maker = Maker::like(self, arguments, random);
        let mut arguments = arguments.to_vec();
        maker.rescale(&self.shapes[parameter], &mut arguments[parameter]);
        maker.repaired(arguments, Aim::Nearest)
    }

    pub fn reduced(
        &self,
        arguments: &[Value],
        reduction: &Reduction,
        random: &mut Random,
    ) -> Option<Vec<Value>> {
        let mut reduced = arguments.to_vec();
        reduction.apply(self, &mut reduced);
        Maker::like(self, &reduced, random).repaired(reduced, Aim::Nearest)
    }
}
