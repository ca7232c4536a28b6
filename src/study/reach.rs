//! Which positions can come up in play, and whose turn it can be in them.

use crate::engine::{Player, Position, Solution};
use crate::error::{Result, reserve};
use crate::game::{Shape, Side};

/// A set of players, as a bit for an even number of moves made and a bit for an odd one.
type Parities = u8;
const EVEN: Parities = 1;
const ODD: Parities = 2;

fn flipped(parities: Parities) -> Parities {
    (parities & EVEN) << 1 | (parities & ODD) >> 1
}

#[derive(Debug)]
pub struct Reach {
    n: usize,
    doubling: bool,
    /// By how many items are gone from that end. The two ends do not constrain each other.
    left: Vec<Parities>,
    right: Vec<Parities>,
}

impl Reach {
    pub fn new(solution: &Solution) -> Result<Self> {
        let grid = solution.grid();
        let right_len = if grid.shape == Shape::Interval { grid.n } else { 0 };
        Ok(Self {
            n: grid.n,
            doubling: grid.shape == Shape::Doubling,
            left: removable(solution, Side::Left, grid.n)?,
            right: removable(solution, Side::Right, right_len)?,
        })
    }

    fn parities(&self, at: Position) -> Parities {
        if self.doubling {
            // M at most doubles with each move, and taking 1 leaves it alone.
            let steps = std::iter::successors(Some(at.m), |m| Some(m.div_ceil(2)));
            let earliest: usize = steps.take_while(|&m| m > 1).sum();
            return match at.start {
                start if start < earliest => 0,
                start if at.m == 1 && self.n > 2 || start == 0 => 1 << (start % 2),
                _ => EVEN | ODD,
            };
        }
        let (left, right) = (self.left[at.start], self.right[self.n - at.start - at.len]);
        (if right & EVEN != 0 { left } else { 0 })
            | if right & ODD != 0 { flipped(left) } else { 0 }
    }

    pub fn reaches(&self, at: Position, shape: Shape) -> bool {
        let players = if shape == Shape::PerPlayer { 1 << at.player as u8 } else { EVEN | ODD };
        self.parities(at) & players != 0
    }

    /// Who moves here, where the cell settles it.
    pub fn mover(&self, at: Position, shape: Shape) -> Option<Player> {
        match self.parities(at) {
            _ if shape == Shape::PerPlayer => Some(at.player),
            EVEN => Some(Player::First),
            ODD => Some(Player::Second),
            _ => None,
        }
    }
}

fn removable(solution: &Solution, side: Side, most: usize) -> Result<Vec<Parities>> {
    let from_side = solution.arena.actions.iter().filter(|action| action.side == side);
    let counts: Vec<_> = from_side.map(|action| action.count).collect();
    let mut reached = reserve(most + 1)?;
    reached.resize(most + 1, 0);
    reached[0] = EVEN;
    let Some(&least) = counts.first() else { return Ok(reached) };
    for gone in 0..=most {
        // Two of the smallest moves repeat all that an earlier position led to, so only a
        // parity that is new here needs to try every count.
        let inherited = gone.checked_sub(2 * least).map_or(0, |earlier| reached[earlier]);
        reached[gone] |= inherited;
        let fresh = flipped(reached[gone] & !inherited);
        if fresh != 0 {
            for count in counts.iter().take_while(|&count| gone + count <= most) {
                reached[gone + count] |= fresh;
            }
        }
    }
    Ok(reached)
}
