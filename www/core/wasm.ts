import lzma from "js-lzma";
import instantiate from "#bindings/backplay.js";
import packed from "../../.bindings/backplay_bg.wasm";

export * from "#bindings/backplay.js";

let loading: Promise<void> | undefined;
let loaded = false;

/** Starts the one wasm instance that everything in this bundle shares. */
export function load(): Promise<void> {
  loading ??= (async () => {
    const bytes: number[] = [];
    const input = atob(packed);
    let read = 0;
    lzma.decompressFile(
      { readByte: () => input.charCodeAt(read++) },
      { writeByte: (byte) => bytes.push(byte) },
    );
    await instantiate({ module_or_path: new Uint8Array(bytes) });
    loaded = true;
  })();
  return loading;
}

export const isLoaded = (): boolean => loaded;

/** Uses a wasm object once and frees it. */
export function borrow<Handle extends { free(): void }, Result>(
  handle: Handle,
  use: (handle: Handle) => Result,
): Result {
  try {
    return use(handle);
  } finally {
    handle.free();
  }
}
