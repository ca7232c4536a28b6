// The element's attributes, which are also the names in a link.
import { type Failure, failure } from "../core/failure";

export const PUZZLE_NAMES = ["game", "rules", "values", "count"] as const;
export const NAMES = [
  ...PUZZLE_NAMES,
  ...(["view", "order", "mode", "step", "from", "to", "autoplay", "loop", "speed"] as const),
  ...(["editable", "code", "lang", "theme", "page"] as const),
];
export type Name = (typeof NAMES)[number];

/** As written. `row` stands in for `values` once the page has read them. */
export type Settings = Partial<Record<Name, string>> & { row?: Float64Array };

export const MODES = ["watch", "play", "predict", "tree"] as const;
export const ORDERS = ["length", "rows", "columns", "recursive"] as const;
export const LANGUAGES = ["python", "java", "cpp"] as const;
export type Theme = "light" | "dark";

export function badSetting(name: string, text: string, wanted: string, code = "bad-option"): Failure {
  const found = text.slice(0, 40);
  return failure(code, `The ${name} must be ${wanted}, not "${found}".`, {
    cause: "bad-setting",
    name,
    found,
  });
}

/** Reads settings one by one. A bad one gives way to its default, and is kept to be shown. */
export class SettingsReader {
  warning?: Failure;

  constructor(private readonly settings: Settings) {}

  private read<T>(name: Name, wanted: string, parse: (text: string) => T | undefined): T | undefined {
    const text = this.settings[name]?.trim().toLowerCase();
    const value = text ? parse(text) : undefined;
    if (text && value === undefined) this.warning ??= badSetting(name, text, wanted);
    return value;
  }

  choice<T extends string>(name: Name, offered: readonly T[]): T | undefined {
    return this.read(name, `one of ${offered.join(", ")}`, (text) =>
      offered.find((choice) => choice === text),
    );
  }

  step(name: Name, least = 0): number | undefined {
    const parse = (text: string) =>
      text === "end" ? Infinity : /^\d+$/.test(text) && +text >= least ? Number(text) : undefined;
    return this.read(name, `end, or a whole number from ${least} up`, parse);
  }

  speed(): number {
    return (
      this.read("speed", "a number above 0", (text) => (+text > 0 && +text < Infinity ? +text : undefined)) ??
      1
    );
  }

  /** Frameworks write `false` where HTML would leave the attribute out. */
  flag(name: Name): boolean {
    return !["false", "0", undefined].includes(this.settings[name]);
  }
}

export function readOptions(reader: SettingsReader) {
  const from = reader.step("from") ?? 0;
  return {
    mode: reader.choice("mode", MODES) ?? "watch",
    order: reader.choice("order", ORDERS) ?? "length",
    code: reader.choice("code", LANGUAGES),
    theme: reader.choice<Theme>("theme", ["light", "dark"]),
    step: reader.step("step") ?? 0,
    from,
    to: reader.step("to", from) ?? Infinity,
    speed: reader.speed(),
    autoplay: reader.flag("autoplay"),
    loop: reader.flag("loop"),
    editable: reader.flag("editable"),
  };
}

export type Options = ReturnType<typeof readOptions>;
