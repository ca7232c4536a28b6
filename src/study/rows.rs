//! Rows that teach: the smallest on which greedy fails, and seeded ones for practice.

use super::greedy::greedy_fails;
use crate::engine::{Position, Solution};
use crate::game::{Constraint, Game};

/// The longest row, or the greatest count, that the search for a counter-example tries.
pub const SEARCHED_ITEMS: usize = 40;
/// How many rows of one length it tries in full.
const ROWS_PER_LENGTH: usize = 2200;
/// Past this length a random row is not searched for what it teaches.
const TAUGHT_ITEMS: usize = 16;

fn least_value(game: &Game) -> Option<i64> {
    game.preset?.constraints.iter().find_map(|constraint| match constraint {
        Constraint::Values { least, .. } => Some(*least),
        _ => None,
    })
}

fn fails_at_once(solution: &Solution) -> bool {
    greedy_fails(solution, solution.grid().opening())
}

fn fools_greedy(game: &Game, row: &[i64]) -> bool {
    game.solve(row).is_ok_and(|solution| fails_at_once(&solution))
}

/// A shortest row of small numbers on which greedy does worse; of ones, if `counted`.
///
/// Only the first move needs checking: after a later slip, the row then left would be shorter.
pub fn counter_example(game: &Game, counted: bool) -> Option<Vec<i64>> {
    let allowed = |value: &i64| least_value(game).is_none_or(|least| *value >= least);
    let digits: Vec<_> = [1, 2, 3, -1, 0, 4, -2, 5, 9].into_iter().filter(allowed).collect();
    let digits = &digits[..if counted { 1 } else { digits.len() }];
    (1..=SEARCHED_ITEMS).find_map(|len| {
        for base in 1..=digits.len() {
            let Some(rows) = base.checked_pow(len as u32).filter(|&rows| rows <= ROWS_PER_LENGTH)
            else {
                break;
            };
            for code in 0..rows {
                let digit = |index| digits[code / base.pow((len - 1 - index) as u32) % base];
                let row: Vec<_> = (0..len).map(digit).collect();
                if fools_greedy(game, &row) {
                    return Some(row);
                }
            }
        }
        // Too long to try every row: hide one prize among ones.
        let prized = |prize| (0..len).map(|index| if index == prize { 99 } else { 1 }).collect();
        (0..if counted { 0 } else { len }).map(prized).find(|row: &Vec<_>| fools_greedy(game, row))
    })
}

/// SplitMix64, written out because a seed must give the same rows in every release.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }
}

/// A row of one-digit numbers on which greedy fails, if such a row turns up.
///
/// A game without points has only its count to vary, so that may grow by up to seven.
pub fn teaching_row(game: &Game, len: usize, seed: &str) -> Vec<i64> {
    let mut dice =
        Dice(seed.bytes().fold(0, |hash: u64, byte| hash.wrapping_mul(257) ^ u64::from(byte)));
    let signed = game.preset.is_some() && least_value(game).is_none_or(|least| least < 0);
    let mut draw = || -> Vec<i64> {
        if game.rules.ending.is_some() {
            return vec![1; len + dice.below(8)];
        }
        let mut value =
            || (dice.below(9) as i64 + 1) * if signed && dice.below(4) == 0 { -1 } else { 1 };
        (0..len).map(|_| value()).collect()
    };
    let worth = |row: &[i64]| {
        let Ok(solution) = game.solve(row) else { return 0 };
        let fails_later = (0..row.len())
            .any(|start| greedy_fails(&solution, Position::new(start, row.len() - start)));
        let breaches = game.preset.map(|preset| preset.breaches(row.iter().copied()));
        let keeps_sum = breaches.is_none_or(|breaches| !breaches.contains(&Constraint::OddSum));
        4 * u8::from(fails_at_once(&solution)) + 2 * u8::from(fails_later) + u8::from(keeps_sum)
    };
    let mut best = (0, draw());
    for _ in 0..if len <= TAUGHT_ITEMS { 400 } else { 0 } {
        let row = draw();
        let worth = worth(&row);
        if worth > best.0 {
            best = (worth, row);
        }
        if worth == 7 {
            break;
        }
    }
    best.1
}
