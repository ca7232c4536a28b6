import type { Controller } from "../figure/controller";
import type { Model } from "../figure/model";
import type { Scene } from "../figure/scene";
import type { Theme } from "../figure/settings";
import type { Voice } from "../figure/voice";
import type { Words } from "../words";

/** How the host presents a figure. An author's element uses none of these. */
export interface Stage {
  /** Fills the page, and takes the wheel without being focused first. */
  full?: boolean;
  /** No tabs, menus or drawer. */
  bare?: boolean;
  /** For a projector: the size of the type, in pixels. */
  em?: number;
}

/** What every part of a figure draws from. */
export interface Shown {
  controller: Controller;
  model: Model;
  scene: Scene;
  voice: Voice;
  words: Words;
  theme: Theme;
  stage: Stage;
}
