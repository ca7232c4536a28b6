// The row over its table, scrolled to follow the current cell.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { layOut, range, type Size, shapeOf } from "../draw/layout";
import { shortRow } from "../draw/row-layout";
import { Row } from "./row";
import type { Shown } from "./shown";
import { Table } from "./table";
import { Tree } from "./tree";
import { classes, pixels, reveal } from "./widgets";

export function Sheet({ box, em, ...shown }: Shown & { box: Size; em: number }) {
  const { controller, model, scene, words, stage } = shown;
  const scroller = useRef<HTMLElement>(null);
  const { width, height } = box;
  const layout = useMemo(() => layOut(shapeOf(model), { width, height }, em), [model, width, height, em]);
  const isWide = layout.total.width > width + 1;
  const overflows = isWide || layout.total.height > height + 1;
  const isTree = model.mode === "tree";
  // A player needs both ends in view, and a tree has no columns to line up with.
  const apart =
    isWide && (isTree || (model.mode === "play" && model.sheet.shape === "interval"))
      ? shortRow(shown, width, em)
      : undefined;
  const { row = 0, column = 0 } = scene.reason?.spot ?? {};
  const sources = scene.lettered.flatMap((choice) => choice?.next ?? []);
  const [right, bottom] = [
    Math.max(column, ...sources.map((spot) => spot.column)),
    Math.max(row, ...sources.map((spot) => spot.row)),
  ];
  const left = Math.min(column, ...sources.map((spot) => spot.column));
  const band = apart ? 0 : layout.band;

  useLayoutEffect(() => {
    if (!overflows) return;
    const { x, y, gutter, head, gap } = layout;
    // The sources as far as they fit, and then the cell itself.
    reveal(scroller.current, "Left", x(left) - gutter - 2 * gap, x(right + 1) + gap);
    reveal(scroller.current, "Left", x(column) - gutter - 2 * gap, x(column + 1) + gap);
    reveal(
      scroller.current,
      "Top",
      y(row) - layout.band - head - 3 * gap,
      y(bottom + 1) - layout.band + band + gap,
    );
  }, [layout, row, column, left, right, bottom, band, overflows]);

  // Where the table has not been introduced yet, a game is the row alone.
  if (stage.bare && controller.match?.setup.hint === false) {
    return (
      <Row
        {...shown}
        layout={layOut({ ...shapeOf(model), rows: 0, gutter: 0 }, box, 1.15 * em)}
        slots={range(model.values.length)}
      />
    );
  }
  const hidesTable = isTree && !scene.filledTo;

  return (
    <div
      class={classes("sheet", isTree && "under-tree", hidesTable && "hides-table")}
      style={pixels({ "--band": band, [isTree ? "height" : "maxHeight"]: height })}
    >
      {apart && <Row {...shown} {...apart} />}
      <section
        ref={scroller}
        class={classes("scroller", overflows && !hidesTable && "scrolls")}
        aria-label={overflows ? words.table : undefined}
        tabIndex={overflows && !hidesTable ? 0 : undefined}
      >
        {!apart && <Row {...shown} layout={layout} slots={range(model.values.length)} />}
        <Table {...shown} layout={layout} />
      </section>
      {isTree && <Tree {...shown} layout={layout} box={box} />}
    </div>
  );
}
