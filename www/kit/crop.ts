// The part of a table that an export has room for.
import type { Spot } from "../core/wasm";
import { clamp, range } from "../draw/layout";
import type { Model } from "../figure/model";

export interface Crop {
  rows: number[];
  columns: number[];
  isWhole: boolean;
  /** The indices of the cell at a row and a column of the whole table. */
  cellAt(row: number, column: number): Uint32Array;
  /** The spot with its place in the crop, if it is inside. */
  place(spot?: Spot): Spot | undefined;
}

/** Up to `size` rows and columns, with `focus` and the cells that it reads among them. Never wrapped. */
export function cropAround(
  { sheet: { shape, lanes, opening }, values }: Model,
  size: number,
  focus = opening,
): Crop {
  const isInterval = shape === "interval";
  const firstLane = shape === "doubling" ? 1 : 0;
  const locate = ({ cell: [i = 0, j = firstLane] }: Spot) =>
    (isInterval ? [i, j] : [j - firstLane, i]) as [number, number];
  const [row, column] = focus ? locate(focus) : [0, 0];
  const span = (count: number, from: number) => range(Math.min(size, count), clamp(from, 0, count - size));
  const rows = span(isInterval ? values.length : lanes, row - 1);
  const columns = isInterval ? span(values.length, column + 2 - size) : span(values.length + 1, column - 1);
  return {
    rows,
    columns,
    isWhole: values.length + (isInterval ? 0 : 1) <= size,
    cellAt: (row, column) =>
      Uint32Array.from(
        isInterval ? [row, column] : shape === "suffix" ? [column] : [column, row + firstLane],
      ),
    place(spot) {
      const [row = -1, column = -1] = spot ? locate(spot) : [];
      const placed = { row: rows.indexOf(row), column: columns.indexOf(column) };
      return spot && placed.row >= 0 && placed.column >= 0 ? { ...spot, ...placed } : undefined;
    },
  };
}
