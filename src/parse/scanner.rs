//! Splits a stretch of text into numbers, and decides what its commas and points mean.

use super::Reading;
use super::number::{Flaw, all_digits, integer, is_grouped};
use crate::cut::Cut;
use crate::error::{Error, Fault, Result, Token, try_push};

pub(super) struct Scanner<'a> {
    pub text: &'a str,
    chosen: &'a [Reading],
    pub values: Vec<i64>,
    /// The first `1,200` that stood alone and so was read as two numbers.
    pub lone_group: Option<&'a str>,
}

fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

fn is_gap(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b';' | b'|' | b'\x0b') || is_quote(byte)
}

/// A run of text between gaps, which may still have commas inside.
pub(super) struct Chunk<'a> {
    pub text: &'a str,
    quoted: bool,
}

pub(super) fn chunks(stretch: &str) -> impl Iterator<Item = Chunk<'_>> {
    let bytes = stretch.as_bytes();
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(|&byte| !is_gap(byte) && byte != b',')?;
        end = start + 1;
        // An apostrophe inside a number, as in 1'000, must not split it in two.
        let inner = |at: usize| {
            bytes[at] == b'\''
                && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
                && bytes[at - 1].is_ascii_digit()
        };
        while end < bytes.len() && (!is_gap(bytes[end]) || inner(end)) {
            end += 1;
        }
        let quoted =
            start > 0 && is_quote(bytes[start - 1]) && bytes.get(end) == Some(&bytes[start - 1]);
        Some(Chunk { text: stretch.within(&(start..end)).trim_end_matches(','), quoted })
    })
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, chosen: &'a [Reading]) -> Self {
        Self { text, chosen, values: Vec::new(), lone_group: None }
    }

    pub fn chose(&self, reading: Reading) -> bool {
        self.chosen.contains(&reading)
    }

    pub fn token(&self, part: &str) -> Token {
        Token::locate(self.text, part)
    }

    /// Appends the numbers in `stretch` to `values`, and returns where they lie.
    pub fn scan(&mut self, stretch: &'a str) -> Result<std::ops::Range<usize>> {
        let start = self.values.len();
        let has_commas = stretch.contains(',');
        let alone = has_commas && chunks(stretch).nth(1).is_none();
        // Between tabs or semicolons a comma is part of the cell, as in a spreadsheet's "2,5".
        let in_cells = has_commas && !alone && stretch.contains(['\t', ';']);
        let commas_separate = self.chose(Reading::Separators)
            || has_commas
                && chunks(stretch).any(|chunk| {
                    !chunk.quoted && chunk.text.contains(',') && !is_grouped(chunk.text, ',')
                });
        for Chunk { text, quoted } in chunks(stretch) {
            if !has_commas || !text.contains(',') {
                self.push(text)?;
                continue;
            }
            let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
            let grouped = is_grouped(whole, ',') && all_digits(decimals);
            let padded =
                text.split(',').skip(1).any(|part| part.len() == 3 && part.starts_with('0'));
            let decimal_comma = !grouped && text.matches(',').count() == 1 && !text.contains('.');
            if self.chose(Reading::Separators) {
                self.push_each(text)?;
            } else if grouped && (self.chose(Reading::Thousands) || quoted && (!alone || padded)) {
                self.push_as(text, &text.replace(',', ""))?;
            } else if decimal_comma && (in_cells || quoted && !alone) {
                self.push_as(text, &text.replace(',', "."))?;
            } else if grouped && (padded || quoted || !(alone || commas_separate)) {
                return Err(Fault::Grouping { at: self.token(text), point: false }.into());
            } else {
                if grouped && alone {
                    self.lone_group.get_or_insert(text);
                }
                self.push_each(text)?;
            }
        }
        Ok(start..self.values.len())
    }

    fn push_each(&mut self, chunk: &'a str) -> Result<()> {
        let mut after_number = false;
        for part in chunk.split(',') {
            // The 000 of "5,1,000" is a thousands group that no reading can place.
            let stray = part.len() == 3 && part.starts_with('0') && all_digits(part);
            if stray && after_number && !self.chose(Reading::Separators) {
                return Err(self.flawed(part, Flaw::NotANumber));
            }
            after_number = !part.is_empty() && !part.starts_with('0');
            if !part.is_empty() {
                self.push(part)?;
            }
        }
        Ok(())
    }

    fn push(&mut self, token: &str) -> Result<()> {
        if let Ok(value) = token.parse::<i32>() {
            return try_push(&mut self.values, value.into());
        }
        if is_grouped(token, '.') {
            if self.chose(Reading::Thousands) || token.matches('.').count() > 1 {
                return self.push_as(token, &token.replace('.', ""));
            }
            if token.ends_with(".000") && !self.chose(Reading::Decimals) {
                return Err(Fault::Grouping { at: self.token(token), point: true }.into());
            }
        }
        // Code literals: 5L, 5LL, 5n, 1_000 and 1'000.
        let bare = token.strip_suffix("LL").or(token.strip_suffix(['L', 'n'])).unwrap_or(token);
        match ['_', '\''].into_iter().find(|&mark| is_grouped(bare, mark)) {
            Some(mark) => self.push_as(token, &bare.replace(mark, "")),
            None => self.push_as(token, bare),
        }
    }

    fn push_as(&mut self, token: &str, number: &str) -> Result<()> {
        let value = integer(number).map_err(|flaw| self.flawed(token, flaw))?;
        try_push(&mut self.values, value)
    }

    pub fn flawed(&self, token: &str, flaw: Flaw) -> Error {
        let at = self.token(token);
        match flaw {
            Flaw::NotANumber => Fault::NotANumber { at },
            Flaw::Fraction => Fault::Fraction { at },
            Flaw::Huge => Fault::HugeNumber { at },
        }
        .into()
    }
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// A stand-in for `is_alphabetic` that needs no Unicode tables in the wasm.
pub(super) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
        || matches!(c, '\u{c0}'..='\u{5ff}' | '\u{1100}'..='\u{11ff}' | '\u{3040}'..='\u{d7ff}')
}
