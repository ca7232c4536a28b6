//! A solution in one view and one order: everything that a figure asks, step by step.

use super::shapes::{BoardInfo, Choice, Frame, Reason, Spot, TreeCounts, TreeNode};
use super::{send, send_all};
use crate::code::listing::listing;
use crate::code::recurrence::{Recurrence, recurrence};
use crate::code::writer::Language;
use crate::engine::{Play, Player, Position, Solution};
use crate::error::Error;
use crate::game::{Shape, View};
use crate::study::greedy::greedy_play;
use crate::study::heat::Heat;
use crate::study::mistakes::diagnose;
use crate::study::parity::parity_play;
use crate::study::reach::Reach;
use crate::study::readers::readers;
use crate::study::sheet::{DRAWN_ITEMS, Sheet};
use crate::study::timeline::Timeline;
use crate::study::tree::{DRAWN_NODES, Tree};
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The most moves, or readers, listed for one cell. The best and the greedy move always are.
const LISTED: usize = 200;

#[wasm_bindgen]
pub struct Board {
    pub(super) solution: Rc<Solution>,
    pub(super) view: View,
    pub(super) timeline: Timeline,
    pub(super) heat: Heat,
    order: String,
    sheet: Sheet,
    reach: Reach,
    tree: Option<Tree>,
}

impl Board {
    pub(super) fn new(solution: Rc<Solution>, view: View, order: &str) -> Result<Self, Error> {
        let grid = solution.view_grid(view);
        Ok(Self {
            timeline: Timeline::new(&solution, grid, order)?,
            reach: Reach::new(&solution)?,
            sheet: Sheet::new(grid),
            order: order.to_owned(),
            heat: Heat::default(),
            tree: None,
            solution,
            view,
        })
    }

    fn spot(&self, at: Position) -> Option<Spot> {
        let grid = self.sheet.grid;
        let cell = grid.cell(at)?;
        let [row, column] = self.sheet.place(at);
        let is_own_turn =
            |&moves: &usize| grid.shape != Shape::PerPlayer || Player::after(moves) == at.player;
        Some(Spot {
            cell,
            row,
            column,
            start: at.start,
            len: at.len,
            value: self.solution.value(at, self.view),
            filled_at: self.timeline.filled_at(at),
            mover: match self.view {
                View::Minimax => Some(grid.minimax_mover(at)),
                _ => self.reach.mover(at, grid.shape),
            },
            reachable: self.reach.reaches(at, grid.shape),
            line_moves: self.solution.line.moves_to(at).filter(is_own_turn),
        })
    }

    fn spots(&self, positions: impl IntoIterator<Item = Position>) -> Vec<Spot> {
        positions.into_iter().filter_map(|at| self.spot(at)).collect()
    }

    fn locate(&self, cell: &[usize]) -> Result<Position, Error> {
        self.solution.locate(cell, self.view)
    }
}

#[wasm_bindgen]
impl Board {
    pub fn info(&self) -> Ts<BoardInfo> {
        let Sheet { grid, rows, columns } = self.sheet;
        send(&BoardInfo {
            shape: grid.shape,
            rows,
            columns,
            lanes: grid.lanes(),

            fill_steps: self.timeline.fill_steps(),
            big: grid.n > DRAWN_ITEMS,
            opening: self.spot(grid.opening()),
        })
    }

    pub fn frame(&self, step: usize) -> Ts<Frame> {
        let solution = &self.solution;
        let moment = self.timeline.moment(solution, step);
        let moves = step.saturating_sub(self.timeline.fill_steps());
        let gain = |at| solution.best_play(at).map_or(0, |play| play.gain);
        send(&Frame {
            phase: moment.phase,
            spot: moment.at.and_then(|at| self.spot(at)),
            callers: self.spots(moment.callers),
            totals: solution.line.totals_after(moves, gain),
        })
    }

    pub fn upcoming(&self, step: usize) -> Option<Ts<Spot>> {
        self.spot(self.timeline.upcoming(&self.solution, step)?).as_ref().map(send)
    }

    pub fn find(&self, cell: &[usize]) -> Option<Ts<Spot>> {
        self.spot(self.sheet.grid.position(cell)?).as_ref().map(send)
    }

    /// The cells in a block of the drawn table, row by row.
    #[wasm_bindgen(unchecked_return_type = "Spot[]")]
    pub fn block(&self, row: usize, column: usize, rows: usize, columns: usize) -> JsValue {
        let position = |index| self.sheet.position(row + index / columns, column + index % columns);
        send_all(self.spots((0..rows * columns).filter_map(position)))
    }

