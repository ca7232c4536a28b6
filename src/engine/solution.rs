use super::arena::Arena;
use super::line::{Line, best_play};
use super::solver::read;
use super::{Grid, Play, Player, Position};
use crate::error::{Error, Fault, reserve};
use crate::game::{Answer, Rules, Side, View};
use serde::Serialize;
use tsify::Tsify;

/// Leads in `Length` order, in 4 bytes each where the values allow.
#[derive(Debug)]
pub enum Cells {
    Narrow(Vec<i32>),
    Wide(Vec<f64>),
}

/// A solved game: the value of every position, and one optimal line of play.
#[derive(Debug)]
pub struct Solution {
    pub(crate) arena: Arena,
    pub(crate) cells: Cells,
    pub(crate) line: Line,
}

/// The result of perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Winner {
    /// The first player wins.
    First,
    /// Neither wins.
    Tie,
    /// The second player wins.
    Second,
}

/// A whole table in one view.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The size of each dimension.
    pub shape: Vec<usize>,
    /// Row-major, with `None` where there is no cell.
    pub data: Vec<Option<i64>>,
}

/// Why a cell holds what it does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Explanation {
    /// The cell's indices.
    pub cell: Vec<usize>,
    /// What it holds.
    pub value: i64,
    /// Every legal move, in the order of the rules.
    pub moves: Vec<Move>,
}

/// A legal move, weighed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Move {
    /// The end that the items leave from.
    pub side: Side,
    /// How many items leave.
    pub count: usize,
    /// What the mover scores.
    pub gain: i64,
    /// The cell that the move leads to; `None` for an empty range in an `[n, n]` table.
    pub next: Option<Vec<usize>>,
    /// What the explained cell would hold with this move.
    pub value: i64,
    /// Whether the move is optimal.
    pub best: bool,
}

/// A move of the optimal line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Turn {
    /// Who moves.
    pub player: Player,
    /// The end that the items leave from.
    pub side: Side,
    /// How many items leave.
    pub count: usize,
    /// What the mover scores.
    pub gain: i64,
}

impl Solution {
    /// The text that this game's judge expects.
    pub fn answer(&self) -> String {
        match self.arena.game.answer() {
            Answer::Difference => self.difference().to_string(),
            Answer::FirstTotal => self.totals()[0].to_string(),
            Answer::Verdict(words) => words[self.winner() as usize].to_owned(),
        }
    }

    /// Who wins when both play perfectly.
    pub fn winner(&self) -> Winner {
        match self.difference() {
            1.. => Winner::First,
            0 => Winner::Tie,
            _ => Winner::Second,
        }
    }

    /// The first player's score less the second's; 1 or −1 in a game without points.
    pub fn difference(&self) -> i64 {
        self.lead(self.grid().opening())
    }

    /// Both scores at the end of [`line`](Self::line).
    pub fn totals(&self) -> [i64; 2] {
        self.line.totals
    }

    /// The views that this game offers, its default first.
    pub fn views(&self) -> Vec<View> {
        self.arena.game.views()
    }

    /// A copy of the whole table.
    pub fn table(&self, view: View) -> Result<Table, Error> {
        let shape = self.offered_grid(view)?.dimensions();
        let mut data = reserve(shape.iter().product())?;
        self.each_entry(view, |entry| data.push(entry));
        Ok(Table { shape, data })
    }

    /// What one cell holds.
    pub fn cell(&self, cell: &[usize], view: View) -> Result<i64, Error> {
        Ok(self.value(self.locate(cell, view)?, view))
    }

    /// Every move that was weighed to fill one cell.
    pub fn explain(&self, cell: &[usize], view: View) -> Result<Explanation, Error> {
        let at = self.locate(cell, view)?;
        let value = self.value(at, view);
        let weigh = |play: Play| {
            let with_move = self.shown(at, self.lead_with(play), view);
            Move {
                side: play.action.side,
                count: play.action.count,
                gain: play.gain,
                next: self.view_grid(view).cell(play.next),
                value: with_move,
                best: with_move == value,
            }
        };
        let moves = self.arena.ordered_plays(at).into_iter().map(weigh).collect();
        Ok(Explanation { cell: cell.to_vec(), value, moves })
    }

    /// One optimal game, in which each player makes the first best move.
    pub fn line(&self) -> Vec<Turn> {
        let turn = |index| {
            let at = self.line.position(index);
            let Play { action, gain, .. } = self.best_play(at)?;
            Some(Turn { player: at.player, side: action.side, count: action.count, gain })
        };
        (0..self.line.moves()).filter_map(turn).collect()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.arena.game.rules
    }

    pub(crate) fn grid(&self) -> Grid {
        self.arena.grid
    }

    pub(crate) fn view_grid(&self, view: View) -> Grid {
        Grid { shape: view.shape(self.rules()), ..self.grid() }
    }

    fn offered_grid(&self, view: View) -> Result<Grid, Error> {
        if !view.suits(self.rules()) {
            self.arena.game.view_named(view.name())?;
        }
        Ok(self.view_grid(view))
    }

    pub(crate) fn locate(&self, cell: &[usize], view: View) -> Result<Position, Error> {
        self.offered_grid(view)?.position(cell).ok_or_else(|| {
            let indices: Vec<_> = cell.iter().take(4).map(usize::to_string).collect();
            Fault::NoCell { cell: indices.join(", ") }.into()
        })
    }

    /// Visits the table in row-major order.
    pub(crate) fn each_entry(&self, view: View, mut visit: impl FnMut(Option<i64>)) {
        let grid = self.view_grid(view);
        let shape = grid.dimensions();
        for i in 0..shape[0] {
            for j in 0..shape.get(1).copied().unwrap_or(1) {
                visit(grid.position(&[i, j][..shape.len()]).map(|at| self.value(at, view)));
            }
        }
    }

    #[inline]
    pub(crate) fn lead(&self, at: Position) -> i64 {
        match &self.cells {
            Cells::Narrow(cells) => read(&self.arena, cells, at),
            Cells::Wide(cells) => read(&self.arena, cells, at),
        }
    }

    /// The mover's lead on making this move, with perfect play after it.
    pub(crate) fn lead_with(&self, play: Play) -> i64 {
        play.gain - self.lead(play.next)
    }

    pub(crate) fn best_play(&self, at: Position) -> Option<Play> {
        best_play(&self.arena, at, |at| self.lead(at))
    }

    pub(crate) fn sum(&self, at: Position) -> i64 {
        self.arena.row.sum(at.start, at.len)
    }

    pub(crate) fn value(&self, at: Position, view: View) -> i64 {
        self.shown(at, self.lead(at), view)
    }

    /// What `view` shows for a mover who has this lead at `at`.
    pub(crate) fn shown(&self, at: Position, lead: i64, view: View) -> i64 {
        match view {
            View::Total | View::PerPlayer => (self.sum(at) + lead) / 2,
            View::Minimax if self.grid().minimax_mover(at) == Player::Second => -lead,
            _ => lead,
        }
    }
}
