use super::integers;
use crate::error::{Error, Fault, within};
use crate::limits::Limit;
use crate::parse::{Reading, read};
use js_sys::{Float64Array, JsString};
use wasm_bindgen::prelude::*;

/// Rows laid end to end, so that a million short cases cost two arrays.
#[wasm_bindgen(getter_with_clone)]
pub struct FlatRows {
    pub values: Float64Array,
    /// The start and the end of each row.
    pub bounds: Float64Array,
}

/// Lets a caller refuse a file before reading it.
#[wasm_bindgen(js_name = checkTextSize)]
pub fn check_text_size(bytes: f64) -> Result<(), Error> {
    within(Limit::Text, bytes as u64)
}

#[wasm_bindgen(js_name = readRows)]
pub fn read_rows(text: &JsString, readings: Vec<String>) -> Result<FlatRows, Error> {
    // Measured before the text is copied in, so that a huge one is refused at once.
    check_text_size(text.length().into())?;
    let chosen: Result<Vec<_>, _> = readings.iter().map(|name| Reading::named(name)).collect();
    let rows = read(&text.as_string().ok_or(Fault::NoNumbers)?, &chosen?)?;
    let bound =
        |index: usize| [rows.spans[index / 2].start, rows.spans[index / 2].end][index % 2] as i64;
    Ok(FlatRows {
        values: integers(rows.values.iter().copied())?,
        bounds: integers((0..2 * rows.spans.len()).map(bound))?,
    })
}
