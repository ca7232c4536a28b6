use crate::error::{Result, reserve, within};
use crate::limits::Limit;

/// The items, kept as prefix sums so that any range costs one subtraction.
#[derive(Debug)]
pub struct Row {
    prefix: Vec<i64>,
    /// The sum of the values' sizes, which bounds every sum over the row.
    pub magnitude: u64,
}

impl Row {
    pub fn new(values: impl Iterator<Item = i64>, n: usize) -> Result<Self> {
        let mut prefix = reserve(n + 1)?;
        let (mut sum, mut magnitude) = (0, 0);
        prefix.push(0);
        for value in values.take(n) {
            magnitude += value.unsigned_abs();
            within(Limit::Magnitude, magnitude)?;
            sum += value;
            prefix.push(sum);
        }
        Ok(Self { prefix, magnitude })
    }

    #[inline]
    pub fn sum(&self, start: usize, len: usize) -> i64 {
        self.prefix[start + len] - self.prefix[start]
    }

    pub fn prefix(&self) -> &[i64] {
        &self.prefix
    }

    pub fn values(&self) -> impl ExactSizeIterator<Item = i64> + Clone {
        self.prefix.windows(2).map(|pair| pair[1] - pair[0])
    }
}
