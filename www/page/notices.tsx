// What the page has to say about the input: errors, readings, constraints and cases.
import { useEffect, useState } from "preact/hooks";
import { itemsText } from "../figure/link";
import { Alert } from "../view/alert";
import { Button } from "../view/widgets";
import { gameWords } from "../words/games";
import { CaseList } from "./case-list";
import type { PageProps } from "./props";

/** A lone minus sign is not an error yet. */
const TYPING_MS = 400;
/** The games whose judges send several cases at once. */
const JUDGED = ["bricks", "number"];

export function Notices(props: PageProps) {
  const { session, words } = props;
  const { input, game, linkFailure, controller } = session;
  const { input: text } = words.page;
  const { model } = controller;
  const [isSettled, setSettled] = useState(false);
  const { failure } = input;
  useEffect(() => {
    const timer = setTimeout(() => setSettled(Boolean(failure)), failure ? TYPING_MS : 0);
    return () => clearTimeout(timer);
  }, [failure]);

  const breaches = (input.cases && !failure && !controller.refusal && model?.facts.breaches) || [];
  const cases = input.cases && input.cases.count > 1 ? input.cases : undefined;
  const suggests =
    cases && breaches.length > 0 && !game.rules.ending && !JUDGED.includes(game.preset?.id ?? "");
  return (
    <div class="notices">
      {linkFailure && <Alert failure={linkFailure} words={words} />}
      {failure && isSettled && (
        <Alert
          failure={failure}
          words={words}
          onReading={(reading) => session.type(input.text, [...input.readings, reading])}
        />
      )}
      {input.cancel && (
        <label class="tools remarks">
          {text.reading} <progress />
        </label>
      )}
      {cases && <CaseList {...props} cases={cases} />}
      <div class="tools remarks" role="status">
        {breaches.length > 0 && (
          <span>
            {text.outside(model?.info.preset?.source ?? "", breaches.map(text.constraint).join(", "))}
          </span>
        )}
        {model && game.rules.ending && !input.counting && <span>{text.onlyCount(model.values.length)}</span>}
        {suggests && <b>{text.meant}</b>}
        {suggests &&
          JUDGED.map((id) => (
            <Button key={id} onClick={() => session.chooseGame({ game: id })}>
              {gameWords(id)[words.lang]}
            </Button>
          ))}
        {model && !itemsText(model) && <span>{text.tooLong}</span>}
      </div>
    </div>
  );
}
