import { failure } from "./failure";
import type { Items } from "./solving";
import { borrow, type Reading, readRows } from "./wasm";

/** The rows in a text. They share one buffer, so a million cases are as cheap as one. */
export interface Rows {
  count: number;
  at(index: number): Float64Array;
}

export function parseRows(text: string, readings: Reading[] = []): Rows {
  const { values, bounds } = borrow(readRows(text, readings), ({ values, bounds }) => ({ values, bounds }));
  return {
    count: bounds.length / 2,
    at: (index) => values.subarray(bounds[2 * index], bounds[2 * index + 1]),
  };
}

export function parseRow(text: string, readings: Reading[] = []): Float64Array {
  const rows = parseRows(text, readings);
  if (rows.count === 1) return rows.at(0);
  const message = `The values hold ${rows.count} rows, and a figure shows one.`;
  throw failure("bad-input", message, { cause: "several-rows", rows: rows.count });
}

/** Text that `parseRow` reads back as this row, or this count. */
export const rowText = (items: Items): string =>
  typeof items === "number" ? String(items) : items.join(" ") || "[]";
