//! Fills a two-ended table one length at a time.
//!
//! All ranges of one length lie side by side, so a move is the same subtraction along whole
//! slices. Moves are fused four to a pass, which writes most games' cells just once.

use super::arena::Arena;
use super::{Order, Position};
use crate::error::{Result, reserve};
use crate::game::{Scoring, Shape, Side};
use std::ops::{Neg, Sub};
use wide::{f64x8, i32x16};

/// A stored number. Wide cells are `f64` because wasm SIMD has no maximum for `i64`.
pub trait Cell: Copy + Default {
    type Pack: Copy + Sub<Output = Self::Pack> + Neg<Output = Self::Pack>;
    const LANES: usize;
    fn from_exact(value: i64) -> Self;
    fn exact(self) -> i64;
    fn load(cells: &[Self], at: usize) -> Self::Pack;
    fn store(cells: &mut [Self], at: usize, pack: Self::Pack);
    fn greater(a: Self::Pack, b: Self::Pack) -> Self::Pack;
}

macro_rules! cell {
    ($cell:ty, $pack:ty, $lanes:literal, $max:ident) => {
        impl Cell for $cell {
            type Pack = $pack;
            const LANES: usize = $lanes;

            #[inline(always)]
            fn from_exact(value: i64) -> Self {
                value as Self
            }
            #[inline(always)]
            fn exact(self) -> i64 {
                self as i64
            }
            #[inline(always)]
            fn load(cells: &[Self], at: usize) -> $pack {
                <$pack>::new(cells[at..at + $lanes].try_into().unwrap_or_default())
            }
            #[inline(always)]
            fn store(cells: &mut [Self], at: usize, pack: $pack) {
                cells[at..at + $lanes].copy_from_slice(&pack.to_array());
            }
            #[inline(always)]
            fn greater(a: $pack, b: $pack) -> $pack {
                a.$max(b)
            }
        }
    };
}

cell!(i32, i32x16, 16, max);
cell!(f64, f64x8, 8, fast_max);

/// Passes run in whole packs, so they may read and write this far past the last range.
const SLACK: usize = 16;

#[derive(Debug)]
pub struct Store<T> {
    pub cells: Vec<T>,
    /// The row again in the cells' type, for two-ended tables alone.
    values: Vec<T>,
    prefix: Vec<T>,
    /// What the empty ranges are worth.
    empty: Vec<T>,
    /// The length being filled. It stays in cache, and joins the table in one copy.
    fresh: Vec<T>,
}

