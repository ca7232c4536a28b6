// Why the current cell holds what it does.
import type { Spot } from "../core/wasm";
import { keyOf } from "../figure/model";
import { isComplete, LETTERS } from "../figure/scene";
import { type MoveLine, resultOf, type Story, sentences } from "../figure/story";
import { grouped } from "../words/format";
import { Score } from "./score";
import type { Shown } from "./shown";
import { Button, classes, Rich } from "./widgets";

const LISTED_READERS = 8;

function Move({
  line: { move, label, detail, sum, best },
  words,
}: { line: MoveLine } & Pick<Shown, "words">) {
  return (
    <li class={classes(`move${move}`, best && "best")}>
      <span class="letter">{LETTERS[move]}</span>
      <span class="what">
        {label} {best && <b>✓&nbsp;{words.best}</b>}
      </span>
      {sum && (
        <code>
          {sum[0]}
          <b>{sum[1]}</b>
          {sum[2]}
        </code>
      )}
      <small>{detail}</small>
    </li>
  );
}

export function Moves({ story, scene, words }: Shown & { story: Story }) {
  const list = (lines: MoveLine[]) => (
    <ul class="moves">
      {lines.map((line) => (
        <Move key={line.label + line.detail + line.move} line={line} words={words} />
      ))}
    </ul>
  );
  const folded = story.moves.filter(({ move }) => move < 0);
  const unlisted = scene.reason?.unlisted ?? 0;
  return (
    <div key={`${scene.step} ${keyOf(scene.reason?.spot)}`}>
      {story.moves.length > 0 && list(story.moves.filter(({ move }) => move >= 0))}
      {folded.length > 0 && (
        <details>
          <summary>{words.more(folded.length + unlisted)}</summary>
          {list(folded)}
          {unlisted > 0 && <p>… +{grouped(unlisted)}</p>}
        </details>
      )}
    </div>
  );
}

/** The rules until the table is full, and then the answer. */
export function Banner({ model, scene, voice, words, stage }: Shown) {
  const { answer } = model.summary;
  if (model.mode === "play" || !isComplete(model, scene)) return <p class="rules">{voice.rules}</p>;
  return (
    <p class="answer" part="answer" data-value={answer}>
      {!stage.bare && (
        <>
          {words.answer} <b>{answer}</b>
        </>
      )}{" "}
      <span>{resultOf(model, voice)}</span>
    </p>
  );
}

function switchNote({
  controller: { switchedFrom },
  model: { view },
  voice,
  words,
}: Shown): string | undefined {
  if (switchedFrom === "order") return words.anyOrder;
  const relation = words.relations(voice.first)[view];
  const back =
    switchedFrom === "minimax"
      ? words.fromView.minimax
      : view !== "total" && view !== "per-player" && switchedFrom !== "difference" && words.fromView.total;
  return switchedFrom && sentences(relation, back);
}

export function Explanation(props: Shown & { story: Story }) {
  const { controller, model, scene, voice, words, story, stage } = props;
  const { phase, reason, noted, step } = scene;
  const note = switchNote(props);
  const { pattern } = model.facts;
  // The proof needs the run that repeats, and its repeat, to be filled.
  const provesPattern =
    pattern &&
    (model.order === "recursive"
      ? step >= model.sheet.fillSteps
      : scene.filledTo >= pattern.from + pattern.period + pattern.window);
  const chip = (spot: Spot) => (
    <Button key={keyOf(spot)} class="chip" onClick={() => controller.pick(spot)}>
      {voice.cell(spot)}
    </Button>
  );
  return (
    <>
      <p class="title">{story.title}</p>
      <p class={classes("lead", note && "note")}>{note ?? story.lead}</p>
      <Moves {...props} />
      {story.verdict && (
        <p class="verdict">
          <Rich text={story.verdict} />
        </p>
      )}
      {scene.totals && !model.info.rules.ending && <Score {...props} totals={scene.totals} />}
      {provesPattern && (
        <p class="note">
          <Rich text={words.pattern(pattern)} />
        </p>
      )}
      {phase === "start" && controller.last >= model.sheet.fillSteps && model.steps > 0 && !stage.bare && (
        <Button class="link" onClick={() => controller.goTo(model.sheet.fillSteps)}>
          {words.skip}
        </Button>
      )}
      {phase === "picked" && (
        <p class="tools">
          {noted.length ? words.readBy : words.unread} {noted.slice(0, LISTED_READERS).map(chip)}
          {noted.length > LISTED_READERS && "…"}
          {controller.match && (
            <Button onClick={() => controller.update({ picked: undefined })}>{words.play.resume}</Button>
          )}
          {!stage.bare && Boolean(reason?.choices.length) && (
            <Button onClick={() => controller.startMatch({ start: reason?.spot })}>{words.playHere}</Button>
          )}
        </p>
      )}
      {model.order === "recursive" && reason && ["call", "hit", "fill"].includes(phase) && (
        <p class="stack">
          {words.stack}:{" "}
          <code>
            {[...(noted.length > 6 ? ["…"] : []), ...[...noted.slice(-6), reason.spot].map(voice.cell)].join(
              " › ",
            )}
          </code>
        </p>
      )}
    </>
  );
}
