import { PALETTE_CSS } from "../draw/palette";
import css from "./styles/index.css";

export function styleSheet(text: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(PALETTE_CSS + text);
  return sheet;
}

let shared: CSSStyleSheet | undefined;

/** Adopted rather than put in a `<style>`, which a strict content security policy blocks. */
export function figureSheet(): CSSStyleSheet {
  shared ??= styleSheet(css);
  return shared;
}
