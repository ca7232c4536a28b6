//! Reads rows of numbers out of text as people paste it. `docs/using.md` lists the readings.

mod lines;
mod lists;
mod number;
mod plain;
mod scanner;

pub(crate) use plain::plain;

use crate::error::{Error, Fault, Result, choose, reserve, within};
use crate::limits::Limit;
use scanner::Scanner;
use serde::Serialize;
use tsify::Tsify;

/// Reads one row for each case in the text.
///
/// ```
/// assert_eq!(backplay::parse("2\n3\n1 5 2\n2\n5 7")?, [vec![1, 5, 2], vec![5, 7]]);
/// assert_eq!(backplay::parse("piles = [5,3,4,5]")?, [[5, 3, 4, 5]]);
/// # Ok::<(), backplay::Error>(())
/// ```
pub fn parse(text: &str) -> std::result::Result<Vec<Vec<i64>>, Error> {
    let Rows { values, spans } = read(text, &[])?;
    let mut rows = reserve(spans.len())?;
    rows.extend(spans.into_iter().map(|span| values[span].to_vec()));
    Ok(rows)
}

/// Each span of `values` is a row. Counts and indices lie between the spans.
#[derive(Debug)]
pub struct Rows {
    pub values: Vec<i64>,
    pub spans: Vec<std::ops::Range<usize>>,
}

/// The reader's answer to an ambiguity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Reading {
    Thousands,
    Separators,
    Decimals,
    Column,
    Counted,
    Joined,
    Separate,
}

impl Reading {
    pub fn named(name: &str) -> Result<Self> {
        use Reading::*;
        let names =
            ["thousands", "separators", "decimals", "column", "counted", "joined", "separate"];
        let all = [Thousands, Separators, Decimals, Column, Counted, Joined, Separate];
        Ok(all[choose("reading", name, &names)?])
    }

    /// The readings that would settle an error, if it is an ambiguity.
    pub fn settling(error: &Error) -> &'static [Self] {
        match *error.0 {
            Fault::Grouping { point: false, .. } => &[Self::Thousands, Self::Separators],
            Fault::Grouping { point: true, .. } => &[Self::Thousands, Self::Decimals],
            Fault::CountOrItem { .. } => &[Self::Column, Self::Counted],
            Fault::Lines { .. } => &[Self::Joined, Self::Separate],
            _ => &[],
        }
    }
}

pub(crate) fn read(text: &str, chosen: &[Reading]) -> Result<Rows> {
    within(Limit::Text, text.len() as u64)?;
    let text = plain(text)?;
    let mut scanner = Scanner::new(&text, chosen);
    let spans = match lists::read(&mut scanner) {
        Ok(spans) if spans.is_empty() => lines::read(&mut scanner),
        listed => listed,
    };
    match (spans, scanner.lone_group) {
        (Ok(spans), _) => Ok(Rows { values: scanner.values, spans }),
        // "1,200" alone on a line was split at its comma. If that led nowhere, ask.
        (Err(error), Some(group))
            if matches!(
                *error.0,
                Fault::Lines { .. } | Fault::ItemCount { .. } | Fault::CaseCount { .. }
            ) =>
        {
            Err(Fault::Grouping { at: scanner.token(group), point: false }.into())
        }
        (Err(error), _) => Err(error),
    }
}