/// One move for every range of a length.
#[derive(Clone, Copy)]
enum Term<'a, T> {
    /// `-next`
    Free([&'a [T]; 1]),
    /// `value - next`
    Item([&'a [T]; 2]),
    /// `upper - lower - next`, over prefix sums.
    Span([&'a [T]; 3]),
}

impl<T: Cell> Store<T> {
    pub fn new(arena: &Arena) -> Result<Self> {
        let padded = |values: &mut dyn Iterator<Item = i64>| -> Result<Vec<T>> {
            let len = if arena.grid.shape == Shape::Interval { arena.grid.n + 1 + SLACK } else { 0 };
            let mut cells = reserve(len)?;
            cells.extend(values.chain(std::iter::repeat(0)).take(len).map(T::from_exact));
            Ok(cells)
        };
        Ok(Self {
            cells: reserve(arena.grid.cells() + SLACK)?,
            values: padded(&mut arena.row.values())?,
            prefix: padded(&mut arena.row.prefix().iter().copied())?,
            empty: padded(&mut std::iter::repeat(arena.game.rules.stuck_lead()))?,
            fresh: padded(&mut std::iter::empty())?,
        })
    }

    /// Appends the cell of every range of `len` items.
    pub fn fill_length(&mut self, arena: &Arena, len: usize) {
        let filled = self.cells.len();
        let ranges = arena.grid.n - len + 1;
        self.cells.resize(filled + SLACK, T::default());
        self.weigh_moves(arena, len, ranges.next_multiple_of(T::LANES));
        self.cells.truncate(filled);
        self.cells.extend_from_slice(&self.fresh[..ranges]);
    }

    fn weigh_moves(&mut self, arena: &Arena, len: usize, width: usize) {
        let (mut free, mut items, mut spans) = (Vec::new(), Vec::new(), Vec::new());
        let (values, prefix) = (&self.values, &self.prefix);
        for &action in arena.actions_at(Position::new(0, len)) {
            let rest = arena.play(Position::new(0, len), action).next;
            let next = match rest.len {
                0 => &self.empty,
                _ => &self.cells[arena.grid.rank(rest, Order::Length)..],
            };
            let removed = if action.side == Side::Left { 0 } else { rest.len };
            let span = |start, len| [&prefix[start + len..], &prefix[start..], next];
            match action.scoring {
                Scoring::Nothing => free.push([next]),
                Scoring::Taken if action.count == 1 => items.push([&values[removed..], next]),
                Scoring::Taken => spans.push(span(removed, action.count)),
                Scoring::Rest => spans.push(span(rest.start, rest.len)),
            }
        }

        let out = &mut self.fresh[..width];
        if free.is_empty() && items.is_empty() && spans.is_empty() {
            out.copy_from_slice(&self.empty[..width]);
        }
        let (mut free, mut items, mut spans) = (pairs(&free), pairs(&items), pairs(&spans));
        for pass in 0.. {
            let merge = pass > 0;
            if let Some([a, b]) = items.next() {
                let (a, b) = (Term::Item(a), Term::Item(b));
                match free.next() {
                    Some([c, d]) => sweep(out, merge, [a, b, Term::Free(c), Term::Free(d)]),
                    None => sweep(out, merge, [a, b]),
                }
            } else if let Some([a, b]) = spans.next() {
                sweep(out, merge, [Term::Span(a), Term::Span(b)]);
            } else if let Some([a, b]) = free.next() {
                sweep(out, merge, [Term::Free(a), Term::Free(b)]);
            } else {
                break;
            }
        }
    }
}

/// An odd one out is paired with itself, which leaves a maximum as it was.
fn pairs<T: Copy>(terms: &[T]) -> impl Iterator<Item = [T; 2]> {
    terms.chunks(2).map(|pair| [pair[0], pair[pair.len() - 1]])
}

impl<T: Cell> Term<'_, T> {
    /// Cut to one known length, the slices need no bounds checks in the loop.
    #[inline(always)]
    fn cut(self, len: usize) -> Self {
        match self {
            Self::Free([a]) => Self::Free([&a[..len]]),
            Self::Item([a, b]) => Self::Item([&a[..len], &b[..len]]),
            Self::Span([a, b, c]) => Self::Span([&a[..len], &b[..len], &c[..len]]),
        }
    }

    #[inline(always)]
    fn at(self, at: usize) -> T::Pack {
        match self {
            Self::Free([next]) => -T::load(next, at),
            Self::Item([value, next]) => T::load(value, at) - T::load(next, at),
            Self::Span([upper, lower, next]) => {
                T::load(upper, at) - T::load(lower, at) - T::load(next, at)
            }
        }
    }
}

/// Inlined into each call, where the kinds of its terms are constants.
#[inline(always)]
fn sweep<T: Cell, const N: usize>(out: &mut [T], merge: bool, terms: [Term<T>; N]) {
    let len = out.len();
    let (a, b) = (terms[0].cut(len), terms[1].cut(len));
    let (c, d) = (terms[N - 2].cut(len), terms[N - 1].cut(len));
    let mut at = 0;
    while at + T::LANES <= len {
        let mut best = T::greater(a.at(at), b.at(at));
        if N > 2 {
            best = T::greater(best, T::greater(c.at(at), d.at(at)));
        }
        if merge {
            best = T::greater(best, T::load(out, at));
        }
        T::store(out, at, best);
        at += T::LANES;
    }
}
