// The palette that the core paints a heat map with: a ramp, six categories, and an unfilled cell.
import type { Theme } from "../figure/settings";
import { PALETTES } from "./palette";

const RAMP_STEPS = 64;

/** Orange to blue, which the common kinds of colour blindness tell apart. Text stays readable on all. */
export const RAMPS: Record<Theme, string[]> = {
  light: ["#e8853a", "#f8ecc0", "#5b9be6"],
  dark: ["#a8500c", "#4a4c48", "#2268bd"],
};

export const CATEGORIES: Record<Theme, string[]> = {
  light: ["#5b9be6", "#f2a65e", "#b48be8", "#4fbf96", "#a9adb3", "#e9e6dc"],
  dark: ["#2268bd", "#a8500c", "#7a4cc0", "#14795a", "#5b6470", "#2f353c"],
};

const channels = (hex = "") => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

export function heatPalette(theme: Theme): Uint32Array {
  const ramp = Array.from({ length: RAMP_STEPS }, (_, step) => {
    const offset = (2 * step) / (RAMP_STEPS - 1) - 1;
    const end = channels(RAMPS[theme][offset < 0 ? 0 : 2]);
    return channels(RAMPS[theme][1]).map(
      (middle, channel) => middle + Math.abs(offset) * ((end[channel] ?? 0) - middle),
    );
  });
  const rest = [...CATEGORIES[theme], PALETTES[theme].cell].map(channels);
  return new Uint32Array(Uint8Array.from([...ramp, ...rest].flatMap((colour) => [...colour, 255])).buffer);
}
