//! Top-down solving with a cache: the one order that has to be recorded.

use crate::engine::{Grid, Order, Position, Solution};
use crate::error::{Result, within};
use crate::limits::Limit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Call,
    Hit,
    Return,
}

#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub happening: Happening,
    pub at: Position,
    /// The index of the call that this happens inside.
    caller: Option<usize>,
}

#[derive(Debug)]
pub struct Trace {
    pub events: Vec<Event>,
    /// By rank, the step whose return fills the cell.
    filled_at: Vec<Option<usize>>,
    grid: Grid,
}

impl Trace {
    pub fn new(solution: &Solution, grid: Grid) -> Result<Self> {
        within(Limit::TracedItems, grid.n as u64)?;
        let mut trace = Self { events: Vec::new(), filled_at: vec![None; grid.cells()], grid };
        trace.visit(solution, grid.opening(), None)?;
        Ok(trace)
    }

    fn visit(&mut self, solution: &Solution, at: Position, caller: Option<usize>) -> Result<()> {
        if !self.grid.has(at) {
            return Ok(());
        }
        if self.filled_at(at).is_some() {
            return self.record(Event { happening: Happening::Hit, at, caller });
        }
        let call = self.events.len();
        self.record(Event { happening: Happening::Call, at, caller })?;
        for play in solution.arena.ordered_plays(at) {
            self.visit(solution, play.next, Some(call))?;
        }
        self.filled_at[self.grid.rank(at, Order::Length)] = Some(self.events.len() + 1);
        self.record(Event { happening: Happening::Return, at, caller })
    }

    fn record(&mut self, event: Event) -> Result<()> {
        self.events.push(event);
        within(Limit::TracedSteps, self.events.len() as u64)
    }

    pub fn filled_at(&self, at: Position) -> Option<usize> {
        self.filled_at[self.grid.rank(at, Order::Length)]
    }

    /// The calls that are waiting while `event` happens, outermost first.
    pub fn callers(&self, event: Event) -> Vec<Position> {
        let calls = std::iter::successors(event.caller, |&call| self.events[call].caller);
        let mut stack: Vec<_> = calls.map(|call| self.events[call].at).collect();
        stack.reverse();
        stack
    }
}
