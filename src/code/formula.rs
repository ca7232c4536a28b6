//! The expressions that the mathematics and the programs share.

use crate::game::{Counts, Rules, Scoring, Shape, Side, View};

/// Up to this many counts in a clause are written out one by one.
const UNROLLED: usize = 3;

/// The counts that one line of a recurrence covers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amount {
    Exactly(usize),
    Between(usize, usize),
    OneOf(Vec<usize>),
    Any,
    Squares,
    Doubling,
}

#[derive(Clone, Debug)]
pub struct Term {
    pub clause: usize,
    pub side: Side,
    pub scoring: Scoring,
    pub amount: Amount,
}

fn amounts(counts: &Counts) -> Vec<Amount> {
    let spans = match counts {
        Counts::Listed { spans } => spans,
        Counts::Any => return vec![Amount::Any],
        Counts::Squares => return vec![Amount::Squares],
        Counts::Doubling => return vec![Amount::Doubling],
    };
    if counts.up_to(usize::MAX).nth(UNROLLED).is_none() {
        return counts.up_to(usize::MAX).map(Amount::Exactly).collect();
    }
    let (mut amounts, mut singles) = (Vec::new(), Vec::new());
    for &[least, most] in spans {
        if most - least >= UNROLLED {
            amounts.push(Amount::Between(least, most));
        } else {
            singles.extend(least..=most);
        }
    }
    match singles[..] {
        [] => {}
        [count] => amounts.push(Amount::Exactly(count)),
        _ => amounts.push(Amount::OneOf(singles)),
    }
    amounts
}

pub fn terms(rules: &Rules) -> Vec<Term> {
    let mut terms = Vec::new();
    for (index, clause) in rules.clauses.iter().enumerate() {
        for &side in clause.ends.sides() {
            let term =
                |amount| Term { clause: index, side, scoring: rules.scoring(clause), amount };
            terms.extend(amounts(&clause.counts).into_iter().map(term));
        }
    }
    terms
}

pub fn joined(counts: &[usize]) -> String {
    counts.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

/// How cells and sums are spelled.
#[derive(Clone, Copy)]
pub struct Notation {
    pub shape: Shape,
    pub view: View,
    /// The function that reads a cell, where `dp[…]` will not do.
    pub reader: Option<&'static str>,
    pub sum: &'static str,
    pub not: &'static str,
    /// M after taking k.
    pub next_m: &'static str,
}

impl Notation {
    /// A one-ended game without points is indexed by how many items are left.
    pub fn counts_down(self) -> bool {
        self.view == View::Outcome && self.shape == Shape::Suffix
    }

    pub fn indices(self) -> &'static [&'static str] {
        match self.shape {
            _ if self.counts_down() => &["left"],
            Shape::Suffix => &["i"],
            Shape::PerPlayer => &["i", "p"],
            Shape::Interval => &["i", "j"],
            Shape::Doubling => &["i", "M"],
        }
    }

    pub fn subscript(array: &str, indices: &[&str]) -> String {
        format!("{array}[{}]", indices.join("]["))
    }

    pub fn read(self, indices: &[&str]) -> String {
        match self.reader {
            Some(reader) => format!("{reader}({})", indices.join(", ")),
            None => Self::subscript("dp", indices),
        }
    }

    /// What the cell would hold with this move. In `minimax` the second player's points count down.
    pub fn value(self, term: &Term, second: bool) -> String {
        let count = if let Amount::Exactly(count) = term.amount { Some(count) } else { None };
        let shift = |from: &str, sign: char, less: usize| match count.map(|count| count - less) {
            Some(0) => from.to_owned(),
            Some(by) => format!("{from} {sign} {by}"),
            None if less == 0 => format!("{from} {sign} k"),
            None => format!("{from} {sign} k {} 1", if sign == '+' { '-' } else { '+' }),
        };
        let last = if self.shape == Shape::Interval { "j" } else { "n - 1" };
        let [removed, rest] = match term.side {
            Side::Left => {
                [["i".to_owned(), shift("i", '+', 1)], [shift("i", '+', 0), last.to_owned()]]
            }
            Side::Right => {
                [[shift("j", '-', 1), "j".to_owned()], ["i".to_owned(), shift("j", '-', 0)]]
            }
        };
        let next = match self.shape {
            _ if self.counts_down() => self.read(&[&shift("left", '-', 0)]),
            Shape::Suffix => self.read(&[&rest[0]]),
            Shape::PerPlayer => self.read(&[&rest[0], "1 - p"]),
            Shape::Interval => self.read(&[&rest[0], &rest[1]]),
            Shape::Doubling => self.read(&[&rest[0], self.next_m]),
        };
        let sum = |from: &str, to: &str| format!("{}({from}, {to})", self.sum);
        let gain = match term.scoring {
            Scoring::Nothing => None,
            Scoring::Taken if count == Some(1) => Some(format!("a[{}]", removed[0])),
            Scoring::Taken => Some(sum(&removed[0], &removed[1])),
            Scoring::Rest => Some(sum(&rest[0], &rest[1])),
        };
        match (self.view, gain) {
            (View::Outcome, _) => format!("{}{next}", self.not),
            (View::Total | View::PerPlayer, _) => format!("{} - {next}", sum("i", last)),
            (View::Minimax, Some(gain)) => {
                format!("{}{gain} + {next}", if second { "-" } else { "" })
            }
            (View::Minimax, None) => next,
            (_, Some(gain)) => format!("{gain} - {next}"),
            (_, None) => format!("-{next}"),
        }
    }
}
