// The HTML that authors paste. Every value goes through the DOM, which escapes it.
import { FULL_TYPE, SIDE_BY_SIDE } from "../draw/layout";
import { TAG } from "../element/element";
import type { Pairs } from "../figure/link";

export function element(tag: string, attributes: Pairs, text = ""): HTMLElement {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) node.setAttribute(name, String(value));
  node.textContent = text;
  return node;
}

const html = (node: HTMLElement) => node.outerHTML.replace(/ (autoplay|loop|editable)=""/g, " $1");

export function scriptSnippet(script: string, attributes: Pairs, fallback: string): string {
  return `${html(element("script", { src: script }))}\n${html(element(TAG, attributes, fallback))}`;
}

/** The widths at which the figure may be tallest, stacked and side by side. */
const NARROW = [320, 400, SIDE_BY_SIDE - 1];
const WIDE = [SIDE_BY_SIDE, FULL_TYPE, 1000];

export interface Heights {
  narrow: number;
  wide: number;
}

/** Lays the figure out off screen, at each of those widths. */
export async function measureHeights(attributes: Pairs): Promise<Heights> {
  const tallest = async (widths: number[]) => {
    const probes = widths.map((width) => {
      const probe = element(TAG, attributes) as HTMLElementTagNameMap[typeof TAG];
      Object.assign(probe.style, { position: "fixed", top: "0", width: `${width}px`, visibility: "hidden" });
      return document.body.appendChild(probe);
    });
    await Promise.all(probes.map((probe) => probe.ready));
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const height = Math.max(...probes.map((probe) => probe.offsetHeight));
    for (const probe of probes) probe.remove();
    return height + 2;
  };
  const [narrow, wide] = await Promise.all([tallest(NARROW), tallest(WIDE)]);
  return { narrow, wide };
}

/** An iframe cannot size itself, so its style picks one of two heights by the width that it is given. */
export function iframeSnippet(link: string, title: string, { narrow, wide }: Heights): string {
  const style = `border:0;height:clamp(${wide}px,(${SIDE_BY_SIDE}px - 100cqw)*999,${narrow}px)`;
  const frame = element("iframe", { src: link, title, width: "100%", height: wide, loading: "lazy", style });
  return `<div style="container-type:inline-size">${frame.outerHTML}</div>`;
}
