// The cases that a text holds.
import { asFailure, type Failure } from "../core/failure";
import { parseRows, type Rows, rowAt, rowCount } from "../core/rows";
import type { Items } from "../core/solving";
import type { Reading } from "../core/wasm";
import { asCount } from "../figure/puzzle";

export interface Source {
  text: string;
  readings: Reading[];
  /** The text gives numbers of stones, and not their values. */
  counting: boolean;
}

export interface Cases {
  count: number;
  at(index: number): Items;
}

/** Plain data, so that a worker can send it. */
export interface Parsed {
  rows?: Rows;
  failure?: Failure;
}

/** When counting, every number is a case of its own. */
export function casesOf(rows: Rows, counting: boolean): Cases {
  const count = rowCount(rows);
  if (!counting) return { count, at: (index) => rowAt(rows, index) };
  if (count !== 1) return { count, at: (index) => asCount(rowAt(rows, index)) };
  const only = rowAt(rows, 0);
  return { count: Math.max(only.length, 1), at: (index) => asCount(only.subarray(index, index + 1)) };
}

export function parseSource({ text, readings, counting }: Source): Parsed {
  try {
    const rows = parseRows(text, readings);
    const cases = casesOf(rows, counting);
    // Checked now, so that `at` cannot throw later.
    for (let index = 0; counting && index < cases.count; index++) cases.at(index);
    return { rows };
  } catch (thrown) {
    const failure = asFailure(thrown);
    return { failure: { ...failure, message: failure.message } };
  }
}
