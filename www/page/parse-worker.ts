// Parses one long text off the main thread.
import { load } from "../core/wasm";
import { parseSource, type Source } from "./cases";

self.onmessage = ({ data }: MessageEvent<Source>) =>
  load()
    .then(() => {
      const parsed = parseSource(data);
      postMessage(parsed, { transfer: Object.values(parsed.rows ?? {}).map(({ buffer }) => buffer) });
    })
    .catch(reportError);
