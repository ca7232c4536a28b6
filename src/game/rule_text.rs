//! The rule language, read and printed.

use super::rules::{Clause, Counts, Ending, Ends, Rules, Scoring};
use crate::cut::Cut;
use crate::error::{Error, Fault, Result, Token, within};
use crate::limits::Limit;
use crate::parse::plain;
use std::collections::BinaryHeap;
use std::fmt;
use std::str::FromStr;

/// Keeps a count inside an `int` in the code listings.
const MAX_COUNT: usize = 1_000_000_000;
const A_COUNT: &str = "N (1 ≤ N ≤ 10⁹)";

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        within(Limit::Text, text.len() as u64)?;
        let text = plain(text)?;
        let mut words = Words { whole: &text, rest: &text };
        let mut rules = Self { clauses: Vec::new(), ending: None };
        loop {
            match words.one_of(&["take", "discard", "last"])? {
                0 => rules.clauses.push(words.clause(Scoring::Taken)?),
                1 => rules.clauses.push(words.clause(Scoring::Nothing)?),
                _ => {
                    let ending = words.one_of(&["wins", "loses"])?;
                    let ending = [Ending::LastWins, Ending::LastLoses][ending];
                    if rules.ending.replace(ending).is_some() {
                        return Err(Fault::TwoEndings.into());
                    }
                }
            }
            within(Limit::Clauses, rules.clauses.len() as u64)?;
            if !words.peek().is_empty() {
                words.one_of(&[";"])?;
            }
            if words.peek().is_empty() {
                return checked(rules);
            }
        }
    }
}

fn checked(rules: Rules) -> Result<Rules> {
    let doubling = Clause { scoring: Scoring::Taken, counts: Counts::Doubling, ends: Ends::Left };
    if rules.clauses.is_empty() {
        Err(Fault::NoMove.into())
    } else if rules.shape() == super::Shape::Doubling
        && (rules.clauses != [doubling] || rules.ending.is_some())
    {
        Err(Fault::DoublingAlone.into())
    } else {
        Ok(rules)
    }
}

struct Words<'a> {
    whole: &'a str,
    rest: &'a str,
}

impl<'a> Words<'a> {
    /// The next word, number or mark; empty at the end.
    fn peek(&self) -> &'a str {
        let rest = self.rest.trim_start();
        let Some(first) = rest.chars().next() else { return rest };
        let joins = |c: char| {
            if first.is_ascii_digit() {
                c.is_ascii_digit() || c == '.'
            } else {
                !(c.is_ascii_digit() || c.is_whitespace() || matches!(c, ',' | ';' | '-'))
            }
        };
        rest.before(rest.find(|c| !joins(c)).unwrap_or(rest.len()).max(first.len_utf8()))
    }

    fn skip(&mut self) {
        self.rest = self.rest.trim_start().after(self.peek().len());
    }

    fn eat(&mut self, word: &str) -> bool {
        let found = self.peek().eq_ignore_ascii_case(word);
        if found {
            self.skip();
        }
        found
    }

    fn wanted(&self, expected: &[&'static str]) -> Error {
        let at = Token::locate(self.whole, self.peek());
        Fault::RuleWord { at, expected: expected.to_vec() }.into()
    }

    fn one_of(&mut self, words: &[&'static str]) -> Result<usize> {
        words.iter().position(|word| self.eat(word)).ok_or_else(|| self.wanted(words))
    }

    fn clause(&mut self, mut scoring: Scoring) -> Result<Clause> {
        let counts = self.counts()?;
        let ends = self.one_of(&["left", "right", "either"])?;
        if scoring == Scoring::Nothing && !matches!(self.peek(), "" | ";") {
            self.one_of(&["scoring", ";"])?;
            self.one_of(&["rest"])?;
            scoring = Scoring::Rest;
        }
        Ok(Clause { scoring, counts, ends: [Ends::Left, Ends::Right, Ends::Either][ends] })
    }

    fn count(&mut self, least: usize, expected: &[&'static str]) -> Result<usize> {
        let count = self.peek().parse().ok().filter(|count| (least..=MAX_COUNT).contains(count));
        let count = count.ok_or_else(|| self.wanted(expected))?;
        self.skip();
        Ok(count)
    }

    fn counts(&mut self) -> Result<Counts> {
        if self.eat("any") {
            return Ok(Counts::Any);
        }
        if self.eat("squares") {
            return Ok(Counts::Squares);
        }
        let mut listed = BinaryHeap::new();
        let mut expected: &[_] = &[A_COUNT, "any", "squares", "1-2M"];
        loop {
            let least = self.count(1, expected)?;
            let most = if self.eat("-") { self.count(least, &["N-M (N ≤ M)"])? } else { least };
            if self.eat("M") {
                let alone = [least, most] == [1, 2] && listed.is_empty() && self.peek() != ",";
                return if alone { Ok(Counts::Doubling) } else { Err(Fault::DoublingAlone.into()) };
            }
            listed.try_reserve(1)?;
            listed.push([least, most]);
            if !self.eat(",") {
                return Ok(Counts::Listed { spans: merged(listed.into_sorted_vec()) });
            }
            expected = &[A_COUNT];
        }
    }
}

fn merged(mut spans: Vec<[usize; 2]>) -> Vec<[usize; 2]> {
    spans.dedup_by(|next, kept| {
        let touches = next[0] <= kept[1] + 1;
        if touches {
            kept[1] = kept[1].max(next[1]);
        }
        touches
    });
    spans
}

impl fmt::Display for Counts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Any => out.write_str("any"),
            Self::Squares => out.write_str("squares"),
            Self::Doubling => out.write_str("1-2M"),
            Self::Listed { spans } => {
                spans.iter().enumerate().try_for_each(|(at, [least, most])| {
                    let comma = if at > 0 { "," } else { "" };
                    match most - least {
                        0 => write!(out, "{comma}{least}"),
                        1 => write!(out, "{comma}{least},{most}"),
                        _ => write!(out, "{comma}{least}-{most}"),
                    }
                })
            }
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (at, Clause { scoring, counts, ends }) in self.clauses.iter().enumerate() {
            let separator = if at > 0 { "; " } else { "" };
            let verb = if *scoring == Scoring::Taken { "take" } else { "discard" };
            let ends = ["left", "right", "either"][*ends as usize];
            let rest = if *scoring == Scoring::Rest { " scoring rest" } else { "" };
            write!(out, "{separator}{verb} {counts} {ends}{rest}")?;
        }
        out.write_str(match self.ending {
            None => "",
            Some(Ending::LastWins) => "; last wins",
            Some(Ending::LastLoses) => "; last loses",
        })
    }
}
