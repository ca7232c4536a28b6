import { GLYPHS } from "../draw/boxes";
import { signed } from "../words/format";
import type { Shown } from "./shown";

export function Score({
  controller: { match },
  model,
  voice,
  words,
  totals,
}: Shown & { totals: [number, number] }) {
  return (
    <p class="score" part="score" data-value={totals.join()}>
      {(["first", "second"] as const).map((player, index) => (
        <span key={player}>
          {GLYPHS[player]} {voice.name(player)}
          {match &&
            match.setup.opponent !== "human" &&
            ` (${match.isHuman(player) ? words.you : words.computer})`}
          {!model.info.rules.ending && <b>{signed(totals[index] ?? 0)}</b>}
        </span>
      ))}
    </p>
  );
}
