use super::formula::{Amount, Notation, joined, terms};
use crate::engine::Player;
use crate::game::{Rules, View};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Serialize, Tsify)]
pub struct Recurrence {
    pub cell: String,
    /// One, or one for each player in `minimax`.
    pub branches: Vec<Branch>,
    /// What a cell holds when no move is possible.
    pub base: i64,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Branch {
    pub mover: Option<Player>,
    #[tsify(type = r#""max" | "min" | "any""#)]
    pub pick: &'static str,
    pub options: Vec<Alternative>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Alternative {
    pub value: String,
    /// The values of k, where the line stands for several moves.
    pub range: Option<String>,
}

pub fn recurrence(rules: &Rules, view: View) -> Recurrence {
    let notation = Notation {
        shape: view.shape(rules),
        view,
        reader: None,
        sum: "sum",
        not: "",
        next_m: "max(M, k)",
    };
    let branch = |mover, pick| {
        let option = |term| Alternative {
            value: notation.value(&term, mover == Some(Player::Second)).replace('-', "−"),
            range: match term.amount {
                Amount::Exactly(_) => None,
                Amount::Between(least, most) => Some(format!("{least} ≤ k ≤ {most}")),
                Amount::OneOf(counts) => Some(format!("k ∈ {{{}}}", joined(&counts))),
                Amount::Any => Some("k ≥ 1".to_owned()),
                Amount::Squares => Some("k ∈ {1, 4, 9, …}".to_owned()),
                Amount::Doubling => Some("1 ≤ k ≤ 2M".to_owned()),
            },
        };
        Branch { mover, pick, options: terms(rules).into_iter().map(option).collect() }
    };
    let branches = match view {
        View::Minimax => {
            vec![branch(Some(Player::First), "max"), branch(Some(Player::Second), "min")]
        }
        View::Outcome => vec![branch(None, "any")],
        _ => vec![branch(None, "max")],
    };
    Recurrence { cell: notation.read(notation.indices()), branches, base: rules.stuck_lead() }
}
