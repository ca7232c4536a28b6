use super::{Rules, Scoring, Shape};
use serde::Serialize;
use tsify::Tsify;

/// What a cell of the table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum View {
    /// The mover's points from here on, less the opponent's.
    Difference,
    /// The mover's points from here on.
    Total,
    /// The first player's points from here on, less the second's.
    Minimax,
    /// `Total`, once for each player.
    PerPlayer,
    /// 1 if the mover wins, and −1 if not.
    Outcome,
}

impl View {
    pub(crate) const ALL: [Self; 5] =
        [Self::Difference, Self::Total, Self::Minimax, Self::PerPlayer, Self::Outcome];

    pub(crate) fn name(self) -> &'static str {
        ["difference", "total", "minimax", "per-player", "outcome"][self as usize]
    }

    pub(crate) fn suits(self, rules: &Rules) -> bool {
        let has_points = rules.ending.is_none();
        let mut clauses = rules.clauses.iter();
        match self {
            Self::Outcome => !has_points,
            Self::Difference => has_points,
            // Only then does every item go to someone, so that the lead fixes both totals.
            Self::Total => {
                has_points
                    && rules.least_count() == 1
                    && clauses.all(|clause| clause.scoring == Scoring::Taken)
            }
            // Only then does the length of the row tell whose turn it is.
            Self::Minimax => has_points && clauses.all(|clause| clause.counts.only() == Some(1)),
            Self::PerPlayer => Self::Total.suits(rules) && rules.shape() == Shape::Suffix,
        }
    }

    pub(crate) fn shape(self, rules: &Rules) -> Shape {
        if self == Self::PerPlayer { Shape::PerPlayer } else { rules.shape() }
    }
}
