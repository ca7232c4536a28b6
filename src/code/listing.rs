//! The part of a program that fills the table.

use super::formula::{Amount, Notation, Term, joined, terms};
use super::scaffold;
use super::writer::{CodeLine, Language, Remark, Role, Writer};
use crate::game::{Game, Shape, View};

pub struct Program<'a> {
    pub game: &'a Game,
    pub notation: Notation,
    pub order: &'a str,
    pub out: Writer,
}

pub fn listing(game: &Game, view: View, order: &str, language: Language) -> Vec<CodeLine> {
    let out = Writer::new(language);
    let shape = view.shape(&game.rules);
    let notation = Notation {
        shape,
        view,
        reader: match order {
            "recursive" => Some("play"),
            _ => (shape == Shape::Interval).then_some("at"),
        },
        sum: out.pick(["range_sum", "rangeSum", "range_sum"]),
        not: out.pick(["not ", "!", "!"]),
        next_m: out.pick([
            "min(max(M, k), cap)",
            "Math.min(Math.max(M, k), cap)",
            "min(max(M, k), cap)",
        ]),
    };
    let mut program = Program { game, notation, order, out };
    scaffold::write(&mut program);
    program.out.lines
}

impl Program<'_> {
    pub fn is_recursive(&self) -> bool {
        self.order == "recursive"
    }

    pub fn is_outcome(&self) -> bool {
        self.notation.view == View::Outcome
    }

    pub fn cell_type(&self) -> &'static str {
        self.out.pick(if self.is_outcome() {
            ["", "boolean", "bool"]
        } else {
            ["", "long", "long long"]
        })
    }

    fn stuck(&self) -> &'static str {
        if self.is_outcome() { self.out.boolean(self.game.rules.stuck_lead() > 0) } else { "0" }
    }

    /// How many items are left.
    fn size(&self) -> &'static str {
        match self.notation.shape {
            _ if self.notation.counts_down() => "left",
            Shape::Interval if self.order == "length" => "size",
            Shape::Interval => "j - i + 1",
            _ => "n - i",
        }
    }

    fn here(&self, array: &str) -> String {
        Notation::subscript(array, self.notation.indices())
    }

    /// The function through which cells are read, where there is one.
    pub fn write_reader(&mut self) {
        let Some(name) = self.notation.reader else { return };
        let (cell_type, stuck, dp, seen) =
            (self.cell_type(), self.stuck(), self.here("dp"), self.here("seen"));
        let recursive = self.is_recursive();
        let out = self.out.function(cell_type, name, self.notation.indices());
        if !recursive {
            out.statement(&format!("return {}", out.choice("i <= j", &dp, stuck))).close().raw("");
            return;
        }
        out.role(Role::Call);
        if self.notation.shape == Shape::Interval {
            out.when("i > j").statement(&format!("return {stuck}")).close();
        }
        out.when(&seen)
            .remark(Remark::Cached)
            .statement(&format!("return {dp}"))
            .role(Role::Hit)
            .close();
        out.statement(&format!("{seen} = {}", out.boolean(true)));
        self.write_cell();
        self.out.statement(&format!("return {dp}")).role(Role::Store).close().raw("");
    }

    pub fn write_loops(&mut self) {
        let out = &mut self.out;
        let depth = out.depth();
        match (self.notation.shape, self.order) {
            _ if self.notation.counts_down() => out.rising("left", "0", "n"),
            (Shape::Suffix, _) => out.falling("i", "n"),
            (Shape::PerPlayer, _) => out.falling("i", "n").rising("p", "0", "2 - 1"),
            (Shape::Doubling, _) => out.falling("i", "n").rising("M", "1", "cap"),
            (_, "rows") => out.falling("i", "n - 1").rising("j", "i", "n - 1"),
            (_, "columns") => out.rising("j", "0", "n - 1").falling("i", "j"),
            _ => out.rising("size", "1", "n").rising("i", "0", "n - size").declare(
                "int",
                "j",
                "i + size - 1",
            ),
        };
        self.write_cell();
        self.out.close_to(depth);
    }

    fn write_cell(&mut self) {
        let (dp, size, stuck) = (self.here("dp"), self.size(), self.stuck());
        let least = self.game.rules.least_count();
        if least > 1 || self.notation.shape != Shape::Interval {
            let over = match (least, size) {
                (1, "n - i") => "i == n".to_owned(),
                (1, _) => format!("{size} == 0"),
                _ => format!("{size} < {least}"),
            };
            let leave =
                if self.is_recursive() { format!("return {dp}") } else { "continue".to_owned() };
            let out = self.out.when(&over).remark(Remark::NoMove);
            out.statement(&format!("{dp} = {stuck}")).role(Role::Base).statement(&leave).close();
        }
        if self.notation.view == View::Minimax {
            // Counted from the items gone, which is never negative, so `%` is safe in any language.
            let gone = match size {
                "size" => "(n - size)",
                "n - i" => "i",
                _ => "(i + n - 1 - j)",
            };
            self.out.when(&format!("{gone} % 2 == 0")).remark(Remark::First);
            self.write_moves(false);
            self.out.otherwise().remark(Remark::Second);
            self.write_moves(true);
            self.out.close();
        } else {
            self.write_moves(false);
        }
    }

    fn write_moves(&mut self, second: bool) {
        let terms = terms(&self.game.rules);
        let (cell_type, least) = (self.cell_type(), self.game.rules.least_count());
        let best = if self.is_outcome() { "win" } else { "best" };
        // Starting from 0 would be wrong for negative values, so start from a move or from -∞.
        let starts_with_move = terms[0].amount == Amount::Exactly(least);
        if !starts_with_move {
            let lowest = self.out.pick(["-math.inf", "Long.MIN_VALUE", "LLONG_MIN"]);
            let start = if self.is_outcome() { self.out.boolean(false) } else { lowest };
            self.out.declare(cell_type, best, start);
        }
        for (index, term) in terms.iter().enumerate() {
            let depth = self.out.depth();
            let [least, most] = self.open_counts(term);
            let value = self.notation.value(term, second);
            let out = &mut self.out;
            if index == 0 && starts_with_move {
                out.declare(cell_type, best, &value);
            } else if self.notation.view == View::Outcome {
                out.statement(&format!("win |= {value}"));
            } else {
                let extreme = out.extreme(if second { "min" } else { "max" }, best, &value);
                out.statement(&format!("best = {extreme}"));
            }
            out.role(Role::Move { clause: term.clause, side: term.side, least, most, second });
            out.close_to(depth);
        }
        let dp = self.here("dp");
        self.out.statement(&format!("{dp} = {best}"));
    }

    /// Opens the loop or the test that keeps a term to legal counts, and returns their bounds.
    fn open_counts(&mut self, term: &Term) -> [usize; 2] {
        let (size, least_count) = (self.size(), self.game.rules.least_count());
        let out = &mut self.out;
        match &term.amount {
            &Amount::Exactly(count) => {
                if count > least_count {
                    out.when(&format!("{size} >= {count}"));
                }
                return [count; 2];
            }
            &Amount::Between(least, most) => {
                out.rising("k", &least.to_string(), &out.extreme("min", &most.to_string(), size));
                return [least, most];
            }
            Amount::OneOf(counts) => {
                let [open, close] = match out.language {
                    Language::Python => ["for k in (", ")"],
                    Language::Java => ["for (int k : new int[] {", "})"],
                    Language::Cpp => ["for (int k : {", "})"],
                };
                out.open(&[open, &joined(counts), close].concat()).when(&format!("k <= {size}"))
            }
            Amount::Any => out.rising("k", "1", size),
            Amount::Doubling => out.rising("k", "1", &out.extreme("min", "2 * M", size)),
            Amount::Squares => {
                if out.is_python() {
                    out.rising("root", "1", &format!("math.isqrt({size})"));
                } else {
                    out.open(&format!("for (int root = 1; root * root <= {size}; root++)"));
                }
                out.declare("int", "k", "root * root")
            }
        };
        [1, u32::MAX as usize]
    }
}
