//! A solve in slices, so that a page can stay responsive and cancel it.

use super::arena::Arena;
use super::kernel::{Cell, Store};
use super::line::Line;
use super::plan::Action;
use super::solution::{Cells, Solution};
use super::{Order, Position};
use crate::error::Result;
use crate::game::{Scoring, Shape};

/// How many vector moves cost about as much as one scalar move.
const VECTOR_DISCOUNT: usize = 16;

#[derive(Debug)]
enum Stores {
    Narrow(Store<i32>),
    Wide(Store<f64>),
}

#[derive(Debug)]
pub struct Solver {
    arena: Arena,
    stores: Stores,
    /// The shortest length of row whose cells are not filled.
    next_len: usize,
    line: Line,
}

impl Solver {
    /// No cell's size may pass `bound`.
    pub(super) fn new(arena: Arena, bound: u64) -> Result<Self> {
        let stores = if bound <= i32::MAX as u64 {
            Stores::Narrow(Store::new(&arena)?)
        } else {
            Stores::Wide(Store::new(&arena)?)
        };
        let next_len = usize::from(arena.grid.shape == Shape::Interval);
        Ok(Self { line: Line::new(arena.grid), arena, stores, next_len })
    }

    /// Evaluates about `budget` moves. Returns the share of the cells filled, or `None` when done.
    pub fn advance(&mut self, budget: usize) -> Result<Option<f64>> {
        let Self { arena, stores, next_len, line } = self;
        match stores {
            Stores::Narrow(store) => advance(arena, store, next_len, line, budget),
            Stores::Wide(store) => advance(arena, store, next_len, line, budget),
        }
    }

    pub fn finish(mut self) -> Result<Solution> {
        while self.advance(1 << 24)?.is_some() {}
        let cells = match self.stores {
            Stores::Narrow(store) => Cells::Narrow(store.cells),
            Stores::Wide(store) => Cells::Wide(store.cells),
        };
        Ok(Solution { arena: self.arena, cells, line: self.line })
    }
}

fn advance<T: Cell>(
    arena: &Arena,
    store: &mut Store<T>,
    next_len: &mut usize,
    line: &mut Line,
    budget: usize,
) -> Result<Option<f64>> {
    let grid = arena.grid;
    let mut spent = 0;
    while spent < budget {
        let len = *next_len;
        if len > grid.n {
            spent += arena.actions_at(line.end).len() + 8;
            if !line.extend(arena, |at| read(arena, &store.cells, at))? {
                return Ok(None);
            }
        } else if grid.shape == Shape::Interval {
            store.fill_length(arena, len);
            let moves = arena.actions_at(Position::new(0, len)).len() + 1;
            spent += moves * ((grid.n - len) / VECTOR_DISCOUNT + 4);
            *next_len += 1;
        } else {
            spent += fill_suffix(arena, &mut store.cells, len) + 4;
            *next_len += 1;
        }
    }
    Ok(Some(store.cells.len() as f64 / grid.cells().max(1) as f64))
}

/// Appends the cells where the last `len` items are left. Returns the moves evaluated.
fn fill_suffix<T: Cell>(arena: &Arena, cells: &mut Vec<T>, len: usize) -> usize {
    let (lanes, rules) = (arena.grid.lanes(), &arena.game.rules);
    let sums = &arena.row.prefix()[arena.grid.n - len..];
    // Without points, the first winning move settles a cell.
    let unbeatable = if rules.ending.is_some() { 1 } else { i64::MAX };
    let mut work = 0;
    for m in 1..lanes + 1 {
        let actions = arena.actions_at(Position { m, ..Position::new(0, len) });
        let mut best = if actions.is_empty() { rules.stuck_lead() } else { i64::MIN };
        // `Arena::play` for the left end alone: this loop runs up to 10^9 times.
        for &Action { count, scoring, .. } in actions {
            let gain = match scoring {
                Scoring::Taken => sums[count] - sums[0],
                Scoring::Nothing => 0,
                Scoring::Rest => sums[len] - sums[count],
            };
            let next_m = if count > m { count } else { m };
            let lead = gain - cells[(len - count) * lanes + next_m.min(lanes) - 1].exact();
            if lead > best {
                best = lead;
                if best == unbeatable {
                    break;
                }
            }
        }
        cells.push(T::from_exact(best));
        work += actions.len();
    }
    work
}

/// The mover's lead in a position that is already solved.
#[inline]
pub(super) fn read<T: Cell>(arena: &Arena, cells: &[T], at: Position) -> i64 {
    match at.len {
        0 => arena.game.rules.stuck_lead(),
        _ => cells[arena.grid.rank(at, Order::Length)].exact(),
    }
}
