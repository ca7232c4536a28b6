// A game that the reader plays.
import type { Choice, Player, Reason, Spot } from "../core/wasm";
import { indices, type Model, reasonFor } from "./model";

export type Opponent = "perfect" | "greedy" | "human" | "parity";

export interface Turn {
  player: Player;
  reason: Reason;
  choice: Choice;
}

export interface MatchSetup {
  opponent: Opponent;
  /** When the reader moves. */
  side: Player;
  hint: boolean;
  start?: Spot;
}

/** Long enough to see one's own move before the reply. */
const REPLY_MS = 700;

export const other = (player: Player): Player => (player === "first" ? "second" : "first");

/** What a move gave away, in the units of the view. */
export const costOf = ({ reason, choice }: Turn): number => Math.abs(reason.spot.value - choice.value);

export class Match {
  turns: Turn[] = [];
  setup: MatchSetup = { opponent: "perfect", side: "first", hint: false };
  private timer?: number;

  constructor(
    private readonly model: Model,
    private readonly changed: () => void,
  ) {}

  private get opener(): Player {
    return this.setup.start?.mover ?? "first";
  }

  get mover(): Player {
    return this.turns.length % 2 ? other(this.opener) : this.opener;
  }

  get reason(): Reason | undefined {
    const last = this.turns.at(-1);
    return reasonFor(this.model, last ? last.choice.next : (this.setup.start ?? this.model.sheet.opening));
  }

  get over(): boolean {
    return !this.reason?.choices.length;
  }

  get totals(): [number, number] {
    const total = (player: Player) =>
      this.turns.reduce((sum, turn) => sum + (turn.player === player ? turn.choice.gain : 0), 0);
    return [total("first"), total("second")];
  }

  /** Once the game is over; nothing for a tie. */
  get winner(): Player | undefined {
    const { ending } = this.model.info.rules;
    if (ending) return ending === "last-wins" ? other(this.mover) : this.mover;
    const [first, second] = this.totals;
    return first === second ? undefined : first > second ? "first" : "second";
  }

  isHuman(player: Player): boolean {
    return this.setup.opponent === "human" || (player === this.opener) === (this.setup.side === "first");
  }

  restart(setup: Partial<MatchSetup> = {}, turns: Turn[] = []) {
    this.setup = { ...this.setup, ...setup };
    this.turns = turns;
    this.stop();
    if (!this.over && !this.isHuman(this.mover)) this.timer = setTimeout(() => this.reply(), REPLY_MS);
    this.changed();
  }

  play(choice?: Choice) {
    const { reason, mover } = this;
    if (reason && choice) this.restart({}, [...this.turns, { player: mover, reason, choice }]);
  }

  /** The reader's last move, which undo takes back with its reply; -1 if there is none. */
  get lastOwn(): number {
    return this.turns.findLastIndex(({ player }) => this.isHuman(player));
  }

  undo() {
    if (this.lastOwn >= 0) this.restart({}, this.turns.slice(0, this.lastOwn));
  }

  stop() {
    clearTimeout(this.timer);
  }

  private reply() {
    const { choices, spot } = this.reason as Reason;
    const { opponent } = this.setup;
    if (opponent === "parity") this.play(choices[this.model.board.parityMove(indices(spot)) ?? 0]);
    else this.play(choices.find((choice) => (opponent === "greedy" ? choice.greedy : choice.best)));
  }
}
