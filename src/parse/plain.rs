use crate::error::Result;
use std::borrow::Cow;

/// Swaps typeset and full-width characters for their plain forms, and line ends for `\n`.
///
/// Not NFKC, which would turn `10⁹` into `109`.
pub(crate) fn plain(text: &str) -> Result<Cow<'_, str>> {
    if text.is_ascii() && !text.contains('\r') {
        return Ok(Cow::Borrowed(text));
    }
    let mut out = String::new();
    out.try_reserve_exact(text.len())?;
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        out.push(match c {
            '\r' if chars.peek() == Some(&'\n') => continue,
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\0'..='\u{7f}' => c,
            '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
            '\u{2010}'..='\u{2015}' | '−' | '﹘' | '﹣' => '-',
            '、' | '､' | '﹐' => ',',
            '“' | '”' | '„' => '"',
            '‘' | '’' => '\'',
            // Invisible marks go, except between digits, where that would make a new number.
            '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{feff}' => {
                let after_digit = out.ends_with(|c: char| c.is_ascii_digit());
                if !(after_digit
                    && chars.peek().is_some_and(|c| matches!(c, '0'..='9' | '０'..='９')))
                {
                    continue;
                }
                '�'
            }
            _ if c.is_whitespace() => ' ',
            _ => c,
        });
    }
    Ok(Cow::Owned(out))
}
