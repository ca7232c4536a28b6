use serde::Serialize;
use tsify::Tsify;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    /// Moves first.
    First,
    /// Moves second.
    Second,
}

impl Player {
    /// Who moves once `moves` moves have been made.
    pub(crate) fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    pub(crate) fn other(self) -> Self {
        Self::after(self as usize + 1)
    }
}

/// The `len` items from index `start` are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub start: usize,
    pub len: usize,
    /// M in `1-2M`, and 1 in other games.
    pub m: usize,
    /// Means something only in a `per-player` table, or when followed from the opening.
    pub player: Player,
}

impl Position {
    pub fn new(start: usize, len: usize) -> Self {
        Self { start, len, m: 1, player: Player::First }
    }
}
