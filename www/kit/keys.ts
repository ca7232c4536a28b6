import { useLayoutEffect } from "preact/hooks";
import type { Controller } from "../figure/controller";
import { pressKey } from "../view/controls";

/** On the page, the figure's keys work with no click to focus it first. */
export function usePageKeys(controller: Controller) {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) =>
      !document.querySelector("dialog[open]") && pressKey(controller, event);
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [controller]);
}
