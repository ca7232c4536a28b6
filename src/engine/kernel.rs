//! Fills a two-ended table one length at a time.
//!
//! All ranges of one length lie side by side, so a move is the same subtraction along whole
//! slices. Up to four moves are fused in a pass, which writes most games' cells just once.

use super::arena::Arena;
use super::{Order, Position};
use crate::error::{Result, reserve};
use crate::game::{Scoring, Shape, Side};
use std::ops::Sub;
use wide::bytemuck::cast;
use wide::{f64x2, i32x4};

/// A stored number. Wide cells are `f64` because wasm SIMD has no maximum for `i64`.
pub trait Cell: Copy + Default {
    /// One SIMD register of cells.
    type Pack: Copy + Sub<Output = Self::Pack>;
    /// Four registers' worth, unaligned.
    type Block;
    const ZEROS: Self::Pack;
    fn from_exact(value: i64) -> Self;
    fn exact(self) -> i64;
    fn blocks(cells: &[Self]) -> &[Self::Block];
    fn blocks_mut(cells: &mut [Self]) -> &mut [Self::Block];
    fn load(block: &Self::Block, pack: usize) -> Self::Pack;
    fn store(block: &mut Self::Block, pack: usize, value: Self::Pack);
    fn greater(a: Self::Pack, b: Self::Pack) -> Self::Pack;
}

macro_rules! cell {
    ($cell:ty, $pack:ty, $lanes:literal, $max:ident) => {
        impl Cell for $cell {
            type Pack = $pack;
            type Block = [[$cell; $lanes]; 4];
            const ZEROS: $pack = <$pack>::ZERO;

            #[inline(always)]
            fn from_exact(value: i64) -> Self {
                value as Self
            }
            #[inline(always)]
            fn exact(self) -> i64 {
                self as i64
            }
            fn blocks(cells: &[Self]) -> &[Self::Block] {
                cells.as_chunks().0.as_chunks().0
            }
            fn blocks_mut(cells: &mut [Self]) -> &mut [Self::Block] {
                cells.as_chunks_mut().0.as_chunks_mut().0
            }
            #[inline(always)]
            fn load(block: &Self::Block, pack: usize) -> $pack {
                cast(block[pack])
            }
            #[inline(always)]
            fn store(block: &mut Self::Block, pack: usize, value: $pack) {
                block[pack] = cast(value);
            }
            #[inline(always)]
            fn greater(a: $pack, b: $pack) -> $pack {
                a.$max(b)
            }
        }
    };
}

cell!(i32, i32x4, 4, max);
cell!(f64, f64x2, 2, fast_max);

/// Passes run in whole blocks, so they may read and write this far past the last range.
const SLACK: usize = 16;

#[derive(Debug)]
pub struct Store<T> {
    pub cells: Vec<T>,
    /// The row again in the cells' type, for two-ended tables alone.
    values: Vec<T>,
    prefix: Vec<T>,
    /// What the empty ranges are worth.
    empty: Vec<T>,
    zeros: Vec<T>,
    /// The length being filled. It stays in cache, and joins the table in one copy.
    fresh: Vec<T>,
}

impl<T: Cell> Store<T> {
    pub fn new(arena: &Arena) -> Result<Self> {
        let padded = |values: &mut dyn Iterator<Item = i64>| -> Result<Vec<T>> {
            let len =
                if arena.grid.shape == Shape::Interval { arena.grid.n + 1 + SLACK } else { 0 };
            let mut cells = reserve(len)?;
            cells.extend(values.chain(std::iter::repeat(0)).take(len).map(T::from_exact));
            Ok(cells)
        };
        Ok(Self {
            cells: reserve(arena.grid.cells() + SLACK)?,
            values: padded(&mut arena.row.values())?,
            prefix: padded(&mut arena.row.prefix().iter().copied())?,
            empty: padded(&mut std::iter::repeat(arena.game.rules.stuck_lead()))?,
            zeros: padded(&mut std::iter::empty())?,
            fresh: padded(&mut std::iter::empty())?,
        })
    }

    /// Appends the cell of every range of `len` items.
    pub fn fill_length(&mut self, arena: &Arena, len: usize) {
        let filled = self.cells.len();
        let ranges = arena.grid.n - len + 1;
        self.cells.extend_from_slice(&self.zeros[..SLACK]);
        self.weigh_moves(arena, len, ranges.next_multiple_of(SLACK));
        self.cells.truncate(filled);
        self.cells.extend_from_slice(&self.fresh[..ranges]);
    }

