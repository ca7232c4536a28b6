// The text in the values box, and the cases that it holds.
import { asFailure, type Failure } from "../core/failure";
import { parseRows } from "../core/rows";
import type { Items } from "../core/solving";
import type { Reading } from "../core/wasm";
import { asCount } from "../figure/puzzle";

export interface Cases {
  count: number;
  at(index: number): Items;
}

export interface Input {
  text: string;
  readings: Reading[];
  /** The text gives numbers of stones, and not their values. */
  counting: boolean;
  cases?: Cases;
  failure?: Failure;
}

/** When counting, every number is a case of its own. */
function readCases(text: string, readings: Reading[], counting: boolean): Cases {
  const rows = parseRows(text, readings);
  if (!counting) return rows;
  const only = rows.at(0);
  const count = rows.count === 1 ? Math.max(only.length, 1) : rows.count;
  const at = (index: number) => asCount(rows.count === 1 ? only.subarray(index, index + 1) : rows.at(index));
  // Checked now, so that `at` cannot throw later.
  for (let index = 0; index < count; index++) at(index);
  return { count, at };
}

export function readInput(text: string, counting: boolean, readings: Reading[] = []): Input {
  try {
    return { text, readings, counting, cases: readCases(text, readings, counting) };
  } catch (thrown) {
    return { text, readings, counting, failure: asFailure(thrown) };
  }
}
