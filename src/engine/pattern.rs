//! The repeating pattern of a win-or-lose game.

use super::{Position, Solution};
use crate::game::{Rules, Shape};
use serde::Serialize;
use tsify::Tsify;

/// From `from` items up, the outcome repeats every `period` items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Pattern {
    pub from: usize,
    pub period: usize,
    /// A cell reads only this many before it, so a run this long that repeats, repeats for ever.
    pub window: usize,
}

impl Pattern {
    pub fn window(rules: &Rules) -> Option<usize> {
        rules.ending?;
        rules.greatest_count().filter(|_| rules.shape() == Shape::Suffix)
    }

    /// The pattern, if the table is long enough to prove it.
    pub fn of(solution: &Solution) -> Option<Self> {
        let window = Self::window(solution.rules())?;
        let n = solution.grid().n;
        let letter = |i| if solution.lead(Position::new(i, n - i)) > 0 { 'W' } else { 'L' };
        // As text, for a linear-time search. The longest row comes first.
        let outcomes: String = (0..=n).map(letter).collect();
        let period = outcomes[1..].find(outcomes.get(..window)?)? + 1;
        let pairs = outcomes.bytes().zip(outcomes[period..].bytes());
        let repeating = pairs.take_while(|(longer, shorter)| longer == shorter).count();
        Some(Self { from: n + 1 - period - repeating, period, window })
    }
}
