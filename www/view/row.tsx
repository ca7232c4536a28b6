// The row of items, with the buttons that play on it.
import { useState } from "preact/hooks";
import type { Choice } from "../core/wasm";
import { GLYPHS } from "../draw/boxes";
import { type Layout, layOut, shapeOf, widest } from "../draw/layout";
import { RowMarks } from "../draw/marks";
import { LIVE } from "../draw/palette";
import { innermost, itemLook, removedBy } from "../figure/scene";
import { signed } from "../words/format";
import type { Shown } from "./shown";
import { Button, classes, pixels } from "./widgets";

/** The index of the item in each column; -1 where some are left out. */
type Slots = number[];

export const range = (length: number, from = 0): number[] => Array.from({ length }, (_, index) => from + index);

interface MoveProps extends Shown {
  choice: Choice;
  style?: Record<string, string>;
  class?: string;
  onAim?(choice?: Choice): void;
}

export function MoveButton({ controller: { match }, model, scene, voice, choice, style, class: name, onAim }: MoveProps) {
  if (!match || !scene.reason) return null;
  const label = voice.move(scene.reason.spot, choice);
  const { gain, count, scoring } = choice;
  const points = gain < 0 ? signed(gain) : `+${gain}`;
  const short = model.counted ? `−${count}` : scoring === "nothing" ? `✕${count}` : points;
  const aim = () => onAim?.(choice);
  const leave = () => onAim?.();
  return (
    <Button
      part="move"
      class={name}
      style={style}
      aria-label={label}
      title={label}
      disabled={!match.isHuman(match.mover)}
      onClick={() => match.play(choice)}
      onPointerEnter={aim}
      onFocus={aim}
      onPointerLeave={leave}
      onBlur={leave}
    >
      {style ? short : label}
    </Button>
  );
}

export function Row({ layout, slots, ...shown }: Shown & { layout: Layout; slots: Slots }) {
  const { controller, model, scene, voice, words } = shown;
  const [aimed, setAimed] = useState<[turn: number, choice?: Choice]>();
  const { width, height, itemTop, em } = layout;
  const column = (index: number) => (slots.includes(index) ? slots.indexOf(index) : slots.indexOf(-1));
  const spot = scene.reason?.spot;
  const choices = (scene.phase === "play" && scene.reason?.choices) || [];
  const places = choices.map((choice) => (spot ? slots.indexOf(innermost(spot, choice)) : -1));
  const target = aimed?.[0] === scene.turns.length && aimed[1];
  const [firstAimed, lastAimed] = target && spot ? removedBy(spot, target) : [0, -1];
  const showsParity = controller.match?.setup.opponent === "parity";

  const item = (index: number, slot: number) => {
    const style = pixels({ left: layout.x(slot), top: itemTop });
    if (index < 0) {
      return (
        <div key="gap" class="item gap" style={style}>
          …
        </div>
      );
    }
    const { gone, move, takenIn } = itemLook(scene, index);
    const isAimed = firstAimed <= index && index <= lastAimed;
    const isDiscarded = takenIn?.choice.scoring !== "taken" && !model.info.rules.ending;
    const tint = move >= 0 ? move : showsParity && !gone ? 2 + (index % 2) : -1;
    const caption = takenIn ? GLYPHS[takenIn.player] : showsParity && words.shortcuts[index % 2 ? "odd" : "even"];
    return (
      <div
        key={index}
        part="item"
        class={classes("item", gone && "gone", tint >= 0 && `tinted move${tint}`, isAimed && "aimed", takenIn && isDiscarded && "discarded")}
        style={style}
        data-corner={caption || undefined}
        title={takenIn && voice.name(takenIn.player)}
      >
        {model.counted ? "●" : signed(model.values[index] ?? 0)}
      </div>
    );
  };

  return (
    <div class="row" style={{ ...pixels({ height: layout.band, width: layout.total.width, "--w": width, "--h": height, "--font": layout.font }) }}>
      {slots.map(item)}
      <svg aria-hidden="true">
        <RowMarks scene={scene} palette={LIVE} layout={layout} column={column} />
      </svg>
      {choices.map((choice, index) => {
        const place = places[index] ?? -1;
        const level = places.slice(0, index).filter((other) => other === place).length;
        const style = pixels({ left: layout.x(place), top: itemTop + height + (0.3 + 1.85 * level) * em });
        return (
          place >= 0 && (
            <MoveButton
              {...shown}
              key={`${choice.clause}${choice.side}${choice.count}`}
              choice={choice}
              class={classes("pill", !level && "covers")}
              style={style}
              onAim={(choice) => setAimed([scene.turns.length, choice])}
            />
          )
        );
      })}
    </div>
  );
}

/** Both ends of what is left, for a row that is too long to show. */
export function shortRow({ model, scene }: Shown, width: number, em: number): { layout: Layout; slots: Slots } {
  const { start, len } = scene.reason?.spot ?? { start: 0, len: scene.turns.length ? 0 : model.values.length };
  const ends = [...model.values.subarray(start, start + Math.min(len, 9)), ...model.values.subarray(Math.max(start + len - 9, 0), start + len)];
  const shape = { ...shapeOf(model), rows: 0, gutter: 0, digits: model.counted ? 1 : widest(ends) };
  const narrowest = layOut({ ...shape, columns: 99 }, { width, height: 0 }, em);
  const columns = Math.max(3, Math.min(9, Math.floor((width - em) / (narrowest.width + narrowest.gap))));
  const back = model.sheet.shape === "interval" ? (columns - 1) >> 1 : 0;
  const slots = len <= columns ? range(len, start) : [...range(columns - 1 - back, start), -1, ...range(back, start + len - back)];
  const layout = layOut({ ...shape, columns, underCells: 0 }, { width, height: (5 + shape.underItems) * em }, em);
  return { layout, slots };
}
