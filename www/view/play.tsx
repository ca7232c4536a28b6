// Beside the row in Play: the score, the state of the game, and the review.
import type { Choice } from "../core/wasm";
import { GLYPHS } from "../draw/boxes";
import { costOf, type Match, type Opponent, type Turn } from "../figure/match";
import { keyOf } from "../figure/model";
import { resultOf, type Story } from "../figure/story";
import { Moves } from "./explanation";
import { listsMoves, MoveButton } from "./row";
import { Score } from "./score";
import type { Shown } from "./shown";
import { Button, Check, Select } from "./widgets";

type Props = Shown & { match: Match };

export function matchTitle({ match, voice, words: { play, result } }: Props): string {
  const { winner, mover } = match;
  const isSolo = match.setup.opponent !== "human";
  if (!match.over)
    return isSolo ? (match.isHuman(mover) ? play.yours : play.thinking) : play.turn(voice.name(mover));
  if (winner && isSolo) return match.isHuman(winner) ? play.won : play.lost;
  return result(winner && voice.name(winner), undefined);
}

export const turnText = ({ voice }: Shown, { player, reason, choice }: Turn): string =>
  `${GLYPHS[player]} ${voice.move(reason.spot, choice)}`;

function Review(props: Props) {
  const { controller, match, model, voice, words, stage } = props;
  const slips = match.turns.filter(costOf);
  const slip = (turn: Turn) => {
    const { spot, choices } = turn.reason;
    return (
      <li key={keyOf(spot)}>
        <span class="what">
          {turnText(props, turn)}:{" "}
          <b>
            {model.view === "outcome"
              ? words.play.threw
              : words.play.cost(costOf(turn), model.view === "difference" || model.view === "minimax")}
          </b>
        </span>
        <Button class="chip" hidden={stage.bare && !match.setup.hint} onClick={() => controller.pick(spot)}>
          {voice.cell(spot)}{" "}
        </Button>
        <small>
          {" "}
          {words.play.better}: {voice.move(spot, choices.find(({ best }) => best) as Choice)}{" "}
        </small>
      </li>
    );
  };
  return (
    <>
      {slips.length ? <ul class="moves">{slips.map(slip)}</ul> : <p>{words.play.flawless}</p>}
      {!match.setup.start && (
        <p class="lead">
          {words.shortcuts.optimal}: {resultOf(model, voice)}
        </p>
      )}
    </>
  );
}

export function Play(props: Props & { story: Story }) {
  const { match, scene, words } = props;
  const last = match.turns.slice(-2);
  const choices = scene.reason?.choices ?? [];
  return (
    <>
      <p class="title">{matchTitle(props)}</p>
      <Score {...props} totals={match.totals} />
      {match.over ? (
        <Review {...props} />
      ) : (
        <>
          <p class="lead">
            {last.length ? last.map((turn) => turnText(props, turn)).join("  ·  ") : words.play.how}
          </p>
          <Moves {...props} />
          {listsMoves(props) && (
            <p class="tools">
              {choices.map((choice) => (
                <MoveButton
                  {...props}
                  key={`${choice.clause}${choice.side}${choice.count}`}
                  choice={choice}
                />
              ))}
            </p>
          )}
        </>
      )}
    </>
  );
}

export function PlayControls({ match, words: { play }, stage }: Props) {
  const { opponent, side, hint } = match.setup;
  const opponents: Opponent[] = ["perfect", "greedy", "human"];
  return (
    <>
      <Button aria-disabled={match.lastOwn < 0} onClick={() => match.undo()}>
        {play.undo}
      </Button>
      <Button class={match.over ? "primary" : ""} onClick={() => match.restart({ start: undefined })}>
        {play.again}
      </Button>
      {!stage.bare && (
        <>
          <Select
            label={play.against}
            value={opponent}
            options={opponent === "parity" ? [...opponents, opponent] : opponents}
            name={(name) => play.opponents[name]}
            onChange={(opponent) => match.restart({ opponent })}
          />
          {opponent !== "human" && (
            <Select
              label={play.side}
              value={side}
              options={["first", "second"]}
              name={(name) => play.sides[name]}
              onChange={(side) => match.restart({ side })}
            />
          )}
          <Check checked={hint} onChange={(hint) => match.restart({ hint }, match.turns)}>
            {play.hint}
          </Check>
        </>
      )}
    </>
  );
}
