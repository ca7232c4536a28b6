import { failure } from "./failure";
import type { Items } from "./solving";
import { borrow, type Reading, readRows } from "./wasm";

/** The rows in a text. They share one buffer, so a million cases are as cheap as one. */
export interface Rows {
  values: Float64Array;
  /** The start and the end of each row. */
  bounds: Float64Array;
}

export const rowCount = ({ bounds }: Rows): number => bounds.length / 2;

export const rowAt = ({ values, bounds }: Rows, index: number): Float64Array =>
  values.subarray(bounds[2 * index], bounds[2 * index + 1]);

export const parseRows = (text: string, readings: Reading[] = []): Rows =>
  borrow(readRows(text, readings), ({ values, bounds }) => ({ values, bounds }));

export function parseRow(text: string, readings: Reading[] = []): Float64Array {
  const rows = parseRows(text, readings);
  const count = rowCount(rows);
  if (count === 1) return rowAt(rows, 0);
  const message = `The values hold ${count} rows, and a figure shows one.`;
  throw failure("bad-input", message, { cause: "several-rows", rows: count });
}

/** Text that `parseRow` reads back as this row, or this count. */
export const rowText = (items: Items): string =>
  typeof items === "number" ? String(items) : items.join(" ") || "[]";
