// A <backplay-game> that draws a controller which the page holds.
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import { hosted, TAG } from "../element/element";
import type { Controller } from "../figure/controller";
import type { Stage } from "../view/shown";

export function Host({ controller, stage: { full, bare, em } }: { controller: Controller; stage: Stage }) {
  const ref = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>({}).current;
  useLayoutEffect(() => {
    Object.assign(stage, { full, bare, em });
    if (ref.current?.firstChild) controller.update();
  }, [controller, stage, full, bare, em]);
  useLayoutEffect(() => {
    const element = document.createElement(TAG);
    hosted.set(element, { controller, stage });
    ref.current?.append(element);
    return () => element.remove();
  }, [controller, stage]);
  return <div ref={ref} class="host" />;
}

/** Redraws the component whenever the source changes. */
export function useUpdates(source: { subscribe(listener: () => void): () => void }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => source.subscribe(redraw), [source]);
}
