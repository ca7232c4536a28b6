//! Which positions have cells, what the cells are called, and the orders that fill them.

use super::{Player, Position};
use crate::game::Shape;
use serde::Serialize;
use tsify::Tsify;

/// A bottom-up order. The table is stored in `Length` order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Length,
    Rows,
    Columns,
}

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub shape: Shape,
    pub n: usize,
}

fn triangle(side: usize) -> usize {
    side * (side + 1) / 2
}

/// The greatest side whose triangle is at most `count`, and what is left over.
fn untriangle(count: usize) -> (usize, usize) {
    let side = ((8 * count + 1).isqrt() - 1) / 2;
    (side, count - triangle(side))
}

impl Grid {
    /// How many cells share one `i` in a one-ended table. For `1-2M` it is the greatest M.
    pub fn lanes(self) -> usize {
        match self.shape {
            Shape::Suffix | Shape::Interval => 1,
            Shape::PerPlayer => 2,
            Shape::Doubling => self.n.div_ceil(2),
        }
    }

    /// Wide enough to count a table that is past the limit.
    pub fn size(self) -> u64 {
        let n = self.n as u64;
        if self.shape == Shape::Interval { n * (n + 1) / 2 } else { (n + 1) * self.lanes() as u64 }
    }

    pub fn cells(self) -> usize {
        self.size() as usize
    }

    pub fn dimensions(self) -> Vec<usize> {
        match self.shape {
            Shape::Suffix => vec![self.n + 1],
            Shape::PerPlayer => vec![self.n + 1, 2],
            Shape::Interval => vec![self.n, self.n],
            Shape::Doubling => vec![self.n + 1, self.lanes() + 1],
        }
    }

    pub fn opening(self) -> Position {
        Position::new(0, self.n)
    }

    /// Whose turn it is, where every move removes one item.
    pub fn minimax_mover(self, at: Position) -> Player {
        Player::after(self.n - at.len)
    }

    pub fn has(self, at: Position) -> bool {
        if self.shape == Shape::Interval { at.len > 0 } else { self.lanes() > 0 }
    }

    pub fn cell(self, at: Position) -> Option<Vec<usize>> {
        self.has(at).then(|| match self.shape {
            Shape::Suffix => vec![at.start],
            Shape::PerPlayer => vec![at.start, at.player as usize],
            Shape::Interval => vec![at.start, at.start + at.len - 1],
            Shape::Doubling => vec![at.start, at.m],
        })
    }

    pub fn position(self, cell: &[usize]) -> Option<Position> {
        match (self.shape, cell) {
            (Shape::Interval, &[i, j]) => {
                (i <= j && j < self.n).then(|| Position::new(i, j - i + 1))
            }
            (Shape::Suffix, &[i]) => self.in_lane(i, 0),
            (Shape::PerPlayer, &[i, p]) => self.in_lane(i, p),
            (Shape::Doubling, &[i, m]) => self.in_lane(i, m.checked_sub(1)?),
            _ => None,
        }
    }

    /// The cell of a one-ended table at `i` in the given lane.
    pub fn in_lane(self, i: usize, lane: usize) -> Option<Position> {
        (i <= self.n && lane < self.lanes()).then(|| self.laned(i, lane))
    }

    fn laned(self, i: usize, lane: usize) -> Position {
        let at = Position::new(i, self.n - i);
        match self.shape {
            Shape::PerPlayer => Position { player: Player::after(lane), ..at },
            _ => Position { m: lane + 1, ..at },
        }
    }

    pub fn lane(self, at: Position) -> usize {
        if self.shape == Shape::PerPlayer { at.player as usize } else { at.m - 1 }
    }

    /// How many cells `order` fills before this one.
    #[inline]
    pub fn rank(self, at: Position, order: Order) -> usize {
        let Position { start, len, .. } = at;
        match (self.shape, order) {
            (Shape::Interval, Order::Length) => {
                (len - 1) * (self.n + 1) - triangle(len - 1) + start
            }
            (Shape::Interval, Order::Rows) => triangle(self.n - 1 - start) + len - 1,
            (Shape::Interval, Order::Columns) => triangle(start + len - 1) + len - 1,
            _ => len * self.lanes() + self.lane(at),
        }
    }

    pub fn ranked(self, rank: usize, order: Order) -> Position {
        if self.shape != Shape::Interval {
            return self.laned(self.n - rank / self.lanes(), rank % self.lanes());
        }
        let (side, over) =
            untriangle(if order == Order::Length { self.cells() - 1 - rank } else { rank });
        match order {
            Order::Length => Position::new(side - over, self.n - side),
            Order::Rows => Position::new(self.n - 1 - side, over + 1),
            Order::Columns => Position::new(side - over, over + 1),
        }
    }
}
