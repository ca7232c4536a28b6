//! Slicing that cannot panic. `&text[a..b]` would also bring Unicode tables into the wasm, to
//! word its panic message.

pub trait Cut {
    fn before(&self, at: usize) -> &str;
    fn after(&self, at: usize) -> &str;

    fn within(&self, range: &std::ops::Range<usize>) -> &str {
        self.before(range.end).after(range.start)
    }
}

impl Cut for str {
    fn before(&self, at: usize) -> &str {
        debug_assert!(self.is_char_boundary(at));
        self.get(..at).unwrap_or(self)
    }

    /// From byte `at` on.
    fn after(&self, at: usize) -> &str {
        debug_assert!(self.is_char_boundary(at));
        self.get(at..).unwrap_or_default()
    }
}
