// Where rows come from: typing, pasting, examples, chance or a file.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asFailure, failure } from "../core/failure";
import { borrow, checkTextSize, type GameInfo } from "../core/wasm";
import { examplesOf, openGame, rulesOf } from "../figure/puzzle";
import { Menu } from "../kit/menu";
import { Button } from "../view/widgets";
import type { PageProps } from "./props";
import type { Session } from "./session";

/** A longer text would bog the box down, so it is held outside it. */
const SHOWN_CHARACTERS = 20_000;
const SHOWN_LINES = 3;
const RANDOM_ITEMS = 6;
/** The most that any table holds; `nim` allows more. */
const MOST_ITEMS = 1_000_000;

function bounds({ preset }: GameInfo, kind: "items" | "values") {
  return preset?.constraints.flatMap((constraint) => (constraint.kind === kind ? constraint : []))[0];
}

function largestRow(game: GameInfo, length: number): string {
  if (game.rules.ending) return String(length);
  const { least = -1000, most = 1000 } = bounds(game, "values") ?? {};
  const row = Array.from({ length }, () => least + Math.floor(Math.random() * (most - least + 1)));
  const needsOddSum = game.preset?.constraints.some(({ kind }) => kind === "odd-sum");
  if (needsOddSum && row.reduce((sum, value) => sum + value) % 2 === 0)
    row[0] = row[0] === least ? least + 1 : (row[0] ?? 0) - 1;
  return row.join(" ");
}

/** Whether a paste is meant to replace the text. Joined to it, it would be read as some other row. */
function isWholeInput(pasted: string, box: HTMLTextAreaElement, { input, isExample }: Session): boolean {
  const { value, selectionStart, selectionEnd } = box;
  const [before, after] = [value.slice(0, selectionStart), value.slice(selectionEnd)];
  const runsTogether =
    (/\S$/.test(before) && /^\S/.test(pasted)) || (/\S$/.test(pasted) && /^\S/.test(after));
  const isRow = /\p{Nd}\P{Nd}+\p{Nd}/u.test(pasted) || input.counting;
  return (
    selectionStart === selectionEnd &&
    isRow &&
    (isExample || runsTogether || /[[{]|\S\s*\n\s*\S/.test(pasted))
  );
}

function useFiles({ session, words }: PageProps) {
  const [isDragging, setDragging] = useState(false);
  const open = async (file?: File) => {
    if (!file) return;
    try {
      checkTextSize(file.size);
      const unreadable = () => Promise.reject(failure("bad-input", words.page.input.unreadable));
      session.type(await file.text().catch(unreadable));
    } catch (thrown) {
      session.refuse(asFailure(thrown));
    }
  };
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") open(event.dataTransfer.files[0]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      document.addEventListener(type, onDrag, listening);
    return () => listening.abort();
  });
  return { isDragging, open };
}

export function ValuesBox(props: PageProps) {
  const { session, words } = props;
  const { input: text } = words.page;
  const { game, input } = session;
  const picker = useRef<HTMLInputElement>(null);
  const { isDragging, open } = useFiles(props);
  const isHeld = input.text.length > SHOWN_CHARACTERS;
  const counts = Boolean(game.rules.ending);
  const offer = (row: string) => session.type(row, [], counts);
  const largest = Math.min(bounds(game, "items")?.most ?? 0, MOST_ITEMS);

  const random = () => {
    const row = borrow(openGame(rulesOf(game)), (handle) =>
      handle.teachingRow(RANDOM_ITEMS, String(Math.random())),
    );
    offer(counts ? String(row.length) : row.join(" "));
  };
  const onPaste = (event: ClipboardEvent) => {
    const box = event.currentTarget as HTMLTextAreaElement;
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length > SHOWN_CHARACTERS) {
      event.preventDefault();
      session.type(pasted);
    } else if (isWholeInput(pasted, box, session)) {
      box.select();
    }
  };
  return (
    <>
      <textarea
        class="values"
        ref={(box) => {
          if (box && isHeld) box.scrollLeft = 0;
        }}
        aria-label={input.counting ? text.count : text.values}
        aria-invalid={Boolean(input.failure)}
        placeholder={isHeld ? text.held(input.text.length) : input.counting ? text.count : text.placeholder}
        rows={isHeld ? 1 : input.text.split("\n", SHOWN_LINES).length}
        spellcheck={false}
        autocapitalize="off"
        value={isHeld ? "" : input.text}
        onPaste={onPaste}
        onInput={(event) => session.type(event.currentTarget.value)}
      />
      <Menu label={text.examples}>
        {examplesOf(game).map((row) => (
          <Button key={row} onClick={() => offer(row)}>
            {row}
          </Button>
        ))}
        {largest > 0 && (
          <Button onClick={() => offer(largestRow(game, largest))}>{text.largest(largest)}</Button>
        )}
        <Button onClick={() => picker.current?.click()}>{text.open}</Button>
      </Menu>
      <Button onClick={random}>{text.random}</Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          open(currentTarget.files?.[0]);
          // So that the same file can be opened again after an edit.
          currentTarget.value = "";
        }}
      />
      {isDragging && <div class="drop">{text.drop}</div>}
    </>
  );
}
