// The lesson's screens, in order. Links name them, so a name is kept for good.
import type { Controller } from "../figure/controller";
import type { Settings } from "../figure/settings";
import type { ScreenName } from "../words/lesson-en";

export interface Screen {
  /** The last screen has figures of its own. */
  settings?: Settings;
  showsTable?: boolean;
  isDone(controller: Controller): boolean;
}

const LONG = { game: "stone", values: "4 9 3 6 1 2", view: "difference" };
export const SHORT = { ...LONG, values: "3 9 1 2" };

export const hasWon = ({ match }: Controller): boolean => Boolean(match?.over && match.winner === "first");
const isAtEnd = ({ model, step, last }: Controller) => Boolean(model) && step === last;
const isFull = ({ model, step }: Controller) => Boolean(model && step >= model.sheet.fillSteps);

export const SCREENS: Record<ScreenName, Screen> = {
  lose: { settings: { ...LONG, mode: "play" }, isDone: ({ match }) => Boolean(match?.over) },
  greedy: { settings: { ...SHORT, mode: "play" }, isDone: hasWon },
  "last-move": { settings: { ...SHORT, mode: "predict", to: "4" }, isDone: isAtEnd },
  "move-before": { settings: { ...SHORT, mode: "predict", from: "4", to: "7" }, isDone: isAtEnd },
  tree: { settings: { ...SHORT, mode: "tree", to: "16", speed: "2" }, isDone: isAtEnd },
  table: { settings: { ...SHORT, mode: "tree", from: "16" }, isDone: isAtEnd },
  predict: { settings: { ...SHORT, values: "2 8 5 3", mode: "predict", from: "7" }, isDone: isAtEnd },
  rematch: { settings: { ...LONG, mode: "play" }, showsTable: true, isDone: hasWon },
  bricks: { settings: { game: "bricks", values: "2 1 3 1 9 4" }, isDone: isFull },
  number: { settings: { game: "number", values: "1 9 -3 -4" }, isDone: isFull },
  conventions: { isDone: () => false },
};

export const SCREEN_NAMES = Object.keys(SCREENS) as ScreenName[];

export const screenNamed = (name?: string | null): ScreenName =>
  SCREEN_NAMES.find((known) => known === name) ?? "lose";

const KEY = "backplay-lesson";

/** Reads the screen to resume at, having first set it if one is given. A sandboxed frame has no storage. */
export function bookmark(name?: ScreenName): ScreenName {
  try {
    if (name) localStorage.setItem(KEY, name);
    return screenNamed(localStorage.getItem(KEY));
  } catch {
    return screenNamed(name);
  }
}
