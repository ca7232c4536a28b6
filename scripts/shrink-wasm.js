import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { which } from "./shell.js";

const FEATURES = [
  "simd",
  "bulk-memory",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
  "sign-ext",
];
const PASSES = [
  // Inlining a function into its one caller makes the file smaller but compress worse.
  "--one-caller-inline-max-function-size 0",
  "-Oz --gufa --flatten --rereloop -Oz -Oz --reorder-functions-by-name",
  "--strip-debug --strip-producers --strip-target-features --minify-imports-and-exports-and-modules",
];

/** Runs wasm-opt if there is one, and renames in the glue what it renamed. Returns whether it ran. */
export function shrinkWasm(wasm, glue) {
  if (!which("wasm-opt")) return false;
  const flags = [...FEATURES.map((name) => `--enable-${name}`), ...PASSES.join(" ").split(" ")];
  const report = execFileSync("wasm-opt", [...flags, wasm, "-o", wasm], { encoding: "utf8" });
  const names = new Map(
    Array.from(report.matchAll(/^(\S+) => (\S+)$/gm), ([, long, short]) => [long, short]),
  );
  const renamed = readFileSync(glue, "utf8").replace(
    /(?<=\bwasm\.)\w+|\b__wb\w+(?=: function)/g,
    (name) => names.get(name) ?? name,
  );
  // That pass calls every imported module "a".
  writeFileSync(glue, renamed.replace('"./backplay_bg.js"', '"a"'));
  return true;
}
