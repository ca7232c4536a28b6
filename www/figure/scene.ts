// What is highlighted at a step. The screen, the exports and the worksheets all draw from this.
import type { Choice, Phase, Reason, Spot } from "../core/wasm";
import { type Match, other, type Turn } from "./match";
import { indices, keyOf, type Model, reasonFor } from "./model";
import type { Quiz } from "./quiz";

/** How much of the current cell's working is shown. */
export const Detail = { none: 0, moves: 1, arithmetic: 2, results: 3, all: 4 };
/** A step by which every cell counts as filled, even one that recursion skips. */
export const ALL_FILLED = 2 ** 32 - 1;
export const LETTERS = "ABCD";
/** How many cells of a big table's optimal line are drawn. */
const PATH_POINTS = 400;

export interface Scene {
  phase: Phase | "picked" | "ask" | "play" | "tree";
  step: number;
  filledTo: number;
  reason?: Reason;
  detail: number;
  /** The moves with a letter and a colour, by index. */
  lettered: (Choice | undefined)[];
  /** Cells that stand out without a letter: readers, waiting callers or sources found. */
  noted: Spot[];
  /** The moves made so far, where the table is small, and the cells that they went through. */
  turns: Turn[];
  path: Spot[];
  totals?: [number, number];
}

/** With more moves than letters: the best, the greedy one, and the first of the rest. */
function letter(choices: Choice[]): Choice[] {
  if (choices.length <= LETTERS.length) return choices;
  const telling = [choices.find(({ best }) => best), choices.find(({ greedy }) => greedy), ...choices];
  const shown = [...new Set(telling)].slice(0, LETTERS.length - 1);
  return choices.filter((choice) => shown.includes(choice));
}

function scene(phase: Scene["phase"], step: number, reason?: Reason, detail = Detail.all): Scene {
  const lettered = reason && detail ? letter(reason.choices) : [];
  return { phase, step, filledTo: step, reason, detail, lettered, noted: [], turns: [], path: [] };
}

export function watchScene(model: Model, step: number): Scene {
  const { board, sheet } = model;
  const { phase, spot, callers, totals } = board.frame(step);
  const detail = phase === "call" ? Detail.arithmetic : phase === "hit" ? Detail.none : Detail.all;
  const base = { ...scene(phase, step, reasonFor(model, spot), detail), noted: callers };
  if (phase !== "line") return base;

  const path = board.path(step - sheet.fillSteps - 1, PATH_POINTS);
  const turns = (sheet.big ? [] : path).map((stop, moves): Turn => {
    const reason = reasonFor(model, stop) as Reason;
    return {
      player: moves % 2 ? other("first") : "first",
      reason,
      choice: reason.choices.find(({ best }) => best) as Choice,
    };
  });
  const played = base.lettered.find((choice) => choice?.best);
  return {
    ...base,
    path,
    turns,
    totals,
    lettered: base.lettered.map((choice) => (choice === played ? choice : undefined)),
  };
}

export function pickedScene(model: Model, spot: Spot, under: Scene): Scene {
  const noted = model.board.readers(indices(spot));
  return { ...scene("picked", under.step, reasonFor(model, spot)), filledTo: under.filledTo, noted };
}

export function predictScene(model: Model, step: number, quiz: Quiz): Scene {
  const reason = reasonFor(model, model.board.upcoming(step));
  return { ...scene("ask", step, reason, quiz.hints), noted: quiz.found };
}

export function playScene({ turns, reason, setup, over, totals }: Match): Scene {
  const path = [...turns.map((turn) => turn.reason.spot), ...(reason ? [reason.spot] : [])];
  const filledTo = setup.hint || over ? ALL_FILLED : 0;
  return {
    ...scene("play", 0, reason, setup.hint && !over ? Detail.arithmetic : Detail.none),
    filledTo,
    turns,
    path,
    totals,
  };
}

export function treeScene(model: Model, step: number): Scene {
  const node = model.board.treeNodes(step, 0).find(({ doneAt }) => doneAt === step);
  const merged = step > model.nodes + 1;
  return { ...scene("tree", step, reasonFor(model, node?.spot)), filledTo: merged ? ALL_FILLED : 0 };
}

/** The same step with the current cell's value held back, for a class to work out. */
export const veil = (shown: Scene): Scene => ({
  ...shown,
  filledTo: Math.max(shown.filledTo - 1, 0),
  detail: Detail.arithmetic,
});

export const isFilled = ({ filledTo }: Scene, spot: Spot): boolean =>
  (spot.filledAt ?? ALL_FILLED) <= filledTo;

/** Whether the answer is known by now. */
export const isComplete = ({ mode, nodes, sheet }: Model, { step, filledTo, detail }: Scene): boolean =>
  mode === "tree" ? step >= nodes && detail === Detail.all : filledTo >= sheet.fillSteps;

export interface CellLook {
  filled: boolean;
  current: boolean;
  source: boolean;
  /** The index of the letter of the first move that reads it; -1 if there is none. */
  move: number;
  noted: boolean;
  striped: boolean;
}

/** Returns how each cell looks. It runs for every cell of a frame, so the lookups are built once. */
export function cellLooks(model: Model, shown: Scene): (spot: Spot) => CellLook {
  const { reason, detail, lettered, noted, path, phase } = shown;
  const sources = new Set(detail && phase !== "line" ? reason?.choices.map(({ next }) => keyOf(next)) : []);
  const ringed = new Set([...noted, ...path].map(keyOf));
  const moves = lettered.map((choice) => keyOf(choice?.next));
  const current = keyOf(reason?.spot);
  return (spot) => {
    const key = keyOf(spot);
    const move = moves.indexOf(key);
    const filled = isFilled(shown, spot);
    const striped = !spot.reachable && (filled || shown.filledTo >= model.sheet.fillSteps);
    return {
      filled,
      current: key === current,
      source: move >= 0 || sources.has(key),
      move,
      noted: ringed.has(key),
      striped,
    };
  };
}

/** The first and last index of the items that a move removes. */
export function removedBy({ start, len }: Spot, { side, count }: Choice): [number, number] {
  return side === "left" ? [start, start + count - 1] : [start + len - count, start + len - 1];
}

/** The removed item that is furthest from its end. It carries the move's letter or button. */
export const innermost = (spot: Spot, choice: Choice): number =>
  removedBy(spot, choice)[choice.side === "left" ? 1 : 0];

export interface ItemLook {
  /** Outside the position in hand. */
  gone: boolean;
  move: number;
  takenIn?: Turn;
}

export function itemLook({ reason, lettered, turns }: Scene, index: number): ItemLook {
  const spot = reason?.spot;
  const removes = (from: Spot, choice?: Choice) => {
    const [first, last] = choice ? removedBy(from, choice) : [0, -1];
    return first <= index && index <= last;
  };
  const takenIn = turns.find((turn) => removes(turn.reason.spot, turn.choice));
  if (!spot) return { gone: turns.length > 0, move: -1, takenIn };
  const own = lettered.findIndex((choice) => choice && innermost(spot, choice) === index);
  const move = own < 0 ? lettered.findIndex((choice) => removes(spot, choice)) : own;
  return { gone: index < spot.start || index >= spot.start + spot.len, move, takenIn };
}
