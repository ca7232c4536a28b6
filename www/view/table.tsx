// A small table, as a real table.
import { useMemo } from "preact/hooks";
import type { Spot } from "../core/wasm";
import { GLYPHS } from "../draw/boxes";
import { type Layout, range } from "../draw/layout";
import { CellMarks } from "../draw/marks";
import { LIVE } from "../draw/palette";
import { keyOf } from "../figure/model";
import { cellLooks, Detail } from "../figure/scene";
import type { Shown } from "./shown";
import { ARROW_KEYS, Button, classes, pixels } from "./widgets";

/** The best move's value, on its way from the cell that it was read in. */
function Traveller({ scene, voice, layout }: Shown & { layout: Layout }) {
  const { reason, phase, detail } = scene;
  const best = reason?.choices.find((choice) => choice.best);
  if (phase !== "fill" || detail < Detail.all || !reason || !best?.next) return null;
  const [left, top] = [layout.x(reason.spot.column), layout.y(reason.spot.row)];
  const style = pixels({
    left,
    top: top - layout.band,
    "--dx": layout.x(best.next.column) - left,
    "--dy": layout.y(best.next.row) - top,
  });
  return (
    <div
      class={`traveller tinted move${scene.lettered.indexOf(best)}`}
      style={style}
      data-text={voice.value(best.value)}
      aria-hidden="true"
    />
  );
}

export function Table(props: Shown & { layout: Layout }) {
  const { controller, model, scene, voice, words, layout } = props;
  const { rows, columns, shape } = model.sheet;
  const byPlace = useMemo(
    () => new Map(model.spots.map((spot) => [spot.row * columns + spot.column, spot])),
    [model, columns],
  );
  const lookOf = cellLooks(model, scene);
  const current = scene.reason?.spot;
  const canPick = (spot: Spot) => lookOf(spot).filled;
  // The table is one tab stop, and arrows move within it.
  const tabStop = keyOf(current && canPick(current) ? current : model.spots.find(canPick));

  const onKeyDown = (event: KeyboardEvent, from: Spot) => {
    const [across, down] = ARROW_KEYS[event.key] ?? [];
    if (across === undefined || down === undefined) return;
    event.preventDefault();
    const ahead = (spot: Spot) => (spot.column - from.column) * across + (spot.row - from.row) * down;
    const cost = (spot: Spot) =>
      ahead(spot) + 99 * Math.abs((spot.column - from.column) * down + (spot.row - from.row) * across);
    const [next] = model.spots
      .filter((spot) => ahead(spot) > 0 && canPick(spot))
      .sort((a, b) => cost(a) - cost(b));
    if (!next) return;
    if (scene.phase !== "ask") controller.pick(next);
    (event.target as Element)
      .closest("table")
      ?.querySelector<HTMLElement>(`[data-cell="${keyOf(next)}"] button`)
      ?.focus();
  };

  const cell = (row: number, column: number) => {
    const spot = byPlace.get(row * columns + column);
    if (!spot) return <td key={column} />;
    const { filled, current, source, move, noted, striped } = lookOf(spot);
    const key = keyOf(spot);
    return (
      <td
        key={column}
        part={classes("cell", current && "current", source && "source")}
        class={classes(
          "cell",
          filled && "filled",
          current && "current",
          (source || noted) && "noted",
          move >= 0 && `tinted move${move}`,
          striped && "striped",
          filled && model.view === "outcome" && spot.value < 0 && "loss",
        )}
        data-cell={key}
        data-value={filled ? spot.value : undefined}
        data-corner={filled && model.view === "minimax" && spot.mover ? GLYPHS[spot.mover] : undefined}
        aria-current={current || undefined}
      >
        {filled && (
          <Button
            tabIndex={key === tabStop ? 0 : -1}
            onClick={() => controller.pick(spot)}
            onKeyDown={(event) => onKeyDown(event, spot)}
          >
            {voice.value(spot.value)}
          </Button>
        )}
      </td>
    );
  };

  const { width, height, gap, rowGap, head, gutter, band, font, total } = layout;
  const sizes = {
    "--w": width,
    "--h": height,
    "--gap": gap,
    "--row-gap": rowGap,
    "--head": head,
    "--gutter": gutter,
    "--font": font,
  };
  return (
    <div class="cells" style={pixels({ ...sizes, height: total.height - band, width: total.width })}>
      <table aria-label={`${words.table}: ${voice.holds}`} style={pixels({ width: layout.x(columns) })}>
        <thead>
          <tr>
            {gutter > 0 && <td class="gutter" />}
            {range(columns).map((column) => (
              <th key={column} scope="col" class={classes(column === current?.column && "active")}>
                {voice.column(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {range(rows).map((row) => (
            <tr key={row}>
              {gutter > 0 && (
                <th scope="row" class={classes("gutter", row === current?.row && "active")}>
                  {voice.row(row)}
                </th>
              )}
              {range(columns).map((column) => cell(row, column))}
            </tr>
          ))}
        </tbody>
      </table>
      <svg key={`${scene.step} ${keyOf(current)}`} aria-hidden="true" style={pixels({ top: -band })}>
        <CellMarks scene={scene} palette={LIVE} lattice={layout} isStrip={shape === "suffix"} />
      </svg>
      <Traveller key={scene.step} {...props} />
    </div>
  );
}