    /// Where the first `moves` moves of the optimal line lead, thinned to about `most` cells.
    #[wasm_bindgen(unchecked_return_type = "Spot[]")]
    pub fn path(&self, moves: usize, most: usize) -> JsValue {
        let moves = moves.min(self.solution.line.moves());
        let stops = (0..moves).step_by(moves / most.max(1) + 1).chain([moves]);
        send_all(self.spots(stops.map(|moves| self.solution.line.position(moves))))
    }

    pub fn reason(&self, cell: &[usize]) -> Result<Option<Ts<Reason>>, Error> {
        let (solution, at) = (&self.solution, self.locate(cell)?);
        let (best, greedy) = (solution.best_play(at), greedy_play(solution, at));
        let choice = |play: Play| Choice {
            clause: play.action.clause,
            side: play.action.side,
            count: play.action.count,
            scoring: play.action.scoring,
            gain: play.gain,
            next: self.spot(play.next),
            next_value: solution.value(play.next, self.view),
            value: solution.shown(at, solution.lead_with(play), self.view),
            best: solution.lead_with(play) == solution.lead(at),
            greedy: Some(play) == greedy,
        };
        let plays = solution.arena.ordered_plays(at);
        let listed = |&(index, play): &(usize, &Play)| {
            index < LISTED || [best, greedy].contains(&Some(*play))
        };
        let choices: Vec<_> =
            plays.iter().enumerate().filter(listed).map(|(_, &play)| choice(play)).collect();
        let unlisted = plays.len() - choices.len();
        let sum = solution.sum(at);
        Ok(self.spot(at).map(|spot| send(&Reason { spot, sum, choices, unlisted })))
    }

    #[wasm_bindgen(unchecked_return_type = "Spot[]")]
    pub fn readers(&self, cell: &[usize]) -> Result<JsValue, Error> {
        Ok(send_all(self.spots(readers(
            &self.solution,
            self.sheet.grid,
            self.locate(cell)?,
            LISTED,
        ))))
    }

    /// Which of a cell's moves the even-or-odd strategy makes.
    #[wasm_bindgen(js_name = parityMove)]
    pub fn parity_move(&self, cell: &[usize]) -> Result<Option<usize>, Error> {
        let at = self.locate(cell)?;
        let chosen = parity_play(&self.solution, at);
        Ok(self.solution.arena.ordered_plays(at).into_iter().position(|play| Some(play) == chosen))
    }

    #[wasm_bindgen(unchecked_return_type = "Mistake[]")]
    pub fn diagnose(&self, cell: &[usize], guess: f64) -> Result<JsValue, Error> {
        Ok(send_all(diagnose(&self.solution, self.locate(cell)?, self.view, guess as i64)))
    }

    /// Counts the game tree, and keeps it for `treeNodes`.
    #[wasm_bindgen(js_name = growTree)]
    pub fn grow_tree(&mut self) -> Result<Ts<TreeCounts>, Error> {
        let tree = self.tree.insert(Tree::new(&self.solution, self.sheet.grid)?);
        let calls = tree.calls().map(|calls| [0, 32, 64, 96].map(|shift| (calls >> shift) as u32));
        Ok(send(&TreeCounts { calls, cells: tree.cells(), limit: DRAWN_NODES as usize }))
    }

    #[wasm_bindgen(js_name = treeNodes, unchecked_return_type = "TreeNode[]")]
    pub fn tree_nodes(&self, step: usize, width: usize) -> JsValue {
        let nodes = self.tree.iter().flat_map(|tree| tree.nodes(&self.solution, step, width));
        let nodes = nodes.filter_map(|node| {
            let (parent, done_at, folded, copies) =
                (node.parent, node.done_at, node.folded, node.copies);
            Some(TreeNode { spot: self.spot(node.at)?, parent, done_at, folded, copies })
        });
        send_all(nodes.collect())
    }

    pub fn recurrence(&self) -> Ts<Recurrence> {
        send(&recurrence(self.solution.rules(), self.view))
    }

    #[wasm_bindgen(unchecked_return_type = "CodeLine[]")]
    pub fn listing(&self, language: &str) -> Result<JsValue, Error> {
        Ok(send_all(listing(
            &self.solution.arena.game,
            self.view,
            &self.order,
            Language::named(language)?,
        )))
    }
}
