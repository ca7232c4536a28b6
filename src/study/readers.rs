use crate::engine::{Grid, Position, Solution};
use crate::game::{Shape, Side};

/// The cells with a move that leads to `at`, nearest first, and at most `most` of them.
pub fn readers(solution: &Solution, grid: Grid, at: Position, most: usize) -> Vec<Position> {
    let arena = &solution.arena;
    let mut found = Vec::new();
    for &action in &arena.actions {
        let len = at.len + action.count;
        let start = match action.side {
            Side::Left => at.start.checked_sub(action.count),
            Side::Right => Some(at.start),
        };
        let Some(start) = start.filter(|start| start + len <= grid.n) else { continue };
        let player = if grid.shape == Shape::PerPlayer { at.player.other() } else { at.player };
        for m in 1..=at.m {
            let reader = Position { start, len, m, player };
            let legal =
                arena.actions_at(reader).last().is_some_and(|last| last.count >= action.count);
            if legal && arena.play(reader, action).next.m == at.m && !found.contains(&reader) {
                if found.len() == most {
                    return found;
                }
                found.push(reader);
            }
        }
    }
    found
}
