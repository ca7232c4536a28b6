// Steps through time. A long table goes faster, and by several steps a frame if need be.
import type { Model } from "./model";

/** The normal pace, long enough to follow one cell. */
const STEP_MS = 1800;
const FRAME_MS = 16;

/** How long the step after this one takes. */
export function paceAt({ sheet, facts, mode, steps, speed }: Model, step: number): number {
  const filling = step < sheet.fillSteps;
  const count = mode === "tree" ? steps : filling ? sheet.fillSteps : facts.lineMoves;
  const wholeMs = sheet.big ? 10_000 : filling || mode === "tree" ? 70_000 : 25_000;
  return Math.min(STEP_MS, wholeMs / count) / speed;
}

export interface Playable {
  model?: Model;
  step: number;
  /** Moves on by this many steps. */
  tick(steps: number): void;
}

export class Playback {
  private timer?: number;

  constructor(private readonly target: Playable) {}

  /** Waits out the current step, and then ticks once. */
  schedule() {
    const { model, step } = this.target;
    if (!model || this.timer !== undefined) return;
    const pace = paceAt(model, step);
    const since = performance.now();
    // The start has nothing to animate, and the end is held before a loop.
    const wait = step === 0 ? Math.min(pace, 400) : step === model.steps ? STEP_MS / model.speed : pace;
    this.timer = setTimeout(
      () => {
        this.timer = undefined;
        const due = pace < FRAME_MS ? Math.ceil(Math.min(performance.now() - since, 100) / pace) : 1;
        const untilFull = model.sheet.fillSteps - step;
        this.target.tick(untilFull > 0 ? Math.min(due, untilFull) : due);
      },
      Math.max(wait, FRAME_MS),
    );
  }

  cancel() {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
