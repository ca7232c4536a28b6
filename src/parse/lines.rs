//! Lines of numbers: a row, a column, a tutorial's table, or a judge's format.

use super::Reading;
use super::number::Flaw;
use super::scanner::{Scanner, chunks, has_digit, is_letter};
use crate::cut::Cut;
use crate::error::{Fault, Result, Token, reserve, try_push};
use std::ops::Range;

type Spans = Vec<Range<usize>>;

struct Line<'a> {
    /// The text after any label.
    text: &'a str,
    items: Range<usize>,
}

struct Lines<'a, 's> {
    scanner: &'s Scanner<'a>,
    all: Vec<Line<'a>>,
}

pub(super) fn read(scanner: &mut Scanner) -> Result<Spans> {
    let mut all: Vec<Line> = Vec::new();
    let (mut first_is_labelled, mut doubtful_label) = (false, None);
    let mut in_output = false;
    for whole in scanner.text.split('\n') {
        let (label, text) = split_label(whole);
        if in_output && !mentions(whole, &["input", "입력"]) {
            continue;
        }
        if !has_digit(text) || is_heading(whole) {
            // Words are a title only above the numbers. Lower down they may stand for one.
            let is_blank = chunks(whole).next().is_none() || is_ruling(whole);
            let ends_input = !in_output && mentions(whole, &["output", "출력"]);
            if !(all.is_empty() || is_blank || ends_input || text.trim().is_empty() && !in_output) {
                return Err(scanner.flawed(whole.trim(), Flaw::NotANumber));
            }
            in_output |= ends_input && !all.is_empty();
            continue;
        }
        if let Some(Label::Doubtful(word)) = label {
            doubtful_label.get_or_insert(word);
        }
        first_is_labelled |= all.is_empty() && label.is_some();
        match scanner.scan(text) {
            Ok(items) => try_push(&mut all, Line { text, items })?,
            Err(error) => {
                return Err(
                    doubtful_label.map_or(error, |word| scanner.flawed(word, Flaw::NotANumber))
                );
            }
        }
    }
    let lines = Lines { scanner, all };
    if first_is_labelled && let Some(row) = lines.under_indices() {
        return Ok(vec![row]);
    }
    match doubtful_label {
        Some(word) => Err(scanner.flawed(word, Flaw::NotANumber)),
        None => lines.rows(),
    }
}

#[derive(Clone, Copy)]
enum Label<'a> {
    /// Set off by `:`, `=` or a table's separator.
    Clear,
    /// A word that may be a mistyped number, unless the lines turn out to be a table.
    Doubtful(&'a str),
}

fn split_label(line: &str) -> (Option<Label<'_>>, &str) {
    let start = line.trim_start_matches([' ', '\t', '|', '"', '#', '*']);
    if !start.starts_with(is_letter) {
        return (None, line);
    }
    if let Some((label, mut rest)) = start.split_once([':', '='])
        && chunks(label).filter(|chunk| has_digit(chunk.text)).count() <= 1
    {
        // "Input: piles = 5 3" has two.
        while let Some((label, after)) = rest.split_once([':', '='])
            && !has_digit(label)
        {
            rest = after;
        }
        return (Some(Label::Clear), rest);
    }
    let cell_end = start.find(['\t', '|', ',', ';']).filter(|&end| !has_digit(start.before(end)));
    let end = cell_end.or(start.find(' ')).unwrap_or(start.len());
    let (word, rest) = (start.before(end), start.after(end));
    let is_missing_value = ["nan", "null", "none", "inf", "n/a", "na", "#n/a"]
        .iter()
        .any(|name| word.eq_ignore_ascii_case(name));
    if has_digit(word) || rest.is_empty() {
        (None, line)
    } else if cell_end.is_some() && word.len() > 1 && !is_missing_value && !rest.starts_with(", ") {
        (Some(Label::Clear), rest)
    } else {
        (Some(Label::Doubtful(word)), rest)
    }
}

fn mentions(line: &str, words: &[&str]) -> bool {
    line.len() < 60 && words.iter().any(|word| line.to_ascii_lowercase().contains(word))
}

