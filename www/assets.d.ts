// What scripts/bundle.js makes of these imports.

declare module "*.wasm" {
  const deflated: Uint8Array<ArrayBuffer>;
  export default deflated;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** The text of backplay.js. Defined for the page alone. */
declare const EMBED_SCRIPT: string;

declare module "gifenc" {
  type Palette = number[][];
  export function quantize(rgba: Uint8ClampedArray, colours: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette: Palette; delay: number; transparent: boolean; transparentIndex: number; dispose: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
