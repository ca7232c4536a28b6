import type { Model } from "../figure/model";

export function download(name: string, content: BlobPart, type: string) {
  const url = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export const fileName = ({ info }: Model, ending: string): string =>
  `backplay-${info.preset?.id ?? "custom"}${ending}`;

// Copied while the page is still as it was served.
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

/** This page as one file. With a fragment, it opens there unless its own address has one. */
export function downloadPage(name: string, fragment = "") {
  const page = pristine.cloneNode(true) as HTMLElement;
  page.dataset.link = fragment;
  download(name, `<!doctype html>\n${page.outerHTML}`, "text/html");
}

export const downloadScript = () => download("backplay.js", EMBED_SCRIPT, "text/javascript");
