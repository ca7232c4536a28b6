// The page's state round its figure: the game, the text, the language, and which screen shows.
import { asFailure, type Failure } from "../core/failure";
import { rowText } from "../core/rows";
import { borrow, type GameInfo, type Reading } from "../core/wasm";
import { Controller } from "../figure/controller";
import { encodeFragment, fromFragment, stateOf } from "../figure/link";
import { examplesOf, itemSettings, openGame, rulesOf } from "../figure/puzzle";
import type { Settings, Theme } from "../figure/settings";
import { pageAddress } from "../kit/address";
import { screenNamed } from "../teach/screens";
import type { ScreenName } from "../words/lesson-en";
import { AddressBar } from "./history";
import { type Input, readInput, startReading } from "./input";

/** Text up to this long is kept in the tab's history, so that a reload keeps every case. */
const KEPT_CHARACTERS = 100_000;

type Kept = Pick<Input, "text" | "readings"> & { caseIndex: number; fragment: string };
export type Screen = "figure" | "embed" | "present" | "worksheets" | { lesson: ScreenName };

function describe(rules: Settings): GameInfo | Failure {
  try {
    return borrow(openGame(rules), (game) => game.info());
  } catch (thrown) {
    return asFailure(thrown);
  }
}

export class Session {
  readonly controller = new Controller();
  game = describe({}) as GameInfo;
  input: Input = { text: "", readings: [], counting: false };
  caseIndex = 0;
  /** Why a link's game or rules were not followed. */
  linkFailure?: Failure;
  screen: Screen = "figure";
  /** Only when chosen. Otherwise they follow the browser. */
  lang?: string;
  theme?: Theme;

  private readonly address = new AddressBar();
  /** The items that the page last gave the figure. Any others came from a button in the figure. */
  private given: Settings = {};
  /** What a link opened is left in the address bar until something changes. */
  private opened?: string;
  private isOpening = false;
  /** The reader's values while a game takes a count, or the other way round. */
  private shelved?: Input;

  constructor() {
    this.controller.update({ panel: "recurrence" });
    this.controller.subscribe(() => this.follow());
    addEventListener("hashchange", () => this.open());
    addEventListener("beforeunload", this.address.flush);
    this.open();
  }

  set(changes: Partial<Pick<Session, "lang" | "theme" | "screen">>) {
    Object.assign(this, changes);
    if ("screen" in changes) {
      this.controller.playing = false;
      this.address.push(this.fragment());
    }
    this.controller.update();
  }

  private async open() {
    this.address.cancel();
    const fragment = location.hash.slice(1) || (document.documentElement.dataset.link ?? "");
    const pairs = new URLSearchParams(fragment);
    const { game, rules, values, count, lang, theme, ...rest } = fromFragment(pairs);
    this.lang = lang;
    this.theme = theme === "dark" || theme === "light" ? theme : undefined;
    const flag = (["embed", "present"] as const).find((name) => pairs.has(name));
    const lesson = flag !== "embed" && pairs.has("lesson") && { lesson: screenNamed(pairs.get("lesson")) };
    this.screen = lesson || (flag ?? "figure");
    this.isOpening = true;

    if (flag === "embed") {
      this.controller.panel = undefined;
      await this.controller.apply({
        game,
        rules,
        values,
        count,
        ...rest,
        row: undefined,
        page: pageAddress(),
      });
    } else if (lesson && this.controller.model && !game && !rules) {
      // Going back through the lesson leaves the reader's own figure as it was.
      this.controller.pause();
    } else {
      await this.openFigure({ game, rules, values, count }, { ...rest, page: undefined }, fragment);
    }
    this.opened = this.fragment();
    this.isOpening = false;
  }

