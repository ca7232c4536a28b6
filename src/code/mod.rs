//! The recurrence, written out from the rules: as mathematics, and as whole programs.

mod formula;
pub mod listing;
pub mod recurrence;
mod scaffold;
pub mod writer;

#[cfg(test)]
mod tests;
