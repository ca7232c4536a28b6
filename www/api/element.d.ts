export interface BackplayGameElement extends HTMLElement {
  /** Resolves when the figure, an error or the fallback content is showing. */
  readonly ready: Promise<void>;
  step: number;
  /** The last step. */
  readonly steps: number;
  play(): void;
  pause(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "backplay-game": BackplayGameElement;
  }
  interface GlobalEventHandlersEventMap {
    "backplay-step": CustomEvent<{ step: number }>;
  }
}