    fn weigh_moves(&mut self, arena: &Arena, len: usize, width: usize) {
        // A move is worth its first slice less the others: an item or two prefix sums, and `next`.
        let (mut free, mut items, mut spans) = (Vec::new(), Vec::new(), Vec::new());
        let (zeros, prefix) = (T::blocks(&self.zeros), |start| T::blocks(&self.prefix[start..]));
        for &action in arena.actions_at(Position::new(0, len)) {
            let rest = arena.play(Position::new(0, len), action).next;
            let next = T::blocks(match rest.len {
                0 => &self.empty,
                _ => &self.cells[arena.grid.rank(rest, Order::Length)..],
            });
            let removed = if action.side == Side::Left { 0 } else { rest.len };
            let span = |start, len| [prefix(start + len), prefix(start), next];
            match action.scoring {
                Scoring::Nothing => free.push([zeros, zeros, next]),
                Scoring::Taken if action.count == 1 => {
                    items.push([T::blocks(&self.values[removed..]), zeros, next]);
                }
                Scoring::Taken => spans.push(span(removed, action.count)),
                Scoring::Rest => spans.push(span(rest.start, rest.len)),
            }
        }

        let out = &mut self.fresh[..width];
        if free.is_empty() && items.is_empty() && spans.is_empty() {
            out.copy_from_slice(&self.empty[..width]);
        }
        let out = T::blocks_mut(out);
        let mut merge = false;
        // One pair of single items, and one of scoreless moves beside it, take the short ways.
        if let ([a, b], [c, d]) = (&items[..], &free[..]) {
            sweep::<T, 4>(
                out,
                merge,
                [(Kind::Item, a), (Kind::Item, b), (Kind::Free, c), (Kind::Free, d)],
            );
            merge = true;
        } else if let ([a, b], []) = (&items[..], &free[..]) {
            sweep::<T, 2>(out, merge, [(Kind::Item, a), (Kind::Item, b)]);
            merge = true;
        } else {
            spans.extend_from_slice(&items);
            spans.extend_from_slice(&free);
        }
        for pair in spans.chunks(2) {
            // An odd one out is paired with itself, which leaves a maximum as it was.
            sweep::<T, 2>(
                out,
                merge,
                [(Kind::Span, &pair[0]), (Kind::Span, &pair[pair.len() - 1])],
            );
            merge = true;
        }
    }
}

/// How much of `upper - lower - next` a move needs read; the rest is zeros.
#[derive(Clone, Copy)]
enum Kind {
    Free,
    Item,
    Span,
}

type Slices<'a, T> = [&'a [<T as Cell>::Block]; 3];

/// Cut to one known length, the slices need no bounds checks in the loop.
#[inline(always)]
fn cut<'a, T: Cell>((kind, slices): (Kind, &Slices<'a, T>), len: usize) -> (Kind, Slices<'a, T>) {
    (kind, [&slices[0][..len], &slices[1][..len], &slices[2][..len]])
}

#[inline(always)]
fn worth<T: Cell>(
    (kind, [upper, lower, next]): (Kind, Slices<T>),
    at: usize,
    pack: usize,
) -> T::Pack {
    let gain = match kind {
        Kind::Free => T::ZEROS,
        Kind::Item => T::load(&upper[at], pack),
        Kind::Span => T::load(&upper[at], pack) - T::load(&lower[at], pack),
    };
    gain - T::load(&next[at], pack)
}

/// Inlined into each call, where the kinds are constants.
#[inline(always)]
fn sweep<T: Cell, const N: usize>(
    out: &mut [T::Block],
    merge: bool,
    moves: [(Kind, &Slices<T>); N],
) {
    let len = out.len();
    let (a, b) = (cut::<T>(moves[0], len), cut::<T>(moves[1], len));
    let (c, d) = (cut::<T>(moves[N - 2], len), cut::<T>(moves[N - 1], len));
    let mut at = 0;
    while at < len {
        // Unrolled by hand, as the crate is built for size.
        macro_rules! packs {
            ($($pack:literal)+) => {$(
                let mut best = T::greater(worth::<T>(a, at, $pack), worth::<T>(b, at, $pack));
                if N > 2 {
                    best = T::greater(best, T::greater(worth::<T>(c, at, $pack), worth::<T>(d, at, $pack)));
                }
                if merge {
                    best = T::greater(best, T::load(&out[at], $pack));
                }
                T::store(&mut out[at], $pack, best);
            )+};
        }
        packs!(0 1 2 3);
        at += 1;
    }
}
