import type { Model } from "../figure/model";
import type { Scene } from "../figure/scene";
import { type Layout, layOut, range, shapeOf, widest } from "./layout";

export interface RowLayout {
  layout: Layout;
  /** The index of the item in each column; -1 where some are left out. */
  slots: number[];
}

/** Both ends of what is left, for a row that is too long to show. */
export function shortRow(
  { model, scene }: { model: Model; scene: Scene },
  width: number,
  em: number,
): RowLayout {
  const { start, len } = scene.reason?.spot ?? {
    start: 0,
    len: scene.turns.length ? 0 : model.values.length,
  };
  const ends = [
    ...model.values.subarray(start, start + Math.min(len, 9)),
    ...model.values.subarray(Math.max(start + len - 9, 0), start + len),
  ];
  const shape = { ...shapeOf(model), rows: 0, gutter: 0, digits: model.counted ? 1 : widest(ends) };
  const narrowest = layOut({ ...shape, columns: 99 }, { width, height: 0 }, em);
  const columns = Math.max(3, Math.min(9, Math.floor((width - em) / (narrowest.width + narrowest.gap))));
  const back = model.sheet.shape === "interval" ? (columns - 1) >> 1 : 0;
  const slots =
    len <= columns
      ? range(len, start)
      : [...range(columns - 1 - back, start), -1, ...range(back, start + len - back)];
  const layout = layOut(
    { ...shape, columns, underCells: 0 },
    { width, height: (5 + shape.underItems) * em },
    em,
  );
  return { layout, slots };
}
