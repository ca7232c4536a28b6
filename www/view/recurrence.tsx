import { useMemo } from "preact/hooks";
import type { Shown } from "./shown";

export function Recurrence({ model: { board }, voice, words }: Pick<Shown, "model" | "voice" | "words">) {
  const { cell, branches, base } = useMemo(() => board.recurrence(), [board]);
  return (
    <div class="recurrence">
      {branches.map(({ mover, pick, options }) => (
        <div key={mover} class="branch">
          <span>
            {mover && <small>{voice.name(mover)}: </small>}
            {cell} = {pick === "any" ? <small>{words.recurrence.any}</small> : <b>{pick}</b>}
          </span>
          <ul>
            {options.map(({ value, range }) => (
              <li key={value}>
                {value}
                {range && <small> ({range})</small>}
              </li>
            ))}
          </ul>
        </div>
      ))}
      <small>{words.recurrence.base(voice.value(base))}</small>
    </div>
  );
}
