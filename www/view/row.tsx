// The row of items, with the buttons that play on it.
import { useState } from "preact/hooks";
import type { Choice } from "../core/wasm";
import { GLYPHS } from "../draw/boxes";
import { RowMarks } from "../draw/marks";
import { LIVE } from "../draw/palette";
import type { RowLayout } from "../draw/row-layout";
import { innermost, itemLook, removedBy } from "../figure/scene";
import { signed } from "../words/format";
import type { Shown } from "./shown";
import { Button, classes, pixels } from "./widgets";

/** A long row may have no item in view for a move to stand on, so the moves are listed too. */
export const listsMoves = ({ model }: Shown): boolean =>
  model.values.length > 6 && model.facts.firstCounts.some((count) => count > 1);

interface MoveProps extends Shown {
  choice: Choice;
  style?: Record<string, string>;
  class?: string;
  onAim?(choice?: Choice): void;
}

export function MoveButton(props: MoveProps) {
  const {
    controller: { match },
    model,
    scene,
    voice,
    choice,
    style,
    class: name,
    onAim,
  } = props;
  if (!match || !scene.reason) return null;
  const label = voice.move(scene.reason.spot, choice);
  const { gain, count, scoring } = choice;
  const points = Math.abs(gain) > 99_999 ? "+" : gain < 0 ? signed(gain) : `+${gain}`;
  const short = model.counted ? `−${count}` : scoring === "nothing" ? voice.words.play.drop(count) : points;
  const aim = () => onAim?.(choice);
  const leave = () => onAim?.();
  return (
    <Button
      part={Boolean(style) === listsMoves(props) ? undefined : "move"}
      class={name}
      style={style}
      aria-label={style && scoring === "nothing" && !model.counted ? `${short}: ${label}` : label}
      title={label}
      disabled={!match.isHuman(match.mover)}
      onClick={() => match.play(choice)}
      onPointerEnter={aim}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && aim()}
      onPointerLeave={leave}
      onBlur={leave}
    >
      {style ? short : label}
    </Button>
  );
}

export function Row({ layout, slots, ...shown }: Shown & RowLayout) {
  const { controller, model, scene, voice, words } = shown;
  const [aimed, setAimed] = useState<[turn: number, choice?: Choice]>();
  const { width, height, itemTop, em } = layout;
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
    const caption = takenIn
      ? GLYPHS[takenIn.player]
      : showsParity && words.shortcuts[index % 2 ? "odd" : "even"];
    return (
      <div
        key={index}
        part="item"
        class={classes(
          "item",
          gone && "gone",
          tint >= 0 && `tinted move${tint}`,
          isAimed && "aimed",
          takenIn && isDiscarded && "discarded",
        )}
        style={style}
        data-corner={caption || undefined}
        title={takenIn && voice.name(takenIn.player)}
      >
        {model.counted ? "●" : signed(model.values[index] ?? 0)}
      </div>
    );
  };

  return (
    <div
      class="row"
      style={{
        ...pixels({
          height: layout.band,
          width: layout.total.width,
          "--w": width,
          "--h": height,
          "--font": layout.font,
        }),
      }}
    >
      {slots.map(item)}
      <svg aria-hidden="true">
        <RowMarks scene={scene} palette={LIVE} layout={layout} slots={slots} />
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
