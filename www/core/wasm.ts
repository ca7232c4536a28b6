import instantiate, { boot } from "#bindings/backplay.js";
import deflated from "../../.bindings/backplay_bg.wasm";

export * from "#bindings/backplay.js";

let loading: Promise<void> | undefined;
let loaded = false;

/** Starts the one wasm instance that everything in this bundle shares. */
export function load(): Promise<void> {
  loading ??= (async () => {
    const stream = new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate"));
    await instantiate({ module_or_path: await new Response(stream).arrayBuffer() });
    boot();
    loaded = true;
  })();
  return loading;
}

export const isLoaded = (): boolean => loaded;

/** Uses a wasm object once and frees it. */
export function borrow<Handle extends { free(): void }, Result>(handle: Handle, use: (handle: Handle) => Result): Result {
  try {
    return use(handle);
  } finally {
    handle.free();
  }
}