  private openFigure({ game, rules, values, count }: Settings, rest: Settings, fragment: string) {
    const described = describe({ game, rules });
    this.linkFailure = described instanceof Error ? described : undefined;
    if (!(described instanceof Error)) this.game = described;
    const counting = count !== undefined || (values === undefined && Boolean(this.game.rules.ending));
    const kept = history.state?.fragment === fragment ? (history.state as Kept) : undefined;
    this.input = readInput(
      kept?.text ?? count ?? values ?? examplesOf(this.game)[0] ?? "",
      counting,
      kept?.readings,
    );
    this.caseIndex = kept?.caseIndex ?? 0;
    if (!kept && this.input.cases?.count === 1) this.input.text = rowText(this.input.cases.at(0));
    if (this.input.failure) rest.step = "0";
    // Both at once is the figure's to refuse.
    return this.show(values !== undefined && count !== undefined ? { ...rest, values, count } : rest);
  }

  /** Gives the figure the game and the chosen case. After bad text it keeps the row that it had. */
  private show(settings: Settings) {
    const items = this.input.cases?.at(this.caseIndex);
    const { row, count } = this.controller.settings;
    const given = { ...(items === undefined ? { row, count } : itemSettings(items)), ...settings };
    this.given = given;
    return this.controller.apply({ game: undefined, rules: undefined, ...rulesOf(this.game), ...given });
  }

  type(text: string, readings: Reading[] = [], counting = this.isCounting) {
    this.input.cancel?.();
    const input = startReading({ text, readings, counting }, () => this.input === input && this.pickCase(0));
    this.input = input;
    this.pickCase(0);
  }

  pickCase(index: number) {
    this.caseIndex = index;
    this.linkFailure = undefined;
    if (this.input.cases) this.show({ ...this.controller.restart(), from: undefined, to: undefined });
    else this.controller.update();
  }

  refuse(failure: Failure) {
    this.input.failure = failure;
    this.controller.update();
  }

  private get isCounting(): boolean {
    return this.input.counting || Boolean(this.game.rules.ending);
  }

  /** Whether the box holds one of the game's own examples, which nobody would miss. */
  get isExample(): boolean {
    return examplesOf(this.game).includes(this.input.text);
  }

  /** Returns why not, if the rules are bad. The rule editor keeps the row, and shows the full table. */
  chooseGame(rules: Settings, isEdit = false): Failure | undefined {
    const game = describe(rules);
    if (game instanceof Error) return game;
    const sameKind = Boolean(game.rules.ending) === Boolean(this.game.rules.ending);
    const wasExample = this.isExample;
    const keepsText = sameKind && (isEdit || !wasExample);
    const { model } = this.controller;
    this.game = game;
    this.linkFailure = undefined;
    if (!keepsText) {
      const { shelved } = this;
      if (!sameKind) this.shelved = wasExample && !isEdit ? undefined : this.input;
      this.input = (!sameKind && shelved) || readInput(examplesOf(game)[0] ?? "", Boolean(game.rules.ending));
      this.caseIndex = 0;
    }
    const mode = isEdit ? "watch" : model?.mode;
    this.controller.opensFull = isEdit;
    this.show({ view: undefined, mode, step: "0", from: undefined, to: undefined });
  }

  private fragment(): string {
    const { screen, lang, theme } = this;
    const figure = typeof screen === "object" ? screen : (stateOf(this.controller) ?? rulesOf(this.game));
    return encodeFragment({ ...figure, lang, theme, present: screen === "present" ? "" : undefined });
  }

  private follow() {
    const { row, count } = this.controller.settings;
    if (this.screen === "embed" || this.isOpening) return;
    if (row !== this.given.row || count !== this.given.count) {
      // A new entry in the history, so that Back returns to the reader's own row.
      this.address.push(location.hash.slice(1));
      this.given = { row, count };
      this.input = readInput(count ?? rowText(row ?? 0), count !== undefined);
      this.caseIndex = 0;
    }
    const fragment = this.fragment();
    if (fragment === this.opened) return;
    this.opened = undefined;
    const { text, readings, cases } = this.input;
    const holdsMore = cases && (cases.count > 1 || !stateOf(this.controller));
    const isKept = holdsMore && text.length <= KEPT_CHARACTERS;
    this.address.replace(
      fragment,
      isKept ? ({ text, readings, caseIndex: this.caseIndex, fragment } satisfies Kept) : null,
    );
  }
}
