//! Makes legal inputs, searches them for one that breaks a solution, and shrinks it.

mod built;
mod legality;

pub use legality::violations;
