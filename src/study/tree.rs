//! The game tree: the calls that solving would make without a cache.
//!
//! Only subtree sizes are stored, so any step of a tree with a million nodes is found at once.

use crate::engine::{Grid, Order, Position, Solution};
use crate::error::{Result, within};
use crate::limits::Limit;

/// A tree with more nodes is counted but not drawn.
pub const DRAWN_NODES: u128 = 1_000_000;

#[derive(Debug)]
pub struct Tree {
    grid: Grid,
    /// By rank: the nodes in a position's subtree, its leaves, and its copies in the whole tree.
    sizes: Vec<u128>,
    leaves: Vec<usize>,
    copies: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub at: Position,
    pub parent: Option<usize>,
    /// The step at which its value is backed up.
    pub done_at: usize,
    /// How many nodes below it are folded away.
    pub folded: usize,
    pub copies: usize,
}

fn children(solution: &Solution, grid: Grid, at: Position) -> Vec<Position> {
    let plays = solution.arena.ordered_plays(at).into_iter();
    plays.map(|play| play.next).filter(|&next| grid.has(next)).collect()
}

impl Tree {
    pub fn new(solution: &Solution, grid: Grid) -> Result<Self> {
        within(Limit::TracedItems, grid.n as u64)?;
        let below = |rank| {
            let below = children(solution, grid, grid.ranked(rank, Order::Length));
            below.into_iter().map(move |child| grid.rank(child, Order::Length))
        };
        let cells = grid.cells();
        let mut tree =
            Self { grid, sizes: vec![1; cells], leaves: vec![0; cells], copies: vec![0; cells] };
        for rank in 0..cells {
            for child in below(rank) {
                tree.sizes[rank] = tree.sizes[rank].saturating_add(tree.sizes[child]);
                tree.leaves[rank] = tree.leaves[rank].saturating_add(tree.leaves[child]);
            }
            tree.leaves[rank] = tree.leaves[rank].max(1);
        }
        if let Some(root) = tree.root() {
            tree.copies[root] = 1;
        }
        for rank in (0..cells).rev() {
            for child in below(rank) {
                tree.copies[child] = tree.copies[child].saturating_add(tree.copies[rank]);
            }
        }
        Ok(tree)
    }

    fn root(&self) -> Option<usize> {
        let opening = self.grid.opening();
        self.grid.has(opening).then(|| self.grid.rank(opening, Order::Length))
    }

    /// The calls made without a cache; `None` if even 128 bits cannot count them.
    pub fn calls(&self) -> Option<u128> {
        Some(self.root().map_or(0, |root| self.sizes[root])).filter(|&calls| calls < u128::MAX)
    }

    /// The cells filled with one.
    pub fn cells(&self) -> usize {
        self.copies.iter().filter(|&&copies| copies > 0).count()
    }

    /// The nodes to draw at `step`, parents first, with about `width` of them side by side.
    pub fn nodes(&self, solution: &Solution, step: usize, width: usize) -> Vec<Node> {
        let (Some(root), Some(calls @ ..=DRAWN_NODES)) = (self.root(), self.calls()) else {
            return Vec::new();
        };
        let node = |at, parent, before: usize| {
            let rank = self.grid.rank(at, Order::Length);
            let size = self.sizes[rank] as usize;
            Node { at, parent, done_at: before + size, folded: size - 1, copies: self.copies[rank] }
        };
        let all_fit = self.leaves[root] <= width;
        let mut nodes = vec![node(self.grid.opening(), None, 0)];
        let mut across = 1;
        // First the path to the node in hand, then whatever else there is room for.
        for on_path in [true, false] {
            let mut index = 0;
            while let Some(&Node { at, done_at, folded, .. }) = nodes.get(index) {
                let mut before = done_at - folded - 1;
                let below = if folded > 0 { children(solution, self.grid, at) } else { Vec::new() };
                let wanted = if on_path {
                    before < step && step <= done_at
                } else {
                    // A finished subgame gives way to its value, until the whole tree is reviewed.
                    let open = all_fit || done_at > step || step > calls as usize;
                    open && across + below.len() <= width + 1
                };
                if wanted && !below.is_empty() {
                    across += below.len() - 1;
                    nodes[index].folded = 0;
                    for child in below {
                        nodes.push(node(child, Some(index), before));
                        before = nodes[nodes.len() - 1].done_at;
                    }
                }
                index += 1;
            }
        }
        nodes
    }
}
