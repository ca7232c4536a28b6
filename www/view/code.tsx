// The listing, with the line that this step runs marked.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { CodeLine, Role } from "../core/wasm";
import { Detail } from "../figure/scene";
import { LANGUAGES } from "../figure/settings";
import { plain } from "../figure/story";
import type { Shown } from "./shown";
import { CopyButton, reveal, Select } from "./widgets";

const NAMES = { python: "Python", java: "Java", cpp: "C++" };

const CONTEXT_PIXELS = 40;

function isRunning({ model, scene: { phase, reason, detail } }: Shown, role?: Role): boolean {
  if (!role || !reason || phase === "play") return false;
  if (phase === "call" || phase === "hit") return role.kind === phase;
  if (phase === "line") return role.kind === "answer";
  const best = reason.choices.find((choice) => choice.best);
  if (!best) return role.kind === "base";
  if (role.kind !== "move") return role.kind === "store";
  const isSecond = model.view === "minimax" && reason.spot.mover === "second";
  const isBest =
    role.clause === best.clause &&
    role.side === best.side &&
    role.least <= best.count &&
    best.count <= role.most;
  return detail === Detail.all && isBest && role.second === isSecond;
}

function lineText({ model, voice, words }: Shown, { text, remark }: CodeLine): string {
  if (!remark) return text;
  const own = {
    first: voice.first,
    second: voice.second,
    meaning: `${model.board.recurrence().cell}: ${voice.holds}`,
  };
  const comment = plain({ ...words.remarks, ...own }[remark] ?? "");
  return `${text}${text.trim() && "  "}${(model.code ?? "python") === "python" ? "#" : "//"} ${comment}`;
}

export function CodeTools(shown: Shown & { panel(): HTMLElement | null }) {
  const { controller, model, words, panel } = shown;
  const language = model.code ?? "python";
  const program = () => model.board.listing(language).map((line) => `${lineText(shown, line)}\n`);
  return (
    <>
      <Select
        quiet
        label={words.panels.code}
        value={language}
        options={LANGUAGES}
        name={(name) => NAMES[name]}
        onChange={(code) => controller.apply({ code })}
      />
      <CopyButton
        words={words}
        text={() => program().join("")}
        select={() => getSelection()?.selectAllChildren(panel() as Node)}
      />
    </>
  );
}

export function Code(shown: Shown) {
  const { board, code = "python" } = shown.model;
  const ref = useRef<HTMLPreElement>(null);
  const lines = useMemo(() => board.listing(code), [board, code]);
  const running = lines.map(({ role }) => isRunning(shown, role));
  const anchor = running.includes(true)
    ? running.indexOf(true)
    : lines.findIndex(({ role }) => role?.kind === "move");
  useLayoutEffect(() => {
    const line = ref.current?.children[anchor] as HTMLElement | undefined;
    if (line)
      reveal(
        ref.current?.parentElement ?? null,
        "Top",
        line.offsetTop - CONTEXT_PIXELS,
        line.offsetTop + line.offsetHeight + CONTEXT_PIXELS,
      );
  });
  return (
    <pre ref={ref} part="code">
      {lines.map((line, index) => (
        <span
          key={index}
          style={{ "--indent": `${line.text.search(/\S/)}ch` }}
          aria-current={running[index] || undefined}
        >
          {`${lineText(shown, line)}\n`}
        </span>
      ))}
    </pre>
  );
}
