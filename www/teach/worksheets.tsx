// Choose a game, a size, a number of variants and a seed; print the sheets and their key.
import { useMemo, useState } from "preact/hooks";
import { borrow, type GameInfo, presets } from "../core/wasm";
import { itemSettings, openGame } from "../figure/puzzle";
import type { Settings } from "../figure/settings";
import { NumberField } from "../kit/fields";
import { useModels } from "../kit/models";
import { Button, Select } from "../view/widgets";
import { gameWords } from "../words/games";
import type { AllWords } from "../words/page";
import { AnswerKey, Worksheet } from "./worksheet";

const CUSTOM = "custom";
/** How often a variant is drawn again to differ from the others. Small games have few good rows. */
const REDRAWS = 8;

function* variants(rules: Settings, size: number, count: number, seed: string): Generator<Settings> {
  const seen = new Set<string>();
  for (let variant = 0; variant < count; variant++) {
    yield borrow(openGame(rules), (game) => {
      const draw = (attempt: number) => game.teachingRow(size, `${seed}/${variant}/${attempt}`);
      let row = draw(0);
      for (let attempt = 1; attempt < REDRAWS && seen.has(row.join()); attempt++) row = draw(attempt);
      seen.add(row.join());
      return { ...rules, ...itemSettings(game.info().rules.ending ? row.length : row) };
    });
  }
}

export function Worksheets({ current, words }: { current?: GameInfo; words: AllWords }) {
  const { sheets } = words.page;
  const custom = current && !current.preset ? current.text : undefined;
  const [game, setGame] = useState(custom ? CUSTOM : (current?.preset?.id ?? "stone"));
  const [size, setSize] = useState(6);
  const [count, setCount] = useState(2);
  const [seed, setSeed] = useState("1");
  // The same seed, however it was typed.
  const cleanSeed = seed.trim().normalize("NFKC");
  const list = useMemo(
    () => variants(game === CUSTOM ? { rules: custom } : { game }, size, count, cleanSeed),
    [game, custom, size, count, cleanSeed],
  );
  const models = useModels(list);
  const games = [...presets().map(({ id }) => id), ...(custom ? [CUSTOM] : [])];
  const papers = (Paper: typeof Worksheet) =>
    models.map((model, index) => (
      <Paper key={index} model={model} words={words} label={sheets.variant(index + 1, cleanSeed)} />
    ));
  return (
    <div class="worksheets">
      <div class="tools options">
        <Select
          label={sheets.game}
          value={game}
          options={games}
          name={(id) => gameWords(id)[words.lang]}
          onChange={setGame}
        />
        <NumberField label={sheets.size} value={size} least={3} most={10} onChange={setSize} />
        <NumberField label={sheets.variants} value={count} least={1} most={40} onChange={setCount} />
        <label class="field">
          {sheets.seed}
          <input value={seed} maxLength={24} onInput={(event) => setSeed(event.currentTarget.value)} />
        </label>
        <Button class="primary" onClick={() => print()}>
          {sheets.print}
        </Button>
      </div>
      {papers(Worksheet)}
      {papers(AnswerKey)}
    </div>
  );
}
