// How one figure names its players, items and cells, in one language.
import type { Choice, Counts, GameInfo, Player, Spot } from "../core/wasm";
import type { Words } from "../words";
import { excerpt, signed } from "../words/format";
import { gameWords, type Noun } from "../words/games";
import type { Model } from "./model";
import { innermost } from "./scene";

function spansOf(counts: Counts): string[] {
  const spans = counts.kind === "listed" ? counts.spans : [];
  const texts = spans.map(([least, most]) => (least === most ? `${least}` : `${least}–${most}`));
  return texts.length > 8 ? [...texts.slice(0, 6), `… ${texts.at(-1)}`] : texts;
}

export function rulesSentence({ rules, shape, preset }: GameInfo, words: Words, counted = false): string {
  const { clauses, ending } = rules;
  const noun = ending || counted ? "stone" : gameWords(preset?.id).noun;
  const moves = clauses.map(({ scoring, counts, ends }) =>
    words.clause(ending ? "taken" : scoring, counts.kind, spansOf(counts), noun, ends),
  );
  return [
    words.rules(moves),
    ...(shape === "doubling" ? [words.doubling] : []),
    words.goals[ending ?? "points"],
  ].join(" ");
}

export function voiceOf(model: Model, words: Words) {
  const { info, values, view, counted, sheet } = model;
  const game = gameWords(info.preset?.id);
  const noun: Noun = counted ? "stone" : game.noun;
  const [first = "", second = ""] = words.pairs[game.pair];
  const isInterval = sheet.shape === "interval";
  const byCount = counted && sheet.shape === "suffix";
  const name = (player: Player) => (player === "first" ? first : second);
  return {
    words,
    first,
    second,
    name,
    byCount,
    title: game[words.lang],
    rules: rulesSentence(info, words, counted),
    holds: words.views(first)[view],

    /** The mover and the opponent. */
    players: ({ mover }: Spot) =>
      (mover ? (mover === "first" ? [first, second] : [second, first]) : words.anyone) as [string, string],

    value: (value: number) => (view === "outcome" ? (value > 0 ? words.win : words.loss) : signed(value)),

    /** As the recurrence and the code index it. */
    cell: ({ cell, len }: Spot) => `dp[${byCount && view === "outcome" ? len : cell.join("][")}]`,

    items({ start, len }: Spot, most = 6): string {
      const row = values.subarray(start, start + len);
      const isLong = len > 1 && excerpt(row, most).length > 4 * most;
      return counted || isLong ? words.counted(len, noun) : excerpt(row, most);
    },

    move(spot: Spot, choice: Choice): string {
      const isOne = choice.count === 1 && !counted && isInterval;
      const what = isOne
        ? words.one(signed(values[innermost(spot, choice)] ?? 0))
        : words.counted(choice.count, noun);
      const side = isInterval && choice.count < spot.len ? choice.side : undefined;
      return words.move(info.rules.ending ? "taken" : choice.scoring, what, side);
    },

    column: (column: number) =>
      byCount ? words.left(values.length - column) : `${isInterval ? "j" : "i"} = ${column}`,

    row: (row: number) =>
      ({ interval: `i = ${row}`, "per-player": `p = ${row}`, doubling: `M = ${row + 1}`, suffix: "" })[
        sheet.shape
      ],
  };
}

export type Voice = ReturnType<typeof voiceOf>;
