// Installs the package and the crate outside the checkout, as their users do.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { buildSync } from "esbuild";
import { root } from "../../scripts/shell.js";

// Sharing the checkout's compiled dependencies saves minutes. The outer npm's settings must not leak in.
const outer = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package|lifecycle|command|config_(local_)?prefix)/.test(name),
);
const env = { ...Object.fromEntries(outer), CARGO_TARGET_DIR: join(root, "target") };
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();

let scratch;
let repository;

function folder(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), text);
  }
  return join(scratch, name);
}

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), "backplay-"));
  // A repository of the working tree, so that uncommitted changes are tested too.
  const copy = join(scratch, "repository");
  const files = run(root, "git", "ls-files", "--cached", "--others", "--exclude-standard").split("\n");
  for (const file of files.filter((file) => existsSync(join(root, file))))
    cpSync(join(root, file), join(copy, file));
  run(copy, "git", "init");
  run(copy, "git", "add", ".");
  run(
    copy,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
    "commit",
    "-m",
    "Copy",
  );
  repository = pathToFileURL(copy).href;
});

test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const APP = {
  "package.json": '{ "type": "module" }',
  "server.js": `import { init, solve } from "backplay";
    import "backplay/element";
    await init();
    console.log(solve({ game: "bricks", values: [999, 1, 1, 1, 0] }).answer);`,
  "page.ts": `import "backplay/element";
    import { solve } from "backplay";
    const game = document.createElement("backplay-game");
    game.addEventListener("backplay-step", ({ detail }) => { document.title = detail.step.toFixed(); });
    document.body.append(game);
    game.ready.then(() => { game.step = game.steps; });
    // @ts-expect-error: a game needs values or a count
    export const incomplete = () => solve({ game: "stone" });`,
};

for (const source of ["npm pack", "a git URL"]) {
  test(`installed from ${source}, it solves in Node and shows in a typed, bundled page`, async ({ page }) => {
    const app = folder(source.replaceAll(" ", "-"), APP);
    const pack = () =>
      run(root, "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", app).split("\n").at(-1);
    run(app, "npm", "install", source === "npm pack" ? `./${pack()}` : `git+${repository}`);
    expect(run(app, "node", "server.js")).toBe("1001");
    run(
      app,
      "node",
      join(root, "node_modules/typescript/bin/tsc"),
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "page.ts",
    );
    const { outputFiles } = buildSync({ entryPoints: [join(app, "page.ts")], bundle: true, write: false });
    await page.addScriptTag({ content: outputFiles[0].text });
    await expect(page.locator("[part=answer]")).toHaveAttribute("data-value", "true");
    await expect(page).toHaveTitle("27");
  });
}

test("the crate works as a git dependency", () => {
  const crate = folder("crate", {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[dependencies]\nbackplay = { git = "${repository}" }`,
    "src/main.rs": `fn main() -> Result<(), backplay::Error> {
      println!("{}", backplay::Game::preset("bricks")?.solve(&backplay::parse("0 1 1 1 999")?[0])?.answer());
      Ok(())
    }`,
  });
  cpSync(join(root, "Cargo.lock"), join(crate, "Cargo.lock"));
  expect(run(crate, "cargo", "run", "--quiet")).toBe("999");
});
