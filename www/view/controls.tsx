import type { Controller } from "../figure/controller";
import { grouped } from "../words/format";
import { PlayControls } from "./play";
import { PredictControls } from "./predict";
import type { Shown } from "./shown";
import { Button, Select } from "./widgets";

const SPEEDS = [0.5, 1, 2, 4, 8];

function counter({ model, scene: { step }, words: { units } }: Shown): [unit: string, count: string] {
  const { mode, order, sheet, steps } = model;
  const of = (done: number, all: number) => `${grouped(done)} / ${grouped(all)}`;
  if (mode === "tree") return [units.step, of(step, steps)];
  if (step > sheet.fillSteps) return [units.move, of(step - sheet.fillSteps, steps - sheet.fillSteps)];
  return [order === "recursive" ? units.step : units.cell, of(step, sheet.fillSteps)];
}

/** Returns whether it took the key. The page sends its own keys here too. */
export function pressKey(controller: Controller, event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Element;
  const { key } = event;
  const isClicker = key === "PageDown" || key === "PageUp";
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || controller.match)
    return false;
  if (!isClicker && target.matches("input:not([type=checkbox]), select, textarea, .scrolls, .drawer"))
    return false;
  const action = {
    ArrowRight: () => controller.move(1),
    ArrowLeft: () => controller.move(-1),
    Home: () => controller.goTo(0),
    End: () => controller.goTo(Infinity),
    " ": target.matches("button, summary, input")
      ? undefined
      : () => (controller.playing ? controller.pause() : controller.play()),
  }[key === "PageDown" ? "ArrowRight" : key === "PageUp" ? "ArrowLeft" : key];
  if (!action) return false;
  event.preventDefault();
  action();
  return true;
}

export function Controls(shown: Shown) {
  const { controller, model, words } = shown;
  const { match, step, first, last, playing } = controller;
  if (match) return <PlayControls {...shown} match={match} />;
  const [unit, count] = counter(shown);
  const speeds = [...new Set([...SPEEDS, model.speed])].sort((a, b) => a - b).map(String);
  const isQuiz = model.mode === "predict";
  return (
    <>
      {isQuiz ? (
        <PredictControls {...shown} />
      ) : (
        <>
          {/* Not `disabled`, which would drop the keyboard's focus at either end. */}
          <Button aria-disabled={step === first} onClick={() => controller.move(-1)}>
            {words.back}
          </Button>
          <Button
            class="primary run"
            data-icon={playing ? "pause" : "run"}
            onClick={() => (playing ? controller.pause() : controller.play())}
          >
            <span>{playing ? words.pause : words.run}</span>
          </Button>
          <Button aria-disabled={step === last && !controller.veiled} onClick={() => controller.move(1)}>
            {words.next}
          </Button>
        </>
      )}
      <input
        type="range"
        aria-label={words.units.step}
        aria-valuetext={`${unit} ${count}`}
        min={first}
        max={last}
        value={step}
        style={{ "--done": `${(100 * (step - first)) / (last - first || 1)}%` }}
        onInput={(event) => controller.goTo(event.currentTarget.valueAsNumber)}
      />
      <span class="counter" style={{ "--digits": `${2 * grouped(model.steps).length + 2}ch` }}>
        <span>{unit}</span> {count}
      </span>
      {!isQuiz && (
        <Select
          quiet
          label={words.speed}
          value={String(model.speed)}
          options={speeds}
          name={(speed) => `${speed}×`}
          onChange={(speed) => controller.apply({ speed })}
        />
      )}
    </>
  );
}
