// <backplay-game>: ties a controller to attributes, a shadow root and the life of a DOM node.
import { render } from "preact";
import type { BackplayGameElement } from "../api/element";
import { nextTask } from "../core/solving";
import { Controller } from "../figure/controller";
import { NAMES, type Name, type Settings, type Theme } from "../figure/settings";
import { Figure } from "../view/figure";
import type { Stage } from "../view/shown";
import { figureSheet } from "../view/styles";
import { wordsFor } from "../words";
import { languageAt, themeAt, watchSurroundings } from "./surroundings";

export const TAG = "backplay-game";

/** The page's own elements draw a controller that the page holds. Authors cannot reach this. */
export const hosted = new WeakMap<Element, { controller: Controller; stage: Stage }>();

/** A function, as `HTMLElement` does not exist on a server. */
export function defineElement() {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;

  class GameElement extends HTMLElement implements BackplayGameElement {
    static observedAttributes = NAMES;
    readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
    #controller = new Controller();
    #changed = new Set<Name>(NAMES);
    #flushed?: Promise<void>;
    #stops: (() => void)[] = [];
    #around = { lang: "en", theme: "light" as Theme };
    #announced?: number;
    #waiting: (() => void)[] = [];

    /** Attribute changes that are made together are applied together. */
    #flushSoon() {
      this.#flushed ??= Promise.resolve().then(() => this.#flush());
    }

    #flush() {
      this.#flushed = undefined;
      if (!this.isConnected) return this.#stop();
      if (hosted.has(this)) return;
      const changed = this.#changed;
      this.#changed = new Set();
      // What the reader chose for one game need not suit the next.
      const names = changed.has("game") || changed.has("rules") ? NAMES : [...changed];
      const read = (name: Name) => [name, this.getAttribute(name) ?? undefined];
      const settings: Settings = Object.fromEntries(names.map(read));
      if ("values" in settings || "count" in settings) {
        Object.assign(settings, Object.fromEntries((["values", "count", "step"] as const).map(read)), {
          row: undefined,
        });
      }
      this.#controller.apply(settings).then(() => {
        for (const act of this.#waiting.splice(0)) act();
      });
    }

    #draw = () => {
      const controller = this.#controller;
      const { model, refusal, progress, step } = controller;
      const { lang, theme } = this.#around;
      const stage = hosted.get(this)?.stage ?? {};
      const hasFigure = model || refusal || progress !== undefined;
      const figure = (
        <Figure controller={controller} words={wordsFor(lang)} theme={model?.theme ?? theme} stage={stage} />
      );
      render(hasFigure ? figure : <slot />, this.#root);
      if (!model) return;
      const isNew = this.#announced !== undefined && this.#announced !== step;
      this.#announced = step;
      if (isNew)
        this.dispatchEvent(
          new CustomEvent("backplay-step", { detail: { step }, bubbles: true, composed: true }),
        );
    };

    #look = () => {
      this.#around = { lang: languageAt(this), theme: themeAt(this) };
      this.#draw();
    };

    #unwatch() {
      for (const stop of this.#stops.splice(0)) stop();
    }

    #stop() {
      this.#unwatch();
      if (!hosted.has(this)) this.#controller.release();
      render(null, this.#root);
    }

    connectedCallback() {
      this.#controller = hosted.get(this)?.controller ?? this.#controller;
      const controller = this.#controller;
      this.#root.adoptedStyleSheets = [figureSheet()];
      this.#unwatch();
      const inView = new IntersectionObserver((entries) =>
        controller.setVisible(Boolean(entries.at(-1)?.isIntersecting)),
      );
      inView.observe(this);
      this.#stops = [
        controller.subscribe(this.#draw),
        watchSurroundings(this, this.#look),
        () => inView.disconnect(),
      ];
      this.#look();
      this.#flushSoon();
    }

    // A node that is only being moved is back before the flush, and keeps its table.
    disconnectedCallback() {
      this.#flushSoon();
    }

    attributeChangedCallback(name: Name) {
      this.#changed.add(name);
      this.#flushSoon();
    }

    get ready(): Promise<void> {
      // The table is drawn once its box has been measured, within the same task.
      return Promise.resolve(this.#flushed)
        .then(() => this.#controller.ready)
        .then(nextTask);
    }

    /** At once if there is a figure, and otherwise as soon as there is one. */
    #whenReady(act: () => void) {
      if (this.#controller.model && !this.#flushed && this.#controller.progress === undefined) return act();
      this.#waiting.push(act);
      this.#flushSoon();
    }

    get step(): number {
      return this.#controller.step;
    }

    set step(step: number) {
      // Frameworks set a property where one exists, and so pass an attribute's text here.
      this.#whenReady(() => this.#controller.goTo(String(step) === "end" ? Infinity : Number(step)));
    }

    get steps(): number {
      return this.#controller.model?.steps ?? 0;
    }

    play() {
      this.#whenReady(() => this.#controller.play());
    }

    pause() {
      this.#whenReady(() => this.#controller.pause());
    }
  }

  customElements.define(TAG, GameElement);
}
