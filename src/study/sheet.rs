//! Where each cell lies when the table is drawn. Columns line up with the row's items.

use crate::engine::{Grid, Position};
use crate::game::Shape;

/// Up to this many items a table is drawn cell by cell; past it, as a heat map.
pub const DRAWN_ITEMS: usize = 60;

#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    pub grid: Grid,
    pub rows: usize,
    pub columns: usize,
}

impl Sheet {
    pub fn new(grid: Grid) -> Self {
        if grid.shape == Shape::Interval {
            return Self { grid, rows: grid.n, columns: grid.n };
        }
        let length = grid.n + 1;
        let wraps = grid.n > DRAWN_ITEMS && grid.shape != Shape::Doubling;
        // A long strip wraps like text, at a round width so that indices are easy to read off.
        let widths = [10, 20, 50, 100, 200, 400, 500, 1000, 2000];
        let wide_enough = widths.into_iter().find(|width| width * width >= grid.n * grid.lanes());
        let columns = wide_enough.filter(|_| wraps).unwrap_or(length);
        Self { grid, rows: length.div_ceil(columns) * grid.lanes(), columns }
    }

    /// The row and the column.
    pub fn place(self, at: Position) -> [usize; 2] {
        if self.grid.shape == Shape::Interval {
            return [at.start, at.start + at.len - 1];
        }
        [at.start / self.columns * self.grid.lanes() + self.grid.lane(at), at.start % self.columns]
    }

    #[inline]
    pub fn position(self, row: usize, column: usize) -> Option<Position> {
        if row >= self.rows || column >= self.columns {
            None
        } else if self.grid.shape == Shape::Interval {
            (row <= column).then(|| Position::new(row, column - row + 1))
        } else {
            let lanes = self.grid.lanes();
            self.grid.in_lane(row / lanes * self.columns + column, row % lanes)
        }
    }
}
