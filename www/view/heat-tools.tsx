import { useState } from "preact/hooks";
import { asFailure } from "../core/failure";
import { parseRow } from "../core/rows";
import type { Spot } from "../core/wasm";
import { CATEGORIES, RAMPS } from "../draw/heat-colours";
import type { Shown } from "./shown";
import { Button, Select } from "./widgets";

const COLOURINGS = ["value", "move", "line"] as const;
export type Colouring = (typeof COLOURINGS)[number];

/** The name of each of the core's colour categories, where it is in use. */
function categories(
  { model: { sheet, facts, info }, voice, words }: Shown,
  colouring: Colouring,
): (string | undefined)[] {
  if (colouring === "line") return [voice.first, voice.second];
  const { kinds } = words.heat;
  const discards = info.rules.clauses.slice(1).some(({ scoring }) => scoring !== "taken");
  if (sheet.shape === "interval")
    return kinds.map((kind, index) => (discards || index >> 1 !== 1 ? kind : undefined));
  const counts = facts.firstCounts;
  const take = (index: number) => counts[index] && `−${counts[index]}${index === 3 && counts[4] ? "+" : ""}`;
  return kinds.map((kind, index) => (index < 4 ? take(index) || undefined : kind));
}

export function HeatLegend({
  colouring,
  ends,
  ...shown
}: Shown & { colouring: Colouring; ends: Float64Array }) {
  const { model, voice, words, theme } = shown;
  const { shape, columns } = model.sheet;
  const [low = 0, high = 0] = ends;
  return (
    <div class="legend">
      {colouring === "value" ? (
        <span>
          {voice.value(low)}
          <i class="ramp" style={{ background: `linear-gradient(90deg,${RAMPS[theme]})` }} />
          {voice.value(high)}
        </span>
      ) : (
        categories(shown, colouring).map(
          (name, index) =>
            name && (
              <span key={name}>
                <i style={{ background: CATEGORIES[theme][index] }} />
                {name}
              </span>
            ),
        )
      )}
      <span>
        {shape === "interval" ? "↓ i  → j" : shape === "doubling" ? "→ i  ↓ M" : words.heat.wraps(columns)}
      </span>
    </div>
  );
}

interface ToolsProps extends Shown {
  colouring: Colouring;
  onColouring(colouring: Colouring): void;
  onZoom(factor: number): void;
  onCell(spot: Spot): void;
}

export function HeatTools({ model, voice, words, colouring, onColouring, onZoom, onCell }: ToolsProps) {
  const [missed, setMissed] = useState(false);
  const find = (text: string) => {
    try {
      // Indices as the figure writes them, dp[3][7], read like a plain pair.
      const cell = parseRow(text.replace(/dp|[[\]]/g, " "));
      if (voice.byCount && model.view === "outcome") cell[0] = model.values.length - (cell[0] ?? 0);
      return cell.every((index) => index === index >>> 0)
        ? model.board.find(Uint32Array.from(cell))
        : undefined;
    } catch (thrown) {
      asFailure(thrown);
    }
  };
  const go = (text: string) => {
    const spot = find(text);
    setMissed(!spot);
    if (spot) onCell(spot);
  };
  const { heat } = words;
  return (
    <div class="tools">
      <Select
        label={heat.colour}
        value={colouring}
        options={COLOURINGS}
        name={(name) => heat.colourings[name]}
        onChange={onColouring}
      />
      <Button aria-label={heat.zoomOut} onClick={() => onZoom(0.4)}>
        −
      </Button>
      <Button aria-label={heat.zoomIn} onClick={() => onZoom(2.5)}>
        +
      </Button>
      <Button onClick={() => onZoom(0)}>{heat.fit}</Button>
      <input
        aria-label={heat.goTo}
        aria-invalid={missed}
        placeholder={`${heat.goTo}: ${model.board.recurrence().cell.slice(3, -1).replace("][", " ").replace("left", heat.stonesLeft)}`}
        enterkeyhint="go"
        onKeyDown={({ key, currentTarget }) => key === "Enter" && go(currentTarget.value)}
      />
      {missed && <span role="alert">{heat.noCell}</span>}
    </div>
  );
}
