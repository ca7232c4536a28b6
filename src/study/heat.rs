//! A big table as pixels.
//!
//! The visible cells are sampled once for each viewport. A step then only decides which of those
//! pixels show, so seeking never touches the table.

use super::sheet::Sheet;
use super::timeline::Timeline;
use crate::engine::{Position, Solution};
use crate::error::{Result, choose, reserve};
use crate::game::{Scoring, Shape, Side, View};

/// The palette: a ramp for values, then the categories, then an unfilled cell.
pub const RAMP: usize = 64;
const CATEGORIES: usize = 6;
const UNFILLED: usize = RAMP + CATEGORIES;
/// About how many moves one viewport may weigh. Past it the samples get coarser.
const MOVE_BUDGET: usize = 2_000_000;
/// From this many pixels a cell, a line of background parts the cells.
const GAP_SCALE: f64 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colouring {
    Value,
    Move,
    Line,
}

impl Colouring {
    pub fn named(name: &str) -> Result<Self> {
        Ok([Self::Value, Self::Move, Self::Line]
            [choose("colouring", name, &["value", "move", "line"])?])
    }
}

/// `x` and `y` are the column and row at the top left corner; the scales are pixels a cell.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub x: f64,
    pub y: f64,
    pub scale_x: f64,
    pub scale_y: f64,
    pub width: usize,
    pub height: usize,
}

#[derive(Debug, Default)]
pub struct Heat {
    pub width: usize,
    /// The least and greatest values in view.
    pub range: [i64; 2],
    /// For each pixel: the step that fills it, and its colour before and after that step.
    fill_steps: Vec<u32>,
    colours: Vec<u32>,
    unfilled: u32,
    pixels: Vec<[u8; 4]>,
}

/// For each pixel along one axis, the cell index under it.
fn axis(origin: f64, scale: f64, pixels: usize, coarseness: usize) -> Vec<Option<usize>> {
    let index = |pixel: usize| {
        let pixel = if scale < coarseness as f64 { pixel - pixel % coarseness } else { pixel };
        let at = origin + (pixel as f64 + 0.5) / scale;
        let in_gap = scale >= GAP_SCALE && at.fract() * scale >= scale - 1.0;
        // Neighbouring cells often belong to different players. Far out, keep to even indices,
        // or the samples would beat against that checkerboard and draw false stripes.
        let mask = if scale <= 1.0 { !1 } else { !0 };
        (at >= 0.0 && !in_gap).then_some(at as usize & mask)
    };
    (0..pixels).map(index).collect()
}

/// Which of the legend's colours a cell has: a move's kind, a tie (4), or no move (5).
pub fn move_category(solution: &Solution, at: Position) -> usize {
    let lead = solution.lead(at);
    let kinds =
        solution.arena.plays(at).filter(|&play| solution.lead_with(play) == lead).map(|play| {
            let action = play.action;
            if solution.grid().shape == Shape::Interval {
                usize::from(action.side == Side::Right)
                    + 2 * usize::from(action.scoring != Scoring::Taken && action.clause > 0)
            } else {
                solution
                    .arena
                    .actions
                    .iter()
                    .take(3)
                    .take_while(|other| other.count < action.count)
                    .count()
            }
        });
    kinds.reduce(|kind, other| if kind == other { kind } else { 4 }).unwrap_or(5)
}

impl Heat {
    pub fn sample(
        solution: &Solution,
        timeline: &Timeline,
        view: View,
        viewport: Viewport,
        colouring: Colouring,
        palette: &[u32],
    ) -> Result<Self> {
        let Viewport { width, height, .. } = viewport;
        let sheet = Sheet::new(timeline.grid);
        let area = width * height;
        let moves = if colouring == Colouring::Move { solution.arena.actions.len() } else { 0 };
        let coarseness = (area.saturating_mul(moves) / MOVE_BUDGET).isqrt().max(1);
        let columns = axis(viewport.x, viewport.scale_x, width, coarseness);
        let rows = axis(viewport.y, viewport.scale_y, height, coarseness);

        let reading = |at: Position| match colouring {
            Colouring::Value => solution.value(at, view),
            Colouring::Move => move_category(solution, at) as i64,
            Colouring::Line => solution.line.moves_to(at).map_or(5, |moves| moves as i64 % 2),
        };
        let mut fill_steps: Vec<u32> = reserve(area)?;
        let mut readings: Vec<i64> = reserve(area)?;
        let mut range = [i64::MAX, i64::MIN];
        for (y, &row) in rows.iter().enumerate() {
            if y > 0 && rows[y - 1] == row {
                fill_steps.extend_from_within((y - 1) * width..);
                readings.extend_from_within((y - 1) * width..);
                continue;
            }
            let mut sample = (0, 0);
            for (x, &column) in columns.iter().enumerate() {
                if x == 0 || columns[x - 1] != column {
                    let at = row.zip(column).and_then(|(row, column)| sheet.position(row, column));
                    sample = at.map_or((0, 0), |at| {
                        let value = reading(at);
                        range = [range[0].min(value), range[1].max(value)];
                        (timeline.filled_at(at).map_or(u32::MAX, |step| step as u32), value)
                    });
                }
                fill_steps.push(sample.0);
                readings.push(sample.1);
            }
        }
        if range[0] > range[1] {
            range = [0, 0];
        }

        let paint = |index: usize| palette.get(index).copied().unwrap_or(0);
        let [low, high] = ramp_ends(range);
        let per_unit = (RAMP - 1) as f64 / (high - low).max(1.0);
        let mut colours = reserve(area)?;
        colours.extend(readings.iter().zip(&fill_steps).map(|(&reading, &step)| match colouring {
            _ if step == 0 => 0,
            Colouring::Value => paint(((reading as f64 - low) * per_unit + 0.5) as usize),
            _ => paint(RAMP + reading as usize),
        }));
        let mut pixels = reserve(area)?;
        pixels.resize(area, [0; 4]);
        Ok(Self { width, range, fill_steps, colours, unfilled: paint(UNFILLED), pixels })
    }

    /// The RGBA bytes of the picture at `step`.
    pub fn at_step(&mut self, step: u32) -> &[u8] {
        let samples = self.fill_steps.iter().zip(&self.colours);
        for (pixel, (&fill_step, &colour)) in self.pixels.iter_mut().zip(samples) {
            *pixel = if fill_step <= step { colour } else { self.unfilled }.to_le_bytes();
        }
        self.pixels.as_flattened()
    }
}

/// The values at the two ends of the ramp. Where signs differ, 0 keeps to the middle.
pub fn ramp_ends([least, greatest]: [i64; 2]) -> [f64; 2] {
    let reach = greatest.max(-least);
    if least < 0 && greatest > 0 { [-reach, reach] } else { [least, greatest] }
        .map(|end| end as f64)
}
