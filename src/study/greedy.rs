//! The shortcut that learners try first: score the most now.

use crate::engine::{Play, Player, Position, Solution};
use serde::Serialize;
use tsify::Tsify;

/// How many moves a comparison may weigh before it is too slow to offer.
const DUEL_WORK: usize = 20_000_000;
const LISTED_MOVES: usize = 8;

fn appeal(play: &Play) -> (i64, usize) {
    (play.gain, play.action.count)
}

/// The most points, then the most items, then the first in the order of the rules.
pub fn greedy_play(solution: &Solution, at: Position) -> Option<Play> {
    solution
        .arena
        .plays(at)
        .min_by_key(|play| (std::cmp::Reverse(appeal(play)), play.action.precedence()))
}

/// Whether the greedy move is a mistake here, however its ties are broken.
pub fn greedy_fails(solution: &Solution, at: Position) -> bool {
    greedy_play(solution, at).is_some_and(|greedy| {
        let mut tied = solution.arena.plays(at).filter(|play| appeal(play) == appeal(&greedy));
        tied.all(|play| solution.lead_with(play) < solution.lead(at))
    })
}

/// A whole game against a perfect second player.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Run {
    pub lead: i64,
    pub totals: [i64; 2],
    /// The first player's opening moves: their gains, or their counts in a game without points.
    pub moves: Vec<i64>,
    pub more: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Duel {
    pub greedy: Run,
    pub optimal: Run,
}

pub fn run(solution: &Solution, first: &dyn Fn(Position) -> Option<Play>) -> Run {
    let mut at = solution.grid().opening();
    let mut run = Run { lead: 0, totals: [0; 2], moves: Vec::new(), more: false };
    while let Some(play) =
        if at.player == Player::First { first(at) } else { solution.best_play(at) }
    {
        run.totals[at.player as usize] += play.gain;
        if at.player == Player::First {
            run.more = run.moves.len() == LISTED_MOVES;
            let has_points = solution.rules().ending.is_none();
            run.moves.push(if has_points { play.gain } else { play.action.count as i64 });
            run.moves.truncate(LISTED_MOVES);
        }
        at = play.next;
    }
    let stuck = solution.rules().stuck_lead();
    run.lead =
        run.totals[0] - run.totals[1] + if at.player == Player::First { stuck } else { -stuck };
    run
}

pub fn duel(solution: &Solution) -> Option<Duel> {
    (solution.grid().n.saturating_mul(solution.arena.actions.len()) <= DUEL_WORK).then(|| Duel {
        greedy: run(solution, &|at| greedy_play(solution, at)),
        optimal: run(solution, &|at| solution.best_play(at)),
    })
}
