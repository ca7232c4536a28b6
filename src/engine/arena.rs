//! A game on a particular row: what can be played where, and for how much.

use super::plan::Action;
use super::row::Row;
use super::{Grid, Position};
use crate::game::{Game, Scoring, Shape, Side};

#[derive(Debug)]
pub struct Arena {
    pub game: Game,
    pub grid: Grid,
    /// Fewest items first.
    pub actions: Vec<Action>,
    pub row: Row,
}

/// An action made in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub action: Action,
    pub gain: i64,
    pub next: Position,
}

impl Arena {
    /// The actions that `at` has enough items for, mirrored ones included.
    pub fn actions_at(&self, at: Position) -> &[Action] {
        let most = if self.grid.shape == Shape::Doubling { at.len.min(2 * at.m) } else { at.len };
        &self.actions[..self.actions.partition_point(|action| action.count <= most)]
    }

    #[inline]
    pub fn play(&self, at: Position, action: Action) -> Play {
        let len = at.len - action.count;
        let (removed, start) = match action.side {
            Side::Left => (at.start, at.start + action.count),
            Side::Right => (at.start + len, at.start),
        };
        let gain = match action.scoring {
            Scoring::Taken => self.row.sum(removed, action.count),
            Scoring::Nothing => 0,
            Scoring::Rest => self.row.sum(start, len),
        };
        // Tables without an M have one lane, which keeps it at 1.
        let m = at.m.max(action.count).min(self.grid.lanes());
        Play { action, gain, next: Position { start, len, m, player: at.player.other() } }
    }

    /// The legal moves, in no stated order.
    pub fn plays(&self, at: Position) -> impl Iterator<Item = Play> {
        let distinct = move |action: &&Action| !(action.mirrors && action.count == at.len);
        self.actions_at(at).iter().filter(distinct).map(move |&action| self.play(at, action))
    }

    /// The legal moves, in the order of the rules.
    pub fn ordered_plays(&self, at: Position) -> Vec<Play> {
        let unordered: Vec<_> = self.plays(at).collect();
        let mut ordered = Vec::with_capacity(unordered.len());
        // Counts already rise, so grouping by clause and side is all the sorting needed.
        for clause in 0..self.game.rules.clauses.len() as u8 {
            for side in [Side::Left, Side::Right] {
                let grouped =
                    |play: &&Play| (play.action.clause, play.action.side) == (clause, side);
                ordered.extend(unordered.iter().filter(grouped));
            }
        }
        ordered
    }
}
