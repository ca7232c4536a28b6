import type { Controller } from "../figure/controller";
import type { Model } from "../figure/model";
import type { Theme } from "../figure/settings";
import type { Voice } from "../figure/voice";
import type { AllWords } from "../words/page";

/** What every panel of the share dialog works from. */
export interface Sharing {
  controller: Controller;
  model: Model;
  voice: Voice;
  words: AllWords;
  theme: Theme;
}
