//! What each step shows. Links store step numbers, so this numbering is fixed for good.

use super::trace::{Happening, Trace};
use crate::engine::{Grid, Order, Position, Solution};
use crate::error::{Result, choose};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug)]
enum Sequence {
    BottomUp(Order),
    Recursive(Trace),
}

#[derive(Debug)]
pub struct Timeline {
    pub grid: Grid,
    sequence: Sequence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Start,
    Fill,
    Call,
    Hit,
    Line,
}

#[derive(Debug)]
pub struct Moment {
    pub phase: Phase,
    pub at: Option<Position>,
    pub callers: Vec<Position>,
}

impl Timeline {
    pub fn new(solution: &Solution, grid: Grid, order: &str) -> Result<Self> {
        let index = choose("order", order, &["length", "rows", "columns", "recursive"])?;
        let sequence = match [Order::Length, Order::Rows, Order::Columns].get(index) {
            Some(&order) => Sequence::BottomUp(order),
            None => Sequence::Recursive(Trace::new(solution, grid)?),
        };
        Ok(Self { grid, sequence })
    }

    /// The step at which the table is done. The optimal line follows it.
    pub fn fill_steps(&self) -> usize {
        match &self.sequence {
            Sequence::BottomUp(_) => self.grid.cells(),
            Sequence::Recursive(trace) => trace.events.len(),
        }
    }

    /// The step that fills a cell; `None` if the recursion never needs it.
    #[inline]
    pub fn filled_at(&self, at: Position) -> Option<usize> {
        match &self.sequence {
            Sequence::BottomUp(order) => Some(self.grid.rank(at, *order) + 1),
            Sequence::Recursive(trace) => trace.filled_at(at),
        }
    }

    pub fn moment(&self, solution: &Solution, step: usize) -> Moment {
        let plain = |phase, at| Moment { phase, at, callers: Vec::new() };
        let step = step.min(self.fill_steps() + solution.line.moves());
        let Some(index) = step.checked_sub(1) else { return plain(Phase::Start, None) };
        if let Some(moves) = index.checked_sub(self.fill_steps()) {
            return plain(Phase::Line, Some(solution.line.position(moves)));
        }
        match &self.sequence {
            Sequence::BottomUp(order) => plain(Phase::Fill, Some(self.grid.ranked(index, *order))),
            Sequence::Recursive(trace) => {
                let event = trace.events[index];
                let phase = match event.happening {
                    Happening::Call => Phase::Call,
                    Happening::Hit => Phase::Hit,
                    Happening::Return => Phase::Fill,
                };
                Moment { phase, at: Some(event.at), callers: trace.callers(event) }
            }
        }
    }

    /// The next cell to be filled after `step`.
    pub fn upcoming(&self, solution: &Solution, step: usize) -> Option<Position> {
        let mut moments = (step..self.fill_steps()).map(|done| self.moment(solution, done + 1));
        moments.find(|moment| moment.phase == Phase::Fill)?.at
    }
}
