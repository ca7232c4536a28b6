// Beside the table in Predict: the question, the reply and the summary.
import { useRef } from "preact/hooks";
import { keyOf } from "../figure/model";
import { HINTS } from "../figure/quiz";
import { type Story, sentences } from "../figure/story";
import { Moves } from "./explanation";
import type { Shown } from "./shown";
import { Button, Check, Rich } from "./widgets";

function replyText({ controller: { quiz }, model, voice, words }: Shown): string {
  const { reply } = quiz;
  const { predict } = words;
  if (!reply) return "";
  if ("reason" in reply) {
    const { spot } = reply.reason;
    return sentences(
      reply.kind === "right" && predict.right,
      `${voice.cell(spot)} = *${voice.value(spot.value)}*`,
    );
  }
  if (reply.kind !== "wrong") {
    return reply.kind === "not-source"
      ? predict.notSource
      : model.view === "outcome"
        ? predict.notOutcome
        : predict.notNumber;
  }
  const { mistake } = reply;
  // This view does add the cell that it reads. What went wrong is the sign of the points.
  if (mistake?.kind === "added" && model.view === "minimax")
    return sentences(predict.wrong, words.why(voice.second, voice.first, "").low);
  if (mistake?.kind === "convention")
    return sentences(predict.wrong, predict.convention(words.views(voice.first)[mistake.view], voice.holds));
  return sentences(predict.wrong, mistake && predict.mistakes[mistake.kind]);
}

function Question(props: Shown & { story: Story; missing: number }) {
  const { controller, model, words, missing } = props;
  const input = useRef<HTMLInputElement>(null);
  const { predict } = words;
  const send = (text = input.current?.value ?? "") => {
    const { step } = controller;
    controller.answer(text);
    if (input.current && controller.step !== step) input.current.value = "";
    else input.current?.select();
  };
  return (
    <p class="tools question">
      {missing > 0 && <b>{predict.pickSources(missing)}</b>}
      <input
        ref={input}
        part="guess"
        hidden={missing > 0}
        aria-label={predict.guess}
        placeholder={predict.guess}
        autocomplete="off"
        enterkeyhint="send"
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && send()}
      />
      {!missing &&
        (model.view === "outcome" ? (
          [words.win, words.loss].map((letter) => (
            <Button key={letter} class="primary" onClick={() => send(letter)}>
              {letter}
            </Button>
          ))
        ) : (
          <Button class="primary" onClick={() => send()}>
            {predict.check}
          </Button>
        ))}
    </p>
  );
}

export function Predict(props: Shown & { story: Story }) {
  const { controller, model, scene, voice, words, story, stage } = props;
  const { quiz } = controller;
  const { reason } = scene;
  const { predict } = words;
  const results = [...quiz.results.values()];
  const fresh = () => {
    const length = model.counted ? Math.min(model.values.length, 8) : Math.max(2, model.values.length);
    const row = model.game.teachingRow(length, String(Math.random()));
    controller.setItems(model.info.rules.ending ? row.length : row);
  };
  return (
    <>
      <p class="title">
        {reason
          ? predict.title(voice.cell(reason.spot))
          : controller.step < model.steps
            ? predict.enough
            : predict.done}
      </p>
      {reason && (
        <p class="lead">
          {sentences(`${story.title}.`, quiz.hints ? story.lead : `${words.holds}: ${voice.holds}.`)}
        </p>
      )}
      {reason && <Question {...props} missing={quiz.missing(reason)} />}
      <p part="feedback" class="feedback" role="status">
        <Rich text={replyText(props)} />
      </p>
      {reason ? (
        <Moves {...props} key={keyOf(reason.spot)} />
      ) : (
        <>
          {results.length > 0 && (
            <p class="verdict">
              <Rich text={predict.summary(results.filter(Boolean).length, results.length)} />
            </p>
          )}
          {!stage.bare && (
            <Button class="primary" onClick={fresh}>
              {predict.fresh}
            </Button>
          )}
        </>
      )}
    </>
  );
}

export function PredictControls({ controller, scene, words: { predict }, stage }: Shown) {
  const { quiz } = controller;
  const help = () => {
    if (quiz.hints === HINTS) return controller.answer();
    if (scene.reason) quiz.hints++;
    controller.update();
  };
  const setSourcesFirst = (wanted: boolean) => {
    quiz.sourcesFirst = wanted;
    controller.update();
  };
  return (
    <>
      <Button aria-disabled={!scene.reason} onClick={help}>
        {quiz.hints < HINTS ? `${predict.hint} ${quiz.hints + 1}/${HINTS}` : predict.reveal}
      </Button>
      {!stage.bare && (
        <Check checked={quiz.sourcesFirst} onChange={setSourcesFirst}>
          {predict.sourcesFirst}
        </Check>
      )}
    </>
  );
}
