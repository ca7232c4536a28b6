// The letters, bars and arrows over the row and the table, as SVG.
import type { Spot } from "../core/wasm";
import { keyOf } from "../figure/model";
import { innermost, LETTERS, removedBy, type Scene } from "../figure/scene";
import { type Route, route } from "./arrows";
import type { Lattice } from "./layout";
import { moveColour, type Palette } from "./palette";
import type { RowLayout } from "./row-layout";

interface Marked {
  scene: Scene;
  palette: Palette;
}

export function Badge({
  x,
  y,
  em,
  move,
  palette,
}: {
  x: number;
  y: number;
  em: number;
  move: number;
  palette: Palette;
}) {
  return (
    <g>
      <circle cx={x} cy={y} r={0.58 * em} fill={moveColour(palette, move)} />
      <text
        x={x}
        y={y + 0.25 * em}
        font-size={0.7 * em}
        font-weight="700"
        text-anchor="middle"
        fill={palette.card}
      >
        {LETTERS[move]}
      </text>
    </g>
  );
}

/** How many moves before this one have their letter in the same place. */
const crowding = <T,>(places: T[], move: number) =>
  places.slice(0, move).filter((place) => place === places[move]).length;

export function RowMarks({ scene, palette, layout, slots }: Marked & RowLayout) {
  const { reason, lettered, phase } = scene;
  if (!reason?.spot.len) return null;
  const { spot } = reason;
  const { em, width, height, itemTop } = layout;
  const column = (index: number) => slots.indexOf(slots.includes(index) ? index : -1);
  const span = (first: number, last: number) => [layout.x(column(first)), layout.x(column(last)) + width];
  const [left, right] = span(spot.start, spot.start + spot.len - 1);
  const places = lettered.map((choice) => choice && column(innermost(spot, choice)));
  return (
    <g>
      {phase !== "play" && (
        <path
          d={`M${left},${itemTop + height + 0.3 * em}v${0.35 * em}H${right}v${-0.35 * em}`}
          fill="none"
          stroke={palette.ink}
          stroke-width={em / 9}
        />
      )}
      {lettered.map((choice, move) => {
        if (!choice || choice.count < 2) return null;
        const [from, to] = span(...removedBy(spot, choice));
        const level = lettered.slice(0, move).filter((earlier) => earlier && earlier.count > 1).length;
        const y = itemTop - (0.3 + 0.28 * level) * em;
        return (
          <path
            key={LETTERS[move]}
            d={`M${from},${y}H${to}`}
            stroke={moveColour(palette, move)}
            stroke-width={em / 6}
            stroke-linecap="round"
          />
        );
      })}
      {places.map((place, move) => {
        if (place === undefined) return null;
        const x = layout.x(place) + width - (0.1 + 1.1 * crowding(places, move)) * em;
        // On a low item it rises clear of the number.
        const y = itemTop + Math.min(0, height / 2 - 1.05 * em);
        return <Badge key={LETTERS[move]} x={x} y={y} em={em} move={move} palette={palette} />;
      })}
    </g>
  );
}

function Arrow({ line, head, colour, em }: Route & { colour: string; em: number }) {
  return (
    <g>
      <path d={line} fill="none" stroke={colour} stroke-width={em / 7} />
      <path d={head} fill={colour} />
    </g>
  );
}

export function CellMarks({
  scene,
  palette,
  lattice,
  isStrip,
}: Marked & { lattice: Lattice; isStrip: boolean }) {
  const { reason, lettered, path, phase } = scene;
  const { em, width, height } = lattice;
  const between = (from: Spot, to: Spot, lane: number) => route(lattice, from, to, lane, isStrip);
  const sources = lettered.map((choice) => keyOf(choice?.next));
  return (
    <g>
      {path.slice(1).map((stop, index) => (
        <Arrow key={keyOf(stop)} {...between(path[index] as Spot, stop, 0)} colour={palette.ink} em={em} />
      ))}
      {lettered.map((choice, move) => {
        const source = choice?.next;
        if (!source || !reason) return null;
        const { spot } = reason;
        const isLeft = source.column < spot.column;
        const inward = (-0.1 + 1.1 * crowding(sources, move)) * em;
        const x = lattice.x(source.column) + (isLeft ? inward : width - inward);
        const y = lattice.y(source.row) + (isStrip || source.row < spot.row ? 0 : height);
        // Values flow back from the smaller game; play goes forward into it.
        const arrow = phase === "line" ? between(spot, source, 0) : between(source, spot, move);
        return (
          <g key={LETTERS[move]} class={`weighed move${move}`}>
            <Arrow {...arrow} colour={moveColour(palette, move)} em={em} />
            <Badge x={x} y={y} em={em} move={move} palette={palette} />
          </g>
        );
      })}
    </g>
  );
}
