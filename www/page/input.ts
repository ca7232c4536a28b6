// The text in the values box, read at once or, if it is long, in a worker.
import { asFailure, type Failure } from "../core/failure";
import { checkTextSize, type Reading } from "../core/wasm";
import { type Cases, casesOf, type Parsed, parseSource, type Source } from "./cases";

/** The slowest text of this length parses in about a tenth of a second. */
const AT_ONCE_CHARACTERS = 300_000;

export interface Input extends Source {
  cases?: Cases;
  failure?: Failure;
  /** Set while the text is still being read. */
  cancel?(): void;
}

const outcome = ({ rows, failure }: Parsed, counting: boolean) => ({
  cases: rows && casesOf(rows, counting),
  failure,
});

export function readInput(text: string, counting: boolean, readings: Reading[] = []): Input {
  const source = { text, readings, counting };
  return { ...source, ...outcome(parseSource(source), counting) };
}

/** A long text comes back unread. It is filled in later, and `onRead` is called, unless it is cancelled. */
export function startReading(source: Source, onRead: () => void): Input {
  const { text, counting, readings } = source;
  if (text.length <= AT_ONCE_CHARACTERS) return readInput(text, counting, readings);
  try {
    checkTextSize(text.length);
  } catch (thrown) {
    return { ...source, failure: asFailure(thrown) };
  }
  const url = URL.createObjectURL(new Blob([PARSE_WORKER], { type: "text/javascript" }));
  const worker = new Worker(url);
  const cancel = () => {
    worker.terminate();
    URL.revokeObjectURL(url);
  };
  const input: Input = { ...source, cancel };
  const finish = (parsed: Parsed) => {
    cancel();
    Object.assign(input, outcome(parsed, counting), { cancel: undefined });
    onRead();
  };
  worker.onmessage = ({ data }) => finish(data);
  // A host's content security policy may allow no worker.
  worker.onerror = () => finish(parseSource(source));
  worker.postMessage(source);
  return input;
}
