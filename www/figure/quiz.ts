// The reader fills the table.
import { asFailure } from "../core/failure";
import { parseRow } from "../core/rows";
import type { Mistake, Reason, Spot } from "../core/wasm";
import { indices, keyOf, type Model } from "./model";

export type Reply =
  | { kind: "right" | "shown"; reason: Reason }
  | { kind: "wrong"; mistake?: Mistake }
  | { kind: "unreadable" | "not-source" };

/** Hints show the moves, then their arithmetic, then its results. */
export const HINTS = 3;
/** A reader asked for a cell's sources finds this many at most. */
const MOST_SOURCES = 4;

function readGuess({ view }: Model, text: string): number | undefined {
  // ㅈ and ㅣ are the W and L keys of a Korean keyboard.
  if (view === "outcome" && /^\s*[wｗㅈ승]/i.test(text)) return 1;
  if (view === "outcome" && /^\s*[lｌㅣ패]/i.test(text)) return -1;
  try {
    const row = parseRow(text);
    return row.length === 1 && (view !== "outcome" || Math.abs(row[0] ?? 0) === 1) ? row[0] : undefined;
  } catch (thrown) {
    asFailure(thrown);
  }
}

export class Quiz {
  hints = 0;
  found: Spot[] = [];
  reply?: Reply;
  /** For each cell answered, whether it was right at once. */
  readonly results = new Map<string | undefined, boolean>();
  private slipped = false;

  constructor(public sourcesFirst = false) {}

  /** Starts on a new cell. */
  reset() {
    this.hints = 0;
    this.found = [];
    this.slipped = false;
    this.reply = undefined;
  }

  /** How many sources must still be picked before the value is asked. */
  missing({ choices }: Reason): number {
    const sources = new Set(choices.flatMap(({ next }) => keyOf(next) ?? []));
    return this.sourcesFirst && !this.hints ? Math.min(sources.size, MOST_SOURCES) - this.found.length : 0;
  }

  pickSource({ choices }: Reason, spot: Spot) {
    const isThis = (other?: Spot) => keyOf(other) === keyOf(spot);
    const isSource = choices.some(({ next }) => isThis(next));
    if (isSource && !this.found.some(isThis)) this.found.push(spot);
    this.slipped ||= !isSource;
    this.reply = isSource ? undefined : { kind: "not-source" };
  }

  /** Returns whether the cell may now be filled. Without a text, the reader gives up on it. */
  answer(model: Model, reason: Reason, text?: string): boolean {
    const { spot } = reason;
    const guess = text === undefined ? spot.value : readGuess(model, text);
    if (guess === spot.value) {
      this.results.set(keyOf(spot), text !== undefined && !this.slipped && !this.hints);
      return true;
    }
    this.slipped ||= guess !== undefined;
    this.reply =
      guess === undefined
        ? { kind: "unreadable" }
        : { kind: "wrong", mistake: model.board.diagnose(indices(spot), guess)[0] };
    return false;
  }
}
