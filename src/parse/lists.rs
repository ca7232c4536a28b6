//! Bracketed lists, as in code and problem statements.

use super::number::integer;
use super::scanner::{Scanner, chunks, has_digit, is_letter};
use crate::cut::Cut;
use crate::error::{Fault, Result, try_push};
use std::ops::Range;

/// How far to look back from a bracket. A bound keeps the whole reading linear.
const REACH: usize = 60;

/// A pair of brackets with no other inside it.
struct List {
    inside: Range<usize>,
    assigned: bool,
    nested: bool,
}

/// A row for each list. No rows means that the text has no lists.
pub(super) fn read(scanner: &mut Scanner) -> Result<Vec<Range<usize>>> {
    let text = scanner.text;
    let mut lists = find(scanner, ['[', '{'], [']', '}'])?;
    if lists.is_empty() {
        // Round brackets are mostly prose, so they count only round two numbers or more.
        lists = find(scanner, ['('; 2], [')'; 2])?;
        lists.retain(|list| {
            let inside = text.within(&list.inside);
            (inside.contains(',') || chunks(inside).nth(1).is_some())
                && chunks(inside).all(|chunk| chunk.text.starts_with(|c| !is_letter(c)))
        });
    }
    if lists.iter().any(|list| list.assigned) {
        lists.retain(|list| list.assigned);
    }
    let mut rows = Vec::new();
    for list in lists {
        if list.nested || !list.assigned {
            refuse_strays(scanner, &list)?;
        }
        try_push(&mut rows, scanner.scan(text.within(&list.inside))?)?;
    }
    Ok(rows)
}

fn find(scanner: &Scanner, opening: [char; 2], closing: [char; 2]) -> Result<Vec<List>> {
    let text = scanner.text;
    let mut lists = Vec::new();
    if !opening.iter().any(|&bracket| text.contains(bracket)) {
        return Ok(lists);
    }
    // For each open bracket, where it is and whether it or one round it was assigned.
    let mut open: Vec<(usize, bool)> = Vec::new();
    let mut innermost = false;
    for (at, c) in text.char_indices() {
        if opening.contains(&c) {
            let inherited = open.last().is_some_and(|&(_, assigned)| assigned);
            try_push(&mut open, (at, inherited || follows_assignment(text.before(at))))?;
            innermost = true;
        } else if closing.contains(&c)
            && let Some((start, assigned)) = open.pop()
        {
            let inside = start + 1..at;
            if innermost && is_list(text, inside.clone()) {
                try_push(&mut lists, List { inside, assigned, nested: !open.is_empty() })?;
            }
            innermost = false;
        }
    }
    // A paste that was cut short must not pass for a shorter row.
    let opens_numbers = |&&(at, _): &&(usize, bool)| {
        text.after(at + 1)
            .trim_start()
            .starts_with(|c: char| c.is_ascii_digit() || "-+[{".contains(c))
    };
    match open.iter().rev().find(opens_numbers) {
        Some(&(at, _)) => {
            Err(Fault::Unclosed { at: scanner.token(text.after(at).before(1)) }.into())
        }
        None => Ok(lists),
    }
}

/// Tells a list from an index, a type or a remark, such as `a[0]`, `int[]` or `[edit]`.
fn is_list(text: &str, inside: Range<usize>) -> bool {
    let (before, bracket) = (text.before(inside.start - 1), text.after(inside.start - 1).before(1));
    let inside = text.within(&inside);
    // Lists may stand back to back, as in `[1, 2][3]`, so look for a name before the brackets.
    let near = before.bytes().rev().take(REACH);
    let mut depth = 0;
    let mut outside = near.filter(|&byte| {
        depth += i32::from(byte == b']');
        let outside = depth == 0;
        depth -= i32::from(byte == b'[' && depth > 0);
        outside
    });
    let attached = outside.next().is_some_and(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let is_index = bracket == "[" && attached && !inside.contains(',') && !several_numbers(inside);
    !is_index && (has_digit(inside) || inside.trim().is_empty())
}

fn several_numbers(inside: &str) -> bool {
    chunks(inside).take(2).filter(|chunk| integer(chunk.text).is_ok()).count() == 2
}

/// Whether `=` or `:` comes just before, or with only `new int[]`, `vec!` or the like between.
fn follows_assignment(before: &str) -> bool {
    let mut near = before.char_indices().rev().take(REACH);
    let Some((at, _)) = near.find(|&(_, c)| c == '=' || c == ':') else { return false };
    let between = before.after(at + 1).trim_start();
    let between = between.strip_prefix("new ").unwrap_or(between);
    let name = between.trim_end();
    (name.len() == between.len() || name.ends_with([']', '>', '(']))
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.<>![]()&".contains(c))
}

/// Refuses bare numbers beside a list, as in `5 [3, 4]`, rather than dropping them.
fn refuse_strays(scanner: &Scanner, list: &List) -> Result<()> {
    let stop = ['\n', '[', ']', '{', '}', '(', ')'];
    let before = scanner.text.before(list.inside.start - 1).rsplit(stop).next();
    let after = scanner.text.after(list.inside.end + 1).split(stop).next();
    for beside in before.into_iter().chain(after).filter(|text| !text.contains(is_letter)) {
        // "1." and "2:" number the lists.
        let stray = |text: &&str| has_digit(text) && !text.ends_with(['.', ':']);
        if let Some(stray) = chunks(beside).map(|chunk| chunk.text).find(stray) {
            return Err(Fault::OutsideList { at: scanner.token(stray) }.into());
        }
    }
    Ok(())
}