/// A numbered heading that judges put above a sample, such as "Sample Input 0".
fn is_heading(line: &str) -> bool {
    let words = line.trim_end().trim_end_matches(|c: char| c.is_ascii_digit());
    !has_digit(words)
        && !words.contains([':', '='])
        && mentions(words, &["sample", "example", "input", "output", "예제", "입력", "출력"])
}

/// A Markdown table's rule, or a code fence.
fn is_ruling(line: &str) -> bool {
    line.trim().len() >= 3 && line.chars().all(|c| "-=+:|`~_ \t".contains(c))
}

impl Lines<'_, '_> {
    fn under_indices(&self) -> Option<Range<usize>> {
        let [indices, row] = &self.all[..] else { return None };
        let indices = &self.scanner.values[indices.items.clone()];
        let counts_from = |first| indices.iter().copied().eq((first..).take(indices.len()));
        (indices.len() == row.items.len() && (counts_from(0) || counts_from(1)))
            .then(|| row.items.clone())
    }

    fn rows(&self) -> Result<Spans> {
        let chose = |reading| self.scanner.chose(reading);
        let everything = || Ok(Vec::from([0..self.scanner.values.len(); 1]));
        match &self.all[..] {
            [] => Err(Fault::NoNumbers.into()),
            [_] => everything(),
            all if all.iter().all(|line| line.items.len() == 1) => match self.judged() {
                Ok(rows) if chose(Reading::Counted) => Ok(rows),
                Ok(_) if !chose(Reading::Column) => {
                    Err(Fault::CountOrItem { at: self.first_token(0) }.into())
                }
                _ => everything(),
            },
            [first, ..] if first.items.len() == 1 => self.judged(),
            _ if chose(Reading::Joined) => everything(),
            all if chose(Reading::Separate) => {
                let mut rows = reserve(all.len())?;
                rows.extend(all.iter().map(|line| line.items.clone()));
                Ok(rows)
            }
            _ => Err(Fault::Lines { at: self.first_token(1) }.into()),
        }
    }

    /// The number on a line that has only one.
    fn count(&self, line: usize) -> Option<i64> {
        let items = &self.all.get(line)?.items;
        (items.len() == 1).then(|| self.scanner.values[items.start])
    }

    /// Reads a count line and a row line for as long as they match. Returns where it stopped.
    fn cases(&self, mut line: usize) -> Result<(Spans, usize)> {
        let mut rows = Vec::new();
        while let Some(count) = self.count(line) {
            match self.all.get(line + 1) {
                // An empty row is a blank line, and those are skipped.
                _ if count == 0 => try_push(&mut rows, 0..0)?,
                Some(row) if row.items.len() as i64 == count => {
                    try_push(&mut rows, row.items.clone())?;
                    line += 1;
                }
                _ => break,
            }
            line += 1;
        }
        Ok((rows, line))
    }

    fn judged(&self) -> Result<Spans> {
        let end = self.all.len();
        let first = self.scanner.values[0];
        let (counted, counted_end) = self.cases(1)?;
        if counted_end == end && counted.len() as i64 == first {
            return Ok(counted);
        }
        let (mut open_ended, open_end) = self.cases(0)?;
        open_ended.pop_if(|row| Range::is_empty(row));
        if open_end == end && !open_ended.iter().any(Range::is_empty) {
            return Ok(open_ended);
        }
        let items = 1..self.scanner.values.len();
        if items.len() as i64 == first {
            return Ok(vec![items]);
        }

        // Blame the count at which the format that got furthest broke down.
        let stop = if open_end > counted_end { open_end } else { counted_end };
        Err(match self.count(stop) {
            Some(_) => {
                let found = self.all.get(stop + 1).map_or(0, |row| row.items.len());
                Fault::ItemCount { at: self.first_token(stop), found }
            }
            None if counted_end == end => {
                Fault::CaseCount { at: self.first_token(0), found: counted.len() }
            }
            None => Fault::ItemCount { at: self.first_token(0), found: items.len() },
        }
        .into())
    }

    fn first_token(&self, line: usize) -> Token {
        let text = self.all[line].text;
        self.scanner.token(chunks(text).next().map_or(text, |chunk| chunk.text))
    }
}
