// The recurrence, the code and the shortcuts: one at a time, or none.
import { useRef } from "preact/hooks";
import { Code, CodeTools } from "./code";
import { Recurrence } from "./recurrence";
import { Shortcuts } from "./shortcuts";
import type { Shown } from "./shown";
import { Button } from "./widgets";

const PANELS = { recurrence: Recurrence, code: Code, shortcuts: Shortcuts };

export function Drawer(shown: Shown) {
  const { controller, model, words } = shown;
  const { panel } = controller;
  const ref = useRef<HTMLElement>(null);
  const Panel = panel && PANELS[panel];
  const toggle = (name: keyof typeof PANELS) => {
    const wanted = name === panel ? undefined : name;
    // The listing is a setting, so that links keep it.
    if (name === "code" || model.code) controller.apply({ code: wanted === "code" ? "python" : undefined });
    controller.update({ panel: wanted });
  };
  return (
    <>
      <div class="tabs handles">
        {(["recurrence", "code", "shortcuts"] as const).map((name) => (
          <Button key={name} aria-expanded={name === panel} onClick={() => toggle(name)}>
            {words.panels[name]}
          </Button>
        ))}
        {panel === "code" && (
          <span class="tools">
            <CodeTools {...shown} panel={() => ref.current} />
          </span>
        )}
      </div>
      {Panel && (
        <section
          key={panel}
          ref={ref}
          class={`drawer ${panel}-drawer`}
          tabIndex={0}
          aria-label={words.panels[panel]}
        >
          <Panel {...shown} />
        </section>
      )}
    </>
  );
}
