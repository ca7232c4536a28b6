//! One optimal game, stored so that any move of it can be found at once.

use super::arena::Arena;
use super::{Grid, Order, Play, Player, Position};
use crate::error::{Result, try_push};

/// Scores are kept for every so many moves, and the rest are replayed.
const STRIDE: usize = 32;

#[derive(Debug)]
pub struct Line {
    grid: Grid,
    /// The rank of each position that a move is made in. They fall, as the row only shrinks.
    ranks: Vec<u32>,
    checkpoints: Vec<[i64; 2]>,
    pub end: Position,
    pub totals: [i64; 2],
}

/// The first move, in the order of the rules, that keeps the mover's lead.
pub(super) fn best_play(
    arena: &Arena,
    at: Position,
    lead: impl Fn(Position) -> i64,
) -> Option<Play> {
    let target = lead(at);
    let best = arena.plays(at).filter(|play| play.gain - lead(play.next) == target);
    best.min_by_key(|play| play.action.precedence())
}

impl Line {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            ranks: Vec::new(),
            checkpoints: Vec::new(),
            end: grid.opening(),
            totals: [0; 2],
        }
    }

    /// Adds the next move. Returns false when the game is over.
    pub(super) fn extend(&mut self, arena: &Arena, lead: impl Fn(Position) -> i64) -> Result<bool> {
        let Some(play) = best_play(arena, self.end, lead) else { return Ok(false) };
        if self.ranks.len().is_multiple_of(STRIDE) {
            try_push(&mut self.checkpoints, self.totals)?;
        }
        try_push(&mut self.ranks, self.grid.rank(self.end, Order::Length) as u32)?;
        self.totals[self.end.player as usize] += play.gain;
        self.end = play.next;
        Ok(true)
    }

    pub fn moves(&self) -> usize {
        self.ranks.len()
    }

    /// The position once `moves` moves are made.
    pub fn position(&self, moves: usize) -> Position {
        self.ranks.get(moves).map_or(self.end, |&rank| Position {
            player: Player::after(moves),
            ..self.grid.ranked(rank as usize, Order::Length)
        })
    }

    /// How many moves lead to this cell, if the line makes a move in it.
    pub fn moves_to(&self, at: Position) -> Option<usize> {
        let wanted = self.grid.rank(at, Order::Length) as u32;
        self.ranks.binary_search_by(|rank| wanted.cmp(rank)).ok()
    }

    /// Both scores once `moves` moves are made.
    pub fn totals_after(&self, moves: usize, gain: impl Fn(Position) -> i64) -> [i64; 2] {
        if moves >= self.moves() {
            return self.totals;
        }
        let mut totals = self.checkpoints[moves / STRIDE];
        for index in moves - moves % STRIDE..moves {
            totals[index % 2] += gain(self.position(index));
        }
        totals
    }
}
