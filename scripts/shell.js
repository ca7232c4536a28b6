import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Runs a command in the checkout, and stops this script if it fails. */
export function run(command, ...args) {
  // Progress goes to stderr, so that `npm pack --json` and the like keep a clean stdout.
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    stdio: ["inherit", process.env.npm_lifecycle_event === "prepare" ? 2 : 1, 2],
    shell: process.platform === "win32" && command === "npm",
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export function output(command, ...args) {
  return spawnSync(command, args, { cwd: root, encoding: "utf8" }).stdout?.trim() ?? "";
}

/** The first of these programs that is on PATH. */
export function which(...names) {
  const folders = process.env.PATH.split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}
